#pragma once

#include <rostrum/math/Vector2D.h>

#include <string_view>

namespace rostrum::paths {

/// Takes SVG path data apart into letters, numbers and flags. A Read throws an Error if something else comes next.
///
/// Separators may be left out wherever the meaning stays clear, and icon sets do leave them out:
///
///     l1.5.5-2e1.1       l 1.5 0.5 -20 0.1
///     a2 2 0 014 0       a 2 2 0 0 1 4 0       a flag is always one digit
class SvgScanner {
public:
    explicit SvgScanner(std::string_view data);

    [[nodiscard]] bool IsAtEnd() const { return m_place == m_data.size(); }
    [[nodiscard]] bool IsAtNumber() const;
    /// The offset of what comes next.
    [[nodiscard]] std::size_t GetPlace() const { return m_place; }

    /// Reads one of `letters`. `expected` names them in an error.
    char ReadLetter(std::string_view letters, std::string_view expected);
    /// The number is finite.
    double ReadNumber();
    Vector2D ReadPair();
    bool ReadFlag();

    /// Throws an Error that quotes the data from `place` on.
    [[noreturn]] void FailAt(std::size_t place, std::string_view expected) const;

private:
    [[nodiscard]] bool IsOneOf(std::size_t place, std::string_view characters) const;
    void SkipSpaces();
    void SkipSeparator();

    std::string_view m_data;
    std::size_t m_place = 0;
};

}  // namespace rostrum::paths
