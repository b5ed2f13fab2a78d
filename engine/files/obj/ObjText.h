// The text that OBJ and MTL files share: one statement a line, each a keyword and its arguments.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "files/obj/ObjSources.h"

namespace rostrum {

class ObjText {
public:
    /// Throws an Error if the file is not text.
    explicit ObjText(ObjSource source);

    /// Moves to the next statement, past comments and blank lines. False at the end of the file.
    bool NextStatement();

    /// In lower case, since exporters do not agree on it.
    [[nodiscard]] std::string_view GetKeyword() const { return m_keyword; }
    /// The arguments that are left, as one text. Names may hold spaces and #.
    [[nodiscard]] std::string_view GetRest() const { return m_rest; }
    /// The same as the name of a file: without quotes round it, or a comment after it.
    [[nodiscard]] std::string_view GetFileName() const;

    /// Whether an argument is left before any comment.
    [[nodiscard]] bool HasWord() const { return !m_rest.empty() && m_rest.front() != '#'; }
    std::string_view TakeWord();
    /// Fills `numbers` from the arguments, for as long as those are finite numbers. Returns how many it took.
    std::size_t TakeNumbers(std::span<double> numbers);

    /// The file's name and the statement's line.
    [[nodiscard]] std::string GetPlace() const;
    /// Says why TakeNumbers took too few.
    [[nodiscard]] std::string DescribeMissingNumber() const;

private:
    std::string_view TakeLine();
    [[nodiscard]] std::string_view PeekWord() const;

    std::string m_name;
    std::string m_bytes;
    std::size_t m_next = 0;
    std::size_t m_line = 0;
    std::string m_joined;  ///< A statement that runs over several lines.
    std::string m_keyword;
    std::string_view m_rest;
};

/// The start of a word from a file, in quotes for a message.
[[nodiscard]] std::string QuoteObjWord(std::string_view word);

}  // namespace rostrum
