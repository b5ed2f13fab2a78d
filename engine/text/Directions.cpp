#include "text/Directions.h"

#include <fribidi.h>

#include <algorithm>
#include <new>

namespace rostrum {
namespace {

/// FriBidi may search the whole paragraph for the partner of a bracket or an isolate, so only the first are paired.
constexpr int MaxPaired = 1024;

bool CanReverse(char32_t character) {
    constexpr char32_t FirstHebrew = 0x590;
    if (character < FirstHebrew) return false;
    const FriBidiCharType type = fribidi_get_bidi_type(character);
    return FRIBIDI_IS_RTL(type) || FRIBIDI_IS_ARABIC(type);
}

}  // namespace

void ResolveDirections(Paragraph& paragraph) {
    paragraph.RightToLeft = false;
    paragraph.HasLevels = std::ranges::any_of(paragraph.Codes, CanReverse);
    if (!paragraph.HasLevels) return;

    // A cluster goes the way of its first character.
    const std::size_t count = paragraph.Clusters.size();
    std::vector<FriBidiCharType> types(count);
    std::vector<FriBidiBracketType> brackets(count, FRIBIDI_NO_BRACKET);
    int bracketCount = 0, isolateCount = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const TextCluster& cluster = paragraph.Clusters[i];
        const char32_t code = cluster.IsTab ? '\t' : paragraph.Codes[cluster.FirstCode];
        types[i] = fribidi_get_bidi_type(code);
        if (FRIBIDI_IS_ISOLATE(types[i]) && ++isolateCount > MaxPaired) types[i] = FRIBIDI_TYPE_ON;
        if (bracketCount < MaxPaired) brackets[i] = fribidi_get_bracket(code);
        if (brackets[i] != FRIBIDI_NO_BRACKET) ++bracketCount;
    }

    std::vector<FriBidiLevel> levels(count);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (!fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), static_cast<int>(count), &direction,
                                             levels.data()))
        throw std::bad_alloc();
    paragraph.RightToLeft = direction == FRIBIDI_PAR_RTL;
    for (std::size_t i = 0; i < count; ++i) paragraph.Clusters[i].Level = levels[i];
}

}  // namespace rostrum
