// What must not move a camera, and the zoom keys of other keyboards.
#include <rostrum/input/Camera3DControllers.h>
#include <rostrum/input/CameraController.h>

#include "support/Support.h"

namespace rostrum::test {
namespace {

Input Holding(std::initializer_list<Button> buttons) {
    Input input;
    for (const Button button : buttons) input.Press(button);
    return input;
}

bool MovesCamera(const Input& input) {
    Camera2D camera;
    CameraController().Update(camera, input, {800, 600}, 0.1);
    return camera.GetPosition() != Vector2D{} || camera.GetRotation() != 0 || camera.GetZoomRatio() != 1;
}

TEST(ZoomKeys, ASignCountsBeforeAPlace) {
    EXPECT_EQ(GetZoomAxis(Holding({Key::Minus, '+'})), 1);    // Swedish
    EXPECT_EQ(GetZoomAxis(Holding({Key::Equals, '-'})), -1);  // Turkish
    EXPECT_EQ(GetZoomAxis(Holding({Key::Minus, '='})), 1);    // Czech
    EXPECT_EQ(GetZoomAxis(Holding({Key::Minus, '+', Key::Slash, '-'})), 0);
    EXPECT_EQ(GetZoomAxis(Holding({Key::Equals})), 1);
}

TEST(Shortcuts, MoveNoCamera) {
    for (const Key key : {Key::S, Key::Q, Key::Left}) {
        for (const Key modifier : {Key::LeftControl, Key::RightControl, Key::LeftAlt, Key::LeftSuper})
            EXPECT_FALSE(MovesCamera(Holding({modifier, key})));
        EXPECT_TRUE(MovesCamera(Holding({Key::LeftShift, key})));
    }

    Input save = Holding({Key::LeftControl, Key::S});
    OrbitCamera orbit;
    OrbitController().Update(orbit, save, {800, 600}, 0.1);
    EXPECT_EQ(orbit.GetPitch(), OrbitCamera().GetPitch());
    FirstPersonCamera walker;
    FirstPersonController().Update(walker, save, 0.1);
    EXPECT_EQ(walker.GetPosition(), FirstPersonCamera().GetPosition());

    save.SetPointerCaptured(true);  // a game, where Ctrl crouches
    FirstPersonController().Update(walker, save, 0.1);
    EXPECT_NE(walker.GetPosition(), FirstPersonCamera().GetPosition());
    EXPECT_EQ(save.GetDirection(), Vector2D(0, -1));
}

TEST(Shortcuts, LastUntilTheirKeyIsLetGo) {
    Input input = Holding({Key::LeftControl, Key::S});
    input.Release(Key::LeftControl);
    input.ClearEdges();
    EXPECT_FALSE(MovesCamera(input));
    input.Release(Key::S);
    EXPECT_FALSE(MovesCamera(input));
    input.Press(Key::S);
    EXPECT_TRUE(MovesCamera(input));
}

TEST(Shortcuts, AreRememberedWhenFramesAreMerged) {
    Input input = Holding({Key::LeftControl, Key::S});
    input.Release(Key::S);
    input.Release(Key::LeftControl);
    Input merged;
    merged.Merge(input);
    input.ClearEdges();
    merged.Merge(input);
    EXPECT_TRUE(merged.WasPressed(Key::S));
    EXPECT_FALSE(MovesCamera(merged));
}

TEST(Triggers, RestSlightlyOffZero) {
    Input input;
    input.SetTrigger(PadSide::Right, 0.02);
    input.SetStick(PadSide::Left, {0.1, -0.1});
    EXPECT_TRUE(input.IsAtRest());
    EXPECT_FALSE(MovesCamera(input));
    input.SetTrigger(PadSide::Right, 0.54);
    EXPECT_NEAR(input.GetTrigger(PadSide::Right), 0.5, 1e-12);
}

}  // namespace
}  // namespace rostrum::test
