#include "text/Paragraphs.h"

#include <hb.h>

#include <algorithm>

#include "text/Owned.h"

namespace rostrum {
namespace {

constexpr std::size_t TabColumns = 4;

bool IsOneOf(char32_t character, std::u32string_view set) { return set.find(character) != std::u32string_view::npos; }

hb_unicode_general_category_t GetCategory(char32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

hb_script_t GetScript(char32_t character) { return hb_unicode_script(hb_unicode_funcs_get_default(), character); }

/// Chinese and Japanese have no spaces, and break between any two characters.
bool IsUnspaced(char32_t character) {
    const hb_script_t script = GetScript(character);
    return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA ||
           IsOneOf(character, U"、。，！？");
}

bool MayBreakBetween(char32_t before, char32_t after) {
    if (IsOneOf(before, U" \u200B\u3000")) return true;
    if (IsOneOf(before, U"-‐–—")) return GetCategory(after) != HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
    return (IsUnspaced(before) || IsUnspaced(after)) && !IsOneOf(before, U"([「『（") &&
           !IsOneOf(after, U".,!?:;)]、。，！？」』）ー");
}

}  // namespace

std::vector<std::u32string> SplitParagraphs(std::string_view utf8) {
    const Owned<hb_buffer_t, hb_buffer_destroy> decoder(hb_buffer_create());
    hb_buffer_add_utf8(decoder.get(), utf8.data(), static_cast<int>(utf8.size()), 0, -1);
    const std::span decoded(hb_buffer_get_glyph_infos(decoder.get(), nullptr), hb_buffer_get_length(decoder.get()));

    std::vector<std::u32string> paragraphs(1);
    char32_t previous = 0;
    for (const hb_glyph_info_t& info : decoded) {
        const char32_t character = info.codepoint;
        std::u32string& paragraph = paragraphs.back();
        if (IsOneOf(character, U"\n\v\f\r\x85\u2028\u2029")) {
            if (previous != '\r' || character != '\n') paragraphs.emplace_back();
        } else if (character == '\t') {
            paragraph.append(TabColumns - paragraph.size() % TabColumns, ' ');
        } else if (GetCategory(character) != HB_UNICODE_GENERAL_CATEGORY_CONTROL && character != U'\uFEFF') {
            paragraph += character;
        }
        previous = character;
    }
    return paragraphs;
}

bool IsCombining(char32_t character) {
    const hb_unicode_general_category_t category = GetCategory(character);
    return category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
           category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

bool IsInvisible(char32_t character) {
    return GetCategory(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT || (character >= 0xFE00 && character <= 0xFE0F);
}

std::vector<std::u32string_view> WrapParagraph(std::u32string_view paragraph, std::span<const double> advances,
                                               double width) {
    std::vector<std::u32string_view> lines;
    std::size_t start = 0, lastBreak = 0;
    double used = 0;  // from the line's start
    bool hasWord = false;
    for (std::size_t i = 0; i < paragraph.size(); ++i) {
        // Spaces may hang over the edge, since a break after them leaves them out.
        const bool mayStartLine = paragraph[i] != ' ' && advances[i] > 0 && !IsCombining(paragraph[i]);
        if (mayStartLine && hasWord) {
            if (MayBreakBetween(paragraph[i - 1], paragraph[i])) lastBreak = i;
            if (used + advances[i] > width) {
                if (lastBreak > start) i = lastBreak;
                const std::u32string_view line = paragraph.substr(start, i - start);
                lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
                start = i;
                used = 0;
            }
        }
        hasWord = hasWord || mayStartLine;
        used += advances[i];
    }
    const std::u32string_view rest = paragraph.substr(start);
    lines.push_back(used > width ? rest.substr(0, rest.find_last_not_of(' ') + 1) : rest);
    return lines;
}

}  // namespace rostrum
