// check-NN: tries the learner's function. The build defines EXERCISE as its name.
#include <cstdio>

#include "answers/Answers.h"

int main() {
    using namespace rostrum::lessons;
    const auto exercise = answers::EXERCISE();
    const Verdict verdict = exercise.Check(learner::EXERCISE);
    std::fputs(Report(exercise.About, verdict).c_str(), stdout);
    return verdict.Result == Outcome::Passed ? 0 : 1;
}
