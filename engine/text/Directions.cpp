#include "text/Directions.h"

#include <fribidi.h>

#include <algorithm>
#include <new>
#include <numeric>

namespace rostrum {
namespace {

std::vector<FriBidiCharType> GetBidiTypes(std::u32string_view text) {
    std::vector<FriBidiCharType> types(text.size());
    std::ranges::transform(text, types.begin(), fribidi_get_bidi_type);
    return types;
}

/// A pair of brackets takes one direction. FriBidi may search the whole line to find it, so only the first are paired.
std::vector<FriBidiBracketType> FindBrackets(std::u32string_view line) {
    constexpr int MaxPairedBrackets = 1024;
    std::vector<FriBidiBracketType> brackets(line.size(), FRIBIDI_NO_BRACKET);
    int found = 0;
    for (std::size_t i = 0; i < line.size() && found < MaxPairedBrackets; ++i) {
        brackets[i] = fribidi_get_bracket(line[i]);
        if (brackets[i] != FRIBIDI_NO_BRACKET) ++found;
    }
    return brackets;
}

}  // namespace

bool IsRightToLeft(std::u32string_view paragraph) {
    const std::vector<FriBidiCharType> types = GetBidiTypes(paragraph);
    return !types.empty() && fribidi_get_par_direction(types.data(), static_cast<int>(types.size())) == FRIBIDI_PAR_RTL;
}

LineOrder OrderLine(std::u32string_view line, bool rightToLeft) {
    LineOrder order{std::vector<std::int8_t>(line.size()), std::vector<int>(line.size())};
    std::iota(order.FromLeft.begin(), order.FromLeft.end(), 0);
    const std::vector<FriBidiCharType> types = GetBidiTypes(line);
    const auto canReverse = [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type) || FRIBIDI_IS_ARABIC(type); };
    if (line.empty() || (!rightToLeft && std::ranges::none_of(types, canReverse))) return order;

    const int length = static_cast<int>(line.size());
    const std::vector<FriBidiBracketType> brackets = FindBrackets(line);
    FriBidiParType direction = rightToLeft ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (!fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, order.Levels.data()) ||
        !fribidi_reorder_line(0, types.data(), length, 0, direction, order.Levels.data(), nullptr,
                              order.FromLeft.data()))
        throw std::bad_alloc();
    return order;
}

}  // namespace rostrum
