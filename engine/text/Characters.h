// What layout needs to know of characters, whatever the font.
#pragma once

#include <hb.h>

#include <cstdint>
#include <span>

namespace rostrum {

inline constexpr char32_t SoftHyphen = 0xAD;
/// These ask for the plain and the coloured form of the character before them.
inline constexpr char32_t AsText = 0xFE0E, AsEmoji = 0xFE0F;

[[nodiscard]] constexpr bool IsLineEnd(char32_t character) {
    return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028 || character == 0x2029;
}
/// Control characters other than the tab, and the byte order mark.
[[nodiscard]] constexpr bool IsLeftOut(char32_t character) {
    return (character < ' ' && character != '\t') || (character >= 0x7F && character < 0xA0) || character == 0xFEFF;
}
/// Accents and the like, which belong to the character before them.
[[nodiscard]] bool IsCombining(char32_t character);
/// Joiners, direction marks and variation selectors, which have no picture of their own.
[[nodiscard]] bool IsInvisible(char32_t character);

/// What a double click takes to be alike.
enum class CharacterClass : std::uint8_t { Word, Space, Symbol, LineEnd };
[[nodiscard]] CharacterClass Classify(char32_t character);

/// HB_SCRIPT_COMMON for digits, spaces and punctuation, which have none of their own.
[[nodiscard]] hb_script_t GetScript(char32_t character);
/// Whether its glyph is made to touch its neighbours', as Arabic letters and the pieces of a box do.
[[nodiscard]] bool JoinsNeighbours(char32_t character, char32_t previous, hb_script_t script);

/// Whether `next` belongs to the cluster, by Unicode's rules for graphemes.
[[nodiscard]] bool ContinuesCluster(std::span<const std::uint32_t> cluster, char32_t next);
/// Whether a cluster is shown in colour where it can be.
[[nodiscard]] bool IsEmoji(std::span<const std::uint32_t> cluster);

}  // namespace rostrum
