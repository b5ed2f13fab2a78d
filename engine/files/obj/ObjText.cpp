#include "files/obj/ObjText.h"

#include <algorithm>
#include <cmath>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"

namespace rostrum {

ObjText::ObjText(const std::filesystem::path& file) : m_name(ToUtf8(file)), m_bytes(ReadWholeFile(file)) {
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
        m_keyword = TakeWord();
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

std::string_view ObjText::TakeWord() {
    const std::string_view word(m_rest.begin(),
                                std::ranges::find_if(m_rest, [](char c) { return IsBlank(c) || c == '#'; }));
    m_rest = TrimBlanks(m_rest.substr(word.size()));
    return word;
}

double ObjText::TakeNumber() {
    if (!HasWord()) Refuse(fmt::format("{} has too few numbers; export the model again", QuoteObjWord(m_keyword)));
    const std::string_view word = TakeWord();
    const std::optional<double> number = ToNumber<double>(word.substr(word.starts_with('+') ? 1 : 0));
    if (!number || !std::isfinite(*number))
        Refuse(fmt::format("{} is not a finite number; write numbers as in -1.5", QuoteObjWord(word)));
    return *number;
}

void ObjText::Refuse(std::string_view problem) const { Fail("{}:{}: {}", m_name, m_line, problem); }

std::string QuoteObjWord(std::string_view word) { return fmt::format("\"{:.60}\"", word); }

}  // namespace rostrum
