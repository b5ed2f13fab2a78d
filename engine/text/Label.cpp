#include <rostrum/text/Label.h>

#include <algorithm>
#include <cmath>

#include "core/Fail.h"
#include "text/Paragraphs.h"
#include "text/Shaper.h"

namespace rostrum {
namespace {

/// The glyphs of one line, in ems.
struct TextLine {
    std::vector<ShapedGlyph> Glyphs;

    [[nodiscard]] double GetWidth() const {
        double width = 0;
        for (const ShapedGlyph& glyph : Glyphs) width += glyph.Advance;
        return width;
    }

    /// Shares out what is missing to `width` among the spaces between words.
    void Justify(std::u32string_view characters, double width) {
        const std::size_t indent = characters.find_first_not_of(' ');
        const auto isGap = [&](const ShapedGlyph& glyph) {
            return glyph.Cluster > indent && characters[glyph.Cluster] == ' ';
        };
        const double missing = std::max(width - GetWidth(), 0.0);
        const auto gaps = static_cast<double>(std::ranges::count_if(Glyphs, isGap));
        for (ShapedGlyph& glyph : Glyphs)
            if (isGap(glyph)) glyph.Advance += missing / gaps;
    }
};

std::vector<TextLine> BreakIntoLines(Typeface& typeface, std::string_view text, const TextStyle& style) {
    const double width = style.WrapWidth / style.Size;
    // Text wrapped to its own measured width must not break for the sake of a rounding error.
    const double limit = width * (1 + 1e-12);
    std::vector<TextLine> lines;
    for (const std::u32string& paragraph : SplitParagraphs(text)) {
        const ShapeOptions options{IsRightToLeft(paragraph), style.Kerning};
        TextLine whole{ShapeLine(typeface, paragraph, options)};
        if (!(whole.GetWidth() > limit)) {
            lines.push_back(std::move(whole));
            continue;
        }
        // The whole paragraph gives the widths. Each line is then shaped again, as it is ordered and joined by itself.
        std::vector<double> advances(paragraph.size());
        for (const ShapedGlyph& glyph : whole.Glyphs) advances[glyph.Cluster] += glyph.Advance;
        const std::vector<std::u32string_view> pieces = WrapParagraph(paragraph, advances, limit);
        for (const std::u32string_view& piece : pieces) {
            lines.push_back({ShapeLine(typeface, piece, options)});
            if (style.Align == TextAlign::Justify && &piece != &pieces.back()) lines.back().Justify(piece, width);
        }
    }
    return lines;
}

/// Scales a length in ems to the text's size. Sizes such as 12 and 16 are most likely pixels, and keeping their
/// heights and margins whole puts every line on the pixel grid as soon as the first is.
class TextScale {
public:
    explicit TextScale(double size) : m_size(size), m_isWhole(size >= 8 && size == std::floor(size)) {}

    [[nodiscard]] double Snap(double length) const { return m_isWhole ? std::round(length) : length; }
    [[nodiscard]] double operator()(double ems) const { return Snap(ems * m_size); }

    /// A horizontal rule whose middle is `height` ems above `start`.
    [[nodiscard]] Rect GetRule(Vector2D start, double width, double height, double thickness) const {
        const double thick = std::max((*this)(thickness), m_isWhole ? 1.0 : 0.0);
        const Vector2D corner = start + Vector2D{0, Snap(height * m_size - thick / 2)};
        return {corner, corner + Vector2D{width, thick}};
    }

private:
    double m_size;
    bool m_isWhole;
};

/// The share of a line's width that lies to the left of the position.
double GetShareOnLeft(TextAlign align) { return align == TextAlign::Centre ? 0.5 : align == TextAlign::Right ? 1 : 0; }

/// How far the text's top is above the position.
double GetHeightAbove(TextAnchor anchor, double height, double ascent) {
    switch (anchor) {
        case TextAnchor::Top: return 0;
        case TextAnchor::Middle: return height / 2;
        case TextAnchor::Bottom: return height;
        case TextAnchor::Baseline: break;
    }
    return ascent;
}

}  // namespace

Label::Label(const Font& font, std::string_view text, const TextStyle& style) {
    if (text.size() > MaxTextBytes)
        Fail("a text of {} bytes is over the limit of {}; draw it in parts", text.size(), MaxTextBytes);
    if (text.empty() || !std::isnormal(style.Size) || style.Size < 0 || !std::isfinite(style.LineSpacing) ||
        std::isnan(style.WrapWidth))
        return;

    Typeface& typeface = font.GetTypeface();
    const auto lock = typeface.GetLibrary()->Lock();
    const std::vector<TextLine> lines = BreakIntoLines(typeface, text, style);
    const FaceMetrics metrics = typeface.GetPrimary().GetMetrics();
    const TextScale scale(style.Size);
    const double ascent = scale(metrics.Ascent), descent = scale(metrics.Descent);
    const double pitch = scale(metrics.LinePitch * style.LineSpacing);

    m_lineCount = static_cast<int>(lines.size());
    const double height = ascent + (m_lineCount - 1) * pitch + descent;
    double baseline = scale.Snap(GetHeightAbove(style.Anchor, height, ascent)) - ascent;
    m_baseline = baseline;
    m_bounds = Rect::Empty();
    for (const TextLine& line : lines) {
        const double width = line.GetWidth() * style.Size;
        const Vector2D start{-width * GetShareOnLeft(style.Align), baseline};
        Vector2D pen = start;
        for (const ShapedGlyph& glyph : line.Glyphs) {
            const Matrix3x3 placement =
                Matrix3x3::FromAxes({style.Size, 0}, {0, style.Size}, pen + glyph.Offset * style.Size);
            m_path.AddPath(glyph.Source->GetOutline(glyph.Index), placement);
            pen.X += glyph.Advance * style.Size;
        }
        if (style.Underline && width > 0)
            m_path.AddRect(scale.GetRule(start, width, metrics.Underline, metrics.RuleThickness));
        if (style.StrikeOut && width > 0)
            m_path.AddRect(scale.GetRule(start, width, metrics.StrikeOut, metrics.RuleThickness));
        m_bounds = m_bounds.Including(start - Vector2D{0, descent}).Including(start + Vector2D{width, ascent});
        baseline -= pitch;
    }
}

Matrix3x3 Label::GetCanvasFromLabel(const Canvas& canvas, Vector2D position) const {
    const Matrix3x3& pixelFromLocal = canvas.GetPixelFromLocal();
    if (canvas.IsScreenSpace() && pixelFromLocal(0, 1) == 0 && pixelFromLocal(1, 0) == 0) {
        // A baseline between two rows of pixels would smear the foot of every letter over both.
        const Vector2D pixel = pixelFromLocal * (position + m_baseline * canvas.GetUp());
        position += {(std::round(pixel.X) - pixel.X) / pixelFromLocal(0, 0),
                     (std::round(pixel.Y) - pixel.Y) / pixelFromLocal(1, 1)};
    }
    return Matrix3x3::FromAxes({1, 0}, canvas.GetUp(), position);
}

void Label::Draw(Canvas& canvas, Vector2D position, const Paint& paint) const {
    Draw(canvas, Matrix3x3::Translation(GetCanvasFromLabel(canvas, position).GetOrigin()), paint);
}

void Label::DrawStroke(Canvas& canvas, Vector2D position, const Stroke& stroke, const Paint& paint) const {
    DrawStroke(canvas, Matrix3x3::Translation(GetCanvasFromLabel(canvas, position).GetOrigin()), stroke, paint);
}

void Label::DrawStroke(Canvas& canvas, const Matrix3x3& placement, const Stroke& stroke, const Paint& paint) const {
    const auto saved = canvas.Save();
    canvas.TransformUpright(placement);
    canvas.StrokePath(m_path, stroke, paint);
}

void Label::Draw(Canvas& canvas, const Matrix3x3& placement, const Paint& paint) const {
    const auto saved = canvas.Save();
    canvas.TransformUpright(placement);
    canvas.FillPath(m_path, paint);
}

}  // namespace rostrum
