#include "Toolbar.h"

namespace board {
namespace {

struct Tool {
    Command Action;
    Button Shortcut;
    const char* Hint;
    const char* Icon;  ///< Lines to stroke, as SVG path data, round the origin.
};

constexpr std::array Tools{
    Tool{Command::NewNote, 'n', "New note (N)", "M-8-8H8V3L3 8H-8ZM8 3H3V8M-4-1.5H2M-1-4.5V1.5"},
    Tool{Command::Link, 'l', "Link the selected notes (L)",
         "M-9 6a3 3 0 0 0 6 0a3 3 0 0 0-6 0ZM3-6a3 3 0 0 0 6 0a3 3 0 0 0-6 0ZM-3.8 3.8L3.8-3.8"},
    Tool{Command::Delete, Key::Delete, "Delete the selected notes (Del)",
         "M-8-5H8M-3-5V-8H3V-5M-6-5L-5 9H5L6-5M-2-1V5M2-1V5"},
    Tool{Command::ShowAll, 'f', "Show everything (F)", "M-8-3V-8H-3M3-8H8V-3M8 3V8H3M-3 8H-8V3M-2-2H2V2H-2Z"},
    Tool{Command::GoHome, Key::Home, "Back to the start (Home)", "M0-9L6 8L0 4L-6 8Z"},
};
constexpr double Side = 38;
constexpr Vector2D TopLeft{22, 22};

Rect GetButtonBox(std::size_t index) {
    return Rect::FromCorner(TopLeft + Vector2D{Side * static_cast<double>(index), 0}, {Side, Side});
}

}  // namespace

Toolbar::Toolbar() {
    for (const Tool& tool : Tools) m_icons.push_back(Path::FromSvg(tool.Icon));
}

Rect Toolbar::GetBounds() { return GetButtonBox(0).Including(GetButtonBox(Tools.size() - 1)).Grown(6); }

std::optional<Command> Toolbar::FindAt(Vector2D pixel) {
    for (std::size_t i = 0; i < Tools.size(); ++i)
        if (GetButtonBox(i).Contains(pixel)) return Tools[i].Action;
    return std::nullopt;
}

std::optional<Command> Toolbar::FindFor(const Keystroke& stroke) {
    for (const Tool& tool : Tools)
        if (stroke.Is(tool.Shortcut) && !stroke.IsRepeat && !stroke.Modifiers.IsCommand()) return tool.Action;
    return std::nullopt;
}

void Toolbar::Draw(Canvas& canvas, const Font& font, Vector2D pointer, const Camera2D& camera,
                   std::string_view status) const {
    const std::optional<Command> hovered = FindAt(pointer);
    for (const Tool& tool : Tools)
        if (tool.Action == hovered) status = tool.Hint;
    const TextStyle style{.Size = 14, .Anchor = TextAnchor::Middle};
    Rect panel = GetBounds();
    const Vector2D statusAt{panel.Max.X + 4, panel.GetCentre().Y};
    if (!status.empty()) panel.Max.X += font.Measure(status, style).X + 20;
    DrawPanel(canvas, panel);
    font.Draw(canvas, status, statusAt, PaleInk, style);

    for (std::size_t i = 0; i < Tools.size(); ++i) {
        const bool isHovered = Tools[i].Action == hovered;
        if (isHovered) canvas.FillRoundedRect(GetButtonBox(i), 8, Accent.Faded(0.12));
        const double degrees = Tools[i].Action == Command::GoHome ? camera.GetRotation() : 0;
        const auto saved = canvas.Save();
        canvas.Transform(Matrix3x3::Placement(GetButtonBox(i).GetCentre(), degrees));
        canvas.StrokePath(m_icons[i], {.Width = 1.8, .Cap = LineCap::Round, .Join = LineJoin::Round},
                          isHovered ? Accent : Ink);
    }
}

}  // namespace board
