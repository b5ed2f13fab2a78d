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
