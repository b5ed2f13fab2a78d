// Small helpers for reading text.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#ifdef __EMSCRIPTEN__
#include <fast_float/fast_float.h>

#include <cmath>
#endif

namespace rostrum {

/// std::from_chars, which Emscripten's standard library has only for integers.
template <class Number>
[[nodiscard]] std::from_chars_result FromChars(const char* first, const char* last, Number& number) {
#ifdef __EMSCRIPTEN__
    if constexpr (std::is_floating_point_v<Number>) {
        const auto [end, error] = fast_float::from_chars(first, last, number);
        const bool overflowed = error == std::errc{} && std::isinf(number) && end[-1] <= '9';  // and not "inf"
        return {end, overflowed ? std::errc::result_out_of_range : error};
    } else
#endif
        return std::from_chars(first, last, number);
}

/// White space within a line. A carriage return counts, so that a line from Windows reads the same.
[[nodiscard]] constexpr bool IsBlank(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

[[nodiscard]] constexpr std::string_view TrimBlanks(std::string_view text) {
    while (!text.empty() && IsBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && IsBlank(text.back())) text.remove_suffix(1);
    return text;
}

/// Only A to Z change. The locale plays no part.
[[nodiscard]] inline std::string ToLowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z') character = static_cast<char>(character - 'A' + 'a');
    return lower;
}

/// Nothing unless all of `word` is a number that fits the type. The locale plays no part.
template <class Number>
[[nodiscard]] std::optional<Number> ToNumber(std::string_view word) {
    Number number = 0;
    const auto [end, error] = FromChars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

}  // namespace rostrum
