#include <rostrum/input/Camera3DControllers.h>
#include <rostrum/input/CameraController.h>

#include "Play.h"
#include "support/Cameras.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

constexpr std::string_view SpreadAndTwist =
    "0 finger 1 300 300; 0 finger 2 400 300; 0 finger 1 400 400; 0 finger 2 400 200";

class Fingers : public testing::Test {
public:
    Camera2D Camera;
    CameraController Controller;
    Input Now;
    Viewport View = SmallScreen;

    void Step(InputClaims claims = {}) {
        Controller.Update(Camera, Now, View, 1.0 / 60, claims);
        Now.ClearEdges();
    }
    /// Moves a finger to the right at 1200 pixels a second.
    void Swipe(std::size_t index, int frames) {
        for (int i = 0; i < frames; ++i) {
            const Finger finger = Now.GetFingers()[index];
            Now.MoveFinger(finger.Id, finger.Position + Vector2D{20, 0});
            Step();
        }
    }
};

TEST(Touch, AFingerIsThePointerAndTheLeftButton) {
    const Input tap = Play("0 move 5 5; 0 finger 4 100 100; 0 finger 4 106 100; 0 lift 4");
    EXPECT_TRUE(tap.WasClicked());
    EXPECT_EQ(tap.GetPressPoint(), Vector2D(100, 100));
    EXPECT_EQ(tap.GetPointerMotion(), Vector2D(6, 0));
    EXPECT_TRUE(tap.IsAtRest());

    const Input drag = Play("0 finger 4 100 100; 0 finger 4 106 100; 0 finger 4 130 90");
    EXPECT_TRUE(drag.IsDragging());
    EXPECT_EQ(drag.GetDrag(), Vector2D(30, -10));
    EXPECT_EQ(drag.GetPointer(), Vector2D(130, 90));
    EXPECT_TRUE(drag.GetPinch().IsStill());
}

TEST(Touch, OnlyQuickTapsInOnePlaceAreDouble) {
    const auto isDouble = [](Vector2D second, double seconds) {
        Input input = Play("0 finger 1 100 100; 0 lift 1");
        input.PressFinger(2, second, seconds);
        input.ReleaseFinger(2);
        return input.WasDoubleClicked();
    };
    EXPECT_TRUE(isDouble({110, 105}, 0.2));
    EXPECT_FALSE(isDouble({110, 105}, 1));
    EXPECT_FALSE(isDouble({200, 100}, 0.2));
}

TEST(Touch, ASecondFingerOrACancelEndsThePressWithNoClick) {
    Input input = Play("0 finger 1 100 100; 0 finger 2 200 100; 0 lift 1; 0 finger 2 250 100");
    EXPECT_TRUE(input.WasReleased(MouseButton::Left));
    EXPECT_EQ(input.GetPointer(), Vector2D(100, 100));
    EXPECT_EQ(input.GetPinch().GetMotion(), Vector2D(50, 0));
    EXPECT_FALSE(input.IsAtRest());
    EXPECT_TRUE(input.WithoutMouse().IsAtRest());
    EXPECT_TRUE(input.WithoutMouse().GetPinch().IsStill());
    input.ReleaseFinger(2);
    input.PressFinger(3, {});
    input.CancelFinger(3);
    EXPECT_FALSE(input.WasClicked());
    EXPECT_TRUE(input.IsAtRest());
}

TEST(Touch, IgnoresWhatCannotBe) {
    Input input = Play("0 finger 1 100 100; 0 finger 2 200 100");
    const Input before = input;
    for (const double bad : NonFinite) {
        input.PressFinger(3, {bad, 0});
        input.MoveFinger(1, {0, bad});
        input.Magnify(bad);
    }
    input.Magnify(0);
    input.MoveFinger(9, {});
    input.CancelFinger(9);
    EXPECT_EQ(input, before);

    for (int id = 0; id < 30; ++id) input.PressFinger(id, {});
    EXPECT_EQ(input.GetFingers().size(), Input::MaxFingers);
    input.MoveFinger(1, {200, 100});  // onto the other finger, and back
    input.MoveFinger(1, {100, 100});
    EXPECT_NEAR(input.GetPinch().Scale, 1, 1e-12);
    EXPECT_NEAR(input.GetPinch().Degrees, 0, 1e-12);
}

TEST_F(Fingers, SpreadAndTwistAsTheUserSeesIt) {
    Now = Play(SpreadAndTwist);
    EXPECT_NEAR(Now.GetPinch().Degrees, 90, 1e-9);
    Step();
    EXPECT_NEAR(Camera.GetZoomRatio(), 2, 1e-12);
    EXPECT_NEAR(Camera.GetRotation(), -90, 1e-9);
}

// Fingers come and go, and frames are merged at random, as under a fixed time step.
TEST_F(Fingers, WhatIsUnderEachOfTwoStaysThere) {
    Random random(19);
    View = {301, 203, {40, 70}, 2.5};
    for (int trial = 0; trial < 200; ++trial) {
        Camera = Camera2D(random.Inside({{-99, -99}, {99, 99}}), random.Between(-180, 180), random.Between(0.1, 9));
        Controller = CameraController();
        Input hands;
        const auto anywhere = [&] { return random.Inside(View.GetBounds()); };
        const auto endFrame = [&] {
            Now.Merge(hands);
            hands.ClearEdges();
            if (random.Below(2) == 0) Step();
        };
        hands.PressFinger(0, anywhere());
        const Vector2D held = Camera.ScreenToWorld(hands.GetPointer(), View);
        hands.MoveFinger(0, hands.GetPointer() + random.Between(0, 20) * Vector2D{1, 0});
        for (int other = 1; other <= 3; ++other) {
            hands.PressFinger(other, anywhere());
            for (int move = 0; move < 4; ++move) {
                hands.MoveFinger(random.Below(2) * other, anywhere());
                endFrame();
            }
            hands.ReleaseFinger(other);
            hands.MoveFinger(0, anywhere());
        }
        hands.PressFinger(4, anywhere());
        endFrame();
        Step();
        const Vector2D second = Camera.ScreenToWorld(hands.GetFingers()[1].Position, View);
        hands.MoveFinger(4, anywhere());
        hands.MoveFinger(0, anywhere());
        endFrame();
        Step();
        ASSERT_LT(Distance(Camera.WorldToScreen(held, View), hands.GetFingers()[0].Position), 1e-5) << trial;
        ASSERT_LT(Distance(Camera.WorldToScreen(second, View), hands.GetFingers()[1].Position), 1e-5) << trial;
    }
}

TEST_F(Fingers, ThePointBetweenThemStaysAtAZoomLimitAndWithoutTurning) {
    Controller = CameraController({.TurnButton = std::nullopt});
    Camera.SetRotation(30);
    Camera.SetZoomLimits(0.5, 1.25);
    const Vector2D held = Camera.ScreenToWorld({350, 300}, View);
    Now = Play(SpreadAndTwist);
    Step();
    EXPECT_EQ(Camera.GetZoomRatio(), 1.25);
    EXPECT_NEAR(Camera.GetRotation(), 30, 1e-12);
    EXPECT_TRUE(IsNear(Camera.WorldToScreen(held, View), {400, 300}));
}

TEST_F(Fingers, APinchIsLeftToAnotherViewportOrAPanel) {
    Now = Play(SpreadAndTwist);
    Step({.Mouse = true});
    Now = Play(SpreadAndTwist);
    View.Origin = {350, 0};
    Step();
    EXPECT_EQ(Camera, Camera2D{});
}

TEST_F(Fingers, OneFlings) {
    for (const bool afterPinch : {false, true}) {
        Now = Play(afterPinch ? "0 finger 1 100 300; 0 finger 2 50 50; 0 lift 2" : "0 finger 1 100 300");
        Swipe(0, 20);
        Now.MoveFinger(1, {520, 300});
        Now.ReleaseFinger(1);
        Step();
        const double released = Camera.GetPosition().X;
        while (Controller.IsMoving()) Step();
        EXPECT_NEAR(released - Camera.GetPosition().X, 1200 * 0.25, 2);
    }
}

TEST_F(Fingers, TheEndOfAPinchIsNoFling) {
    Now = Play("0 finger 1 100 300; 0 finger 2 200 300");
    Swipe(1, 10);
    Now.ReleaseFinger(1);
    Swipe(0, 2);
    Now.ReleaseFinger(2);
    Step();
    EXPECT_FALSE(Controller.IsMoving());
}

TEST_F(Fingers, ATrackpadZoomsAtThePointer) {
    const Vector2D held = Camera.ScreenToWorld({100, 50}, View);
    Now = Play("0 move 100 50; 0 magnify 1.5; 0 magnify 2");
    Step();
    EXPECT_EQ(Camera.GetZoomRatio(), 3);
    EXPECT_TRUE(IsNear(Camera.WorldToScreen(held, View), {100, 50}));
}

TEST(Touch, TwoFingersHoldAModelAndWalkAWalker) {
    OrbitCamera orbit;
    orbit.SetAngles(30, -20);
    const Vector3D held = orbit.ScreenToWorld({350, 300}, 5, SmallScreen);
    OrbitController{}.Update(orbit, Play(SpreadAndTwist), SmallScreen, 0);
    EXPECT_NEAR(orbit.GetDistance(), 2.5, 1e-12);
    EXPECT_LT((orbit.ScreenToWorld({400, 300}, 2.5, SmallScreen) - held).Length(), 1e-9);

    FirstPersonCamera byFingers;
    FirstPersonCamera byKey;
    FirstPersonController{}.Update(byFingers, Play("0 finger 1 0 0; 0 finger 2 90 0"), 0.1);
    FirstPersonController{}.Update(byKey, Play("0 press W"), 0.1);
    EXPECT_EQ(byFingers.GetPosition(), byKey.GetPosition());
}

}  // namespace
}  // namespace rostrum::test
