#include <rostrum/input/Camera3DControllers.h>
#include <rostrum/input/CameraController.h>

#include <algorithm>
#include <cmath>

#include "camera/TimeStep.h"

namespace rostrum {
namespace {

/// +X right, +Y forward.
Vector2D GetWalking(const Input& input) {
    const Vector2D keys{input.GetAxis(Key::A, Key::D), input.GetAxis(Key::S, Key::W)};
    const Vector2D fingers{0, input.GetFingers().size() > 1 ? 1 : 0};
    return keys + fingers + input.GetStick(PadSide::Left);
}

/// +X right, +Y up.
Vector2D GetTurning(const Input& input) {
    return Vector2D{input.GetAxis(Key::Left, Key::Right), input.GetAxis(Key::Down, Key::Up)} +
           input.GetStick(PadSide::Right);
}

/// +X right, +Y down.
Vector2D GetMouseLook(const Input& input) {
    const Vector2D mouse = input.IsPointerCaptured() ? input.GetPointerMotion() : input.GetDrag(MouseButton::Left);
    return mouse + input.GetPinch().GetMotion();
}

/// Keeps the point between the fingers, at the target's depth, under them.
void PinchOrbit(OrbitCamera& camera, const Pinch& pinch, double scale, const Viewport& viewport) {
    const Vector3D held = camera.ScreenToWorld(pinch.From, camera.GetDistance(), viewport);
    camera.SetDistance(camera.GetDistance() / scale);
    camera.AddPosition(held - camera.ScreenToWorld(pinch.To, camera.GetDistance(), viewport));
}

/// With the pointer captured it is a game, in which Ctrl crouches or fires while WASD go on walking.
Input WithoutDesktopShortcuts(const Input& input) {
    return input.IsPointerCaptured() ? input : input.WithoutShortcuts();
}

}  // namespace

void FirstPersonController::Update(FirstPersonCamera& camera, const Input& input, double deltaSeconds) const {
    const double seconds = ToUsableStep(deltaSeconds);
    const Input plain = WithoutDesktopShortcuts(input);
    const Vector2D turn = TurnSpeed * seconds * GetTurning(plain);
    camera.SetAngles(camera.GetYaw() - turn.X, camera.GetPitch() + turn.Y);
    camera.Look(GetMouseLook(input));
    if (KeepsHeight)
        camera.Walk(GetWalking(plain), seconds);
    else
        camera.Move(GetWalking(plain), seconds);
}

void FreeCameraController::Update(FreeCamera& camera, const Input& input, double deltaSeconds) const {
    const double seconds = ToUsableStep(deltaSeconds);
    const Input plain = WithoutDesktopShortcuts(input);
    const Vector2D turn = TurnSpeed * seconds * GetTurning(plain);
    const Vector2D mouse = Sensitivity * GetMouseLook(input);
    camera.Yaw(mouse.X + turn.X);
    camera.Pitch(mouse.Y - turn.Y);
    camera.Roll(TurnSpeed * seconds *
                (plain.GetAxis(Key::E, Key::Q) + input.GetAxis(PadButton::RightShoulder, PadButton::LeftShoulder)));

    const bool flies = camera.GetMode() == FreeCameraMode::Aircraft;
    const double rise =
        plain.GetAxis(Key::F, Key::R) + input.GetTrigger(PadSide::Right) - input.GetTrigger(PadSide::Left);
    const Vector3D wish{GetWalking(plain), flies ? rise : 0};
    const Vector3D step = Speed * seconds / std::max(wish.Length(), 1.0) * wish;
    camera.Strafe(step.X);
    camera.Walk(step.Y);
    camera.Fly(step.Z);
}

void OrbitController::Update(OrbitCamera& camera, const Input& input, const Viewport& viewport,
                             double deltaSeconds) const {
    const double seconds = ToUsableStep(deltaSeconds);
    const auto dragOf = [&](MouseButton button) {
        return viewport.GetBounds().Contains(input.GetPressPoint(button)) ? input.GetDrag(button) : Vector2D{};
    };

    // The model's near side goes right when the camera goes left round it, turning right as it does.
    const Vector2D keys = TurnSpeed * seconds * input.WithoutShortcuts().GetDirection();
    const Vector2D turn = TurnPerPixel * dragOf(MouseButton::Left) + Vector2D{keys.X, -keys.Y};
    if (turn != Vector2D{}) camera.SetAngles(camera.GetYaw() - turn.X, camera.GetPitch() - turn.Y);
    camera.Drag(dragOf(MouseButton::Right) + dragOf(MouseButton::Middle), viewport);
    if (const Pinch& pinch = input.GetPinch(); !pinch.IsStill() && viewport.GetBounds().Contains(pinch.Start))
        PinchOrbit(camera, pinch, WheelFactor != 1 ? pinch.Scale : 1, viewport);

    const double notches = viewport.GetBounds().Contains(input.GetPointer()) ? input.GetWheel() : 0;
    camera.SetDistance(camera.GetDistance() / std::pow(WheelFactor, notches) /
                       std::exp2(ZoomSpeed * seconds * GetZoomAxis(input)));
}

}  // namespace rostrum
