#pragma once

#include <fmt/format.h>
#include <rostrum/core/Error.h>
#include <rostrum/core/Printable.h>

#include <utility>

namespace rostrum {

/// Throws an Error with a formatted message. Users' text goes in the arguments, never in the format.
template <class... Arguments>
[[noreturn]] void Fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Error(MakePrintable(fmt::format(format, std::forward<Arguments>(arguments)...)));
}

}  // namespace rostrum
