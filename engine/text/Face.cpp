#include "text/Face.h"

#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include <hb-ft.h>

#include "core/Fail.h"

namespace rostrum {
namespace {

constexpr std::size_t MaxKeptOutlines = 4096;
constexpr double UnderlineClearance = 0.11;  // ems; any nearer, and a small underline touches the letters
constexpr double ImitatedSlant = 0.2;        // sideways for each unit up: about 11°
constexpr double ImitatedWeight = 1.0 / 28;  // ems added to each stem

/// Copies FreeType's contours into a path.
struct GlyphPen {
    Matrix3x3 EmFromUnits;
    Path Result = {};

    [[nodiscard]] Vector2D ToEm(const FT_Vector* point) const { return EmFromUnits * Vector2D{point->x, point->y}; }

    static int Move(const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Finish();
        pen.Result.MoveTo(pen.ToEm(to));
        return 0;
    }
    static int Line(const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Result.LineTo(pen.ToEm(to));
        return 0;
    }
    static int Quadratic(const FT_Vector* control, const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Result.QuadraticTo(pen.ToEm(control), pen.ToEm(to));
        return 0;
    }
    static int Cubic(const FT_Vector* control1, const FT_Vector* control2, const FT_Vector* to, void* self) {
        auto& pen = *static_cast<GlyphPen*>(self);
        pen.Result.CubicTo(pen.ToEm(control1), pen.ToEm(control2), pen.ToEm(to));
        return 0;
    }
    void Finish() {
        if (!Result.IsEmpty()) Result.Close();
    }
};

}  // namespace

Face::Face(FT_Library library, FaceSource source, std::string bytes)
    : m_source(std::move(source)), m_bytes(std::move(bytes)) {
    const auto open = [&](int index) {
        FT_Face face = nullptr;
        if (m_bytes.empty())
            FT_New_Face(library, m_source.File.c_str(), index, &face);
        else
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(m_bytes.data()),
                               static_cast<FT_Long>(m_bytes.size()), index, &face);
        return Owned<FT_FaceRec, FT_Done_Face>(face);
    };
    if (m_source.Index >= 0) m_face = open(m_source.Index);
    if (!m_face) {
        if (const auto first = open(0))
            Fail("{}: there is no font {} in this file; give an index from 0 to {}", m_source.File, m_source.Index,
                 first->num_faces - 1);
        Fail("{}: this is not a font, or it is damaged; use a whole TrueType, OpenType or WOFF file", m_source.File);
    }
    // FreeType counts 64 units to a pixel.
    if (!FT_IS_SCALABLE(m_face) || FT_Set_Pixel_Sizes(m_face.get(), 0, ShapedUnitsPerEm / 64) != 0)
        Fail("{}: this font has no outlines, so it is cut short or holds only bitmaps; use a whole, scalable font",
             m_source.File);
    // Symbol fonts have no Unicode table, which is the only kind that FreeType selects by itself.
    if (m_face->charmap == nullptr && FT_Select_Charmap(m_face.get(), FT_ENCODING_MS_SYMBOL) != 0)
        Fail("{}: this font does not say which glyph is which character; use a font with a Unicode table",
             m_source.File);
    m_shaper.reset(hb_ft_font_create_referenced(m_face.get()));
    // Hinting bends outlines to one size and angle, and ours are seen at any.
    hb_ft_font_set_load_flags(m_shaper.get(), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
}

FaceMetrics Face::GetMetrics() const {
    const double em = m_face->units_per_EM;
    const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(m_face.get(), FT_SFNT_OS2));
    const double thickness = m_face->underline_thickness > 0 ? m_face->underline_thickness / em : 0.05;
    return {.Ascent = m_face->ascender / em,
            .Descent = -m_face->descender / em,
            .LinePitch = m_face->height / em,
            .Underline = std::min(m_face->underline_position / em, -UnderlineClearance),
            .StrikeOut = os2 != nullptr && os2->yStrikeoutPosition > 0 ? os2->yStrikeoutPosition / em : 0.26,
            .RuleThickness = thickness};
}

const Path& Face::GetOutline(unsigned glyph) {
    if (const auto kept = m_outlines.find(glyph); kept != m_outlines.end()) return kept->second;
    if (m_outlines.size() >= MaxKeptOutlines) m_outlines.clear();
    return m_outlines.emplace(glyph, LoadOutline(glyph)).first->second;
}

Path Face::LoadOutline(unsigned glyph) const {
    const auto check = [&](FT_Error error) {
        if (error != 0) Fail("{}: glyph {} is damaged; get a new copy of the font", m_source.File, glyph);
    };
    check(FT_Load_Glyph(m_face.get(), glyph, FT_LOAD_NO_SCALE));
    FT_Outline& outline = m_face->glyph->outline;
    const double em = m_face->units_per_EM;
    if (m_source.Embolden)
        check(outline.n_points == 0 ? 0 : FT_Outline_EmboldenXY(&outline, std::lround(em * ImitatedWeight), 0));
    // TrueType winds one way and PostScript the other. Where the two overlapped, they would cancel to a hole.
    if (FT_Outline_Get_Orientation(&outline) == FT_ORIENTATION_TRUETYPE) FT_Outline_Reverse(&outline);

    // TrueType implies points halfway between others. Doubling the coordinates keeps those exact.
    constexpr FT_Outline_Funcs doubled{GlyphPen::Move, GlyphPen::Line, GlyphPen::Quadratic, GlyphPen::Cubic, 1, 0};
    GlyphPen pen{Matrix3x3::Scale(0.5 / em) * Matrix3x3::FromAxes({1, 0}, {m_source.Slant ? ImitatedSlant : 0, 1})};
    check(FT_Outline_Decompose(&outline, &doubled, &pen));
    pen.Finish();
    return pen.Result;
}

}  // namespace rostrum
