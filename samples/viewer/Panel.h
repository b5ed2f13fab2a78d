#pragma once

#include <rostrum/input/Input.h>
#include <rostrum/text/Font.h>

#include "Row.h"

namespace rostrum::viewer {

inline constexpr double Margin = 12;
inline constexpr double RowHeight = 24;
inline constexpr TextStyle RowStyle{.Size = 14, .Anchor = TextAnchor::Middle};
inline constexpr Color PanelColor{16, 22, 30, 240};
inline constexpr Color FaultColor{150, 34, 40, 240};
inline constexpr Color Ink{232, 238, 244};

/// Rows of wrapped text in a box, which the wheel scrolls. It draws in screen space.
class Panel {
public:
    /// With none, the panel is not there. It stays scrolled as it was.
    void SetRows(std::vector<Row> rows) { m_rows = std::move(rows); }
    [[nodiscard]] bool IsEmpty() const { return m_rows.empty(); }

    /// Fills as much of `room` as it needs, from the top or else from the bottom.
    void Draw(Canvas& canvas, const Font& font, const Rect& room, bool fromTop, Color color);
    /// Lets the wheel scroll it. True if the pointer is on it.
    bool Operate(const Input& input);

private:
    std::vector<Row> m_rows;
    double m_scroll = 0;         ///< In rows.
    bool m_hasMore = false;      ///< Below the last that was drawn.
    Rect m_box = Rect::Empty();  ///< As it was last drawn.
};

}  // namespace rostrum::viewer
