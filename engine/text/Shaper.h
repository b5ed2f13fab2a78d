#pragma once

#include <string_view>
#include <vector>

#include "text/Directions.h"
#include "text/Typeface.h"

namespace rostrum {

/// Lengths are in ems, +Y up.
struct ShapedGlyph {
    Face* Source = nullptr;
    unsigned Index = 0;       ///< Which of its face's glyphs.
    std::size_t Cluster = 0;  ///< The first character that it stands for.
    double Advance = 0;       ///< How far it moves the pen to the right.
    Vector2D Offset;          ///< From the pen.
};

struct ShapeOptions {
    bool RightToLeft = false;  ///< The direction of the paragraph that the line is part of.
    bool Kerning = true;
};

/// Turns one line's characters into glyphs, listed from left to right: joins letters, places accents, and orders
/// stretches that run in different directions.
[[nodiscard]] std::vector<ShapedGlyph> ShapeLine(Typeface& typeface, std::u32string_view line, ShapeOptions options);

}  // namespace rostrum
