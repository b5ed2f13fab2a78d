// Plays the platformer sample: the real program, started in another folder, under scripted input.
#ifdef PLATFORMER_PROGRAM
#include <fmt/format.h>

#include <algorithm>

#include "core/File.h"
#include "support/Process.h"

namespace rostrum::test {
namespace {

std::string PlayPlatformer(int frames, const std::string& script) {
    return Process({PLATFORMER_PROGRAM, "--size=320x180", "--frames", std::to_string(frames), "--input", script,
                    "--screenshot", "out.png"})
        .Wait()
        .Out;
}

/// Runs to the right, and jumps at these frames.
std::string RunAndJump(std::initializer_list<int> jumps) {
    std::string script = "0 press Right";
    for (const int frame : jumps) script += fmt::format("; {} press Space; {} release Space", frame, frame + 22);
    return script;
}

TEST(Platformer, CanBeFinishedWithoutAScratch) {
    EXPECT_EQ(PlayPlatformer(1100, RunAndJump({124, 174, 216, 256, 400, 530, 570, 610, 650, 880, 920})),
              "Won. Coins: 26, hearts: 3\n");
}

TEST(Platformer, SpikesHurtAndRStartsAgain) {
    EXPECT_EQ(PlayPlatformer(220, "0 press Right"), "Not won. Coins: 5, hearts: 2\n");
    EXPECT_EQ(PlayPlatformer(222, "0 press Right; 220 tap 'r'"), "Not won. Coins: 0, hearts: 3\n");
}

TEST(Platformer, RestsWhilePausedOrLeft) {
    for (const std::string rest : {"tap 'p'", "blur"})
        EXPECT_EQ(PlayPlatformer(220, "0 press Right; 9 " + rest), "Not won. Coins: 0, hearts: 3\n");
}

TEST(Platformer, IsUnderTwoHundredLines) { EXPECT_LT(std::ranges::count(ReadWholeFile(PLATFORMER_SOURCE), '\n'), 200); }

}  // namespace
}  // namespace rostrum::test
#endif
