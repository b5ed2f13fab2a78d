#include "text/Shaper.h"

#include <algorithm>

#include "core/Assert.h"
#include "text/Directions.h"

namespace rostrum {
namespace {

constexpr double EmsPerShapedUnit = 1.0 / Face::ShapedUnitsPerEm;

}  // namespace

void Shaper::Shape(Paragraph& paragraph, ClusterRange line, bool kerning) {
    ROSTRUM_ASSERT(line.First <= line.End && line.End <= paragraph.Clusters.size());
    SplitIntoRuns(paragraph, line);
    m_glyphs.clear();
    for (ShapedRun& run : m_runs) {
        run.FirstGlyph = static_cast<std::uint32_t>(m_glyphs.size());
        const bool isPlain = kerning && ShapeByPairs(paragraph, run);
        if (!isPlain) ShapeFully(paragraph, line, run, kerning);
        run.EndGlyph = static_cast<std::uint32_t>(m_glyphs.size());
        if (!isPlain) ShareOutAdvances(paragraph, run);
    }
    if (paragraph.HasLevels) OrderFromLeft(m_runs);
}

// Digits, spaces and punctuation have no script of their own, and join the letters beside them.
void Shaper::SplitIntoRuns(const Paragraph& paragraph, ClusterRange line) {
    m_runs.clear();
    for (std::uint32_t i = line.First; i < line.End; ++i) {
        const TextCluster& cluster = paragraph.Clusters[i];
        const bool hasScript = cluster.Script != HB_SCRIPT_COMMON;
        const auto continues = [&](const ShapedRun& run) {
            const TextCluster& previous = paragraph.Clusters[i - 1];
            return previous.Source == cluster.Source && previous.Style->Size == cluster.Style->Size &&
                   run.Level == cluster.Level &&
                   (!hasScript || run.Script == HB_SCRIPT_COMMON || run.Script == cluster.Script);
        };
        if (m_runs.empty() || !continues(m_runs.back())) m_runs.push_back({{i, i}, cluster.Level});
        ShapedRun& run = m_runs.back();
        if (hasScript) run.Script = cluster.Script;
        run.Joins = run.Joins || cluster.Joins;
        run.Clusters.End = i + 1;
    }
}

bool Shaper::ShapeByPairs(Paragraph& paragraph, const ShapedRun& run) {
    const TextCluster& first = paragraph.Clusters[run.Clusters.First];
    const std::uint32_t count = run.Clusters.End - run.Clusters.First;
    const bool isLatin = run.Script == HB_SCRIPT_LATIN;
    if (run.Level % 2 != 0 || (!isLatin && run.Script != HB_SCRIPT_COMMON) || first.Source->IsColored() ||
        paragraph.Clusters[run.Clusters.End - 1].EndCode - first.FirstCode != count)
        return false;
    PairTable& pairs = first.Source->GetPairs(isLatin);
    const auto codes = std::span(paragraph.Codes).subspan(first.FirstCode, count);
    if (!std::ranges::all_of(codes, [&](char32_t code) { return pairs.GetGlyph(code) != 0; })) return false;

    for (std::uint32_t i = 0; i < count; ++i) {
        const std::optional<int> advance = pairs.GetAdvance(codes[i], i + 1 < count ? codes[i + 1] : 0);
        if (!advance) {
            m_glyphs.resize(run.FirstGlyph);
            return false;
        }
        ShapedGlyph& glyph = m_glyphs.emplace_back();
        glyph.Index = pairs.GetGlyph(codes[i]);
        glyph.Cluster = run.Clusters.First + i;
        glyph.Advance = *advance * EmsPerShapedUnit;
        paragraph.Clusters[glyph.Cluster].Advance = glyph.Advance * first.Style->Size;
    }
    return true;
}

void Shaper::ShapeFully(const Paragraph& paragraph, ClusterRange line, const ShapedRun& run, bool kerning) {
    ++m_fullShapings;
    hb_buffer_t* buffer = m_buffer.get();
    ResetBuffer(buffer, run.Script, run.Level % 2 != 0);
    // The shaper is shown the whole line, since a letter's form may depend on a neighbour outside the run.
    const std::span<const TextCluster> clusters = paragraph.Clusters;
    const std::uint32_t lineStart = clusters[line.First].FirstCode, runStart = clusters[run.Clusters.First].FirstCode;
    hb_buffer_add_codepoints(buffer, &paragraph.Codes[lineStart],
                             static_cast<int>(clusters[line.End - 1].EndCode - lineStart), runStart - lineStart,
                             static_cast<int>(clusters[run.Clusters.End - 1].EndCode - runStart));
    hb_glyph_info_t* characters = hb_buffer_get_glyph_infos(buffer, nullptr);
    if (!hb_buffer_allocation_successful(buffer)) throw std::bad_alloc();
    for (std::uint32_t i = run.Clusters.First; i < run.Clusters.End; ++i)
        for (std::uint32_t code = clusters[i].FirstCode; code < clusters[i].EndCode; ++code)
            characters[code - runStart].cluster = i;

    const hb_feature_t noKerning{HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(clusters[run.Clusters.First].Source->GetHarfBuzz(), buffer, &noKerning, kerning ? 0 : 1);
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < count; ++i)
        m_glyphs.push_back({infos[i].codepoint, infos[i].cluster, places[i].x_advance * EmsPerShapedUnit,
                            Vector2D{places[i].x_offset, places[i].y_offset} * EmsPerShapedUnit});
}

// A ligature names only the first of its clusters. Each gets an equal part of it, so that a caret can stop inside.
void Shaper::ShareOutAdvances(Paragraph& paragraph, const ShapedRun& run) const {
    constexpr double InLigature = MM::Infinity;
    const auto clusters = std::span(paragraph.Clusters).first(run.Clusters.End);
    for (TextCluster& cluster : clusters.subspan(run.Clusters.First)) cluster.Advance = InLigature;
    for (const ShapedGlyph& glyph : GetGlyphs(run)) {
        double& advance = clusters[glyph.Cluster].Advance;
        advance = (advance == InLigature ? 0 : advance) + glyph.Advance;
    }
    for (std::size_t first = run.Clusters.First, end = first; first < clusters.size(); first = end) {
        ++end;
        while (end < clusters.size() && clusters[end].Advance == InLigature) ++end;
        const double ems = clusters[first].Advance == InLigature ? 0 : clusters[first].Advance;
        const double share = ems * clusters[first].Style->Size / static_cast<double>(end - first);
        for (TextCluster& cluster : clusters.subspan(first, end - first)) cluster.Advance = share;
    }
}

}  // namespace rostrum
