#include "text/Typesetter.h"

#include "core/Fail.h"
#include "text/LinePlacer.h"
#include "text/Typeface.h"

namespace rostrum {
namespace {

constexpr int TabDigits = 4;
constexpr std::size_t MaxQuickBytes = 16;
constexpr std::size_t MaxWorkingBytes = 4096;  ///< Of text, whose working memory is worth keeping.

/// The room that a line needs round its baseline.
struct LineHeights {
    double Ascent = -MM::Infinity;
    double Descent = -MM::Infinity;
    double ToNextLine = -MM::Infinity;  ///< Down to that line's top.

    void Include(const SpanStyle& style, double lineSpacing) {
        const FaceMetrics& metrics = style.Faces->GetPrimary().GetMetrics();
        const TextScale scale(style.Size);
        const double ascent = scale(metrics.Ascent);
        Ascent = std::max(Ascent, ascent);
        Descent = std::max(Descent, scale(metrics.Descent));
        ToNextLine = std::max(ToNextLine, scale(metrics.LinePitch * lineSpacing) - ascent);
    }
};

/// How much of a line lies left of the position.
double GetWidthOnLeft(const TextStyle& style, double width) {
    if (style.Align == TextAlign::Centre) return TextScale(style.Size).Halve(width);
    return style.Align == TextAlign::Right ? width : 0;
}

/// The room between a line's end and the edge of its field, which is as wide as the wrap and aligned as the line is.
double GetRoomAfter(const TextStyle& style, double width, bool rightToLeft) {
    const double fieldOnLeft =
        style.Align == TextAlign::Centre ? style.WrapWidth / 2 : GetWidthOnLeft(style, style.WrapWidth);
    const double roomOnLeft = fieldOnLeft - GetWidthOnLeft(style, width);
    return rightToLeft ? roomOnLeft : style.WrapWidth - width - roomOnLeft;
}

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

bool CanLayOut(std::string_view text, const TextStyle& style) {
    if (text.size() > MaxTextBytes)
        Fail("a text of {} bytes is over the limit of {}; draw it in parts", text.size(), MaxTextBytes);
    return IsTextSize(style.Size) && std::isfinite(style.LineSpacing) && std::isfinite(style.TabWidth) &&
           !std::isnan(style.WrapWidth);
}

const LabelData& Typesetter::LayOut(Typeface& typeface, std::string_view text, const TextStyle& style,
                                    std::span<const TextSpan> spans) {
    m_label.Glyphs.clear();
    m_label.Runs.clear();
    m_label.Rules.clear();
    m_label.Clusters.clear();
    m_label.Lines.clear();
    m_label.Bounds = {};
    m_label.InkBounds = Rect::Empty();
    m_label.TextBytes = static_cast<std::uint32_t>(text.size());
    m_label.IsTruncated = false;
    m_wasQuick = false;
    if (text.empty() && typeface.FindPrimary() == nullptr) return m_label;

    m_style = style;
    // Text wrapped to its own measured width must not break for the sake of a rounding error.
    m_limit = style.WrapWidth * (1 + 1e-12);
    m_tabWidth = style.TabWidth;
    if (m_tabWidth <= 0 && text.find('\t') != std::string_view::npos)
        m_tabWidth = TabDigits * std::max(typeface.GetPrimary().GetAdvance('0'), 0.1) * style.Size;
    m_top = 0;
    m_styles.clear();
    m_styles.push_back({0, &typeface, style.Size, std::nullopt, style.Underline, style.StrikeOut});
    if (!spans.empty()) AddSpanStyles(spans, m_styles);

    const std::uint64_t fullShapings = m_shaper.CountFullShapings();
    m_reader.Start(text, m_styles);
    do {
        m_reader.ReadNext(m_paragraph);
        AddParagraph();
    } while (m_paragraph.HasLineEnd);
    Anchor();
    m_wasQuick = text.size() <= MaxQuickBytes && m_shaper.CountFullShapings() == fullShapings;
    return m_label;
}

void Typesetter::Trim() {
    if (m_label.TextBytes > MaxWorkingBytes || m_styles.size() > MaxWorkingBytes) *this = {};
}

void Typesetter::AddParagraph() {
    const auto count = static_cast<std::uint32_t>(m_paragraph.Clusters.size());
    const auto isLastAllowed = [&] { return std::ssize(m_label.Lines) + 1 == m_style.MaxLines; };
    m_shaper.Shape(m_paragraph, {0, count}, m_style.Kerning);
    double whole = 0;
    for (const TextCluster& cluster : m_paragraph.Clusters) whole += GetAdvanceAt(cluster, whole, m_tabWidth);
    if (!(whole > m_limit) && !(isLastAllowed() && m_paragraph.HasLineEnd)) return AddLine({0, count}, false);

    m_breaker.Start(m_paragraph, m_limit, m_tabWidth);
    std::uint32_t first = 0;
    do {
        const ClusterRange line{first, m_breaker.FindEnd(first)};
        const bool wraps = line.End < count;
        if (isLastAllowed() && (wraps || m_paragraph.HasLineEnd)) return Truncate(first);
        // Spaces at the end of a line go the paragraph's way, and a soft hyphen there shows.
        std::uint32_t end = line.End;
        for (; end > first && m_paragraph.Clusters[end - 1].Class == CharacterClass::Space; --end)
            m_paragraph.Clusters[end - 1].Level = m_paragraph.RightToLeft ? 1 : 0;
        if (wraps && end == line.End && m_paragraph.Codes[m_paragraph.Clusters[end - 1].EndCode - 1] == SoftHyphen)
            m_paragraph.Replace(m_paragraph.Clusters[end - 1], '-');
        m_shaper.Shape(m_paragraph, line, m_style.Kerning);
        AddLine(line, wraps);
        first = line.End;
    } while (first < count);
}

void Typesetter::Truncate(std::uint32_t first) {
    constexpr std::uint32_t Ellipsis = U'…';
    std::vector<TextCluster>& clusters = m_paragraph.Clusters;
    // The ellipsis looks like the text that it follows. That is not known yet, so room is left for the widest.
    double spare = 0;
    const auto leaveRoom = [&](const SpanStyle& style) {
        spare = std::max(spare, style.Faces->GetFaceFor({&Ellipsis, 1}).GetAdvance(Ellipsis) * style.Size);
    };
    const SpanStyle* style = first < clusters.size() ? clusters[first].Style : &m_styles.front();
    leaveRoom(*style);
    for (std::uint32_t i = first, end = m_breaker.FindCut(first, 0); i < end; ++i) leaveRoom(*clusters[i].Style);
    const std::uint32_t cut = m_breaker.FindCut(first, spare);
    if (cut > first) style = clusters[cut - 1].Style;

    const std::uint32_t code = cut > 0 ? clusters[cut - 1].EndCode : 0;
    const TextCluster ellipsis{.Byte = m_paragraph.GetByte(cut),
                               .FirstCode = code,
                               .Style = style,
                               .Level = static_cast<std::int8_t>(m_paragraph.RightToLeft),
                               .Class = CharacterClass::Symbol};
    clusters.resize(cut);
    m_paragraph.Codes.resize(code + 1);
    m_paragraph.Replace(clusters.emplace_back(ellipsis), Ellipsis);
    m_paragraph.End = m_label.TextBytes;
    m_paragraph.HasLineEnd = false;
    m_label.IsTruncated = true;
    m_shaper.Shape(m_paragraph, {first, cut + 1}, m_style.Kerning);
    AddLine({first, cut + 1}, false);
}

double Typesetter::MeasureLine(ClusterRange line) {
    double pen = 0;
    for (TextCluster& cluster : std::span(m_paragraph.Clusters).subspan(line.First, line.End - line.First)) {
        cluster.Advance = GetAdvanceAt(cluster, pen, m_tabWidth);
        pen += cluster.Advance;
    }
    return pen;
}

void Typesetter::AddLine(ClusterRange line, bool wraps) {
    const std::span<TextCluster> clusters = m_paragraph.Clusters;
    double width = MeasureLine(line);
    // Spaces at which a line wraps hang beyond its width.
    ClusterRange shown = line;
    if (wraps || width > m_limit)
        while (shown.End > shown.First && clusters[shown.End - 1].Class == CharacterClass::Space)
            width -= clusters[--shown.End].Advance;
    if (wraps && m_style.Align == TextAlign::Justify && Justify(shown, m_style.WrapWidth - width))
        width = m_style.WrapWidth;
    // They shrink to the room that is left, which keeps a caret after them in sight.
    double hanging = 0;
    for (TextCluster& space : clusters.subspan(shown.End, line.End - shown.End)) {
        const double room = GetRoomAfter(m_style, width, m_paragraph.RightToLeft) - hanging;
        space.Advance = std::max(std::min(space.Advance, room), 0.0);
        hanging += space.Advance;
    }

    LineHeights heights;
    const SpanStyle* included = &m_styles.front();
    heights.Include(*included, m_style.LineSpacing);
    for (const TextCluster& cluster : clusters.subspan(line.First, line.End - line.First))
        if (std::exchange(included, cluster.Style) != cluster.Style) heights.Include(*included, m_style.LineSpacing);
    if (clusters.empty()) {
        // An empty line has the style of its line end.
        const auto after = std::ranges::upper_bound(m_styles, std::size_t{m_paragraph.End}, {}, &SpanStyle::Start);
        heights.Include(*std::prev(after), m_style.LineSpacing);
    }
    const double baseline = m_top - heights.Ascent;
    m_label.Lines.push_back({.Start = m_paragraph.GetByte(line.First),
                             .End = m_paragraph.GetByte(line.End),
                             .FirstCluster = static_cast<std::uint32_t>(m_label.Clusters.size()),
                             .RightToLeft = m_paragraph.RightToLeft,
                             .Left = -GetWidthOnLeft(m_style, width),
                             .Width = width,
                             .Top = m_top,
                             .Baseline = baseline,
                             .Bottom = baseline - heights.Descent});
    m_top = baseline - heights.ToNextLine;
    PlaceLine({m_paragraph, m_shaper, line, shown.End, m_paragraph.RightToLeft ? -hanging : 0}, m_label);
}

bool Typesetter::Justify(ClusterRange line, double missing) {
    const auto isSpace = [](const TextCluster& cluster) { return cluster.Class == CharacterClass::Space; };
    const auto clusters = std::span(m_paragraph.Clusters).subspan(line.First, line.End - line.First);
    // The indent, and all up to the last tab, stay where they are.
    const auto afterTabs = std::ranges::find_if(clusters.rbegin(), clusters.rend(), &TextCluster::IsTab).base();
    const std::span words(std::find_if_not(afterTabs, clusters.end(), isSpace), clusters.end());
    const auto gaps = static_cast<double>(std::ranges::count_if(words, isSpace));
    if (gaps == 0 || missing <= 0) return false;
    for (TextCluster& cluster : words)
        if (isSpace(cluster)) cluster.Advance += missing / gaps;
    return true;
}

void Typesetter::Anchor() {
    const double height = -m_label.Lines.back().Bottom, ascent = -m_label.Lines.front().Baseline;
    double rise = GetHeightAbove(m_style.Anchor, height, ascent);
    if (m_style.Anchor == TextAnchor::Middle) rise = TextScale(m_style.Size).Snap(rise);

    const PlacedLine& widest = *std::ranges::max_element(m_label.Lines, {}, &PlacedLine::Width);
    m_label.Bounds = Rect::Empty();
    for (PlacedLine& line : m_label.Lines) {
        line.Top += rise;
        line.Baseline += rise;
        line.Bottom += rise;
        m_label.Bounds =
            m_label.Bounds.Including(Rect{{widest.Left, line.Bottom}, {widest.Left + widest.Width, line.Top}});
    }
    for (GlyphRun& run : m_label.Runs) {
        run.Origin.Y += rise;
        m_label.InkBounds = m_label.InkBounds.Including(run.GetBounds());
    }
    for (TextRule& rule : m_label.Rules) {
        rule.Box.Min.Y += rise;
        rule.Box.Max.Y += rise;
        m_label.InkBounds = m_label.InkBounds.Including(rule.Box);
    }
}

}  // namespace rostrum
