#include <rostrum/input/Input.h>

#include <algorithm>

namespace rostrum {

std::uint8_t Input::AddPresses(int a, int b) { return static_cast<std::uint8_t>(std::min(a + b, 255)); }

double Input::GetAxis(Button negative, Button positive) const {
    const auto isDown = [&](Button button) { return IsHeld(button) || WasPressed(button) ? 1.0 : 0.0; };
    return isDown(positive) - isDown(negative);
}

Vector2D Input::GetDirection() const {
    const double x =
        GetAxis(Key::A, Key::D) + GetAxis(Key::Left, Key::Right) + GetAxis(PadButton::Left, PadButton::Right);
    const double y = GetAxis(Key::S, Key::W) + GetAxis(Key::Down, Key::Up) + GetAxis(PadButton::Down, PadButton::Up);
    const Vector2D sum = Vector2D{std::clamp(x, -1.0, 1.0), std::clamp(y, -1.0, 1.0)} + GetStick(PadSide::Left);
    return sum / std::max(sum.Length(), 1.0);  // or W and D together would be √2 times as fast
}

bool Input::IsAtRest() const {
    const auto rests = [&](PadSide side) { return GetStick(side) == Vector2D{} && GetTrigger(side) == 0; };
    return m_held.none() && m_touch.Count == 0 && rests(PadSide::Left) && rests(PadSide::Right);
}

void Input::Press(Button button) {
    if (const auto padButton = button.AsPadButton()) return PressPad(*padButton, 0);
    if (!IsHeld(button)) AddKeystroke(button.AsKey(), button.AsLabel(), false);
    Hold(button);
}

void Input::PressMouse(MouseButton button, int clickCount) {
    if (IsHeld(button)) return;
    Hold(button);
    m_grips[static_cast<std::size_t>(button)].ClickCount = std::max(clickCount, 1);
}

void Input::Hold(Button button) {
    if (IsHeld(button)) return;
    m_inShortcut[button.GetIndex()] = IsShortcutModifierHeld();
    m_held[button.GetIndex()] = true;
    m_presses[button.GetIndex()] = AddPresses(GetPressCount(button), 1);
    if (const auto mouse = button.AsMouseButton()) {
        Grip& grip = m_grips[static_cast<std::size_t>(*mouse)];
        grip.Start = m_pointer;
        grip.ClickCount = 1;
        grip.Slack = {};
    }
}

void Input::Release(Button button) {
    if (const auto padButton = button.AsPadButton()) return ReleasePad(*padButton, 0);
    if (!IsHeld(button)) return;
    m_held[button.GetIndex()] = false;
    m_released[button.GetIndex()] = true;
    if (const auto mouse = button.AsMouseButton()) {
        Grip& grip = m_grips[static_cast<std::size_t>(*mouse)];
        grip.Clicked = grip.Clicked || !grip.Dragging;
        grip.DoubleClicked = grip.DoubleClicked || (!grip.Dragging && grip.ClickCount == 2);
        grip.Dragging = false;
    }
}

void Input::MovePointerTo(Vector2D screenPoint) {
    if (!screenPoint.IsFinite()) return;
    if (m_pointerPlaced) AddMotion(screenPoint - m_pointer);
    m_pointer = screenPoint;
    m_pointerPlaced = true;
}

void Input::MovePointerBy(Vector2D motion) {
    if (!motion.IsFinite()) return;
    AddMotion(motion);
    if (!m_captured) m_pointer += motion;
}

void Input::SetPointerCaptured(bool captured) {
    if (captured != m_captured) m_pointerPlaced = false;  // it may come back anywhere
    m_captured = captured;
}

void Input::AddMotion(Vector2D motion) {
    m_motion += motion;
    const double threshold = m_touch.Count > 0 ? FingerDragThreshold : DragThreshold;
    for (std::size_t i = 0; i < m_grips.size(); ++i) {
        if (!IsHeld(static_cast<MouseButton>(i))) continue;
        Grip& grip = m_grips[i];
        grip.Slack += motion;
        grip.Dragging = grip.Dragging || grip.Slack.Length() >= threshold;
        if (!grip.Dragging) continue;
        grip.Drag += grip.Slack;  // the slack is not lost, so what was grabbed stays under the pointer
        grip.Slack = {};
    }
}

void Input::TurnWheel(double notches, double sideNotches) {
    if (const Vector2D turn{sideNotches, notches}; turn.IsFinite()) m_wheel += turn;
}

void Input::ClearEdges() {
    m_presses.fill(0);
    m_released.reset();
    m_inShortcut &= m_held;
    for (Grip& grip : m_grips) {
        grip.Drag = {};
        grip.Clicked = false;
        grip.DoubleClicked = false;
    }
    for (Pad& pad : m_pads) {
        pad.Presses.fill(0);
        pad.Released.reset();
    }
    m_motion = {};
    m_wheel = {};
    m_pinch = {};
    m_keystrokes.clear();
    m_text.clear();
    m_droppedFiles.clear();
}

void Input::Merge(const Input& later) {
    MergeControls(later);
    m_keystrokes.insert(m_keystrokes.end(), later.m_keystrokes.begin(), later.m_keystrokes.end());
    m_composition = later.m_composition;
    m_text += later.m_text;
    m_droppedFiles.insert(m_droppedFiles.end(), later.m_droppedFiles.begin(), later.m_droppedFiles.end());
}

void Input::MergeControls(const Input& later) {
    // A key that `later` has no word of keeps what is known of it here: a shortcut may have been tapped in between.
    m_inShortcut = later.m_inShortcut | (m_inShortcut & ~later.m_held & ~later.m_released);
    m_held = later.m_held;
    m_pointer = later.m_pointer;
    m_pointerPlaced = later.m_pointerPlaced;
    m_captured = later.m_captured;
    m_touch = later.m_touch;
    m_focused = later.m_focused;

    std::ranges::transform(m_presses, later.m_presses, m_presses.begin(), AddPresses);
    m_released |= later.m_released;
    for (std::size_t i = 0; i < m_grips.size(); ++i) {
        Grip grip = later.m_grips[i];
        grip.Drag += m_grips[i].Drag;
        grip.Clicked = grip.Clicked || m_grips[i].Clicked;
        grip.DoubleClicked = grip.DoubleClicked || m_grips[i].DoubleClicked;
        m_grips[i] = grip;
    }
    for (std::size_t i = 0; i < m_pads.size(); ++i) {
        Pad pad = later.m_pads[i];
        std::ranges::transform(pad.Presses, m_pads[i].Presses, pad.Presses.begin(), AddPresses);
        pad.Released |= m_pads[i].Released;
        m_pads[i] = pad;
    }
    m_motion += later.m_motion;
    m_wheel += later.m_wheel;
    m_pinch = m_pinch.Then(later.m_pinch);
}

}  // namespace rostrum
