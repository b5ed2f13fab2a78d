// Text on its way to and from the user. All of it is UTF-8, whatever the locale.
#pragma once

#include <fmt/format.h>
#include <rostrum/core/Printable.h>

#include <cstdio>
#include <filesystem>
#include <set>
#include <span>
#include <string>

namespace rostrum::viewer {

[[nodiscard]] inline std::filesystem::path ToPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string ToText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// Only A to Z change.
[[nodiscard]] inline std::string ToLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// With its dot.
[[nodiscard]] inline std::string GetLowerCaseExtension(const std::filesystem::path& file) {
    return ToLowerCase(ToText(file.extension()));
}

/// Printable, and short enough to lay out at once, however long a file made it.
[[nodiscard]] inline std::string Shorten(std::string_view text, std::size_t bytes) {
    return MakePrintable(text.substr(0, bytes)) + (text.size() > bytes ? "…" : "");
}

/// As in "1 map" and "2 maps".
[[nodiscard]] inline std::string Count(std::int64_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// One line on the error stream.
inline void Complain(std::string_view message) {
    std::fputs(fmt::format("rostrum: {}\n", MakePrintable(message)).c_str(), stderr);
}

/// Prints each warning once, and not so many that they bury all else.
class Complaints {
public:
    void Warn(std::span<const std::string> warnings) {
        constexpr std::size_t most = 1000;
        for (const std::string& warning : warnings) {
            if (m_printed.size() > most || !m_printed.insert(warning).second) continue;
            Complain(m_printed.size() > most ? "there are more warnings" : "warning: " + warning);
        }
    }

private:
    std::set<std::string> m_printed;
};

}  // namespace rostrum::viewer
