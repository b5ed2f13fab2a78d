#include "text/TextPainter.h"

#include <cmath>

#include "canvas/Blits.h"
#include "image/BlendTraits.h"
#include "text/Greeking.h"

namespace rostrum {
namespace {

// In pixels to the em. Above these, outlines are as quick, and coverage would crowd the cache.
constexpr double LargestBlitted = 48, LargestFiltered = 32;
// Two glyphs that share a pixel leave a seam of up to a quarter of its coverage squared. Strokes this small are pale.
constexpr double LargestWithoutSeams = 8;
// Letters need this many pixels to the em to differ at all.
constexpr double SmallestPixelFont = 4;

// Filtered coverage is made for a few sizes. Each serves up to its own size, where the square that a texel averages
// is a whole pixel. Below that it is a little less, which makes up for the blur of the filter.
constexpr double FilteredSizesPerOctave = 4;

/// Strokes that are thinner than a pixel need more samples, unless they are too faint for that to show.
int ChooseOversampling(double pixelsPerEm) { return pixelsPerEm > 7 && pixelsPerEm < 15 ? 3 : 2; }

Matrix3x3 GetLabelFromGlyph(const GlyphRun& run, PlacedGlyph glyph) {
    return Matrix3x3::FromAxes({run.Size, 0}, {0, run.Size}, run.Origin + run.Size * Vector2D{glyph.X, glyph.Y});
}

/// Lives for one call. With a colour it draws in the image's pixels. A gradient or a pattern lies in the label's
/// coordinates, so with those it draws there.
class TextPainter {
public:
    TextPainter(Canvas& canvas, const LabelData& label, const Matrix3x3& pixelFromLabel, const Paint& paint,
                OutlineBatch& scratch)
        : m_canvas(canvas),
          m_label(label),
          m_pixelFromLabel(pixelFromLabel),
          m_paint(paint),
          m_color(std::get_if<Color>(&paint.GetSource())),
          m_localFromLabel(m_color != nullptr ? pixelFromLabel : Matrix3x3()),
          m_outlines(scratch) {
        const Vector2D x = pixelFromLabel.GetXAxis(), y = pixelFromLabel.GetYAxis();
        m_scale = (x.LengthSquared() >= y.LengthSquared() ? x : y).Length();
        // Turning by a whole turn, or zooming in and out again, leaves a rounding error.
        m_isUpright = x.X > 0 && std::abs(x.Y) + std::abs(y.X) + std::abs(x.X + y.Y) < 1e-9 * m_scale;
        m_isOnScreen = canvas.IsScreenSpace();
        // Under Copy, or with hard edges, what counts is the letters' shapes, and not how much ink a pixel gets.
        m_isShaded = canvas.GetAntialiasing() && !AlwaysReplaces(canvas.GetBlendMode());
        constexpr double LeastRoundness = 0.9;  // squeezed more than this, filtered coverage would shimmer
        m_mayUseCoverage =
            m_isShaded && m_color != nullptr && std::abs(Cross(x, y)) > LeastRoundness * m_scale * m_scale;
    }

    /// `visible` is in pixels, and null if all of the label is visible.
    void Draw(const Matrix3x3& placement, const Rect* visible) {
        // Short strings come this way by the thousand, and mostly find the canvas as they need it.
        const bool isReady = m_color != nullptr && m_canvas.GetBlendMode() == BlendMode::Over &&
                             m_canvas.GetUp().Y < 0 && m_canvas.GetPixelFromLocal() == Matrix3x3();
        m_visible = visible;
        if (isReady) return DrawAll();
        // Under Copy a label is a shape, and replaces what its letters cover. A group would replace everything.
        const auto scope = AlwaysReplaces(m_canvas.GetBlendMode()) ? m_canvas.Save() : m_canvas.Isolate();
        EnterSpace(placement);
        DrawAll();
    }

private:
    void DrawAll() {
        m_outlines.Clear();
        Greeking bars(m_canvas, m_localFromLabel, m_scale, m_paint);
        for (const GlyphRun& run : m_label.Runs) {
            const double legibility = m_isShaded && !MayBePixelFont(run) ? GetLegibility(run.Size * m_scale) : 1;
            // Bars are not culled, as that would change which of them are joined.
            if (legibility < 1) bars.Add(run, 1 - legibility);
            if (legibility > 0 && IsVisible(run.GetBounds())) DrawRun(run, legibility);
        }
        bars.Flush();
        for (const TextRule& rule : m_label.Rules) {
            if (!IsVisible(rule.Box)) continue;
            StartOutlines(GetTextColor(rule.Fill, m_paint), 1);
            m_outlines.AddRect(rule.Box, m_localFromLabel);
        }
        FillOutlines();
    }

    void EnterSpace(const Matrix3x3& placement) {
        if (m_color == nullptr) return m_canvas.TransformUpright(placement);
        m_canvas.SetScreenSpace();
        const Matrix3x3& pixelFromScreen = m_canvas.GetPixelFromScreen();
        if (pixelFromScreen != Matrix3x3()) m_canvas.Transform(pixelFromScreen.Inverse().value_or(Matrix3x3()));
    }

    [[nodiscard]] bool IsVisible(const Rect& inLabel) const {
        return m_visible == nullptr || inLabel.Transformed(m_pixelFromLabel).Overlaps(*m_visible);
    }

    void DrawRun(const GlyphRun& run, double opacity) {
        if (run.Kind == GlyphKind::Bitmap) return DrawBitmaps(run, opacity);
        if (run.Kind == GlyphKind::Layers) return DrawLayers(run, opacity);
        const std::optional<Color> color = GetTextColor(run.HasFill ? std::optional(run.Fill) : std::nullopt, m_paint);
        const double size = run.Size * m_scale;
        const bool mayOverlap =
            (run.Joins && size > LargestWithoutSeams) || (color && color->A < 255 && !m_label.Rules.empty());
        if (m_mayUseCoverage && !run.IsOversized && !mayOverlap) {
            if (m_isUpright && size <= LargestBlitted && IsSteady(size)) return Blit(run, color->Faded(opacity));
            if (size <= LargestFiltered) return DrawFiltered(run, color->Faded(opacity));
        }
        StartOutlines(color, opacity);
        for (const PlacedGlyph glyph : m_label.GetGlyphs(run)) AddOutline(run, glyph, glyph.Index);
    }

    /// Zooming gives a new size on every frame, and then no glyph would be blitted twice.
    [[nodiscard]] bool IsSteady(double pixelsPerEm) const {
        return std::abs(4 * pixelsPerEm - std::rint(4 * pixelsPerEm)) < 1e-6 || IsUnscaledOnScreen();
    }

    [[nodiscard]] bool IsUnscaledOnScreen() const {
        return m_isOnScreen && m_pixelFromLabel(0, 0) == m_canvas.GetPixelRatio().X;
    }

    /// A pixel font can be read at sizes where others cannot.
    [[nodiscard]] bool MayBePixelFont(const GlyphRun& run) const {
        return m_isUpright && IsUnscaledOnScreen() && run.Size * m_scale >= SmallestPixelFont &&
               run.Size == std::rint(run.Size);
    }

    void Blit(const GlyphRun& run, Color color) {
        constexpr int Steps = CoverageKey::OffsetSteps;
        const double size = run.Size * m_scale;
        const auto sizeInSteps = static_cast<int>(std::lrint(size * CoverageKey::SizeSteps));
        const ImageOptions options{.Sampling = Filter::Nearest, .Tint = color, .Pivot = {0, 0}};
        const Vector2D origin = Steps * (m_pixelFromLabel * run.Origin);
        GlyphCache& cache = run.Source->GetCache();
        Recorder& recorder = Recorder::Of(m_canvas);
        const auto tint = std::bit_cast<std::uint32_t>(color);
        for (const PlacedGlyph glyph : m_label.GetGlyphs(run)) {
            const std::int64_t x = std::llrint(origin.X + Steps * size * glyph.X);
            const std::int64_t y = std::llrint(origin.Y - Steps * size * glyph.Y);
            const int offsetX = static_cast<int>(x & (Steps - 1)), offsetY = static_cast<int>(y & (Steps - 1));
            const GlyphPicture& coverage = cache.GetCoverage(*run.Source, glyph.Index, {sizeInSteps, offsetX, offsetY});
            const Vector2D corner =
                Vector2D{x >> CoverageKey::OffsetBits, y >> CoverageKey::OffsetBits} + coverage.Corner;
            if (coverage.Picture.IsEmpty() || !FitsFixedPoint(corner)) continue;
            const TextureData& picture = *coverage.Picture.GetData();
            const bool isBlit =
                std::max(picture.Width, picture.Height) <= MaxBlitSide &&
                TryAddBlit(recorder, coverage.Picture, static_cast<int>(corner.X), static_cast<int>(corner.Y), tint);
            if (!isBlit) m_canvas.DrawImage(coverage.Picture, corner, options);
        }
    }

    void DrawFiltered(const GlyphRun& run, Color color) {
        const double step = std::ceil(std::log2(run.Size * m_scale) * FilteredSizesPerOctave);
        const double size = std::exp2(step / FilteredSizesPerOctave);
        const CoverageKey key{.Size = static_cast<int>(std::lrint(size * CoverageKey::SizeSteps)),
                              .Oversampling = ChooseOversampling(size)};
        GlyphCache& cache = run.Source->GetCache();
        for (const PlacedGlyph glyph : m_label.GetGlyphs(run))
            DrawPicture(run, glyph, cache.GetCoverage(*run.Source, glyph.Index, key), color);
    }

    void DrawBitmaps(const GlyphRun& run, double opacity) {
        const Color tint = GetTextColor(colors::White, m_paint)->Faded(opacity);
        const auto saved = m_canvas.Save();
        m_canvas.SetBlendMode(BlendMode::Over);  // Copy would take the clear corners too
        for (const PlacedGlyph glyph : m_label.GetGlyphs(run))
            DrawPicture(run, glyph, run.Source->GetCache().GetBitmap(*run.Source, glyph.Index, run.Size * m_scale),
                        tint);
    }

    void DrawPicture(const GlyphRun& run, PlacedGlyph glyph, const GlyphPicture& picture, Color tint) {
        const double texel = run.Size / picture.TexelsPerEm;
        const Vector2D corner =
            run.Origin + run.Size * Vector2D{glyph.X, glyph.Y} + texel * Vector2D{picture.Corner.X, -picture.Corner.Y};
        // The canvas turns an image over in screen space, where it counts downwards.
        const double up = m_color != nullptr ? -1 : 1;
        const Matrix3x3 placement = Matrix3x3::FromAxes(
            texel * m_localFromLabel.GetXAxis(), up * texel * m_localFromLabel.GetYAxis(), m_localFromLabel * corner);
        m_canvas.DrawImage(picture.Picture, placement, {.Tint = tint, .Pivot = {0, 0}});
    }

    void DrawLayers(const GlyphRun& run, double opacity) {
        FillOutlines();
        // Faded one by one, the layers would show through each other.
        const auto saved = m_canvas.Save();
        if (m_color != nullptr) opacity *= m_color->A / 255.0;
        if (opacity < 1 && m_isShaded) m_canvas.BeginGroup(opacity);
        const auto textColor = m_color != nullptr ? std::optional(m_color->WithAlpha(255)) : std::nullopt;
        for (const PlacedGlyph glyph : m_label.GetGlyphs(run))
            for (const GlyphLayer& layer : run.Source->GetCache().GetLayers(*run.Source, glyph.Index)) {
                StartOutlines(layer.Fill ? layer.Fill : textColor, 1);
                AddOutline(run, glyph, layer.Glyph);
            }
        FillOutlines();
    }

    /// Outlines gather in one shape for as long as they look the same, so that no seam shows where they meet.
    void StartOutlines(std::optional<Color> color, double opacity) {
        if (color != m_outlineColor || opacity != m_outlineOpacity) FillOutlines();
        m_outlineColor = color;
        m_outlineOpacity = opacity;
    }

    void AddOutline(const GlyphRun& run, PlacedGlyph glyph, unsigned outline) {
        const Matrix3x3 labelFromGlyph = GetLabelFromGlyph(run, glyph);
        if (m_visible != nullptr &&
            !IsVisible(run.Source->GetInfo(glyph.Index).Bounds.ToRect().Transformed(labelFromGlyph)))
            return;
        m_outlines.AddGlyph(*run.Source, outline, Compose(m_localFromLabel, labelFromGlyph), run.Size * m_scale);
    }

    void FillOutlines() {
        if (m_outlines.IsEmpty()) return;
        if (m_outlineColor) {
            m_outlines.Fill(m_canvas, m_outlineColor->Faded(m_outlineOpacity));
        } else {
            if (m_outlineOpacity < 1) m_canvas.BeginGroup(m_outlineOpacity);
            m_outlines.Fill(m_canvas, m_paint);
            if (m_outlineOpacity < 1) m_canvas.EndGroup();
        }
        m_outlines.Clear();
    }

    Canvas& m_canvas;
    const LabelData& m_label;
    const Matrix3x3& m_pixelFromLabel;
    const Paint& m_paint;
    const Color* m_color;  ///< Null unless the paint is one.
    Matrix3x3 m_localFromLabel;
    const Rect* m_visible = nullptr;
    double m_scale = 0;  ///< Pixels to one of the label's units, along the longer of its axes.
    bool m_isUpright = false;
    bool m_isOnScreen = false;
    bool m_isShaded = false;
    bool m_mayUseCoverage = false;
    OutlineBatch& m_outlines;
    std::optional<Color> m_outlineColor;  ///< None for the paint.
    double m_outlineOpacity = 1;
};

}  // namespace

Vector2D SnapToPixels(const Canvas& canvas, const LabelData& label, Vector2D position) {
    const Matrix3x3& pixelFromLocal = canvas.GetPixelFromLocal();
    if (!canvas.IsScreenSpace() || pixelFromLocal(0, 1) != 0 || pixelFromLocal(1, 0) != 0 || label.Lines.empty())
        return position;
    // A baseline in the middle of a row would smear the foot of every letter over two.
    const PlacedLine& first = label.Lines.front();
    const Vector2D pixel = pixelFromLocal * (position + first.Baseline * canvas.GetUp());
    return position + Vector2D{(std::floor(pixel.X + 0.5) - pixel.X) / pixelFromLocal(0, 0),
                               (std::floor(pixel.Y + 0.5) - pixel.Y) / pixelFromLocal(1, 1)};
}

void PaintText(Canvas& canvas, const LabelData& label, const Matrix3x3& placement, const Paint& paint,
               OutlineBatch& scratch) {
    const Matrix3x3 pixelFromLabel = Compose(
        canvas.GetPixelFromLocal(),
        Matrix3x3::FromAxes(placement.GetXAxis(), canvas.GetUp().Y * placement.GetYAxis(), placement.GetOrigin()));
    constexpr double Blur = 2;  // pixels; how far beyond its ink a glyph or a bar can show
    const Rect frame = Rect{{}, {canvas.GetPixelWidth(), canvas.GetPixelHeight()}}.Grown(Blur);
    const Rect ink = label.InkBounds.Transformed(pixelFromLabel);
    const bool changesNothing = !ink.Overlaps(frame) && !IsUnbounded(canvas.GetBlendMode());
    if (changesNothing || !pixelFromLabel.IsFinite()) return;

    TextPainter(canvas, label, pixelFromLabel, paint, scratch).Draw(placement, frame.Contains(ink) ? nullptr : &frame);
}

Path JoinOutlines(const LabelData& label) {
    Path path;
    for (const GlyphRun& run : label.Runs) {
        GlyphCache& cache = run.Source->GetCache();
        for (const PlacedGlyph glyph : label.GetGlyphs(run)) {
            const auto add = [&](unsigned outline) {
                path.AddPath(cache.GetOutline(*run.Source, outline), GetLabelFromGlyph(run, glyph));
            };
            if (run.Kind == GlyphKind::Outline) add(glyph.Index);
            if (run.Kind == GlyphKind::Layers)
                for (const GlyphLayer& layer : cache.GetLayers(*run.Source, glyph.Index)) add(layer.Glyph);
        }
    }
    for (const TextRule& rule : label.Rules) path.AddRect(rule.Box);
    return path;
}

}  // namespace rostrum
