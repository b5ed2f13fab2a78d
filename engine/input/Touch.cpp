// A touch lasts from the first finger's landing to the last one's lifting. It starts as the mouse's left button, and
// turns into a pinch for good when a second finger lands:
//
//     fingers       1           2           1           0
//     left button   press, drag release
//     pinch                     move, scale move
//                               and turn
//
// So a program that knows only the mouse never sees the pointer leap from one finger to another.
#include <rostrum/input/Input.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace rostrum {
namespace {

constexpr double DoubleTapSeconds = 0.4;  // from one landing to the next
constexpr double DoubleTapDistance = 32;
constexpr double LeastSpan = 1;  // fingers in one place must not make a scale of 0

/// The pinch that takes a finger from `before` to `after`, while the other one rests at `other`.
Pinch GetPinchOfTwo(Vector2D before, Vector2D after, Vector2D other) {
    const Vector2D spanBefore = before - other;
    const Vector2D spanAfter = after - other;
    return {.From = (before + other) / 2,
            .To = (after + other) / 2,
            .Scale = std::max(spanAfter.Length(), LeastSpan) / std::max(spanBefore.Length(), LeastSpan),
            .Degrees = spanBefore.Angle() - spanAfter.Angle()};  // the screen's +Y is down, so its angles are clockwise
}

}  // namespace

// A pinch takes p to  To + Scale R (p - From).  The joint one ends at next.To, so it starts at the point that this one
// takes to next.From. Undoing a turn that is seen as counter-clockwise is a positive angle where +Y is down.
Pinch Pinch::Then(const Pinch& next) const {
    if (next.IsStill()) return *this;
    double degrees = Degrees + next.Degrees;
    MM::Circular(degrees, -180.0, 180.0);
    return {.Start = next.Start,
            .From = From + (next.From - To).Rotated(Degrees) / Scale,
            .To = next.To,
            .Scale = Scale * next.Scale,
            .Degrees = degrees};
}

void Input::PressFinger(std::int64_t id, Vector2D screenPoint, std::optional<double> seconds) {
    if (!screenPoint.IsFinite() || FindFinger(id) != nullptr || m_touch.Count == MaxFingers) return;
    m_touch.Fingers[m_touch.Count++] = {id, screenPoint};
    if (m_touch.Count > 1) {
        ReleaseWithoutClick();
        m_touch.IsPinch = true;
        return;
    }

    const bool isSoon = seconds && m_touch.TapSeconds && *seconds - *m_touch.TapSeconds <= DoubleTapSeconds;
    const bool isRepeat = isSoon && Distance(screenPoint, GetPressPoint()) <= DoubleTapDistance;
    m_touch.TapSeconds = seconds;
    m_pointer = screenPoint;  // it did not travel here, so there is no motion
    m_pointerPlaced = false;  // nor will there be when the mouse takes the pointer back
    PressMouse(MouseButton::Left, isRepeat ? GetClickCount() + 1 : 1);
}

void Input::MoveFinger(std::int64_t id, Vector2D screenPoint) {
    Finger* const finger = FindFinger(id);
    if (finger == nullptr || !screenPoint.IsFinite()) return;
    const Vector2D before = std::exchange(finger->Position, screenPoint);
    if (!m_touch.IsPinch) {
        AddMotion(screenPoint - before);
        m_pointer = screenPoint;
        return;
    }

    const auto index = static_cast<std::size_t>(finger - m_touch.Fingers.data());
    if (index > 1) return;  // the two that have been down longest make the pinch
    Pinch step{.From = before, .To = screenPoint};
    if (m_touch.Count > 1) step = GetPinchOfTwo(before, screenPoint, m_touch.Fingers[1 - index].Position);
    step.Start = GetPressPoint();
    m_pinch = m_pinch.Then(step);
}

void Input::ReleaseFinger(std::int64_t id) {
    Finger* const finger = FindFinger(id);
    if (finger == nullptr) return;
    std::shift_left(finger, m_touch.Fingers.data() + m_touch.Count, 1);
    m_touch.Fingers[--m_touch.Count] = {};
    if (m_touch.Count > 0) return;
    if (IsDragging()) m_touch.TapSeconds.reset();
    if (!std::exchange(m_touch.IsPinch, false)) Release(MouseButton::Left);
}

void Input::CancelFinger(std::int64_t id) {
    if (FindFinger(id) == nullptr) return;
    ReleaseWithoutClick();
    ReleaseFinger(id);
}

void Input::Magnify(double factor) {
    if (std::isnormal(factor) && factor > 0)
        m_pinch = m_pinch.Then({.Start = m_pointer, .From = m_pointer, .To = m_pointer, .Scale = factor});
}

Finger* Input::FindFinger(std::int64_t id) {
    const std::span fingers(m_touch.Fingers.data(), m_touch.Count);
    const auto found = std::ranges::find(fingers, id, &Finger::Id);
    return found != fingers.end() ? &*found : nullptr;
}

// Ends the press as a drag, however short, so that what the finger landed on is still under it.
void Input::ReleaseWithoutClick() {
    m_touch.TapSeconds.reset();
    if (!IsHeld(MouseButton::Left)) return;
    Grip& grip = m_grips[static_cast<std::size_t>(MouseButton::Left)];
    grip.Dragging = true;
    grip.Drag += std::exchange(grip.Slack, {});
    Release(MouseButton::Left);
}

}  // namespace rostrum
