// What a platformer asks of the camera's behaviours.
#include <rostrum/camera/CameraFollow.h>
#include <rostrum/camera/CameraRooms.h>
#include <rostrum/camera/CameraTravel.h>

#include "support/Support.h"

namespace rostrum::test {
namespace {

TEST(CameraFollow, HasARateALookAheadAndAnOffsetForEachAxis) {
    CameraFollow follow({.Rate = 4, .LookAheadSeconds = 0.5, .RateY = 10, .LookAheadSecondsY = 0, .Offset = {3, 20}});
    Camera2D camera;
    follow.Teleport(camera, {});
    EXPECT_EQ(camera.GetPosition(), Vector2D(3, 20));
    for (int frame = 1; frame <= 600; ++frame) follow.Update(camera, Vector2D(frame, frame), 1.0 / 60);
    // At a speed of 60 it leads by 60 (look-ahead - 1 / rate).
    EXPECT_TRUE(IsNear(camera.GetPosition(), {600 + 3 + 15, 600 + 20 - 6}));
}

TEST(CameraFollow, RisesOnlyOnLandingOrPastItsHeadroom) {
    CameraFollow follow({.Rate = 8, .LookAheadSeconds = 0.5, .RiseOnLanding = true, .Headroom = 50});
    Camera2D camera;
    follow.Teleport(camera, {});
    const auto stay = [&](double y, bool isInAir, int frames) {
        follow.TargetIsInAir = isInAir;
        for (int frame = 0; frame < frames; ++frame) follow.Update(camera, Vector2D(0, y), 1.0 / 60);
        return camera.GetPosition().Y;
    };
    EXPECT_EQ(stay(40, true, 30), 0);
    EXPECT_NEAR(stay(32, false, 15), 32 * (1 - std::exp(-2)), 1e-9) << "a landing is no speed to look ahead of";
    EXPECT_NEAR(stay(100, true, 300), 50, 1e-6);
    EXPECT_NEAR(stay(-70, true, 300), -70, 1e-6);
}

TEST(CameraRooms, GlideToTheSmallestRoomThatHoldsTheTarget) {
    const Viewport viewport{320, 180};
    CameraRooms rooms;
    rooms.Boxes = {{{0, 0}, {640, 180}}, {{640, 0}, {MM::Infinity, 400}}, {{700, 200}, {1020, 380}}};
    Camera2D camera;
    const auto visit = [&](Vector2D target, double seconds) {
        rooms.Update(camera, viewport, target, seconds);
        camera.SetPosition(target);
        camera.KeepInside(rooms.GetLimits(), viewport);
        return camera.GetPosition();
    };
    EXPECT_EQ(visit({-5, 0}, 1), Vector2D(-5, 0));
    EXPECT_EQ(visit({630, 20}, 0), Vector2D(480, 90));
    EXPECT_EQ(visit({640, 20}, 1), Vector2D(480, 90)) << "on the threshold";
    EXPECT_TRUE(IsNear(visit({650, 20}, 0.3), {645, 90})) << "half way";
    EXPECT_TRUE(rooms.IsGliding());
    EXPECT_EQ(visit({650, 20}, 0.31), Vector2D(800, 90));
    EXPECT_EQ(visit({650, -99}, 1), Vector2D(800, 90)) << "in no room";
    rooms.SkipGlide();
    EXPECT_EQ(visit({710, 210}, 0), Vector2D(860, 290));
}

TEST(CameraTravel, ATripThatReplacesAnotherKeepsItsSpeedAndStillArrives) {
    for (const Easing easing : {Easing::Linear, Easing::In, Easing::Out, Easing::InOut}) {
        Camera2D camera;
        CameraTravel travel;
        const auto measure = [&] {
            const Camera2D before = camera;
            travel.Update(camera, 1e-5);
            const Vector2D turnAndZoom{camera.GetRotation() - before.GetRotation(),
                                       100 * std::log(camera.GetZoomRatio() / before.GetZoomRatio())};
            return std::pair((camera.GetPosition() - before.GetPosition()) / 1e-5, turnAndZoom / 1e-5);
        };
        travel.MoveTo(Camera2D({1000, 0}, 90, 4), 2);
        travel.Update(camera, 1);
        const auto [velocity, spin] = measure();
        EXPECT_TRUE(IsNear(velocity, {750, 0}, 0.1));

        const Camera2D goal({0, 800}, -20, 0.5);
        travel.MoveTo(Vector2D(5, 5), 1);
        travel.FlyTo(goal, {800, 600}, 1.5, easing);
        const auto [newVelocity, newSpin] = measure();
        EXPECT_TRUE(IsNear(newVelocity, velocity, 1));
        EXPECT_TRUE(IsNear(newSpin, spin, 1));
        travel.Update(camera, 1.5);
        EXPECT_EQ(camera, goal);
    }
}

}  // namespace
}  // namespace rostrum::test
