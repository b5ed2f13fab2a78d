#include "kit/Desk.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace rostrum::lessons {

void Desk::BeginFrame(Canvas& canvas, const Input& input) {
    m_canvas = &canvas;
    m_input = &input;
    m_arrows = {};
    for (const Keystroke& key : input.GetKeystrokes())
        m_arrows +=
            Vector2D{int{key.Is(Key::Right)} - int{key.Is(Key::Left)}, int{key.Is(Key::Up)} - int{key.Is(Key::Down)}};
    ChooseKnob();
    FindNearestKnob();
    m_knobs.clear();
}

void Desk::ChooseKnob() {
    if (m_input->WasPressed(MouseButton::Left)) m_chosen.reset();
    const int steps = m_input->GetPressCount('h');
    if (m_knobs.empty() || (steps == 0 && (m_chosen || m_arrows == Vector2D{}))) return;
    const auto chosen = std::ranges::find_if(m_knobs, [&](const Knob& knob) { return knob.Of == m_chosen; });
    const auto next = chosen == m_knobs.end() ? std::max(steps - 1, 0) : chosen - m_knobs.begin() + steps;
    m_chosen = m_knobs[next % m_knobs.size()].Of;
}

void Desk::FindNearestKnob() {
    m_nearest.reset();
    double least = Reach;
    for (const Knob& knob : m_knobs) {
        const double distance = Distance(knob.Centre, m_input->GetPressPoint());
        if (knob.Of.IsSlider || distance >= least) continue;
        least = distance;
        m_nearest = knob.Of;
    }
}

void Desk::EndFrame() {
    const OnScreen onScreen(*m_canvas);
    for (const Knob& knob : m_knobs) {
        const bool isLit = m_held ? m_held == knob.Of : Distance(m_input->GetPointer(), knob.Centre) <= SliderReach;
        m_canvas->FillCircle(knob.Centre, 10, knob.Tint.Faded(isLit ? 0.7 : 0.25));
        m_canvas->StrokeCircle(knob.Centre, 10, {.Width = 2}, isLit ? colors::White : knob.Tint);
        m_canvas->FillCircle(knob.Centre, 3, knob.Tint);
        if (m_chosen == knob.Of) m_canvas->StrokeCircle(knob.Centre, 14, {.Width = 2}, colors::White);
    }
    if (!m_input->IsHeld(MouseButton::Left)) m_held.reset();

#ifdef __EMSCRIPTEN__
    // As a finger comes down, the page has to know at once whether it takes a knob or scrolls.
    std::vector<Vector2D> centres(m_knobs.size());
    std::ranges::transform(m_knobs, centres.begin(), &Knob::Centre);
    EM_ASM(Module.imports.placeKnobs(HEAPF64.slice($0 / 8, $0 / 8 + 2 * $1), $2), centres.data(), centres.size(),
           Reach);
#endif
}

bool Desk::IsHolding(Control control, const Rect& area) {
    if (!m_held && m_input->WasPressed(MouseButton::Left) && area.Contains(m_input->GetPressPoint()) &&
        m_nearest.value_or(control) == control)
        m_held = control;
    return m_held == control;
}

Vector2D Desk::GetNudge(Control control) const { return m_chosen == control ? m_arrows : Vector2D{}; }

bool Desk::PushButton(const Rect& area, Button key, std::string_view label, bool isOn) const {
    const OnScreen onScreen(*m_canvas);
    m_canvas->FillRoundedRect(area, 6, isOn ? theme::Ink : colors::White.Faded(0.1));
    Sans.Draw(*m_canvas, label, area.GetCentre(), isOn ? theme::Chrome : theme::Ink,
              {.Size = 13, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle});
    return (m_input->WasClicked() && area.Contains(m_input->GetPressPoint())) || m_input->WasPressed(key);
}

void Desk::AddKnob(Control control, Vector2D centre, Color color) { m_knobs.push_back({control, centre, color}); }

}  // namespace rostrum::lessons
