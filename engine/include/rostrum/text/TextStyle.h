#pragma once

#include <rostrum/math/MM.h>

#include <cstdint>

namespace rostrum {

/// Which part of each line lies on the text's position.
enum class TextAlign : std::uint8_t {
    Left,
    Centre,
    Right,
    Justify,  ///< As Left, with the spaces of a wrapped line stretched until it is WrapWidth wide.
};

/// Which height of the whole text lies on its position.
enum class TextAnchor : std::uint8_t {
    Top,
    Middle,
    Bottom,
    Baseline,  ///< The line that the first row of letters stands on.
};

/// How text is laid out. Lengths are in the units it is drawn in: world units, or pixels in screen space.
struct TextStyle {
    double Size = 16;  ///< The font's em, which is about the height from the top of "l" to the bottom of "g".
    TextAlign Align = TextAlign::Left;
    TextAnchor Anchor = TextAnchor::Top;
    double WrapWidth = MM::Infinity;  ///< A wider line is broken between words, or inside a word that cannot fit.
    double LineSpacing = 1;           ///< Times the font's own distance between lines.
    bool Underline = false;
    bool StrikeOut = false;
    bool Kerning = true;
    int MaxLines = 0;     ///< If the text needs more, the last one ends in an ellipsis. 0 for no limit.
    double TabWidth = 0;  ///< Between tab stops. 0 for the width of four digits.

    friend constexpr bool operator==(const TextStyle&, const TextStyle&) = default;
};

}  // namespace rostrum
