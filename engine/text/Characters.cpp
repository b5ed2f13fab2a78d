#include "text/Characters.h"

#include <algorithm>
#include <string_view>

namespace rostrum {
namespace {

constexpr char32_t NonJoiner = 0x200C, Joiner = 0x200D, Keycap = 0x20E3;
constexpr char32_t FirstAccent = 0x300;

/// A set of characters, as the first and the last of each of its ranges, in order.
using CharacterRanges = std::u32string_view;
constexpr CharacterRanges SkinTones = U"\U0001F3FB\U0001F3FF";
constexpr CharacterRanges FlagLetters = U"\U0001F1E6\U0001F1FF";
constexpr CharacterRanges FlagTags = U"\U000E0020\U000E007F";
constexpr CharacterRanges Selectors = U"\uFE00\uFE0F\U000E0100\U000E01EF";
constexpr CharacterRanges Pictographs = U"\u2190\u2BFF\U0001F000\U0001FAFF";
constexpr CharacterRanges BoxPieces = U"\u2500\u259F";
constexpr CharacterRanges LeadingJamo = U"\u1100\u115F\uA960\uA97C";
constexpr CharacterRanges VowelJamo = U"\u1160\u11A7\uD7B0\uD7C6";
constexpr CharacterRanges TrailingJamo = U"\u11A8\u11FF\uD7CB\uD7FB";
constexpr CharacterRanges Syllables = U"\uAC00\uD7A3";
/// Thai and Lao "am", and half-width voicing marks, are letters that act as accents.
constexpr CharacterRanges LetterMarks = U"\u0E33\u0E33\u0EB3\u0EB3\uFF9E\uFF9F";
/// Signs that span the digits after them, such as the end of a verse. They are format characters, yet have a picture.
constexpr CharacterRanges SpanningSigns =
    U"\u0600\u0605\u06DD\u06DD\u070F\u070F\u0890\u0891\u08E2\u08E2\U000110BD\U000110BD\U000110CD\U000110CD";
/// Those that need no selector to be emoji. HarfBuzz does not export this property, Emoji_Presentation.
constexpr CharacterRanges EmojiByDefault =
    U"\u231A\u231B\u23E9\u23EC\u23F0\u23F0\u23F3\u23F3\u25FD\u25FE\u2614\u2615\u2648\u2653\u267F\u267F\u2693\u2693"
    U"\u26A1\u26A1\u26AA\u26AB\u26BD\u26BE\u26C4\u26C5\u26CE\u26CE\u26D4\u26D4\u26EA\u26EA\u26F2\u26F3\u26F5\u26F5"
    U"\u26FA\u26FA\u26FD\u26FD\u2705\u2705\u270A\u270B\u2728\u2728\u274C\u274C\u274E\u274E\u2753\u2755\u2757\u2757"
    U"\u2795\u2797\u27B0\u27B0\u27BF\u27BF\u2B1B\u2B1C\u2B50\u2B50\u2B55\u2B55\U0001F000\U0001FAFF";
/// The viramas that fuse two consonants into one sign.
constexpr std::u32string_view Linkers = U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D";

bool IsIn(CharacterRanges ranges, char32_t character) {
    for (std::size_t i = 0; i < ranges.size() && character >= ranges[i]; i += 2)
        if (character <= ranges[i + 1]) return true;
    return false;
}

hb_unicode_general_category_t GetCategory(char32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

bool IsAsciiLetter(char32_t character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }

bool ContinuesSyllable(char32_t last, char32_t next) {
    constexpr int Finals = 28;  // the syllables are in order, and the first of each 28 has no final consonant
    const bool isSyllable = IsIn(Syllables, last);
    const bool endsInVowel = IsIn(VowelJamo, last) || (isSyllable && (last - Syllables[0]) % Finals == 0);
    if (IsIn(TrailingJamo, next)) return endsInVowel || isSyllable || IsIn(TrailingJamo, last);
    if (IsIn(VowelJamo, next)) return endsInVowel || IsIn(LeadingJamo, last);
    return IsIn(LeadingJamo, last) && (IsIn(LeadingJamo, next) || IsIn(Syllables, next));
}

}  // namespace

bool IsCombining(char32_t character) {
    if (character < FirstAccent) return false;
    const hb_unicode_general_category_t category = GetCategory(character);
    return category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
           category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

bool IsInvisible(char32_t character) {
    if (character < SoftHyphen) return false;
    if (GetCategory(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT) return !IsIn(SpanningSigns, character);
    return IsIn(Selectors, character);
}

CharacterClass Classify(char32_t character) {
    using enum CharacterClass;
    if (IsAsciiLetter(character) || (character >= '0' && character <= '9') || character == '_') return Word;
    if (character == ' ' || character == '\t' || character == 0x3000) return Space;
    if (character == '\'' || character == U'’' || character == SoftHyphen) return Word;
    if (character < 0x80) return Symbol;
    const hb_unicode_general_category_t category = GetCategory(character);
    const bool isLetterOrNumber = category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
                                  category <= HB_UNICODE_GENERAL_CATEGORY_OTHER_NUMBER;
    return isLetterOrNumber ? Word : Symbol;
}

hb_script_t GetScript(char32_t character) {
    if (character < 0x80) return IsAsciiLetter(character) ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_INHERITED ? HB_SCRIPT_COMMON : script;
}

bool JoinsNeighbours(char32_t character, char32_t previous, hb_script_t script) {
    if (character == '_' || character == U'—') return character == previous;
    if (character < 0x80) return false;
    constexpr hb_script_t joined[] = {HB_SCRIPT_ARABIC,     HB_SCRIPT_SYRIAC,  HB_SCRIPT_NKO,     HB_SCRIPT_MANDAIC,
                                      HB_SCRIPT_MONGOLIAN,  HB_SCRIPT_ADLAM,   HB_SCRIPT_TIBETAN, HB_SCRIPT_GURMUKHI,
                                      HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_OGHAM};
    return std::ranges::count(joined, script) > 0 || IsIn(BoxPieces, character);
}

bool ContinuesCluster(std::span<const std::uint32_t> cluster, char32_t next) {
    const char32_t first = cluster.front(), last = cluster.back();
    if (next < FirstAccent) return false;
    if (IsCombining(next) || next == Joiner || next == NonJoiner) return true;
    if (IsIn(SkinTones, next) || IsIn(FlagTags, next) || IsIn(LetterMarks, next)) return true;
    if (IsIn(FlagLetters, next)) return cluster.size() == 1 && IsIn(FlagLetters, first);
    if (last == Joiner && IsIn(Pictographs, next)) return IsIn(Pictographs, first);
    if (Linkers.find(last) != std::u32string_view::npos)
        return GetCategory(next) == HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER && GetScript(next) == GetScript(last);
    return ContinuesSyllable(last, next);
}

bool IsEmoji(std::span<const std::uint32_t> cluster) {
    if (cluster.size() > 1) {
        const char32_t second = cluster[1];
        if (second == AsText) return false;
        if (second == AsEmoji || second == Keycap || IsIn(SkinTones, second)) return true;
        if (second == Joiner && IsIn(Pictographs, cluster[0])) return true;
    }
    return IsIn(EmojiByDefault, cluster[0]);
}

}  // namespace rostrum
