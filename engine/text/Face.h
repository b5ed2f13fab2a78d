#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "text/Glyphs.h"
#include "text/Owned.h"
#include "text/PairTable.h"

namespace rostrum {

/// Where a font is, and what has to be imitated because its family lacks it.
struct FaceSource {
    std::string File;
    int Index = 0;
    bool Embolden = false;
    bool Slant = false;
    int Weight = 0;                                 ///< For a variable font. 0 keeps its own.
    std::shared_ptr<const std::string> Bytes = {};  ///< If there are any, File is only a name.

    friend bool operator==(const FaceSource&, const FaceSource&) = default;
};

/// In ems, upwards from the baseline.
struct FaceMetrics {
    double Ascent = 0;
    double Descent = 0;  ///< Downwards.
    double LinePitch = 0;
    double Underline = 0;  ///< The middle of the rule.
    double StrikeOut = 0;
    double RuleThickness = 0;
};

/// One font of one file. For one thread at a time.
class Face {
public:
    /// The shaper's positions are whole numbers, this many to the em.
    static constexpr int ShapedUnitsPerEm = 65536;

    /// Throws an Error if it is damaged, or has neither outlines nor coloured pictures.
    Face(FT_Library library, FaceSource source, GlyphCache& cache, std::uint32_t number);
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    [[nodiscard]] const FaceSource& GetSource() const { return m_source; }
    [[nodiscard]] FT_Face GetFreeType() const { return m_face.get(); }
    [[nodiscard]] hb_font_t* GetHarfBuzz() const { return m_shaper.get(); }
    [[nodiscard]] const FaceMetrics& GetMetrics() const { return m_metrics; }
    /// That of its library, and the number that tells its glyphs from other faces' there.
    [[nodiscard]] GlyphCache& GetCache() const { return m_cache; }
    [[nodiscard]] std::uint32_t GetNumber() const { return m_number; }

    /// Whether it has bitmaps or layers in colour.
    [[nodiscard]] bool IsColored() const { return m_isColored; }
    [[nodiscard]] bool ImitatesBold() const { return m_imitatesBold; }
    [[nodiscard]] bool Has(char32_t character) const {
        return character < m_hasAscii.size() ? m_hasAscii[character] : FT_Get_Char_Index(m_face.get(), character) != 0;
    }
    /// In ems.
    [[nodiscard]] double GetAdvance(char32_t character) const;

    /// Throws an Error if the glyph is damaged.
    const GlyphInfo& GetInfo(unsigned glyph) {
        if (glyph < m_infos.size() && m_infos[glyph]) [[likely]]
            return *m_infos[glyph];
        return LoadInfo(glyph);
    }
    /// For text that is in the Latin script, or in none.
    PairTable& GetPairs(bool isLatin);

private:
    void Open(FT_Library library);
    /// Returns false if the weight cannot vary.
    bool SetWeight(FT_Library library, int weight);
    [[nodiscard]] FaceMetrics ReadMetrics() const;
    const GlyphInfo& LoadInfo(unsigned glyph);

    FaceSource m_source;
    GlyphCache& m_cache;
    std::uint32_t m_number;
    Owned<FT_FaceRec, FT_Done_Face> m_face;
    Owned<hb_font_t, hb_font_destroy> m_shaper;
    FaceMetrics m_metrics;
    bool m_isColored = false;
    bool m_imitatesBold = false;
    std::array<bool, 128> m_hasAscii{};
    std::vector<std::optional<GlyphInfo>> m_infos;
    std::array<std::unique_ptr<PairTable>, 2> m_pairs;
};

}  // namespace rostrum
