// Text that is too small to read is greeked: drawn as bars that hold as much ink as its glyphs do, in the same places.
// The runs of a line share a bar, and so do lines that share a pixel, so the cost follows the text's size on the
// screen.
#pragma once

#include <rostrum/render/Canvas.h>

#include "text/LabelData.h"

namespace rostrum {

/// How much of text with this many pixels to the em is drawn as glyphs. The rest is drawn as bars.
[[nodiscard]] constexpr double GetLegibility(double pixelsPerEm) {
    constexpr double AllBars = 4.5, AllGlyphs = 5.5;
    return std::clamp((pixelsPerEm - AllBars) / (AllGlyphs - AllBars), 0.0, 1.0);
}

/// The paint of what has this fill of its own, if any, in a label drawn with `paint`.
[[nodiscard]] inline std::optional<Color> GetTextColor(std::optional<Color> fill, const Paint& paint) {
    const Color* color = std::get_if<Color>(&paint.GetSource());
    if (color == nullptr) return fill;
    return fill ? fill->WithAlpha(MultiplyBytes(fill->A, color->A)) : *color;
}

class Greeking {
public:
    /// `pixelsPerUnit` is for the label's units.
    Greeking(Canvas& canvas, const Matrix3x3& localFromLabel, double pixelsPerUnit, const Paint& paint)
        : m_canvas(canvas), m_localFromLabel(localFromLabel), m_pixel(1 / pixelsPerUnit), m_paint(paint) {}

    /// Adds `share` of the run's ink.
    void Add(const GlyphRun& run, double share);
    /// Draws what has been added.
    void Flush() {
        if (!m_bar.IsEmpty()) DrawBar();
    }

private:
    void DrawBar();

    Canvas& m_canvas;
    const Matrix3x3& m_localFromLabel;
    double m_pixel;  ///< In the label's units.
    const Paint& m_paint;
    Rect m_bar = Rect::Empty();
    double m_ink = 0;  ///< An area, in square pixels.
    std::optional<Color> m_fill;
};

}  // namespace rostrum
