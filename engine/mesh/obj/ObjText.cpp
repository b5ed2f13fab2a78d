#include "mesh/obj/ObjText.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <rostrum/core/Printable.h>
#include "core/Fail.h"
#include "core/File.h"

namespace rostrum {
namespace {

constexpr bool IsObjBlank(char c) { return c == ' ' || c == '\t'; }

std::string_view TrimObjBlanks(std::string_view text) {
    while (!text.empty() && IsObjBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && IsObjBlank(text.back())) text.remove_suffix(1);
    return text;
}

}  // namespace

ObjText::ObjText(const std::filesystem::path& file)
    : m_name(MakePrintable(ToUtf8(file))), m_bytes(ReadWholeFile(file)) {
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
            m_rest = TrimObjBlanks(m_joined);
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
    return TrimObjBlanks(line);
}

std::string_view ObjText::TakeWord() {
    const std::string_view word(m_rest.begin(),
                                std::ranges::find_if(m_rest, [](char c) { return IsObjBlank(c) || c == '#'; }));
    m_rest = TrimObjBlanks(m_rest.substr(word.size()));
    return word;
}

double ObjText::TakeNumber() {
    if (!HasWord()) Refuse(fmt::format("{} has too few numbers; export the model again", QuoteObjWord(m_keyword)));
    const std::string_view word = TakeWord();
    const char* last = word.data() + word.size();
    double number = 0;
    const auto [end, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), last, number);
    if (error != std::errc{} || end != last || !std::isfinite(number))
        Refuse(fmt::format("{} is not a finite number; write numbers as in -1.5", QuoteObjWord(word)));
    return number;
}

std::string ObjText::Locate(std::string_view problem) const {
    return fmt::format("{}:{}: {}", m_name, m_line, problem);
}

void ObjText::Refuse(std::string_view problem) const { throw Error(Locate(problem)); }

std::string QuoteObjWord(std::string_view word) { return '"' + MakePrintable(word.substr(0, 60)) + '"'; }

}  // namespace rostrum
