// Text on its way to and from the user. All of it is UTF-8, whatever the locale.
#pragma once

#include <fmt/format.h>
#include <rostrum/core/Printable.h>

#include <cstdio>
#include <filesystem>
#include <string>

namespace rostrum::viewer {

[[nodiscard]] inline std::filesystem::path ToPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string ToText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// With its dot.
[[nodiscard]] inline std::string GetLowerCaseExtension(const std::filesystem::path& file) {
    std::string extension = ToText(file.extension());
    for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return extension;
}

/// One line on the error stream.
inline void Complain(std::string_view message) {
    std::fputs(fmt::format("rostrum: {}\n", MakePrintable(message)).c_str(), stderr);
}

}  // namespace rostrum::viewer
