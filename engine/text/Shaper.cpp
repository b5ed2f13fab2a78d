#include "text/Shaper.h"

#include <raqm.h>

#include <algorithm>
#include <cstdint>
#include <new>

#include "text/Paragraphs.h"

namespace rostrum {
namespace {

// Left to itself, the shaper would take the language from the locale, and the picture would depend on it.
constexpr const char* AnyLanguage = "und";

ShapedGlyph ToShapedGlyph(Face* face, unsigned index, std::size_t cluster, int advance, Vector2D offset) {
    constexpr double em = Face::ShapedUnitsPerEm;
    return {face, index, cluster, advance / em, offset / em};
}

/// An accent or a joiner works only in the same font as its letter, so it stays with it where it can.
std::vector<Face*> PickFaces(Typeface& typeface, std::u32string_view line) {
    std::vector<Face*> faces;
    faces.reserve(line.size());
    for (const char32_t character : line) {
        Face* previous = faces.empty() ? &typeface.GetPrimary() : faces.back();
        const bool stays = IsInvisible(character) || (IsCombining(character) && previous->Has(character));
        faces.push_back(stays ? previous : &typeface.GetFaceFor(character));
    }
    return faces;
}

/// Latin letters, punctuation, arrows and mathematical signs: one script and one direction, in any mixture.
bool IsLatinOrSign(char32_t c) { return c < 0x2B0 || (c >= 0x2010 && c <= 0x2027) || (c >= 0x2190 && c < 0x2800); }

// raqm has HarfBuzz read the font's tables anew for every stretch of text, which takes far longer than the shaping.
// A line that needs no splitting goes straight to the face's own, prepared shaper.
std::vector<ShapedGlyph> ShapeSingleRun(Face& face, std::span<const std::uint32_t> line, bool kerning) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), line.data(), static_cast<int>(line.size()), 0, -1);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(AnyLanguage, -1));
    hb_buffer_guess_segment_properties(buffer.get());
    const hb_feature_t noKerning{HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(face.GetHarfBuzz(), buffer.get(), &noKerning, kerning ? 0 : 1);

    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<ShapedGlyph> glyphs(hb_buffer_get_length(buffer.get()));
    for (std::size_t i = 0; i < glyphs.size(); ++i)
        glyphs[i] = ToShapedGlyph(&face, infos[i].codepoint, infos[i].cluster, places[i].x_advance,
                                  {places[i].x_offset, places[i].y_offset});
    return glyphs;
}

std::vector<ShapedGlyph> ShapeMixedRuns(std::span<Face* const> faces, std::span<const std::uint32_t> line,
                                        ShapeOptions options) {
    const Owned<raqm_t, raqm_destroy> layout(raqm_create());
    if (!raqm_set_text(layout.get(), line.data(), line.size())) throw std::bad_alloc();
    raqm_set_par_direction(layout.get(), options.RightToLeft ? RAQM_DIRECTION_RTL : RAQM_DIRECTION_LTR);
    raqm_set_language(layout.get(), AnyLanguage, 0, line.size());
    for (std::size_t i = 0; i < line.size(); ++i)
        raqm_set_freetype_face_range(layout.get(), faces[i]->GetFreeType(), i, 1);
    raqm_set_freetype_load_flags(layout.get(), Face::LoadFlags);
    if (!options.Kerning) raqm_add_font_feature(layout.get(), "-kern", -1);
    if (!raqm_layout(layout.get())) throw std::bad_alloc();

    std::size_t count = 0;
    const raqm_glyph_t* first = raqm_get_glyphs(layout.get(), &count);
    std::vector<ShapedGlyph> glyphs;
    glyphs.reserve(count);
    for (const raqm_glyph_t& glyph : std::span(first, count))
        glyphs.push_back(ToShapedGlyph(faces[glyph.cluster], glyph.index, glyph.cluster, glyph.x_advance,
                                       {glyph.x_offset, glyph.y_offset}));
    return glyphs;
}

}  // namespace

std::vector<ShapedGlyph> ShapeLine(Typeface& typeface, std::u32string_view line, ShapeOptions options) {
    if (line.empty()) return {};
    const std::vector<Face*> faces = PickFaces(typeface, line);
    const std::vector<std::uint32_t> characters(line.begin(), line.end());
    const bool isSingleRun = !options.RightToLeft && std::ranges::all_of(line, IsLatinOrSign) &&
                             std::ranges::count(faces, faces.front()) == std::ssize(faces);
    return isSingleRun ? ShapeSingleRun(*faces.front(), characters, options.Kerning)
                       : ShapeMixedRuns(faces, characters, options);
}

}  // namespace rostrum
