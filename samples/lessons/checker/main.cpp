// check-NN: tries the learner's function. The build defines EXERCISE as its name.
#include <cstdio>

#include "answers/Answers.h"

int main() {
    using namespace rostrum::lessons;
    const Verdict verdict = answers::EXERCISE().Check(learner::EXERCISE);
    std::fputs(verdict.Report.c_str(), stdout);
    return verdict.Result == Outcome::Passed ? 0 : 1;
}
