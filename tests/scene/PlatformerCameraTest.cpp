// The manual's camera for a platformer, behind a hero with a collider.
#include <rostrum/scene/Collider.h>

#include "Stage.h"

namespace rostrum::test {
namespace {

TEST(PlatformerCamera, SitsOutAJumpButLosesNoHeroWhoClimbsOrFalls) {
    Scene scene;
    scene.Screen = {320, 180};
    scene.Create().Add<Collider>(Rect{{-50, -9}, {50, 0}});
    Collider& body = scene.Create({}, 1).Add<Collider>(Rect{{-4, 0}, {4, 16}});
    Camera& view = scene.Create().Add<Camera>();
    view.Follower.Options = {.LookAheadSecondsY = 0.2, .Offset = {0, 28}, .RiseOnLanding = true};
    view.Follow(body.GetOwner());

    const auto go = [&](double speed, int steps) {
        for (int step = 0; step < steps; ++step) {
            body.Move({0, speed / 60}, LayerBit(0));
            scene.Update({}, 1.0 / 60);
            const Vector2D middle = body.GetOwner().GetPosition() + Vector2D(0, 8);
            ASSERT_TRUE(scene.Screen.GetBounds().Contains(view.WorldToScreen(middle))) << speed << ", " << step;
        }
    };
    go(180, 20);
    EXPECT_NEAR(view.GetOwner().GetPosition().Y, 28, 1e-9);
    go(60, 300);
    go(600, 120);
    go(-600, 200);
    EXPECT_FALSE(body.IsInAir());
}

}  // namespace
}  // namespace rostrum::test
