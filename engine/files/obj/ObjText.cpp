#include "files/obj/ObjText.h"

#include <algorithm>
#include <cmath>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"

namespace rostrum {

ObjText::ObjText(ObjSource source) : m_name(ToUtf8(source.File)), m_bytes(std::move(source.Bytes)) {
    CheckFileSize(m_bytes.size(), m_name);
    if (m_bytes.find('\0') != std::string::npos)
        Fail("{}: holds zero bytes, so it is binary or UTF-16; export it as Wavefront OBJ, in UTF-8", m_name);
    if (m_bytes.starts_with("\xEF\xBB\xBF")) m_next = 3;
}

bool ObjText::NextStatement() {
    while (m_next < m_bytes.size()) {
        m_rest = TakeLine();
        if (!HasWord()) continue;
        if (m_rest.ends_with('\\')) {
            for (m_joined = m_rest; m_joined.ends_with('\\'); m_joined += TakeLine()) m_joined.back() = ' ';
            m_rest = TrimBlanks(m_joined);
        }
        m_keyword = ToLowerAscii(TakeWord());
        return true;
    }
    return false;
}

std::string_view ObjText::TakeLine() {
    const std::string_view left = std::string_view(m_bytes).substr(m_next);
    const std::string_view line(left.begin(),
                                std::ranges::find_if(left, [](char c) { return c == '\n' || c == '\r'; }));
    m_next = std::min(m_next + line.size() + (left.substr(line.size()).starts_with("\r\n") ? 2 : 1), m_bytes.size());
    ++m_line;
    return TrimBlanks(line);
}

std::string_view ObjText::GetFileName() const {
    const std::string_view name = TrimBlanks(m_rest.substr(0, m_rest.find(" # ")));
    const bool quoted = name.size() >= 2 && name.front() == '"' && name.back() == '"';
    return quoted ? name.substr(1, name.size() - 2) : name;
}

// A comment may touch the word before it. But "1.#IND" and "1.#QNAN" are how old programs on Windows print NaN.
std::string_view ObjText::PeekWord() const {
    std::size_t size = 0;
    for (char previous = 0; size < m_rest.size(); previous = m_rest[size++])
        if (IsBlank(m_rest[size]) || (m_rest[size] == '#' && previous != '.')) break;
    return m_rest.substr(0, size);
}

std::string_view ObjText::TakeWord() {
    const std::string_view word = PeekWord();
    m_rest = TrimBlanks(m_rest.substr(word.size()));
    return word;
}

std::size_t ObjText::TakeNumbers(std::span<double> numbers) {
    std::size_t count = 0;
    while (count < numbers.size() && HasWord()) {
        const std::string_view word = PeekWord();
        const std::optional<double> number = ToNumber<double>(word.substr(word.starts_with('+') ? 1 : 0));
        if (!number || !std::isfinite(*number)) break;
        numbers[count++] = *number;
        m_rest = TrimBlanks(m_rest.substr(word.size()));
    }
    return count;
}

std::string ObjText::GetPlace() const { return fmt::format("{}:{}", m_name, m_line); }

std::string ObjText::DescribeMissingNumber() const {
    if (!HasWord()) return fmt::format("{} has too few numbers; export the model again", QuoteObjWord(m_keyword));
    return fmt::format("{} is not a finite number; write numbers as in -1.5", QuoteObjWord(PeekWord()));
}

std::string QuoteObjWord(std::string_view word) { return fmt::format("\"{:.60}\"", word); }

}  // namespace rostrum
