// Turns clusters into glyphs: joins letters, places accents, and orders stretches that run in different directions.
#pragma once

#include "text/Paragraph.h"

namespace rostrum {

/// Indices of a paragraph's clusters, from First up to End.
struct ClusterRange {
    std::uint32_t First = 0;
    std::uint32_t End = 0;
};

/// Lengths are in ems, +Y up.
struct ShapedGlyph {
    std::uint32_t Index = 0;    ///< Which of its face's glyphs.
    std::uint32_t Cluster = 0;  ///< The first that it stands for.
    double Advance = 0;         ///< How far it moves the pen to the right.
    Vector2D Offset;            ///< From the pen.
};

/// A stretch of a line that has one face, size, direction and script, and so is shaped in one go.
struct ShapedRun {
    ClusterRange Clusters;
    std::int8_t Level = 0;
    hb_script_t Script = HB_SCRIPT_COMMON;
    bool Joins = false;
    std::uint32_t FirstGlyph = 0;
    std::uint32_t EndGlyph = 0;
};

class Shaper {
public:
    /// Shapes the clusters as a line of their own, and sets the advance of each.
    void Shape(Paragraph& paragraph, ClusterRange line, bool kerning);

    /// From left to right, as the glyphs of each are.
    [[nodiscard]] std::span<const ShapedRun> GetRuns() const { return m_runs; }
    [[nodiscard]] std::span<const ShapedGlyph> GetGlyphs(const ShapedRun& run) const {
        return std::span(m_glyphs).subspan(run.FirstGlyph, run.EndGlyph - run.FirstGlyph);
    }
    /// How often it has had to call HarfBuzz.
    [[nodiscard]] std::uint64_t CountFullShapings() const { return m_fullShapings; }

private:
    void SplitIntoRuns(const Paragraph& paragraph, ClusterRange line);
    /// Returns false, and adds no glyph, unless all the run's characters are plain.
    bool ShapeByPairs(Paragraph& paragraph, const ShapedRun& run);
    void ShapeFully(const Paragraph& paragraph, ClusterRange line, const ShapedRun& run, bool kerning);
    void ShareOutAdvances(Paragraph& paragraph, const ShapedRun& run) const;

    ShapingBuffer m_buffer{hb_buffer_create()};
    std::vector<ShapedRun> m_runs;
    std::vector<ShapedGlyph> m_glyphs;
    std::uint64_t m_fullShapings = 0;
};

}  // namespace rostrum
