#pragma once

#include <functional>

#include "checker/Slips.h"
#include "checker/Value.h"

namespace rostrum::lessons {

/// A mistake that people make.
struct Mistake {
    std::string Name;
    std::string Advice;
    Slips Slip = {};  ///< Empty if it is only ever looked for alone.
};

/// What there is to say about an exercise, whatever its function's type.
struct Description {
    int Number = 0;
    std::string Title;
    std::string FileStem;  ///< Of its page, its exercise, its answer and its program.
    std::string Function;
    std::vector<std::string> InputNames;
    std::vector<Mistake> Mistakes = {};  ///< The classic one first.
};

/// One input, and what the solution and the learner made of it.
struct Trial {
    std::vector<Value> Inputs;
    Value Solved;
    Value Yours;
};

/// Some mistakes, by their places in the description.
using Suspects = std::vector<std::size_t>;
/// What a function with just those mistakes returns in the trial of that number.
using Imitator = std::function<Value(const Suspects&, std::size_t trial)>;

enum class Outcome { Passed, NotWritten, KnownMistake, OtherMistake };

struct Verdict {
    Outcome Result = Outcome::Passed;
    std::string Summary;
    std::vector<Mistake> Found = {};  ///< For a known mistake: one, or several that were made at once.
    std::string Table = {};           ///< An input on which it is wrong, with both results.

    /// Such as "flipped Y + integer division".
    [[nodiscard]] std::string ListNames() const;
};

[[nodiscard]] Verdict Judge(const Description& exercise, const std::vector<Trial>& trials, const Imitator& imitate);

[[nodiscard]] std::string TabulateInputs(const Description& exercise, const std::vector<Value>& inputs);

/// All of a verdict, and what to do next, for the terminal.
[[nodiscard]] std::string Report(const Description& exercise, const Verdict& verdict);

}  // namespace rostrum::lessons
