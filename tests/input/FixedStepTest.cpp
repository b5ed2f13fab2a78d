#include <rostrum/input/FixedStep.h>

#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

int CountSteps(FixedStep& clock, double deltaSeconds) {
    clock.AddFrame({}, deltaSeconds);
    int steps = 0;
    while (clock.NextStep()) ++steps;
    return steps;
}

}  // namespace

TEST(FixedStep, NeitherLosesNorRepeatsAPressAndKeepsTime) {
    Random random(14);
    for (const double longestFrame : {0.004, 0.03, 0.2}) {
        FixedStep clock(50);
        Input input;
        int made = 0, seen = 0, steps = 0;
        double seconds = 0;
        for (int frame = 0; frame < 2000; ++frame) {
            input.ClearEdges();
            if (frame < 1900 && random.Below(3) == 0) {
                input.Press(Key::Space);
                input.Release(Key::Space);
                ++made;
            }
            const double deltaSeconds = random.Between(0, longestFrame);
            seconds += deltaSeconds;
            clock.AddFrame(input, deltaSeconds);
            for (; clock.NextStep(); ++steps) seen += clock.GetInput().GetPressCount(Key::Space);
            ASSERT_NEAR((steps + clock.GetBlend()) * clock.GetStepSeconds(), seconds, 1e-9);
        }
        EXPECT_EQ(seen, made);
    }
}

TEST(FixedStep, TakesOneStepInEachFrameOfItsOwnLength) {
    FixedStep clock(60);
    for (int frame = 1; frame < 10'000; ++frame) ASSERT_EQ(CountSteps(clock, frame / 60.0 - (frame - 1) / 60.0), 1);
}

TEST(FixedStep, OddFramesDoNoHarm) {
    FixedStep clock(60);
    for (const double seconds : {0.0, -1.0, std::nan(""), MM::Infinity}) EXPECT_EQ(CountSteps(clock, seconds), 0);
    EXPECT_EQ(CountSteps(clock, 10), 16);
    EXPECT_EQ(CountSteps(clock, 1.0 / 60), 1);
    EXPECT_EQ(FixedStep(0).GetStepSeconds(), 1.0 / 60);
}

}  // namespace rostrum::test
