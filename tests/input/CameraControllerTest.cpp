#include <rostrum/input/CameraController.h>

#include "support/Support.h"

namespace rostrum::test {
namespace {

class Hands : public testing::Test {
public:
    Camera2D Camera;
    CameraController Controller;
    Input Now;
    Viewport View{800, 600};

    void Step(double seconds = 1.0 / 60) {
        Controller.Update(Camera, Now, View, seconds);
        Now.ClearEdges();
    }
    void Wait(double seconds, int framesPerSecond = 60) {
        for (long i = 0; i < std::lround(seconds * framesPerSecond); ++i) Step(1.0 / framesPerSecond);
    }
    /// Presses at (100, 300) and drags to the right at 1200 pixels a second, for a third of a second.
    void Sweep(int framesPerSecond = 60) {
        Now.MovePointerTo({100, 300});
        Now.Press(MouseButton::Left);
        for (int i = 0; i < framesPerSecond / 3; ++i) {
            Now.MovePointerBy({1200.0 / framesPerSecond, 0});
            Step(1.0 / framesPerSecond);
        }
    }
};

TEST_F(Hands, ADragGoesThroughRotationAndZoom) {
    Camera.SetRotation(90);
    Camera.SetZoom(2);
    Now.Press(MouseButton::Left);
    Now.MovePointerBy({100, 0});
    Now.Release(MouseButton::Left);
    Wait(1);
    EXPECT_TRUE(IsNear(Camera.GetPosition(), {0, -50}));
}

TEST_F(Hands, AFlingCarriesOnAsFarAtAnyFrameRateAndRests) {
    for (const int rate : {30, 60, 144}) {
        Camera = {};
        Sweep(rate);
        Now.MovePointerBy({1200.0 / rate, 0});
        Now.Release(MouseButton::Left);
        Step(1.0 / rate);
        const double released = Camera.GetPosition().X;
        EXPECT_TRUE(Controller.IsMoving());
        Wait(3, rate);
        EXPECT_FALSE(Controller.IsMoving());
        EXPECT_NEAR(released - Camera.GetPosition().X, 1200 * 0.25, 2) << rate;
    }
}

TEST_F(Hands, ThereIsNoFlingAfterHoldingStill) {
    Sweep();
    Wait(0.5);
    Now.Release(MouseButton::Left);
    Wait(1);
    EXPECT_TRUE(IsNear(Camera.GetPosition(), {-400, 0}));
}

TEST_F(Hands, APressOrStopEndsAFling) {
    for (const bool byHand : {true, false}) {
        Sweep();
        Now.Release(MouseButton::Left);
        Wait(0.1);
        ASSERT_TRUE(Controller.IsMoving());
        byHand ? Now.Press(MouseButton::Left) : Controller.Stop();
        Step();
        const Camera2D stopped = Camera;
        Now.Release(MouseButton::Left);
        Wait(1);
        EXPECT_EQ(Camera, stopped);
    }
}

TEST_F(Hands, InertiaCanBeTurnedOff) {
    Controller = CameraController({.GlideSeconds = 0});
    Sweep();
    Now.Release(MouseButton::Left);
    Wait(1);
    EXPECT_TRUE(IsNear(Camera.GetPosition(), {-400, 0}));
}

TEST_F(Hands, FractionsOfANotchAddUpAndOutUndoesIn) {
    for (int i = 0; i < 10; ++i) {
        Now.TurnWheel(0.1);
        Step();
    }
    Wait(1);
    EXPECT_NEAR(Camera.GetZoomRatio(), 1.2, 1e-12);
    Now.TurnWheel(-1);
    Wait(1);
    EXPECT_NEAR(Camera.GetZoomRatio(), 1, 1e-12);
    EXPECT_FALSE(Controller.IsMoving());
}

TEST_F(Hands, TheWheelZoomsSmoothlyAtThePointerAndStopsAtTheLimit) {
    Camera.SetPosition({100, 50});
    Camera.SetRotation(30);
    Camera.SetZoom(3);
    Camera.SetZoomLimits(1, 4);
    Now.MovePointerTo({600, 150});
    const Vector2D held = Now.GetWorldPointer(Camera, View);
    Now.TurnWheel(4);
    Step();
    EXPECT_TRUE(Camera.GetZoomRatio() > 3 && Camera.GetZoomRatio() < 4);
    EXPECT_TRUE(IsNear(Now.GetWorldPointer(Camera, View), held));
    Wait(1);
    EXPECT_EQ(Camera.GetZoomRatio(), 4);
    EXPECT_TRUE(IsNear(Camera.GetPosition(), {108.183757, 69.158651}));
}

TEST_F(Hands, WhatIsGrabbedStaysUnderThePointerWhileZooming) {
    Now.MovePointerTo({100, 300});
    const Vector2D held = Now.GetWorldPointer(Camera, View);
    Now.TurnWheel(3);
    Sweep();
    EXPECT_TRUE(IsNear(Now.GetWorldPointer(Camera, View), held));
}

TEST_F(Hands, KeysPanAlongTheScreensAxes) {
    Camera.SetRotation(90);
    Camera.SetZoom(2);
    Now.Press(Key::W);
    Wait(1);
    EXPECT_TRUE(IsNear(Camera.GetPosition(), {-350, 0}));
}

TEST_F(Hands, KeysAndAGameControllerTurnAndZoom) {
    Now.Press(Key::Q);
    Now.Press('+');
    Now.Press(Key::KeypadPlus);
    Wait(1);
    EXPECT_NEAR(Camera.GetRotation(), 90, 1e-9);
    EXPECT_NEAR(Camera.GetZoomRatio(), std::exp2(1.5), 1e-9);

    Now = {};
    Now.SetStick(PadSide::Right, {1, 0});
    Now.SetTrigger(PadSide::Left, 1);
    Wait(1, 144);
    EXPECT_NEAR(Camera.GetRotation(), 0, 1e-9);
    EXPECT_NEAR(Camera.GetZoomRatio(), 1, 1e-9);
    EXPECT_EQ(Camera.GetPosition(), Vector2D(0, 0));
}

TEST_F(Hands, ARightDragTurns) {
    Now.Press(MouseButton::Right);
    Now.MovePointerBy({120, 40});
    Step();
    EXPECT_EQ(Camera.GetRotation(), 30);
    EXPECT_EQ(Camera.GetPosition(), Vector2D(0, 0));
}

TEST_F(Hands, TheMouseActsOnlyOnTheViewportWhereItStarted) {
    View = {400, 600, {400, 0}};
    Now.MovePointerTo({100, 300});
    Now.TurnWheel(1);
    Step();
    Sweep();
    EXPECT_EQ(Camera, Camera2D{});
}

TEST_F(Hands, AStrangeTimeStepDoesNoHarm) {
    Sweep();
    Now.Release(MouseButton::Left);
    Step();
    Now.Press(Key::W);
    const Camera2D before = Camera;
    for (const double seconds : {0.0, -1.0, MM::Infinity, std::nan("")}) Step(seconds);
    EXPECT_EQ(Camera, before);
    Now.Release(Key::W);
    Now.ClearEdges();
    Step(10);
    EXPECT_LT(Distance(Camera.GetPosition(), before.GetPosition()), 300);
    EXPECT_FALSE(Controller.IsMoving());
}

}  // namespace
}  // namespace rostrum::test
