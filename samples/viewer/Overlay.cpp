#include "Overlay.h"

#include <algorithm>

#include "Panel.h"
#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr Control CommonControls[] = {{"F", "Fit"},
                                      {"0", "Reset the camera"},
                                      {"Space", "Pause animation"},
                                      {"I", "Camera and frame time"},
                                      {"F11", "Full screen"},
                                      {"F12", "Save a picture"},
                                      {"Drop a file or folder", "Open it"},
                                      {"H", "This help"},
                                      {"Esc", "Close a panel, or quit"}};
constexpr Control MapControls[] = {{"Click", "What is there"},        {"/, Ctrl+F", "Find an object or a map"},
                                   {"L", "List of layers"},           {"1 to 9", "Show or hide a layer"},
                                   {"O, T", "All shapes; only text"}, {"N, G, C", "Names; grid; collisions"}};

/// The box round the rows of the layer list that the window has room for.
Rect GetLayerRows(const Viewport& viewport, const Layers& layers) {
    const double room = std::max(std::floor((viewport.Height - 7 * Margin) / RowHeight), 1.0);
    const double rows = std::min(room, static_cast<double>(layers.GetAll().size()));
    return {{2 * Margin, 2 * Margin}, {2 * Margin + 220, 2 * Margin + rows * RowHeight}};
}

}  // namespace

void Overlay::DrawHelp(Canvas& canvas, std::span<const Control> viewControls, bool hasLayers) const {
    const std::span<const Control> sections[] = {
        viewControls, std::span(MapControls).first(hasLayers ? std::size(MapControls) : 0), CommonControls};
    double height = 0;
    for (const auto section : sections) height += RowHeight * static_cast<double>(section.size());
    const Rect rows = Rect::FromCentre(canvas.GetScreen().GetCentre(), {400, height});
    canvas.FillRoundedRect(rows.Grown(1.5 * Margin), 10, PanelColor);

    TextStyle keyStyle = RowStyle;
    keyStyle.Align = TextAlign::Right;
    Vector2D gutter = rows.Min + Vector2D{170, RowHeight / 2};
    for (const auto section : sections) {
        for (const Control& control : section) {
            m_font.Draw(canvas, control.Keys, gutter - Vector2D{Margin, 0}, colors::Yellow, keyStyle);
            m_font.Draw(canvas, control.Effect, gutter + Vector2D{Margin, 0}, Ink, RowStyle);
            gutter.Y += RowHeight;
        }
    }
}

void Overlay::DrawReadout(Canvas& canvas, std::string_view text) const {
    const Vector2D size = canvas.GetScreen().GetSize();
    canvas.FillRect({{0, size.Y - RowHeight - 4}, size}, PanelColor);
    m_font.Draw(canvas, text, {Margin, size.Y - RowHeight / 2 - 2}, Ink, RowStyle);
}

void Overlay::DrawNotice(Canvas& canvas, std::string_view text, bool isError) const {
    const double width = canvas.GetScreen().Width;
    const TextStyle style{.Size = 14, .Align = TextAlign::Centre, .WrapWidth = std::max(width - 6 * Margin, 100.0)};
    const std::string shown = Shorten(text, 1000);
    const Vector2D top{width / 2, 2 * Margin}, size = m_font.Measure(shown, style);
    canvas.FillRoundedRect(Rect::FromCentre(top + Vector2D{0, size.Y / 2}, size).Grown(Margin), 8,
                           isError ? FaultColor : PanelColor);
    m_font.Draw(canvas, shown, top, Ink, style);
}

void Overlay::DrawLayers(Canvas& canvas, const Layers& layers) const {
    const Rect rows = GetLayerRows(canvas.GetScreen(), layers);
    canvas.FillRoundedRect(rows.Grown(Margin), 8, PanelColor);
    canvas.Push();
    canvas.Clip(rows);
    double y = rows.Min.Y + RowHeight / 2;
    for (auto i = static_cast<std::size_t>(m_scroll); i < layers.GetAll().size() && y < rows.Max.Y;
         ++i, y += RowHeight) {
        const bool seen = layers.IsSeen(i);
        const Vector2D dot{rows.Min.X + 26 + 14 * layers.GetDepth(i), y};
        if (i < 9) m_font.Draw(canvas, std::to_string(i + 1), {rows.Min.X, y}, colors::Yellow, RowStyle);
        canvas.FillCircle(dot, 5, seen ? colors::Green : colors::Grey.Faded(0.4));
        m_font.Draw(canvas, Shorten(layers.GetAll()[i].Name, 200), dot + Vector2D{14, 0}, seen ? Ink : colors::Grey,
                    RowStyle);
    }
    canvas.Pop();
}

bool Overlay::OperateLayers(const Input& input, const Viewport& viewport, Layers& layers) {
    const Rect rows = GetLayerRows(viewport, layers);
    const bool pointedAt = rows.Contains(input.GetPointer()) && !input.IsDragging();
    const auto count = static_cast<double>(layers.GetAll().size());
    m_scroll = std::clamp(m_scroll - (pointedAt ? 3 * input.GetWheel() : 0), 0.0, count - rows.GetSize().Y / RowHeight);
    if (!pointedAt) return false;

    const auto layer = static_cast<std::size_t>(std::floor(m_scroll) + (input.GetPointer().Y - rows.Min.Y) / RowHeight);
    if (input.WasClicked() && layer < layers.GetAll().size()) layers.SetVisible(layer, !layers.IsSeen(layer));
    return true;
}

}  // namespace rostrum::viewer
