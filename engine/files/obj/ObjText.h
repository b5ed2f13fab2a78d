// The text that OBJ and MTL files share: one statement a line, each a keyword and its arguments.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rostrum {

class ObjText {
public:
    /// Throws an Error if the file cannot be read or is not text.
    explicit ObjText(const std::filesystem::path& file);

    /// Moves to the next statement, past comments and blank lines. False at the end of the file.
    bool NextStatement();

    [[nodiscard]] std::string_view GetKeyword() const { return m_keyword; }
    /// The arguments that are left, as one text. Names may hold spaces and #.
    [[nodiscard]] std::string_view GetRest() const { return m_rest; }
    /// Whether an argument is left before any comment.
    [[nodiscard]] bool HasWord() const { return !m_rest.empty() && m_rest.front() != '#'; }
    std::string_view TakeWord();
    /// Throws an Error unless the next argument is a finite number.
    double TakeNumber();

    /// Throws an Error that gives the file's name and the statement's line, and then `problem`.
    [[noreturn]] void Refuse(std::string_view problem) const;

private:
    std::string_view TakeLine();

    std::string m_name;
    std::string m_bytes;
    std::size_t m_next = 0;
    std::size_t m_line = 0;
    std::string m_joined;  ///< A statement that runs over several lines.
    std::string_view m_keyword;
    std::string_view m_rest;
};

/// The start of a word from a file, in quotes for a message.
[[nodiscard]] std::string QuoteObjWord(std::string_view word);

}  // namespace rostrum
