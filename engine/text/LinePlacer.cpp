#include "text/LinePlacer.h"

#include "text/Typeface.h"

namespace rostrum {
namespace {

/// In ems. A glyph that is wider or higher is always drawn from its outline.
constexpr float LargestPicturedGlyph = 4;
/// In ems. Text too small to read is drawn as a bar for each run, and a gap this wide should still show.
constexpr double WidestGapInRun = 1.5;

class LinePlacer {
public:
    LinePlacer(const ShapedLine& line, LabelData& label)
        : m_line(line), m_label(label), m_origin{label.Lines.back().Left, label.Lines.back().Baseline} {}

    /// `pen` is measured from the line's left. Returns it moved past the run.
    double PlaceClusters(const ShapedRun& run, double pen) {
        const bool rightToLeft = run.Level % 2 != 0;
        const auto [first, end] = run.Clusters;
        for (std::uint32_t step = 0; step < end - first; ++step) {
            const std::uint32_t index = rightToLeft ? end - 1 - step : first + step;
            const TextCluster& cluster = m_line.Source.Clusters[index];
            m_label.Clusters[m_label.Lines.back().FirstCluster + index - m_line.Clusters.First] =
                PlaceCluster(cluster.Byte, cluster.Class, rightToLeft, pen, cluster.Advance);
            if ((cluster.Style->Underline || cluster.Style->StrikeOut) && index < m_line.FirstHanging)
                AddRules(*cluster.Style, pen, cluster.Advance);
            pen += cluster.Advance;
        }
        return pen;
    }

    void PlaceGlyphs(const ShapedRun& shaped, double pen) {
        const std::span<const TextCluster> clusters = m_line.Source.Clusters;
        Face& face = *clusters[shaped.Clusters.First].Source;
        const double size = clusters[shaped.Clusters.First].Style->Size;
        GlyphRun* run = nullptr;
        double inRun = 0;  // the pen again, in ems from the run's origin
        for (const ShapedGlyph& glyph : m_line.Shaped.GetGlyphs(shaped)) {
            const TextCluster& cluster = clusters[glyph.Cluster];
            const GlyphInfo& info = face.GetInfo(glyph.Index);
            if (info.Kind != GlyphKind::Blank) {
                const std::optional<Color> fill = info.Kind == GlyphKind::Outline ? cluster.Style->Fill : info.Mean;
                if (run == nullptr || !Continues(*run, info.Kind, fill, inRun)) {
                    run = &StartRun(face, size, pen, info.Kind, fill);
                    run->Joins = shaped.Joins;
                    inRun = 0;
                }
                AddGlyph(*run, glyph.Index, info, glyph.Offset + Vector2D{inRun, 0});
            }
            // A space may have been stretched, to a tab stop or to justify.
            const double advance = cluster.Class == CharacterClass::Space ? cluster.Advance / size : glyph.Advance;
            inRun += advance;
            pen += advance * size;
        }
    }

    static PlacedCluster PlaceCluster(std::uint32_t byte, CharacterClass kind, bool rightToLeft, double left,
                                      double width) {
        static_assert(MaxTextBytes <= 0x7FFFFF);
        return {byte & 0x7FFFFF, rightToLeft, kind, static_cast<float>(left), static_cast<float>(left + width)};
    }

private:
    static bool Continues(const GlyphRun& run, GlyphKind kind, std::optional<Color> fill, double pen) {
        const bool sameFill = fill ? run.HasFill && run.Fill == *fill : !run.HasFill;
        return run.Kind == kind && sameFill && run.GlyphCount < GlyphRun::MaxGlyphs &&
               pen < run.Bounds.Right + WidestGapInRun;
    }

    GlyphRun& StartRun(Face& face, double size, double pen, GlyphKind kind, std::optional<Color> fill) {
        GlyphRun& run = m_label.Runs.emplace_back();
        run.Source = &face;
        run.Origin = m_origin + Vector2D{pen, 0};
        run.Size = size;
        run.Bounds = CompactRect(Rect::Empty());
        run.FirstGlyph = static_cast<std::uint32_t>(m_label.Glyphs.size());
        run.Fill = fill.value_or(Color{});
        run.Kind = kind;
        run.HasFill = fill.has_value();
        return run;
    }

    void AddGlyph(GlyphRun& run, std::uint32_t index, const GlyphInfo& info, Vector2D place) {
        const auto x = static_cast<float>(place.X), y = static_cast<float>(place.Y);
        m_label.Glyphs.push_back({index, x, y});
        ++run.GlyphCount;
        const CompactRect& ink = info.Bounds;
        run.Bounds.Left = std::min(run.Bounds.Left, x + ink.Left);
        run.Bounds.Right = std::max(run.Bounds.Right, x + ink.Right);
        run.Bounds.Bottom = std::min(run.Bounds.Bottom, y + ink.Bottom);
        run.Bounds.Top = std::max(run.Bounds.Top, y + ink.Top);
        run.Area += info.Area;
        if (std::max(ink.Right - ink.Left, ink.Top - ink.Bottom) > LargestPicturedGlyph) run.IsOversized = true;
    }

    void AddRules(const SpanStyle& style, double pen, double width) {
        if (!(width > 0)) return;
        const FaceMetrics& metrics = style.Faces->GetPrimary().GetMetrics();
        const auto add = [&](double height, std::size_t& latest) {
            const Rect box =
                TextScale(style.Size).GetRule(m_origin + Vector2D{pen, 0}, width, height, metrics.RuleThickness);
            if (latest != NoRule) {
                TextRule& rule = m_label.Rules[latest];
                if (rule.Fill == style.Fill && rule.Box.Min.Y == box.Min.Y && rule.Box.Max.Y == box.Max.Y &&
                    box.Min.X - rule.Box.Max.X < 1e-6 * style.Size) {
                    rule.Box.Max.X = box.Max.X;
                    return;
                }
            }
            latest = m_label.Rules.size();
            m_label.Rules.push_back({box, style.Fill});
        };
        if (style.Underline) add(metrics.Underline, m_underline);
        if (style.StrikeOut) add(metrics.StrikeOut, m_strikeOut);
    }

    static constexpr std::size_t NoRule = ~std::size_t{0};

    const ShapedLine& m_line;
    LabelData& m_label;
    Vector2D m_origin;
    std::size_t m_underline = NoRule;  ///< The latest in the label's rules.
    std::size_t m_strikeOut = NoRule;
};

}  // namespace

void PlaceLine(const ShapedLine& line, LabelData& label) {
    label.Clusters.resize(label.Clusters.size() + line.Clusters.End - line.Clusters.First);
    LinePlacer placer(line, label);
    double pen = line.Start;
    for (const ShapedRun& run : line.Shaped.GetRuns()) {
        placer.PlaceGlyphs(run, pen);
        pen = placer.PlaceClusters(run, pen);
    }
    const Paragraph& paragraph = line.Source;
    if (paragraph.HasLineEnd && line.Clusters.End == paragraph.Clusters.size())
        label.Clusters.push_back(LinePlacer::PlaceCluster(paragraph.End, CharacterClass::LineEnd, paragraph.RightToLeft,
                                                          paragraph.RightToLeft ? line.Start : pen, 0));
}

}  // namespace rostrum
