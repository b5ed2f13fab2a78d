#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>
#include <rostrum/geometry/Path.h>

#include <string>
#include <unordered_map>

#include "text/Owned.h"

namespace rostrum {

/// Where a font is, and what has to be imitated because its family lacks it.
struct FaceSource {
    std::string File;
    int Index = 0;
    bool Embolden = false;
    bool Slant = false;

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

    /// Reads the font from `bytes` if there are any, else from its file. Throws an Error if it has no outlines.
    Face(FT_Library library, FaceSource source, std::string bytes = {});
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    [[nodiscard]] const FaceSource& GetSource() const { return m_source; }
    [[nodiscard]] FT_Face GetFreeType() const { return m_face.get(); }
    [[nodiscard]] hb_font_t* GetHarfBuzz() const { return m_shaper.get(); }
    [[nodiscard]] FaceMetrics GetMetrics() const;
    [[nodiscard]] bool Has(char32_t character) const { return FT_Get_Char_Index(m_face.get(), character) != 0; }

    /// In ems, +Y up, with outer contours counter-clockwise. Good until the next call. Throws an Error if damaged.
    const Path& GetOutline(unsigned glyph);

private:
    [[nodiscard]] Path LoadOutline(unsigned glyph) const;

    FaceSource m_source;
    std::string m_bytes;
    Owned<FT_FaceRec, FT_Done_Face> m_face;
    Owned<hb_font_t, hb_font_destroy> m_shaper;
    std::unordered_map<unsigned, Path> m_outlines;
};

}  // namespace rostrum
