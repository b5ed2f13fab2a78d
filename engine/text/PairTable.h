// Shaping for the commonest text that changes on every frame: numbers and short ASCII words.
//
// The shaper takes a microsecond or two for even the shortest string. But most ASCII characters are plain: the font
// never replaces them, and places them by their next neighbour alone. The shaper is asked once about each such pair,
// and a string of plain characters is put together from its answers.
#pragma once

#include <hb.h>

#include <array>
#include <cstdint>
#include <optional>

#include "text/Owned.h"

namespace rostrum {

using ShapingBuffer = Owned<hb_buffer_t, hb_buffer_destroy>;

/// Readies a buffer for text in this script and direction.
void ResetBuffer(hb_buffer_t* buffer, hb_script_t script, bool rightToLeft);

class PairTable {
public:
    PairTable(hb_font_t* font, hb_script_t script);

    /// 0 unless the character is plain.
    [[nodiscard]] unsigned GetGlyph(char32_t character) const {
        return character < Characters ? m_glyphs[character] : 0;
    }

    /// How far a plain character moves the pen when `next` follows it, or nothing if that is not all that happens.
    /// `next` is plain too, or 0 at the end.
    [[nodiscard]] std::optional<int> GetAdvance(char32_t character, char32_t next) {
        std::int32_t& advance = m_advances[character][next];
        if (advance == Unknown) [[unlikely]]
            advance = ShapePair(character, next);
        return advance == Complex ? std::nullopt : std::optional(advance);
    }

private:
    static constexpr char32_t Characters = 127;
    static constexpr std::int32_t Unknown = INT32_MIN, Complex = INT32_MAX;

    [[nodiscard]] std::int32_t ShapePair(char32_t character, char32_t next) const;

    hb_font_t* m_font;
    hb_script_t m_script;
    std::array<unsigned, Characters> m_glyphs{};
    std::array<std::array<std::int32_t, Characters>, Characters> m_advances;
};

}  // namespace rostrum
