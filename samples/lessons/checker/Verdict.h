#pragma once

#include "checker/Value.h"

namespace rostrum::lessons {

/// A mistake that people make.
struct Mistake {
    std::string Name;
    std::string Advice;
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

/// One input, and what every version of the function made of it.
struct Trial {
    std::vector<Value> Inputs;
    Value Solved;  ///< By the solution.
    Value Yours;
    std::vector<Value> Mistaken;  ///< In the order of the description's mistakes.
};

enum class Outcome { Passed, NotWritten, KnownMistake, OtherMistake };

struct Verdict {
    Outcome Result = Outcome::Passed;
    Mistake Found;       ///< For a known mistake.
    std::string Report;  ///< All of it, for the terminal.
};

[[nodiscard]] Verdict Judge(const Description& exercise, const std::vector<Trial>& trials);

}  // namespace rostrum::lessons
