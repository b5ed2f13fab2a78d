// Reads a number of the command line, or of an input script.
#pragma once

#include <cerrno>
#include <cmath>
#include <cstdlib>

#include "core/Words.h"

namespace rostrum {

/// As ToNumber. Every program has a command line, and the tables that make ToNumber fast would add 10 KB to each one's
/// download. So a browser uses the C library here, which has no locale there.
template <class Number>
[[nodiscard]] std::optional<Number> ArgumentToNumber(std::string_view word) {
#ifdef __EMSCRIPTEN__
    if constexpr (std::is_same_v<Number, double>) {
        // strtod would also take white space, a plus sign and hexadecimal.
        if (word.empty() || word.starts_with('+') || word.find_first_of(" \t\n\v\f\rxX") != std::string_view::npos)
            return std::nullopt;
        const std::string text(word);
        char* end = nullptr;
        errno = 0;
        const double number = std::strtod(text.c_str(), &end);
        const bool fits = errno != ERANGE || (number != 0 && std::isfinite(number));
        return fits && end == text.c_str() + text.size() ? std::optional(number) : std::nullopt;
    } else
#endif
        return ToNumber<Number>(word);
}

}  // namespace rostrum
