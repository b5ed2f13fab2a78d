// Turns a label's style and its spans, which may overlap, into one style for each stretch of the text.
#pragma once

#include <rostrum/text/Label.h>

#include <cmath>

#include "text/Face.h"

namespace rostrum {

/// Scales a length in ems to the text's size. Sizes such as 12 and 16 are most likely pixels, and keeping their
/// heights and margins whole puts every line on the pixel grid as soon as the first is.
class TextScale {
public:
    explicit TextScale(double size) : m_size(size), m_isWhole(size >= 8 && size == std::rint(size)) {}

    [[nodiscard]] double Snap(double length) const { return m_isWhole ? std::rint(length + Nudge) : length; }
    [[nodiscard]] double operator()(double ems) const { return Snap(ems * m_size); }

    /// How much of a centred line lies left of the position. A pixel font may be smaller than other whole sizes, and
    /// is then known by its whole widths.
    [[nodiscard]] double Halve(double width) const {
        const double whole = std::rint(width);
        const bool isPixelFont = m_size >= 4 && m_size == std::rint(m_size) && std::abs(width - whole) < 0.01;
        return m_isWhole || isPixelFont ? std::rint(width / 2 + 0.01) : width / 2;
    }

    /// A horizontal rule whose middle is `height` ems above `start`.
    [[nodiscard]] Rect GetRule(Vector2D start, double width, double height, double thickness) const {
        const double thick = std::max((*this)(thickness), m_isWhole ? 1.0 : 0.0);
        const Vector2D corner = start + Vector2D{0, Snap(height * m_size - thick / 2)};
        return {corner, corner + Vector2D{width, thick}};
    }

private:
    static constexpr double Nudge = 1e-9;  ///< So that a half always rounds up.

    double m_size;
    bool m_isWhole;
};

[[nodiscard]] inline bool IsTextSize(double size) { return std::isnormal(size) && size > 0; }

/// How the text looks from one byte up to where the next style starts.
struct SpanStyle {
    std::size_t Start = 0;
    Typeface* Faces = nullptr;
    double Size = 0;
    std::optional<Color> Fill;
    bool Underline = false;
    bool StrikeOut = false;
};

/// Appends to `styles`, which holds the label's own. Later spans prevail, field by field.
void AddSpanStyles(std::span<const TextSpan> spans, std::vector<SpanStyle>& styles);

}  // namespace rostrum
