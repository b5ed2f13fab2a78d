// Text as it is after layout: runs of glyphs to draw, and clusters and lines to edit by.
//
//     text      o f f i c e ␣ 한 ⏎
//     clusters  o|f|f|i|c|e|␣|한|⏎     where a caret may stop, in the order of the text
//     glyphs    o  ffi  c e   한       a number and a place each, from left to right; a space has none
//     runs      [ DejaVu    ][Nanum]   glyphs of one line, face, size and colour
//
// No outline is kept here, so a character costs about 30 bytes. Lengths are in the label's coordinates, +Y up.
#pragma once

#include <optional>

#include "text/Characters.h"
#include "text/FontLibrary.h"

namespace rostrum {

struct PlacedGlyph {
    std::uint32_t Index;  ///< Which of its face's glyphs.
    float X, Y;           ///< In ems from its run's origin.
};

struct GlyphRun {
    /// Short runs are culled closely, and keep their glyphs' floats small and so precise.
    static constexpr int MaxGlyphs = 64;

    [[nodiscard]] Rect GetBounds() const {
        const Rect ems = Bounds.ToRect();
        return {Origin + Size * ems.Min, Origin + Size * ems.Max};
    }

    Face* Source = nullptr;
    Vector2D Origin;  ///< On the baseline.
    double Size = 0;
    CompactRect Bounds = {};  ///< Of its ink, in ems from the origin.
    float Area = 0;           ///< Of its ink, in square ems.
    std::uint32_t FirstGlyph = 0;
    Color Fill = {};  ///< That of its span, or for emoji their mean colour.
    std::uint8_t GlyphCount = 0;
    GlyphKind Kind = GlyphKind::Outline;
    bool HasFill : 1 = false;      ///< Otherwise it takes the label's paint.
    bool Joins : 1 = false;        ///< Its glyphs touch each other.
    bool IsOversized : 1 = false;  ///< One of them is too large to keep a picture of.
};

/// An underline, or a line that strikes out.
struct TextRule {
    Rect Box;
    std::optional<Color> Fill;
};

struct PlacedCluster {
    std::uint32_t Start : 23;  ///< Its first byte. It ends where the next one starts.
    bool RightToLeft : 1;
    CharacterClass Class;
    float Left, Right;  ///< From its line's left.
};

struct PlacedLine {
    std::uint32_t Start = 0, End = 0;  ///< Bytes, as in TextLine.
    std::uint32_t FirstCluster = 0;
    bool RightToLeft = false;
    double Left = 0, Width = 0;
    double Top = 0, Baseline = 0, Bottom = 0;
};

struct LabelData {
    [[nodiscard]] std::span<const PlacedGlyph> GetGlyphs(const GlyphRun& run) const {
        return std::span(Glyphs).subspan(run.FirstGlyph, run.GlyphCount);
    }
    [[nodiscard]] std::size_t CountBytes() const {
        const auto bytes = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
        constexpr std::size_t HeapOverhead = 128;
        return sizeof(LabelData) + HeapOverhead + bytes(Glyphs, Runs, Rules, Clusters, Lines);
    }

    FontLibraries Libraries;  ///< They own the runs' faces.
    Rect InkBounds = Rect::Empty();
    std::vector<GlyphRun> Runs;
    std::vector<TextRule> Rules;
    std::vector<PlacedGlyph> Glyphs;
    std::vector<PlacedLine> Lines;
    std::vector<PlacedCluster> Clusters;
    Rect Bounds;
    std::uint64_t Number = 0;  ///< Tells it from the other labels of its first library.
    std::uint32_t TextBytes = 0;
    bool IsTruncated = false;
};

}  // namespace rostrum
