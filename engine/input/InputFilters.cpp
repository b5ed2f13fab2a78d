// Copies of an Input with a part left out. Those that a controller makes in every frame start from the controls alone,
// without the strings, and so allocate nothing.
#include <rostrum/input/Input.h>

namespace rostrum {

Input Input::WithoutShortcuts() const {
    Input plain;
    plain.MergeControls(*this);
    const bool modified = IsShortcutModifierHeld();
    if (!modified && m_inShortcut.none()) return plain;
    for (std::size_t index = 0; index < Button::Count; ++index)
        if (Button::IsOnKeyboard(index) && (modified || m_inShortcut[index])) plain.Forget(index);
    return plain;
}

Input Input::WithoutKeyboard() const {
    Input rest;
    rest.MergeControls(*this);
    rest.m_droppedFiles = m_droppedFiles;
    for (std::size_t index = 0; index < Button::Count; ++index)
        if (Button::IsOnKeyboard(index)) rest.Forget(index);
    return rest;
}

Input Input::WithoutMouse() const {
    Input rest = *this;
    for (std::size_t i = 0; i < Button::MouseCount; ++i) rest.Forget(Button(static_cast<MouseButton>(i)).GetIndex());
    rest.m_grips = {};
    rest.m_motion = {};
    rest.m_wheel = {};
    rest.m_touch = {};
    rest.m_pinch = {};
    return rest;
}

void Input::MapPointerInto(const Viewport& viewport) {
    const auto map = [&](Vector2D point) { return (point - viewport.Origin) / viewport.Scale; };
    const double motionScale = m_captured ? 1 : viewport.Scale;  // a captured mouse counts in no screen's pixels
    m_pointer = map(m_pointer);
    m_motion /= motionScale;
    for (Grip& grip : m_grips) {
        grip.Start = map(grip.Start);
        grip.Drag /= motionScale;
    }
    for (Finger& finger : m_touch.Fingers) finger.Position = map(finger.Position);
    if (m_pinch != Pinch{})
        m_pinch = {map(m_pinch.Start), map(m_pinch.From), map(m_pinch.To), m_pinch.Scale, m_pinch.Degrees};
}

// The right Alt is left out, since on most layouts it types characters.
bool Input::IsShortcutModifierHeld() const {
    const KeyModifiers modifiers = GetModifiers();
    return modifiers.Control || modifiers.Super || IsHeld(Key::LeftAlt);
}

void Input::Forget(std::size_t index) {
    m_held[index] = false;
    m_released[index] = false;
    m_presses[index] = 0;
}

}  // namespace rostrum
