#include "text/Face.h"

#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H
#include <hb-ft.h>
#include <hb-ot.h>

#include "core/Fail.h"

namespace rostrum {
namespace {

constexpr double UnderlineClearance = 0.11;  // ems; any nearer, and a small underline touches the letters

}  // namespace

Face::Face(FT_Library library, FaceSource source, GlyphCache& cache, std::uint32_t number)
    : m_source(std::move(source)), m_cache(cache), m_number(number) {
    Open(library);
    const bool hasBitmaps = !FT_IS_SCALABLE(m_face) && FT_HAS_COLOR(m_face) && FT_HAS_FIXED_SIZES(m_face);
    // FreeType counts 64 units to a pixel.
    if (!hasBitmaps && (!FT_IS_SCALABLE(m_face) || FT_Set_Pixel_Sizes(m_face.get(), 0, ShapedUnitsPerEm / 64) != 0))
        Fail("{}: this font has no outlines, so it is cut short or holds only bitmaps; use a whole, scalable font",
             m_source.File);
    // Symbol fonts have no Unicode table, which is the only kind that FreeType selects by itself.
    if (m_face->charmap == nullptr && FT_Select_Charmap(m_face.get(), FT_ENCODING_MS_SYMBOL) != 0)
        Fail("{}: this font does not say which glyph is which character; use a font with a Unicode table",
             m_source.File);
    const bool hasWeight = m_source.Weight > 0 && SetWeight(library, m_source.Weight);
    m_imitatesBold = m_source.Embolden && !hasWeight;

    if (hasBitmaps) {
        const std::span strikes(m_face->available_sizes, m_face->num_fixed_sizes);
        const auto largest = std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem);
        if (FT_Select_Size(m_face.get(), static_cast<int>(largest - strikes.begin())) != 0 || largest->y_ppem < 64)
            Fail("{}: this font's bitmaps are damaged; get a new copy of the font", m_source.File);
        const Owned<hb_face_t, hb_face_destroy> tables(hb_ft_face_create_referenced(m_face.get()));
        m_shaper.reset(hb_font_create(tables.get()));
        hb_font_set_scale(m_shaper.get(), ShapedUnitsPerEm, ShapedUnitsPerEm);
    } else {
        m_shaper.reset(hb_ft_font_create_referenced(m_face.get()));
        // Hinting bends outlines to one size and angle, and ours are seen at any.
        hb_ft_font_set_load_flags(m_shaper.get(), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    }
    m_isColored = hasBitmaps || hb_ot_color_has_layers(hb_font_get_face(m_shaper.get()));
    m_metrics = ReadMetrics();
    for (FT_ULong code = 0; code < m_hasAscii.size(); ++code)
        m_hasAscii[code] = FT_Get_Char_Index(m_face.get(), code) != 0;
}

void Face::Open(FT_Library library) {
    const auto open = [&](int index) {
        FT_Face face = nullptr;
        if (const auto& bytes = m_source.Bytes)
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes->data()),
                               static_cast<FT_Long>(bytes->size()), index, &face);
        else
            FT_New_Face(library, m_source.File.c_str(), index, &face);
        return Owned<FT_FaceRec, FT_Done_Face>(face);
    };
    if (m_source.Index >= 0) m_face = open(m_source.Index);
    if (m_face) return;
    if (const auto first = open(0))
        Fail("{}: there is no font {} in this file; give an index from 0 to {}", m_source.File, m_source.Index,
             first->num_faces - 1);
    Fail("{}: this is not a font, or it is damaged; use a whole TrueType, OpenType or WOFF file", m_source.File);
}

bool Face::SetWeight(FT_Library library, int weight) {
    FT_MM_Var* variations = nullptr;
    if (FT_Get_MM_Var(m_face.get(), &variations) != 0) return false;
    const auto release = [library](FT_MM_Var* done) { FT_Done_MM_Var(library, done); };
    const std::unique_ptr<FT_MM_Var, decltype(release)> owner(variations, release);
    const std::span axes(variations->axis, variations->num_axis);
    const auto axis = std::ranges::find(axes, FT_ULong{FT_MAKE_TAG('w', 'g', 'h', 't')}, &FT_Var_Axis::tag);
    if (axis == axes.end()) return false;

    std::vector<FT_Fixed> coordinates(axes.size());
    FT_Get_Var_Design_Coordinates(m_face.get(), variations->num_axis, coordinates.data());
    coordinates[axis - axes.begin()] = std::min(std::max(FT_Fixed{weight} << 16, axis->minimum), axis->maximum);
    return FT_Set_Var_Design_Coordinates(m_face.get(), variations->num_axis, coordinates.data()) == 0;
}

FaceMetrics Face::ReadMetrics() const {
    FaceMetrics metrics{.Underline = -UnderlineClearance, .StrikeOut = 0.26, .RuleThickness = 0.05};
    if (!FT_IS_SCALABLE(m_face)) {
        const FT_Size_Metrics& strike = m_face->size->metrics;
        const double em = 64.0 * strike.y_ppem;
        metrics.Ascent = static_cast<double>(strike.ascender) / em;
        metrics.Descent = static_cast<double>(-strike.descender) / em;
        metrics.LinePitch = static_cast<double>(strike.height) / em;
        return metrics;
    }
    const double em = m_face->units_per_EM;
    const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(m_face.get(), FT_SFNT_OS2));
    metrics.Ascent = m_face->ascender / em;
    metrics.Descent = -m_face->descender / em;
    metrics.LinePitch = m_face->height / em;
    metrics.Underline = std::min(m_face->underline_position / em, metrics.Underline);
    if (os2 != nullptr && os2->yStrikeoutPosition > 0) metrics.StrikeOut = os2->yStrikeoutPosition / em;
    if (m_face->underline_thickness > 0) metrics.RuleThickness = m_face->underline_thickness / em;
    return metrics;
}

double Face::GetAdvance(char32_t character) const {
    const unsigned glyph = FT_Get_Char_Index(m_face.get(), character);
    return hb_font_get_glyph_h_advance(m_shaper.get(), glyph) / double{ShapedUnitsPerEm};
}

const GlyphInfo& Face::LoadInfo(unsigned glyph) {
    const GlyphInfo info = MeasureGlyph(*this, glyph);  // first, as it refuses a glyph that the font does not hold
    if (glyph >= m_infos.size()) m_infos.resize(glyph + 1);
    return m_infos[glyph].emplace(info);
}

PairTable& Face::GetPairs(bool isLatin) {
    std::unique_ptr<PairTable>& pairs = m_pairs[isLatin];
    if (!pairs) pairs = std::make_unique<PairTable>(m_shaper.get(), isLatin ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON);
    return *pairs;
}

}  // namespace rostrum
