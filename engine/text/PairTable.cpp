#include "text/PairTable.h"

#include <hb-aat.h>
#include <hb-ot.h>

namespace rostrum {
namespace {

using NumberSet = Owned<hb_set_t, hb_set_destroy>;

/// The glyphs that the font may replace, or may move by looking further than one neighbour.
NumberSet FindComplexGlyphs(hb_face_t* face, hb_script_t script) {
    const ShapingBuffer buffer(hb_buffer_create());
    ResetBuffer(buffer.get(), script, false);
    hb_segment_properties_t properties;
    hb_buffer_get_segment_properties(buffer.get(), &properties);
    const Owned<hb_shape_plan_t, hb_shape_plan_destroy> plan(
        hb_shape_plan_create_cached(face, &properties, nullptr, 0, nullptr));

    // The shaper holds these ready for fractions, but uses them only beside U+2044.
    constexpr hb_tag_t fractionFeatures[] = {HB_TAG('f', 'r', 'a', 'c'), HB_TAG('n', 'u', 'm', 'r'),
                                             HB_TAG('d', 'n', 'o', 'm'), HB_TAG_NONE};
    NumberSet complex(hb_set_create());
    for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
        const NumberSet lookups(hb_set_create()), unused(hb_set_create());
        hb_ot_shape_plan_collect_lookups(plan.get(), table, lookups.get());
        hb_ot_layout_collect_lookups(face, table, nullptr, nullptr, fractionFeatures, unused.get());
        hb_set_subtract(lookups.get(), unused.get());
        for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup);) {
            const NumberSet input(hb_set_create()), context(hb_set_create());
            hb_ot_layout_lookup_collect_glyphs(face, table, lookup, context.get(), input.get(), context.get(), nullptr);
            if (table == HB_OT_TAG_GSUB || !hb_set_is_empty(context.get())) hb_set_union(complex.get(), input.get());
        }
    }
    return complex;
}

}  // namespace

void ResetBuffer(hb_buffer_t* buffer, hb_script_t script, bool rightToLeft) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_BOT);  // an accent with no letter gets a dotted circle
    hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, script);
    // Left to itself, the shaper would take the language from the locale, and the picture would depend on it.
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
}

PairTable::PairTable(hb_font_t* font, hb_script_t script) : m_font(font), m_script(script) {
    for (auto& row : m_advances) row.fill(Unknown);
    hb_face_t* face = hb_font_get_face(font);
    // Apple's tables are state machines, which cannot be asked what they may do.
    if (hb_aat_layout_has_substitution(face) || hb_aat_layout_has_positioning(face)) return;
    const NumberSet complex = FindComplexGlyphs(face, script);
    for (char32_t character = ' '; character < Characters; ++character) {
        hb_codepoint_t glyph = 0;
        if (hb_font_get_nominal_glyph(font, character, &glyph) && !hb_set_has(complex.get(), glyph))
            m_glyphs[character] = glyph;
    }
}

std::int32_t PairTable::ShapePair(char32_t character, char32_t next) const {
    const std::uint32_t pair[] = {character, next};
    const int count = next == 0 ? 1 : 2;
    const ShapingBuffer buffer(hb_buffer_create());
    ResetBuffer(buffer.get(), m_script, false);
    hb_buffer_add_utf32(buffer.get(), pair, count, 0, count);
    hb_shape(m_font, buffer.get(), nullptr, 0);
    if (hb_buffer_get_length(buffer.get()) != static_cast<unsigned>(count)) return Complex;

    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    for (int i = 0; i < count; ++i)
        if (infos[i].codepoint != m_glyphs[pair[i]] || places[i].y_offset != 0) return Complex;
    if (places[0].x_offset != 0) return Complex;
    if (count == 1) return places[0].x_advance;
    // An old kerning table's amount is shared out between the two. That is the same as giving it all to the first.
    const bool movesWhole =
        places[1].x_advance - places[1].x_offset == hb_font_get_glyph_h_advance(m_font, m_glyphs[next]);
    return movesWhole ? places[0].x_advance + places[1].x_offset : Complex;
}

}  // namespace rostrum
