#include <rostrum/input/CameraController.h>

#include <algorithm>
#include <cmath>

#include "camera/TimeStep.h"

namespace rostrum {
namespace {

constexpr double HandSeconds = 0.04;  // the hand's velocity is averaged over about this long
constexpr double RestSeconds = 0.07;  // a hand that has been still this long means to put the picture down
constexpr double SlowestFling = 80;   // pixels a second
// Spreading fingers never lift quite together, and the last one does not mean to throw the picture.
constexpr double PinchTailSeconds = 0.12;
constexpr double SlowestGlide = 5;
constexpr double LeastNotch = 0.002;

/// The share of a dying quantity that goes in `seconds`. What is left is exp(-t / lifetime), and exponents add, so two
/// half steps are exactly one whole one: the frame rate makes no difference.
double GetSpentShare(double seconds, double lifetime) { return lifetime > 0 ? -std::expm1(-seconds / lifetime) : 1; }

/// A sign counts before a place, since Swedish keyboards have + where US ones have -, and Turkish ones the reverse.
double GetZoomKeys(const Input& input) {
    const auto isDown = [&](char label) { return input.IsHeld(label) || input.WasPressed(label); };
    const bool zoomsIn = isDown('+') || isDown('=');  // where = needs no Shift, + is above it
    const bool zoomsOut = isDown('-');
    if (zoomsIn || zoomsOut) return (zoomsIn ? 1.0 : 0.0) - (zoomsOut ? 1.0 : 0.0);
    return input.GetAxis(Key::Minus, Key::Equals);
}

}  // namespace

double GetZoomAxis(const Input& input) {
    const double keys = GetZoomKeys(input) + input.GetAxis(Key::KeypadMinus, Key::KeypadPlus);
    return std::clamp(keys + input.GetTrigger(PadSide::Right) - input.GetTrigger(PadSide::Left), -1.0, 1.0);
}

bool CameraController::DragOwner::IsCamera(const Input& input, std::optional<MouseButton> button,
                                           const Viewport& viewport, bool claimed) {
    if (!button) return false;
    if (input.WasPressed(*button)) *this = {};
    if (claimed && !m_underway) m_refused = true;
    const bool isCamera = !m_refused && viewport.GetBounds().Contains(input.GetPressPoint(*button));
    m_underway = isCamera && input.IsDragging(*button);
    if (!input.IsHeld(*button)) *this = {};
    return isCamera;
}

void CameraController::Update(Camera2D& camera, const Input& input, const Viewport& viewport, double deltaSeconds,
                              InputClaims claims) {
    const double seconds = ToUsableStep(deltaSeconds);
    Glide(camera, viewport, seconds);
    FollowHand(camera, input, viewport, seconds, claims.Mouse);
    if (m_turnOwner.IsCamera(input, m_options.TurnButton, viewport, claims.Mouse))
        camera.AddRotation(m_options.TurnPerPixel * input.GetDrag(*m_options.TurnButton).X);
    if (!claims.Mouse) TakeWheel(input, viewport);
    ZoomByWheel(camera, input, viewport, seconds);
    if (claims.Keyboard)
        Steer(camera, input.WithoutKeyboard(), viewport, seconds);
    else
        Steer(camera, input, viewport, seconds);
}

void CameraController::Stop() {
    m_wasDragging = false;
    m_handVelocity = {};
    m_stillSeconds = 0;
    m_glide = {};
    m_wheelLeft = 0;
}

void CameraController::FollowHand(Camera2D& camera, const Input& input, const Viewport& viewport, double seconds,
                                  bool claimed) {
    std::optional<Hand> hand;
    if (m_panOwner.IsCamera(input, m_options.PanButton, viewport, claimed)) {
        const MouseButton button = *m_options.PanButton;
        hand = {input.GetDrag(button), input.WasPressed(button), input.IsHeld(button), input.IsDragging(button)};
        camera.Drag(hand->Motion, viewport);
    }

    const Pinch& pinch = input.GetPinch();
    const auto isCamera = [&](Vector2D start) {
        return viewport.GetBounds().Contains(start) && (!claimed || m_wasDragging);
    };
    if (!pinch.IsStill() && isCamera(pinch.Start)) {
        ApplyPinch(camera, pinch, viewport);
        m_glide = {};
        if (hand) hand->Motion += pinch.GetMotion();
    }
    if (input.IsPinching() && isCamera(input.GetPressPoint())) {
        hand = {.Motion = pinch.GetMotion(), .IsDown = true, .IsDragging = true};
        m_glide = {};
    }

    m_pinchSeconds = input.GetFingers().size() > 1 ? PinchTailSeconds : std::max(m_pinchSeconds - seconds, 0.0);
    WatchForFling(hand.value_or(Hand{}), seconds);
}

// The drag puts what was at `From` under `To`. The zoom and the turn then keep it there, also at a zoom limit.
void CameraController::ApplyPinch(Camera2D& camera, const Pinch& pinch, const Viewport& viewport) const {
    if (m_options.PanButton) camera.Drag(pinch.GetMotion(), viewport);
    if (m_options.WheelFactor != 1) camera.ZoomAt(pinch.To, pinch.Scale, viewport);
    if (m_options.TurnButton && m_options.TurnPerPixel != 0) camera.RotateAt(pinch.To, -pinch.Degrees, viewport);
}

void CameraController::WatchForFling(const Hand& hand, double seconds) {
    if (hand.Landed) {  // a hand on the picture stops it
        m_glide = m_handVelocity = {};
        m_wasDragging = false;
    }
    // A drag's first motion took an unknown time, so it says nothing about speed.
    if (m_wasDragging && seconds > 0)
        m_handVelocity = MM::Lerp(m_handVelocity, hand.Motion / seconds, GetSpentShare(seconds, HandSeconds));
    m_stillSeconds = hand.Motion == Vector2D{} ? m_stillSeconds + seconds : 0;

    const bool letGo = m_wasDragging && !hand.IsDown;
    const bool wasThrown = m_stillSeconds < RestSeconds && m_handVelocity.Length() > SlowestFling;
    const bool glides = m_options.PanButton && m_options.GlideSeconds > 0;
    if (letGo && wasThrown && glides && m_pinchSeconds == 0) m_glide = m_handVelocity;
    m_wasDragging = hand.IsDragging;
}

// The velocity is v exp(-t / T), whose integral is T times the velocity that was lost.
void CameraController::Glide(Camera2D& camera, const Viewport& viewport, double seconds) {
    const Vector2D lost = m_glide * GetSpentShare(seconds, m_options.GlideSeconds);
    camera.Drag(lost * m_options.GlideSeconds, viewport);
    m_glide -= lost;
    if (!(m_glide.Length() >= SlowestGlide)) m_glide = {};
}

void CameraController::TakeWheel(const Input& input, const Viewport& viewport) {
    if (input.GetWheel() == 0 || !viewport.GetBounds().Contains(input.GetPointer())) return;
    m_wheelLeft += input.GetWheel();
    m_wheelPoint = input.GetPointer();
}

// Notches are exponents, so fractions of one add up to it and a notch out undoes a notch in.
void CameraController::ZoomByWheel(Camera2D& camera, const Input& input, const Viewport& viewport, double seconds) {
    if (m_wheelLeft == 0) return;
    if (m_wasDragging) m_wheelPoint = input.GetPointer();  // or what the hand holds would slide from under it
    double notches = m_wheelLeft * GetSpentShare(seconds, m_options.WheelSeconds);
    if (std::abs(m_wheelLeft - notches) < LeastNotch) notches = m_wheelLeft;
    m_wheelLeft -= notches;
    camera.ZoomAt(m_wheelPoint, std::pow(m_options.WheelFactor, notches), viewport);
}

void CameraController::Steer(Camera2D& camera, const Input& input, const Viewport& viewport, double seconds) const {
    const Input plain = input.WithoutShortcuts();
    // Directions are in view space, so the model matrix carries them into the world at any angle and zoom.
    camera.AddPosition(camera.GetModelMatrix().TransformDirection(plain.GetDirection() * m_options.PanSpeed * seconds));

    const double turn = plain.GetAxis(Key::E, Key::Q) - plain.GetStick(PadSide::Right).X;
    camera.AddRotation(std::clamp(turn, -1.0, 1.0) * m_options.TurnSpeed * seconds);

    // Ctrl with + or - zooms in most programs, so it does here.
    camera.ZoomAt(viewport.GetCentre(), std::exp2(GetZoomAxis(input) * m_options.ZoomSpeed * seconds), viewport);
}

}  // namespace rostrum
