// The board's colours, and the white panel that its controls stand on.
#pragma once

#include <rostrum/rostrum.h>

namespace board {
using namespace rostrum;

inline constexpr Color Background = Color::FromHex(0xf5f4f0);
inline constexpr Color Ink = Color::FromHex(0x252a34);
inline constexpr Color PaleInk = Color::FromHex(0x6b7280);
inline constexpr Color Accent = Color::FromHex(0x2f6bff);
inline constexpr Color Highlight = Color::FromHex(0x9cc4ff);

inline void DrawPanel(Canvas& canvas, const Rect& box) {
    canvas.FillShadow(box, 12, Shadow{.Tint = Ink.Faded(0.25), .Offset = {0, 3}, .Blur = 7});
    canvas.FillRoundedRect(box, 12, colors::White);
}

}  // namespace board
