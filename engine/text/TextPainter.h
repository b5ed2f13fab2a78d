// Draws a label's runs, each in the cheapest way that looks right. The way depends only on the call:
//
//     em, in pixels, up to
//     48                 upright, unscaled on the screen or at a round size: blits of coverage, at the nearest quarter
//     pixel 32                 at any other angle or size: finer coverage, filtered any                outlines, joined
//     into one shape
//
// Coverage is drawn a glyph at a time and tinted, so it needs one colour, and glyphs that neither join nor show through
// each other. Glyphs that are too small to read fade into bars; see Greeking.h.
#pragma once

#include <rostrum/render/Canvas.h>

#include "text/LabelData.h"

namespace rostrum {

/// `position`, moved so that upright text in screen space has its first baseline between two rows of pixels.
[[nodiscard]] Vector2D SnapToPixels(const Canvas& canvas, const LabelData& label, Vector2D position);

/// The label's libraries must be locked for these two. `scratch` is working memory.
void PaintText(Canvas& canvas, const LabelData& label, const Matrix3x3& placement, const Paint& paint,
               OutlineBatch& scratch);
[[nodiscard]] Path JoinOutlines(const LabelData& label);

}  // namespace rostrum
