#include "text/Shaper.h"

#include <algorithm>
#include <cstdint>
#include <span>

#include "text/Paragraphs.h"

namespace rostrum {
namespace {

// Left to itself, the shaper would take the language from the locale, and the picture would depend on it.
constexpr const char* AnyLanguage = "und";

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

/// A stretch of a line that has one face, one direction and one script, and so can be shaped in one go.
struct TextRun {
    std::size_t Start = 0;
    std::size_t End = 0;
    Face* Source = nullptr;
    std::int8_t Level = 0;
    hb_script_t Script = HB_SCRIPT_COMMON;
};

/// In reading order. Digits, spaces and punctuation have no script of their own, and join the letters beside them.
std::vector<TextRun> SplitIntoRuns(std::u32string_view line, std::span<Face* const> faces,
                                   std::span<const std::int8_t> levels) {
    std::vector<TextRun> runs;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), line[i]);
        const bool hasScript = script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED;
        const auto continues = [&](const TextRun& run) {
            return run.Source == faces[i] && run.Level == levels[i] &&
                   (!hasScript || run.Script == HB_SCRIPT_COMMON || run.Script == script);
        };
        if (runs.empty() || !continues(runs.back())) runs.push_back({i, i, faces[i], levels[i]});
        if (hasScript) runs.back().Script = script;
        ++runs.back().End;
    }
    return runs;
}

/// The shaper is shown the whole line, since a letter's form may depend on a neighbour outside the run.
void ShapeRun(hb_buffer_t* buffer, std::span<const std::uint32_t> line, const TextRun& run, bool kerning,
              std::vector<ShapedGlyph>& glyphs) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_BOT);  // an accent with no letter gets a dotted circle
    hb_buffer_add_utf32(buffer, line.data(), static_cast<int>(line.size()), static_cast<unsigned>(run.Start),
                        static_cast<int>(run.End - run.Start));
    hb_buffer_set_direction(buffer, run.Level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
    hb_buffer_set_script(buffer, run.Script);
    hb_buffer_set_language(buffer, hb_language_from_string(AnyLanguage, -1));
    const hb_feature_t noKerning{HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(run.Source->GetHarfBuzz(), buffer, &noKerning, kerning ? 0 : 1);

    constexpr double Em = Face::ShapedUnitsPerEm;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < hb_buffer_get_length(buffer); ++i)
        glyphs.push_back({run.Source, infos[i].codepoint, infos[i].cluster, places[i].x_advance / Em,
                          Vector2D{places[i].x_offset, places[i].y_offset} / Em});
}

}  // namespace

std::vector<ShapedGlyph> ShapeLine(Typeface& typeface, std::u32string_view line, ShapeOptions options) {
    const LineOrder order = OrderLine(line, options.RightToLeft);
    const std::vector<TextRun> runs = SplitIntoRuns(line, PickFaces(typeface, line), order.Levels);
    const std::vector<std::uint32_t> characters(line.begin(), line.end());
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    std::vector<ShapedGlyph> glyphs;
    glyphs.reserve(line.size());
    // Reordering keeps each run together, so the leftmost character not yet shaped says which run is next.
    for (std::size_t done = 0; done < line.size();) {
        const auto leftmost = static_cast<std::size_t>(order.FromLeft[done]);
        const TextRun& run = *std::ranges::upper_bound(runs, leftmost, {}, &TextRun::End);
        ShapeRun(buffer.get(), characters, run, options.Kerning, glyphs);
        done += run.End - run.Start;
    }
    return glyphs;
}

}  // namespace rostrum
