// What Blend2D's two files share.
#pragma once

#include <blend2d/blend2d.h>

#include "painters/Painter.h"

namespace rostrum::bench {

inline BLPoint ToBlend2D(Vector2D point) { return {point.X, point.Y}; }
inline BLRectI ToBlend2D(Region box) { return {box.X, box.Y, box.Width, box.Height}; }
inline BLRgba32 ToBlend2D(Color color) { return {color.R, color.G, color.B, color.A}; }
inline BLMatrix2D ToBlend2D(const Matrix3x3& m) { return {m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2)}; }
inline BLPatternQuality ToBlend2D(Filter sampling) {
    return sampling == Filter::Nearest ? BL_PATTERN_QUALITY_NEAREST : BL_PATTERN_QUALITY_BILINEAR;
}

Step PrepareFigures(BLContext& context, const Figures& figures, std::vector<BLImage> images);

}  // namespace rostrum::bench
