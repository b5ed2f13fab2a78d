#pragma once

#include <string>
#include <string_view>

namespace rostrum {

/// Spells out control characters as \xNN, so that text from a file stays on one line and cannot command a terminal.
[[nodiscard]] std::string MakePrintable(std::string_view utf8);

}  // namespace rostrum
