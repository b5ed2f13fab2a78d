#include "kit/Panel.h"

namespace rostrum::lessons {
namespace {

constexpr double RowHeight = 20;
constexpr double ColumnGap = 28;
constexpr TextStyle NameStyle{.Size = 14};
constexpr TextStyle NumberStyle{.Size = 14, .Align = TextAlign::Right};

}  // namespace

Vector2D Panel::Take(double height) {
    const Vector2D corner = m_free.Min;
    m_free.Min.Y += height;
    m_size = {m_size.Length + height, std::max(m_size.Height, m_free.Min.Y - m_top)};
    return corner;
}

void Panel::SplitInTwo(double length) {
    m_free.Max.X = m_free.GetCentre().X - ColumnGap / 2;
    m_firstColumnLength = 0.35 * length;
}

void Panel::Title(std::string_view text) {
    const OnScreen onScreen(m_desk->GetCanvas());
    const TextStyle style{.Size = 18, .WrapWidth = m_free.GetSize().X};
    m_desk->Bold.Draw(m_desk->GetCanvas(), text, Take(m_desk->Bold.Measure(text, style).Y + 10), theme::Ink, style);
}

void Panel::Heading(std::string_view text) {
    const OnScreen onScreen(m_desk->GetCanvas());
    if (m_size.Length > m_firstColumnLength) {
        const double width = m_free.GetSize().X;
        m_free = Rect::FromCorner({m_free.Max.X + ColumnGap, m_top - 10}, {width, 0});
        m_firstColumnLength = MM::Infinity;
    }
    Take(10);
    m_desk->Bold.Draw(m_desk->GetCanvas(), text, Take(RowHeight), theme::Faint, {.Size = 13});
}

void Panel::Show(std::string_view name, const Value& value, Color color, int decimals) {
    const OnScreen onScreen(m_desk->GetCanvas());
    m_desk->Sans.Draw(m_desk->GetCanvas(), name, m_free.Min, color, NameStyle);
    for (const std::string& line : value.ToLines(decimals))
        m_desk->Mono.Draw(m_desk->GetCanvas(), line, {m_free.Max.X, Take(RowHeight).Y}, color, NumberStyle);
}

void Panel::Slider(std::string_view name, double& value, double min, double max, double step) {
    Canvas& canvas = m_desk->GetCanvas();
    const OnScreen onScreen(canvas);
    const Control control{.Value = &value, .IsSlider = true};
    const Vector2D left = m_free.Min + Vector2D{130, 8}, right{m_free.Max.X - 56, left.Y};
    if (m_desk->IsHolding(control, Rect{left, right}.Grown(Desk::SliderReach))) {
        const double share = (m_desk->GetInput().GetPointer().X - left.X) / (right.X - left.X);
        value = std::clamp(Snap(MM::Lerp(min, max, share), step), min, max);
    }
    if (const Vector2D nudge = m_desk->GetNudge(control); nudge != Vector2D{})
        value = std::clamp(Snap(value + (nudge.X + nudge.Y) * step, step), min, max);
    canvas.DrawLine(left, right, 2, colors::Grey);
    m_desk->AddKnob(control, MM::Lerp(left, right, std::clamp((value - min) / (max - min), 0.0, 1.0)), theme::Ink);
    Show(name, value);
    Take(8);
}

bool Panel::PushButton(Button key, std::string_view label) {
    return m_desk->PushButton(Rect::FromCorner(Take(34), {m_free.GetSize().X, 28}), key, label, false);
}

Viewport Panel::Reserve(int height) { return {static_cast<int>(m_free.GetSize().X), height, Take(height)}; }

}  // namespace rostrum::lessons
