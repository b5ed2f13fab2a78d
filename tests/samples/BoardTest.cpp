// The whiteboard, played by scripts. It prints its selected notes when it ends.
#include <fmt/format.h>
#include <rostrum/image/ImageFile.h>

#include <algorithm>

#include "support/Process.h"

namespace rostrum::test {
namespace {

struct Session {
    std::string Selected;
    Image Picture;
};

/// Plays steps that are parted by "|", one to a frame.
Session Play(std::string_view steps, int framesAfter = 0) {
    std::string script = "0 ";
    int frame = 0;
    for (const char letter : steps) script += letter == '|' ? fmt::format(";{} ", ++frame) : std::string(1, letter);
    const std::string program = SAMPLE_PROGRAMS "/board";
    Process process(
        {program, "--frames", std::to_string(frame + 1 + framesAfter), "--screenshot", "out.png", "--input", script});
    const Outcome outcome = process.Wait();
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_EQ(outcome.Err, "");
    return {outcome.Out, ReadImage(process.GetFolder() / "out.png")};
}

/// What a new note holds after these steps. It steps aside from the first note, to pixel (510, 330).
std::string Write(const std::string& steps) { return Play("tap 'n'|" + steps).Selected; }

std::string WithControl(const std::string& step) { return "press LeftControl|" + step + "|release LeftControl|"; }

TEST(Board, EditsByClusterInAnyScript) {
    EXPECT_EQ(Write("type 한글 سلام 👩🏽‍💻x|tap Backspace|tap Backspace|type !|tap Home|tap Delete"),
              "글 سلام !\n");
}

TEST(Board, SelectsByKeysAndUsesTheClipboard) {
    EXPECT_EQ(Write("type one 서울|press LeftShift|tap Left|tap Left|release LeftShift|" + WithControl("tap 'x'") +
                    "tap Home|" + WithControl("tap 'v'|clipboard 🚀|tap 'v'") + "tap Escape"),
              "서울🚀one \n");
}

TEST(Board, SelectsByMouse) {
    EXPECT_EQ(Write("type a between b|move 510 330|doubleclick MouseLeft|type -"), "a - b\n");
    EXPECT_EQ(Write("type a between b|move 510 330|tap MouseLeft 3|type -"), "-\n");
    EXPECT_EQ(Write("type a|tap Enter|type b|move 600 375|press MouseLeft|move 600 285|release MouseLeft|type -"),
              "a-\n");
}

TEST(Board, ShowsACompositionAndInsertsItOnce) {
    EXPECT_EQ(Write("type ()|tap Left|compose ㅎ|compose 하|tap Backspace|compose 한|type 한|compose ㄱ|compose"),
              "(한)\n");
    EXPECT_NE(Play("tap 'n'|compose 한").Picture, Play("tap 'n'|type 한").Picture) << "it is underlined";
}

TEST(Board, APressCommitsTheComposition) {
    const std::string click = "type a|compose 한|move 430 330|tap MouseLeft|";
    EXPECT_EQ(Write(click + "type -"), "-a한\n");
    EXPECT_EQ(Write(click + "type 한|type -"), "-a한\n") << "the input method sends it too";
    EXPECT_EQ(Write(click + "compose 한|type 한"), "한a한\n");
    EXPECT_EQ(Write("type a|compose 한|move 590 330|press MouseLeft|move 430 330|release MouseLeft|type -"), "-\n");
}

TEST(Board, TheCaretLeavesAClusterThatTypingFuses) {
    const std::string fuse = "type नकमल|tap Left|tap Left|type \u094D|";
    EXPECT_EQ(Write(fuse + "tap Backspace"), "नल\n");
    EXPECT_EQ(Write(fuse + "type -"), "नक्म-ल\n");
}

TEST(Board, WordKeysGoTheWayOfTheirArrows) {
    EXPECT_EQ(Write("type ab cd|" + WithControl("tap Left") + "type -"), "ab -cd\n");
    EXPECT_EQ(Write("type אב גד|" + WithControl("tap Right") + "type -"), "אב -גד\n");
    EXPECT_EQ(Write("type אב גד|tap Home|" + WithControl("tap Left") + "type -"), "אב- גד\n");
}

TEST(Board, RefusesTooLongAPasteAndKeepsTheNote) {
    EXPECT_EQ(Write("type kept|clipboard " + std::string(30'000, 'x') + "|" + WithControl("tap 'v'") + "type !"),
              "kept!\n");
}

TEST(Board, KeysThatTypeDoNotMoveTheCamera) {
    EXPECT_EQ(Play("tap 'n'|press W|press Q|tap 'f'", 10).Picture, Play("tap 'n'").Picture);
}

TEST(Board, ADraggedNoteGoesOverTheOthers) {
    // The first note would be under all the rest. It is dropped on its neighbour, and then picked there.
    const std::string drag = "move 480 300|press MouseLeft|move 760 300|release MouseLeft|tap Escape|";
    EXPECT_TRUE(Play(drag + "tap MouseLeft").Selected.starts_with("Welcome"));
    EXPECT_EQ(Play(drag + "move 480 300|tap MouseLeft").Selected, "");
}

TEST(Board, LinksTheSelectedNotes) {
    // A double click on the bare board makes a note, and a Shift-click selects the first one as well.
    const std::string two = "move 480 460|doubleclick MouseLeft|tap Escape|move 480 300|press LeftShift|tap MouseLeft|";
    EXPECT_NE(Play(two + "tap 'l'").Picture, Play(two + "tap 'k'").Picture);
}

TEST(Board, HoldsTenThousandNotesAtAnyAngle) {
    std::string steps = "move 100 300|press MouseRight|move 240 300|release MouseRight|wheel -25|";
    for (int frame = 0; frame < 40; ++frame) steps += "nudge 0 0|";
    steps += "move 1 1|press LeftShift|press MouseLeft|move 959 599|release MouseLeft";
    // Each has two lines, but for the names of 99 topics.
    EXPECT_EQ(std::ranges::count(Play(steps).Selected, '\n'), 2 * 10'000 - 99);
    EXPECT_EQ(Play(steps + "|tap Delete|move 1 1|press MouseLeft|move 959 599|release MouseLeft").Selected, "");
}

TEST(Board, TheMinimapTakesTheCameraAwayAndHomeBringsItBack) {
    const Image start = Play("move 0 0").Picture;
    EXPECT_NE(Play("move 800 500|tap MouseLeft|move 0 0").Picture, start);
    EXPECT_EQ(Play("move 800 500|tap MouseLeft|move 0 0|tap Home", 60).Picture, start);
}

}  // namespace
}  // namespace rostrum::test
