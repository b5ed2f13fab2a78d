// The window's loop with no display.
#include <rostrum/image/ImageFile.h>
#include <rostrum/platform/Window.h>

#include <utility>

#include "platform/Pacer.h"
#include "support/CountingExecutor.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

TEST(Loop, RunsOnAFixedClockAndSavesTheLastFrame) {
    const ScratchFolder folder;
    const std::string file = folder.GetPath() / "그림.png";
    const char* const arguments[] = {"program",      "first",   "--frames",     "7",
                                     "--size=40x30", "--level", "--screenshot", file.c_str()};
    Window window("Test", std::size(arguments), arguments);
    EXPECT_EQ(window.GetArguments(), (std::vector<std::string>{"first", "--level"}));
    EXPECT_EQ(window.GetViewport(), (Viewport{40, 30}));
    EXPECT_EQ(window.GetSdlWindow(), nullptr);

    int count = 0;
    for (; auto frame = window.NextFrame(); ++count) {
        EXPECT_EQ(frame->Index, count);
        EXPECT_EQ(frame->Seconds, count / 60.0);
        EXPECT_EQ(frame->DeltaSeconds, 1 / 60.0);
        frame->GetCanvas().SetScreenSpace();
        frame->GetCanvas().FillRect({{count, 0}, {count + 1, 1}}, colors::Red);
        EXPECT_TRUE(window.WaitForInput());
    }
    EXPECT_EQ(count, 7);
    EXPECT_FALSE(window.NextFrame());

    Image expected(40, 30, colors::Slate);
    expected.SetPixel(6, 0, colors::Red);
    EXPECT_EQ(ReadImage(file), expected);
}

TEST(Loop, ClosingEarlyStillSavesThePicture) {
    const ScratchFolder folder;
    Window window("Test", {.Width = 4,
                           .Height = 4,
                           .Background = colors::Teal,
                           .Frames = 100,
                           .Screenshot = folder.GetPath() / "out.png"});
    while (window.NextFrame()) window.Close();
    EXPECT_EQ(ReadImage(folder.GetPath() / "out.png"), Image(4, 4, colors::Teal));
}

TEST(Loop, EscapeFirstLetsThePointerGoAndThenCloses) {
    Window window(
        "Test",
        {.Width = 4, .Height = 4, .Frames = 100, .Script = InputScript("1 nudge 5 0; 2 tap Escape; 4 tap Escape")});
    window.SetPointerCaptured(true);
    std::vector<bool> captured;
    while (auto frame = window.NextFrame()) {
        captured.push_back(frame->GetInput().IsPointerCaptured());
        EXPECT_EQ(frame->GetInput().GetPointerMotion().X, frame->Index == 1 ? 5 : 0);
    }
    EXPECT_EQ(captured, (std::vector{true, true, false, false}));
}

TEST(Loop, EscapeCanBeLeftToTheProgram) {
    Window window("Test",
                  {.Width = 4, .Height = 4, .EscapeCloses = false, .Frames = 2, .Script = InputScript("0 tap Escape")});
    EXPECT_TRUE(window.NextFrame()->GetInput().WasPressed(Key::Escape));
    EXPECT_TRUE(window.NextFrame());
}

TEST(Loop, EscapeFirstCancelsACompositionAndTurningTextOffDropsOne) {
    const InputScript script("0 compose ㅎ; 1 tap Escape; 1 compose; 2 compose 하; 4 tap Escape");
    Window window("Test", {.Width = 4, .Height = 4, .Frames = 100, .Script = script});
    std::vector<std::string> shown;
    while (auto frame = window.NextFrame()) {
        shown.push_back(frame->GetInput().GetComposition().Text);
        window.SetTextInput(frame->Index < 2);
    }
    EXPECT_EQ(shown, (std::vector<std::string>{"ㅎ", "", "하", ""}));
}

TEST(Loop, HasAClipboardThatAScriptCanFill) {
    Window window("Test", {.Width = 4, .Height = 4, .Frames = 3, .Script = InputScript("2 clipboard مرحبا 👋")});
    std::vector<std::string> held;
    while (window.NextFrame()) {
        held.push_back(window.GetClipboard());
        window.SetClipboard("mine");
    }
    EXPECT_EQ(held, (std::vector<std::string>{"", "mine", "مرحبا 👋"}));
}

TEST(Loop, AWindowForMainThrowsTheProgramsOwnMistakes) {
    const char* const arguments[] = {"program", "--frames", "3"};
    EXPECT_THROW(Window("Test", 3, arguments, {.Width = -1}), Error);
    EXPECT_THROW(Window("Test", 3, arguments, {.Rendering = {.Threads = -1}}), Error);
}

TEST(Loop, OptionsThatTheProgramAsksForInItsFirstFrameAreItsOwn) {
    const char* const arguments[] = {"program", "--frames", "3", "--side", "left"};
    Window window("Test", 5, arguments, {.Width = 4, .Height = 4});
    while (window.NextFrame()) EXPECT_EQ(window.GetArguments(), (std::vector<std::string>{"--side", "left"}));
}

TEST(Loop, RendersAndWritesOnTheExecutorThatItIsGiven) {
    const ScratchFolder folder;
    const auto executor = std::make_shared<CountingExecutor>();
    Window window("Test", {.Width = 2000,
                           .Height = 2000,
                           .Rendering = {.Threads = executor},
                           .Screenshot = folder.GetPath() / "out.png"});
    ASSERT_TRUE(window.NextFrame());
    static_cast<void>(window.TakeScreenshot());
    const int loopsToRender = std::exchange(executor->Loops, 0);
    EXPECT_FALSE(window.NextFrame());
    EXPECT_GT(loopsToRender, 0);
    EXPECT_GT(executor->Loops, loopsToRender);
}

TEST(Pacer, SleepsThatOverrunDoNotLowerTheRate) {
    Pacer pacer;
    for (int frame = 0; frame < 100; ++frame) pacer.StartFrame(pacer.GetDeadline() + 0.003, 0.01);
    EXPECT_NEAR(pacer.GetDeadline(), 1.003, 1e-9);
}

TEST(Pacer, AStallIsNeitherLeaptOverNorCaughtUp) {
    Pacer pacer;
    pacer.StartFrame(0, 0.01);
    EXPECT_EQ(pacer.StartFrame(5, 0.01), Pacer::LongestStep);
    EXPECT_EQ(pacer.GetDeadline(), 5.01);
    pacer.Rest();
    EXPECT_EQ(pacer.StartFrame(60, 0.01), 0.01);
}

}  // namespace
}  // namespace rostrum::test
