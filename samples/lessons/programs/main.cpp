// lesson-NN: runs one lesson's program with the learner's function. The build defines EXERCISE as its name.
#include <cstdio>

#include "programs/Programs.h"

int main(int argc, char** argv) {
    using namespace rostrum;
    try {
        Window window("Rostrum", argc, argv, {.Width = 1200, .Height = 640});
        lessons::programs::EXERCISE(window, lessons::learner::EXERCISE);
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
