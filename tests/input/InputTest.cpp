#include <rostrum/platform/InputScript.h>

#include "input/Play.h"
#include "support/Cameras.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

TEST(Input, EdgesLastOneFrameAndStateStays) {
    Input input = Play("0 press W");
    EXPECT_TRUE(input.WasPressed(Key::W) && input.IsHeld(Key::W) && !input.WasReleased(Key::W));
    input.ClearEdges();
    input.Press(Key::W);  // auto-repeat
    EXPECT_TRUE(!input.WasPressed(Key::W) && input.IsHeld(Key::W) && !input.IsAtRest());
    input.Release(Key::W);
    EXPECT_TRUE(input.WasReleased(Key::W) && !input.IsHeld(Key::W) && input.IsAtRest());
    input.ClearEdges();
    EXPECT_EQ(input, Input{});
}

TEST(Input, ATapWithinOneFrameIsNotLost) {
    const Input input = Play("0 tap D; 0 tap D");
    EXPECT_EQ(input.GetPressCount(Key::D), 2);
    EXPECT_FALSE(input.IsHeld(Key::D));
    EXPECT_EQ(input.GetAxis(Key::A, Key::D), 1);
}

TEST(Input, KeysLabelsAndButtonsAreAllDistinct) {
    const Input input = Play("0 press 'H'; 0 press MouseLeft; 0 press PadRight");
    EXPECT_TRUE(input.IsHeld('h') && input.IsHeld(MouseButton::Left) && input.IsHeld(PadButton::Right));
    EXPECT_FALSE(input.IsHeld(Key::H) || input.IsHeld(Key::Left) || input.IsHeld(PadButton::Left) ||
                 input.IsHeld(MouseButton::Right));
}

TEST(Input, NoDirectionIsFasterThanAnother) {
    EXPECT_EQ(Play("0 press W; 0 press Up").GetDirection(), Vector2D(0, 1));
    EXPECT_EQ(Play("0 press A; 0 press Right").GetDirection(), Vector2D(0, 0));
    EXPECT_TRUE(IsNear(Play("0 press W; 0 press D").GetDirection(), Vector2D::FromAngle(45)));
    EXPECT_TRUE(
        IsNear(Play("0 stick left -1 -1; 0 press PadLeft; 0 press S").GetDirection(), Vector2D::FromAngle(225)));
}

TEST(Input, AStickRisesFromItsRoundDeadZone) {
    EXPECT_TRUE(Play("0 stick right 0.14 0.14").IsAtRest());
    EXPECT_TRUE(IsNear(Play("0 stick right 0.36 0.48").GetStick(PadSide::Right), {0.3, 0.4}));
    EXPECT_FALSE(Play("0 trigger left 0.1").IsAtRest());
}

TEST(Input, ATremblingClickIsNoDrag) {
    const Input input = Play("0 move 50 50; 0 press MouseLeft; 0 move 52 51; 0 release MouseLeft");
    EXPECT_TRUE(input.WasClicked());
    EXPECT_FALSE(input.WasClicked(MouseButton::Right));
    EXPECT_EQ(input.GetDrag(), Vector2D(0, 0));
}

TEST(Input, ADragThatComesBackIsNoClick) {
    EXPECT_FALSE(Play("0 move 50 50; 0 press MouseLeft; 0 move 90 50; 0 move 50 50; 0 release MouseLeft").WasClicked());
}

TEST(Input, ADragIsExactlyTheWayFromPressToRelease) {
    const InputScript script(
        "0 move 0 0; 0 move 10 10; 0 press MouseRight; 0 move 12 10; 1 move 13 10; 2 move 40 30; 3 move 41 30;"
        "3 release MouseRight; 3 move 500 500");
    Input input;
    Vector2D total;
    for (int frame = 0; frame < script.GetFrameCount(); ++frame) {
        input.ClearEdges();
        script.Play(frame, input);
        total += input.GetDrag(MouseButton::Right);
        EXPECT_EQ(input.IsDragging(MouseButton::Right), frame == 2);
    }
    EXPECT_EQ(total, Vector2D(31, 20));
    EXPECT_EQ(input.GetPressPoint(MouseButton::Right), Vector2D(10, 10));
}

TEST(Input, ThePointerDoesNotJumpWhenItAppearsOrIsLetGo) {
    Input input = Play("0 move 600 150");
    EXPECT_EQ(input.GetPointerMotion(), Vector2D(0, 0));
    input.SetPointerCaptured(true);
    input.MovePointerBy({5000, -3});
    EXPECT_EQ(input.GetPointer(), Vector2D(600, 150));
    input.SetPointerCaptured(false);
    input.MovePointerTo({10, 10});
    EXPECT_EQ(input.GetPointerMotion(), Vector2D(5000, -3));
}

TEST(Input, NumbersThatAreNotFiniteAreIgnored) {
    EXPECT_EQ(Play("0 move nan 0; 0 nudge 0 inf; 0 wheel nan; 0 stick left inf 0; 0 trigger left nan"), Input{});
}

TEST(WorldPointer, GoesThroughRotationAndZoom) {
    const Camera2D camera({100, 50}, 30, 2);
    EXPECT_TRUE(IsNear(Play("0 move 600 150").GetWorldPointer(camera, {800, 600}), {149.102540, 164.951905}));
}

TEST(WorldPointer, GoesThroughALetterbox) {
    const Camera2D camera({100, 50}, 0, 2);
    const Viewport letterbox{320, 180, {0, 118.75}, 3.125};
    EXPECT_TRUE(IsNear(Play("0 move 750 250").GetWorldPointer(camera, letterbox), {140, 74}));
    EXPECT_TRUE(IsNear(camera.WorldToScreen({140, 74}, letterbox), {750, 250}));
}

TEST(WorldPointer, IsInTheSameUnitsAsTheViewportOnHiDpi) {
    // The point (600, 150) of an 800 x 600 window. Counted in pixels, both double.
    EXPECT_EQ(Play("0 move 1200 300").GetWorldPointer({}, {1600, 1200}), Vector2D(400, 300));
    EXPECT_EQ(Play("0 move 600 150").GetWorldPointer({}, {1600, 1200, {}, 0.5}), Vector2D(400, 300));
}

TEST(WorldPointer, FollowsTheCameraUnderARestingMouse) {
    const Input input = Play("0 move 600 150");
    Camera2D camera;
    EXPECT_EQ(input.GetWorldPointer(camera, {800, 600}), Vector2D(200, 150));
    camera.SetPosition({50, 0});
    camera.SetZoom(2);
    EXPECT_EQ(input.GetWorldPointer(camera, {800, 600}), Vector2D(150, 75));
}

TEST(Input, MergingFramesIsTheSameAsOneLongFrame) {
    const char* const steps[] = {"0 press W",           "0 release W",    "0 tap Space",      "0 press MouseLeft",
                                 "0 release MouseLeft", "0 nudge 3 0",    "0 nudge -7 2",     "0 wheel 0.5",
                                 "0 type 한",           "0 drop a b.tmx", "0 stick left 1 0", "0 trigger right 1"};
    Random random(1);
    for (int trial = 0; trial < 50; ++trial) {
        Input whole, frame, merged;
        for (int i = 0; i < 40; ++i) {
            const InputScript step(steps[random.Below(std::size(steps))]);
            step.Play(0, whole);
            step.Play(0, frame);
            if (random.Below(3) > 0 && i < 39) continue;
            merged.Merge(frame);
            frame.ClearEdges();
        }
        ASSERT_EQ(merged, whole) << trial;
    }
}

TEST(InputScript, PlaysEachStepInItsOwnFrameAndInOrder) {
    const InputScript script("  7 type b\r\n2 type a c ;; 7 type d;");
    EXPECT_EQ(script.GetFrameCount(), 8);
    Input input;
    script.Play(7, input);
    EXPECT_EQ(input.GetText(), "bd");
    script.Play(2, input);
    script.Play(3, input);
    EXPECT_EQ(input.GetText(), "bda c");
}

TEST(InputScript, KnowsTheLastButtonOfEveryRun) {
    const std::pair<const char*, Button> buttons[] = {{"Z", Key::Z},
                                                      {"Backslash", Key::Backslash},
                                                      {"F12", Key::F12},
                                                      {"Up", Key::Up},
                                                      {"Keypad0", Key::Keypad0},
                                                      {"RightSuper", Key::RightSuper},
                                                      {"MouseForward", MouseButton::Forward},
                                                      {"PadRight", PadButton::Right},
                                                      {"'+'", '+'}};
    for (const auto& [name, button] : buttons) EXPECT_EQ(Button::FromName(name), button) << name;
    EXPECT_EQ(Button::FromName(""), std::nullopt);
}

TEST(InputScript, QuotesTheStepThatItCannotRead) {
    for (const std::string step : {"press W", "-1 tap W", "1", "1 jump", "1 tap w", "1 move 3", "1 move 3,5 2",
                                   "1 tap W 2 tap A", "1 stick up 0 0"})
        EXPECT_NE(GetError([&] { InputScript script("0 tap A; " + step); }).find('"' + step + '"'), std::string::npos)
            << step;
}

}  // namespace
}  // namespace rostrum::test
