// The checker, for the site. It needs no window, so it runs in the worker that compiles the learner's function.
#include "answers/Answers.h"
#include "browser/Remote.h"

namespace rostrum::lessons {
namespace {

/// Hands the page one part of a verdict.
void Tell(const char* part, const std::string& text) {
    EM_ASM(Module.imports.tell(UTF8ToString($0), UTF8ToString($1)), part, text.c_str());
}

template <class Result, class... Inputs>
Outcome CheckInPage(const Exercise<Result(Inputs...)>& exercise) {
    bool wasStopped = false;
    const Verdict verdict = exercise.Check([&](Inputs... inputs) -> Result {
        if (const std::optional<Result> result = Remote<Result(Inputs...)>::TryCall(inputs...)) return *result;
        if (!std::exchange(wasStopped, true)) Tell("fatalInput", TabulateInputs(exercise.About, {Value(inputs)...}));
        return NotWrittenYet();
    });
    Tell("summary", verdict.Summary);
    Tell("table", verdict.Table);
    for (const Mistake& mistake : verdict.Found) {
        Tell("name", mistake.Name);
        Tell("advice", mistake.Advice);
    }
    return verdict.Result;
}

}  // namespace

/// Returns whether the function passed.
extern "C" EMSCRIPTEN_KEEPALIVE bool CheckLesson(int number) {
    bool passed = false;
    VisitLesson(answers::All, number, [&](auto answer) { passed = CheckInPage(answer()) == Outcome::Passed; });
    return passed;
}

}  // namespace rostrum::lessons
