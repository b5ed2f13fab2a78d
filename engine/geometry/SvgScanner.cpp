#include "geometry/SvgScanner.h"

#include "core/Fail.h"
#include "core/Words.h"

namespace rostrum::paths {

SvgScanner::SvgScanner(std::string_view data) : m_data(data) {
    SkipSpaces();
    if (IsOneOf(m_place, "<"))
        Fail("Path::FromSvg: this is SVG markup, not path data; pass only the d attribute of a <path> element");
}

bool SvgScanner::IsAtNumber() const { return IsOneOf(m_place, "+-.0123456789"); }

char SvgScanner::ReadLetter(std::string_view letters, std::string_view expected) {
    if (!IsOneOf(m_place, letters)) FailAt(m_place, expected);
    const char letter = m_data[m_place++];
    SkipSpaces();
    return letter;
}

// The sign is read here, because from_chars refuses a plus, and would take "inf" or "nan" after a minus.
double SvgScanner::ReadNumber() {
    const std::size_t digits = m_place + (IsOneOf(m_place, "+-") ? 1 : 0);
    if (!IsOneOf(digits, ".0123456789")) FailAt(m_place, "a number");
    double size = 0;
    const auto [end, error] = FromChars(m_data.data() + digits, m_data.data() + m_data.size(), size);
    if (error == std::errc::result_out_of_range) FailAt(m_place, "a number that fits a double");
    if (error != std::errc{}) FailAt(m_place, "a number");

    const bool isNegative = m_data[m_place] == '-';
    m_place = static_cast<std::size_t>(end - m_data.data());
    SkipSeparator();
    return isNegative ? -size : size;
}

Vector2D SvgScanner::ReadPair() {
    const double x = ReadNumber();
    const double y = ReadNumber();
    return {x, y};
}

bool SvgScanner::ReadFlag() {
    const bool isSet = ReadLetter("01", "an arc's flag, 0 or 1") == '1';
    SkipSeparator();
    return isSet;
}

void SvgScanner::FailAt(std::size_t place, std::string_view expected) const {
    if (place == m_data.size())
        Fail("Path::FromSvg: character {}: expected {}, but the data ends; pass the whole d attribute", place + 1,
             expected);

    constexpr std::size_t quotedBytes = 16;
    std::size_t end = std::min(place + quotedBytes, m_data.size());
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; };
    while (end > place && end < m_data.size() && continuesCharacter(m_data[end])) --end;
    Fail(R"(Path::FromSvg: character {}: expected {}, but found "{}"; correct the data there)", place + 1, expected,
         m_data.substr(place, end - place));
}

bool SvgScanner::IsOneOf(std::size_t place, std::string_view characters) const {
    return place < m_data.size() && characters.find(m_data[place]) != std::string_view::npos;
}

void SvgScanner::SkipSpaces() {
    while (IsOneOf(m_place, " \t\n\f\r")) ++m_place;
}

void SvgScanner::SkipSeparator() {
    SkipSpaces();
    if (IsOneOf(m_place, ",")) ++m_place;
    SkipSpaces();
}

}  // namespace rostrum::paths
