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

/// An accent or a joiner works only in the same font as its letter, so it stays with it where it can. So does a
/// space, which keeps a sentence in one run.
std::vector<Face*> PickFaces(Typeface& typeface, std::u32string_view line) {
    std::vector<Face*> faces;
    faces.reserve(line.size());
    for (const char32_t character : line) {
        Face* previous = faces.empty() ? &typeface.GetPrimary() : faces.back();
        const bool stays =
            IsInvisible(character) || ((character == ' ' || IsCombining(character)) && previous->Has(character));
        faces.push_back(stays ? previous : &typeface.GetFaceFor(character));
    }
    return faces;
}

/// A stretch of a line that has one face and one script.
struct TextRun {
    std::size_t Start = 0;
    std::size_t End = 0;
    hb_script_t Script = HB_SCRIPT_COMMON;
};

/// Digits, spaces and punctuation have no script of their own, and join the letters beside them.
TextRun FindRun(std::span<Face* const> faces, std::span<const std::uint32_t> line, std::size_t start) {
    TextRun run{start, start};
    for (; run.End < line.size() && faces[run.End] == faces[start]; ++run.End) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), line[run.End]);
        if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED) continue;
        if (run.Script != HB_SCRIPT_COMMON && run.Script != script) break;
        run.Script = script;
    }
    return run;
}

// raqm has HarfBuzz read the font's tables anew for every run, which takes far longer than the shaping. So a line that
// needs no reordering goes straight to the faces' own, prepared shapers.
std::vector<ShapedGlyph> ShapeLeftToRight(std::span<Face* const> faces, std::span<const std::uint32_t> line,
                                          bool kerning) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_BOT);  // an accent with no letter gets a dotted circle
    const hb_feature_t noKerning{HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    std::vector<ShapedGlyph> glyphs;
    glyphs.reserve(line.size());
    for (TextRun run; run.End < line.size();) {
        run = FindRun(faces, line, run.End);
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf32(buffer.get(), line.data(), static_cast<int>(line.size()), static_cast<unsigned>(run.Start),
                            static_cast<int>(run.End - run.Start));
        hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer.get(), run.Script);
        hb_buffer_set_language(buffer.get(), hb_language_from_string(AnyLanguage, -1));
        hb_shape(faces[run.Start]->GetHarfBuzz(), buffer.get(), &noKerning, kerning ? 0 : 1);

        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        for (unsigned i = 0; i < hb_buffer_get_length(buffer.get()); ++i)
            glyphs.push_back(ToShapedGlyph(faces[run.Start], infos[i].codepoint, infos[i].cluster, places[i].x_advance,
                                           {places[i].x_offset, places[i].y_offset}));
    }
    return glyphs;
}

std::vector<ShapedGlyph> ShapeBothWays(std::span<Face* const> faces, std::span<const std::uint32_t> line,
                                       bool rightToLeft) {
    const Owned<raqm_t, raqm_destroy> layout(raqm_create());
    if (!raqm_set_text(layout.get(), line.data(), line.size())) throw std::bad_alloc();
    raqm_set_par_direction(layout.get(), rightToLeft ? RAQM_DIRECTION_RTL : RAQM_DIRECTION_LTR);
    raqm_set_language(layout.get(), AnyLanguage, 0, line.size());
    for (std::size_t i = 0; i < line.size(); ++i)
        raqm_set_freetype_face_range(layout.get(), faces[i]->GetFreeType(), i, 1);
    raqm_set_freetype_load_flags(layout.get(), Face::LoadFlags);
    // Kerning stays on: raqm 0.7 leaks the memory of any feature that it is given.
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
    if (options.RightToLeft || std::ranges::any_of(line, CanReorder))
        return ShapeBothWays(faces, characters, options.RightToLeft);
    return ShapeLeftToRight(faces, characters, options.Kerning);
}

}  // namespace rostrum
