// The part of Input that keeps game controllers apart. As one, they hold a button while any of them does, and a stick
// or a trigger is whichever is pushed furthest.
#include <rostrum/input/Input.h>

#include <algorithm>

namespace rostrum {

// The dead zone is a circle, since one for each axis would pull slow diagonal moves onto the axes.
Vector2D Input::GetStick(PadSide side) const {
    Vector2D stick;
    for (const Pad& pad : m_pads) {
        const Vector2D own = pad.Sticks[static_cast<std::size_t>(side)];
        if (own.LengthSquared() > stick.LengthSquared()) stick = own;
    }
    return stick.Normalized() * std::clamp((stick.Length() - StickDeadZone) / (1 - StickDeadZone), 0.0, 1.0);
}

double Input::GetTrigger(PadSide side) const {
    double amount = TriggerDeadZone;
    for (const Pad& pad : m_pads) amount = std::max(amount, pad.Triggers[static_cast<std::size_t>(side)]);
    return (amount - TriggerDeadZone) / (1 - TriggerDeadZone);
}

void Input::SetPadConnected(int pad, bool connected) {
    if (!IsPad(pad)) return;
    m_pads[pad].Connected = connected;
    if (connected) return;
    for (std::size_t i = 0; i < Button::PadCount; ++i) ReleasePad(static_cast<PadButton>(i), pad);
    m_pads[pad].Sticks = {};
    m_pads[pad].Triggers = {};
}

void Input::PressPad(PadButton button, int pad) {
    const auto own = static_cast<std::size_t>(button);
    if (!IsPad(pad) || m_pads[pad].Held[own]) return;
    m_pads[pad].Connected = true;
    m_pads[pad].Held[own] = true;
    m_pads[pad].Presses[own] = AddPresses(m_pads[pad].Presses[own], 1);

    const std::size_t shared = Button(button).GetIndex();
    m_held[shared] = true;
    m_presses[shared] = AddPresses(m_presses[shared], 1);
}

void Input::ReleasePad(PadButton button, int pad) {
    const auto own = static_cast<std::size_t>(button);
    if (!IsPad(pad) || !m_pads[pad].Held[own]) return;
    m_pads[pad].Held[own] = false;
    m_pads[pad].Released[own] = true;

    if (std::ranges::any_of(m_pads, [&](const Pad& other) { return other.Held[own]; })) return;
    const std::size_t shared = Button(button).GetIndex();
    m_held[shared] = false;
    m_released[shared] = true;
}

void Input::SetStick(PadSide side, Vector2D position, int pad) {
    if (!IsPad(pad) || !position.IsFinite()) return;
    m_pads[pad].Connected = true;
    m_pads[pad].Sticks[static_cast<std::size_t>(side)] = position;
}

void Input::SetTrigger(PadSide side, double amount, int pad) {
    if (!IsPad(pad) || !MM::IsFinite(amount)) return;
    m_pads[pad].Connected = true;
    m_pads[pad].Triggers[static_cast<std::size_t>(side)] = std::clamp(amount, 0.0, 1.0);
}

Input Input::WithoutPads() const {
    Input rest = *this;
    for (std::size_t i = 0; i < Button::PadCount; ++i) rest.Forget(Button(static_cast<PadButton>(i)).GetIndex());
    rest.m_pads = {};
    return rest;
}

Input Input::OnlyPad(int pad) const {
    Input only;
    only.m_focused = m_focused;
    if (!IsPad(pad)) return only;
    const Pad& own = only.m_pads[pad] = m_pads[pad];
    for (std::size_t i = 0; i < Button::PadCount; ++i) {
        const std::size_t shared = Button(static_cast<PadButton>(i)).GetIndex();
        only.m_held[shared] = own.Held[i];
        only.m_released[shared] = own.Released[i];
        only.m_presses[shared] = own.Presses[i];
    }
    return only;
}

}  // namespace rostrum
