#include "kit/Desk.h"

namespace rostrum::lessons {

void Desk::BeginFrame(Canvas& canvas, const Input& input) {
    m_canvas = &canvas;
    m_input = &input;
    m_knobs.clear();
}

void Desk::EndFrame() {
    const OnScreen onScreen(*m_canvas);
    for (const Knob& knob : m_knobs) {
        m_canvas->FillCircle(knob.Centre, 10, knob.Tint.Faded(knob.IsLit ? 0.7 : 0.25));
        m_canvas->StrokeCircle(knob.Centre, 10, {.Width = 2}, knob.IsLit ? colors::White : knob.Tint);
        m_canvas->FillCircle(knob.Centre, 3, knob.Tint);
    }
    if (!m_input->IsHeld(MouseButton::Left)) m_held.reset();
}

bool Desk::IsHolding(Control control, const Rect& area) {
    if (!m_held && m_input->WasPressed(MouseButton::Left) && area.Contains(m_input->GetPressPoint())) m_held = control;
    return m_held == control;
}

void Desk::AddKnob(Control control, Vector2D centre, Color color) {
    const bool isLit = m_held ? m_held == control : Distance(m_input->GetPointer(), centre) <= Reach;
    m_knobs.push_back({centre, color, isLit});
}

}  // namespace rostrum::lessons
