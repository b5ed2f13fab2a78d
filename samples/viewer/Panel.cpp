#include "Panel.h"

#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr double Indent = 12;
constexpr double KeyGap = 6;

/// Where the two parts of a row go, from its top left.
struct RowLayout {
    std::string Key;
    std::string Value;
    double KeyLeft = 0;
    double ValueLeft = 0;
    TextStyle Style{.Size = 13};
    double Height = 0;

    RowLayout(const Row& row, const Font& font, double width)
        : Key(Shorten(row.Key, 40)), Value(Shorten(row.Value, 600)), KeyLeft(Indent * std::min(row.Depth, 8)) {
        ValueLeft = KeyLeft + (Key.empty() ? 0 : font.Measure(Key, Style).X + KeyGap);
        Style.WrapWidth = std::max(width - ValueLeft, 60.0);
        Height = std::max(font.Measure(Value, Style).Y, font.GetMetrics(Style.Size).LineHeight) + 3;
    }
};

}  // namespace

void Panel::Draw(Canvas& canvas, const Font& font, const Rect& room, bool fromTop, Color color) {
    m_box = Rect::Empty();
    const Vector2D most = room.Grown(-Margin).GetSize();
    if (m_rows.empty() || most.X <= 0 || most.Y <= 0) return;
    m_scroll = std::min(m_scroll, static_cast<double>(m_rows.size() - 1));
    std::vector<RowLayout> shown;
    double height = 0;
    for (auto row = static_cast<std::size_t>(m_scroll); row < m_rows.size() && height <= most.Y; ++row)
        height += shown.emplace_back(m_rows[row], font, most.X).Height;
    m_hasMore = height > most.Y;

    const Vector2D size{room.GetSize().X, std::min(height, most.Y) + 2 * Margin};
    m_box = Rect::FromCorner({room.Min.X, fromTop ? room.Min.Y : room.Max.Y - size.Y}, size);
    canvas.FillRoundedRect(m_box, 8, color);
    if (m_hasMore || m_scroll >= 1) {
        const double perRow = (size.Y - 2 * Margin) / static_cast<double>(m_rows.size());
        const Vector2D top{m_box.Max.X - 6, m_box.Min.Y + Margin + std::floor(m_scroll) * perRow};
        canvas.FillRect(Rect::FromCorner(top, {3, std::max(perRow * static_cast<double>(shown.size()), 3.0)}),
                        colors::Grey);
    }

    const auto saved = canvas.Save();
    canvas.Clip(m_box.Grown(-Margin / 2));
    Vector2D corner = m_box.Grown(-Margin).Min;
    for (const RowLayout& row : shown) {
        font.Draw(canvas, row.Key, corner + Vector2D{row.KeyLeft, 0}, colors::Yellow, {.Size = row.Style.Size});
        font.Draw(canvas, row.Value, corner + Vector2D{row.ValueLeft, 0}, Ink, row.Style);
        corner.Y += row.Height;
    }
}

bool Panel::Operate(const Input& input) {
    if (m_rows.empty() || !m_box.Contains(input.GetPointer()) || input.IsDragging()) return false;
    if (input.GetWheel() > 0 || m_hasMore) m_scroll = std::max(m_scroll - 3 * input.GetWheel(), 0.0);
    return true;
}

}  // namespace rostrum::viewer
