// Travel, follow and shake.
#include <rostrum/camera/CameraFollow.h>
#include <rostrum/camera/CameraShake.h>
#include <rostrum/camera/CameraTravel.h>

#include <functional>

#include "support/Cameras.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

/// 0 stands for uneven frames.
constexpr int FrameRates[] = {30, 60, 144, 0};

/// Calls step(time, deltaSeconds) for each frame from `from` to exactly `to`.
void RunFrames(int rate, double from, double to, const std::function<void(double, double)>& step) {
    Random random(7);
    for (double time = from; time < to;) {
        const double next = std::min(time + (rate > 0 ? 1.0 / rate : random.Between(0.001, 0.09)), to);
        step(next, next - time);
        time = next;
    }
}

/// Where a follower is after it has chased `path` for `seconds`.
Vector2D Chased(const FollowOptions& options, int rate, double seconds, const std::function<Vector2D(double)>& path) {
    Camera2D camera;
    CameraFollow follow(options);
    follow.Update(camera, path(0), 0);
    RunFrames(rate, 0, seconds, [&](double time, double step) { follow.Update(camera, path(time), step); });
    return camera.GetPosition();
}

Camera2D FlownTo(const Camera2D& from, const Camera2D& to, double t) {
    Camera2D camera = from;
    CameraTravel travel;
    travel.FlyTo(to, SmallScreen, 1, Easing::Linear);
    travel.Update(camera, t);
    return camera;
}

}  // namespace

TEST(Blend, TurnsTheShortWayAndZoomsByRatio) {
    const Camera2D from({0, 0}, -178, 1), to = Camera2D({10, 20}, 177, 100);
    EXPECT_EQ(Blend(from, to, 0.5), Camera2D({5, 10}, 179.5, 10));
    EXPECT_EQ(Blend(from, to, 0), from);
    EXPECT_EQ(Blend(from, to, 1), to);
}

TEST(Ease, HasTheStatedShapes) {
    EXPECT_EQ(Ease(Easing::Linear, 0.25), 0.25);
    EXPECT_EQ(Ease(Easing::In, 0.25), 0.0625);
    EXPECT_EQ(Ease(Easing::Out, 0.25), 0.4375);
    EXPECT_EQ(Ease(Easing::InOut, 0.25), 0.15625);
    EXPECT_EQ(Ease(Easing::Out, 7), 1);
}

TEST(CameraTravel, GlidesAtItsSpeedArrivesExactlyAndRests) {
    Random random(8);
    for (int i = 0; i < 50; ++i) {
        Camera2D camera(random.Inside(Rect{}.Grown(900)));
        const Vector2D goal = i == 0 ? camera.GetPosition() : random.Inside(Rect{}.Grown(900));
        CameraTravel travel;
        travel.GlideTo(goal, 500);
        for (int frame = 0; frame < 400; ++frame) {
            const double left = Distance(camera.GetPosition(), goal);
            travel.Update(camera, 1.0 / 60);
            ASSERT_NEAR(Distance(camera.GetPosition(), goal), std::max(left - 500.0 / 60, 0.0), 1e-9);
        }
        EXPECT_EQ(camera.GetPosition(), goal);
        EXPECT_FALSE(travel.IsTravelling());
    }
}

TEST(CameraTravel, TakesItsSetTimeAtAnyFrameRate) {
    const Camera2D goal({100, -40}, 177, 16);
    for (const int rate : FrameRates) {
        Camera2D camera({}, -178);
        CameraTravel travel;
        travel.MoveTo(goal, 2);
        const auto step = [&](double, double seconds) { travel.Update(camera, seconds); };
        RunFrames(rate, 0, 1, step);
        EXPECT_TRUE(IsNear(camera.GetPosition(), {50, -20}));
        EXPECT_NEAR(camera.GetRotation(), 179.5, 1e-9);
        EXPECT_NEAR(camera.GetZoomRatio(), 4, 1e-9);
        RunFrames(rate, 1, 2, step);
        EXPECT_EQ(camera, goal) << rate;
        EXPECT_FALSE(travel.IsTravelling());
    }
}

TEST(CameraTravel, CanBeSentElsewhereAndLeavesAngleAndZoomFree) {
    Camera2D camera;
    CameraTravel travel;
    travel.GlideTo({1000, 0}, 100);
    travel.Update(camera, 1);
    travel.GlideTo({100, 500}, 100);
    travel.Update(camera, 1);
    camera.SetRotation(20);
    camera.SetZoom(3);
    travel.Update(camera, 1);
    EXPECT_EQ(camera, Camera2D({100, 200}, 20, 3));
    for (const double bad : NonFinite) {
        travel.GlideTo({bad, 0}, 1);
        travel.MoveTo(Vector2D(), bad);
        travel.Update(camera, bad);
    }
    travel.Update(camera, -1);
    EXPECT_EQ(camera.GetPosition(), Vector2D(100, 200));
    travel.Update(camera, 10);
    EXPECT_EQ(camera.GetPosition(), Vector2D(100, 500));
}

// By van Wijk and Nuij's measure, the shortest path is half an ellipse, u² + (w / 2)² = constant for some origin of u,
// and it is flown at one perceived speed.
TEST(CameraTravel, FliesAlongAnEllipseAtOnePerceivedSpeed) {
    const Camera2D from({0, 0}, 0, 2), to = Camera2D({9000, 0}, 0, 0.5);
    const auto at = [&](double t) {
        const Camera2D camera = FlownTo(from, to, t);
        return Vector2D(camera.GetPosition().X, 800 / camera.GetZoomRatio() / 2);
    };
    const auto speedAt = [&](double t) { return Distance(at(t - 1e-5), at(t + 1e-5)) / at(t).Y; };
    const Vector2D centre{(at(1).LengthSquared() - at(0).LengthSquared()) / (2 * 9000), 0};
    for (int i = 1; i < 20; ++i) {
        EXPECT_NEAR(Distance(at(i / 20.0), centre), Distance(at(0), centre), 1e-6);
        EXPECT_NEAR(speedAt(i / 20.0) / speedAt(0.5), 1, 1e-6);
    }
    EXPECT_LT(FlownTo(from, to, 0.6).GetZoomRatio(), 0.1);
    EXPECT_EQ(FlownTo(from, to, 1), to);
}

TEST(CameraTravel, FliesOnTheSpotAndAcrossTheWorld) {
    EXPECT_NEAR(FlownTo({}, Camera2D({}, 0, 100), 0.5).GetZoomRatio(), 10, 1e-9);
    EXPECT_NEAR(FlownTo({}, Camera2D({1e-5, 0}, 0, 100), 0.5).GetZoomRatio(), 10, 1e-6);
    EXPECT_NEAR(FlownTo(Camera2D({}, 0, 1e3), Camera2D({1e9, 0}, 0, 1e3), 0.5).GetPosition().X, 5e8, 1);
}

TEST(CameraFollow, SmoothingIsTheSameAtAnyFrameRate) {
    for (const int rate : FrameRates)
        EXPECT_NEAR(Chased({}, rate, 0.5, [](double) { return Vector2D(100, 0); }).X, 91.791500, 1e-6) << rate;
}

TEST(CameraFollow, SoIsTheLagBehindAMovingTarget) {
    const auto path = [](double time) { return Vector2D(300 * time, 0); };
    for (const int rate : FrameRates) {
        EXPECT_NEAR(600 - Chased({}, rate, 2, path).X, 59.997276, 1e-6) << rate;
        EXPECT_NEAR(Chased({.LookAheadSeconds = 0.2}, rate, 2, path).X, 600, 1e-9) << "1 / Rate cancels it";
        EXPECT_NEAR(Chased({.Rate = MM::Infinity}, rate, 2, path).X, 600, 1e-9);
    }
}

TEST(CameraFollow, DeadZoneAndLookAheadMatchTheirLawInTinySteps) {
    const FollowOptions options{.Rate = 3, .DeadZone = {130, 50}, .LookAheadSeconds = 0.5};
    const auto path = [](double time) { return Vector2D(200, -90) * (1 - std::abs(time - 1)); };  // there and back
    constexpr double Tiny = 1e-5;
    Vector2D expected, zone;
    for (int i = 1; i <= 200'000; ++i) {
        const Vector2D target = path(i * Tiny), before = zone;
        zone = {std::clamp(zone.X, target.X - 65, target.X + 65), std::clamp(zone.Y, target.Y - 25, target.Y + 25)};
        expected += 3 * Tiny * (zone + 0.5 * (zone - before) / Tiny - expected);
    }
    for (const int rate : FrameRates) {
        Camera2D camera;
        CameraFollow follow(options);
        follow.Teleport(camera, path(0));
        const auto step = [&](double time, double seconds) { follow.Update(camera, path(time), seconds); };
        RunFrames(rate, 0, 0.25, step);
        EXPECT_EQ(camera.GetPosition(), Vector2D()) << "still inside the dead zone";
        RunFrames(rate, 0.25, 1, step);
        RunFrames(rate, 1, 2, step);
        EXPECT_TRUE(IsNear(camera.GetPosition(), expected, 0.005)) << rate;
    }
}

TEST(CameraFollow, TheDeadZoneIsUprightOnTheScreenAndLocksAreInTheWorld) {
    Camera2D camera({}, 90);
    CameraFollow follow({.Rate = MM::Infinity, .DeadZone = {100, 0}});
    follow.Teleport(camera, {});
    follow.Update(camera, Vector2D(30, 40), 1);
    EXPECT_EQ(camera.GetPosition(), Vector2D(30, 0));
    follow.Options.LockX = true;
    follow.Update(camera, Vector2D(500, 500), 1);
    EXPECT_TRUE(IsNear(camera.GetPosition(), {30, 450}));
}

TEST(CameraFollow, OddStepsDoNoHarm) {
    const Camera2D before({1, 2}, 3, 4), target = Camera2D({500, 0}, 90, 9);
    Camera2D camera = before;
    CameraFollow follow({.LookAheadSeconds = 0.3});
    for (const double step : {0.0, -1.0, NonFinite[0], MM::Infinity}) follow.Update(camera, target, step);
    for (const double bad : NonFinite) follow.Update(camera, Vector2D(bad, 0), 1);
    EXPECT_EQ(camera, before);
    follow.Update(camera, target, 10);
    EXPECT_TRUE(IsNear(camera.GetPosition(), {500, 0}));
    EXPECT_NEAR(camera.GetRotation(), 90, 1e-9);
    EXPECT_NEAR(camera.GetZoomRatio(), 9, 1e-9);
}

TEST(CameraFollow, TurnsAndZoomsWithItsTargetAtAnyFrameRate) {
    for (const int rate : FrameRates) {
        Camera2D camera;
        CameraFollow follow;
        follow.Update(camera, Camera2D(), 0);
        RunFrames(rate, 0, 2, [&](double time, double step) {
            follow.Update(camera, Camera2D({}, 300 * time, std::exp(3 * time)), step);
        });
        EXPECT_NEAR(MM::ShortestTurn(camera.GetRotation(), 600), 59.997276, 1e-6) << rate;
        EXPECT_NEAR(6 - std::log(camera.GetZoomRatio()), 0.59997276, 1e-8) << rate;
    }
}

TEST(CameraFollow, ChangesTargetSmoothlyEvenWhenRigid) {
    for (const int rate : FrameRates) {
        Camera2D camera;
        CameraFollow follow({.Rate = MM::Infinity, .LookAheadSeconds = 1});
        follow.Teleport(camera, {});
        follow.ChangeTarget(2);
        const auto step = [&](double, double seconds) { follow.Update(camera, Vector2D(1000, 0), seconds); };
        RunFrames(rate, 0, 0.5, step);
        EXPECT_TRUE(IsNear(camera.GetPosition(), {156.25, 0})) << rate;

        follow.ChangeTarget(1);  // and again, on the way
        RunFrames(rate, 0, 0.5, [&](double, double seconds) { follow.Update(camera, Vector2D(156.25, 80), seconds); });
        EXPECT_TRUE(IsNear(camera.GetPosition(), {156.25, 40})) << rate;
    }
}

TEST(CameraFollow, ATeleportIsNotTakenForSpeed) {
    Camera2D camera;
    CameraFollow follow({.LookAheadSeconds = 1});
    follow.Update(camera, Vector2D(), 0.1);
    follow.Teleport(camera, {5000, 0});
    follow.Update(camera, Vector2D(5000, 0), 0.1);
    EXPECT_EQ(camera.GetPosition(), Vector2D(5000, 0));
}

TEST(FrameGroup, ShowsEveryPointTightlyAtAnyAngle) {
    Random random(9);
    for (int i = 0; i < 100; ++i) {
        std::array<Vector2D, 4> points;
        for (Vector2D& point : points) point = random.Inside({{100, 100}, {900, 500}});
        const Camera2D camera = FrameGroup(Camera2D({}, random.Between(-180, 180)), points, SmallScreen, 20);
        Rect seen = Rect::Empty();
        for (const Vector2D point : points) seen = seen.Including(camera.WorldToScreen(point, SmallScreen));
        seen = seen.Grown(20 * camera.GetZoomRatio());
        ASSERT_TRUE(IsNear(seen.GetCentre(), {400, 300}));
        ASSERT_NEAR(std::min(seen.Min.X, seen.Min.Y), 0, 1e-9);
    }
    EXPECT_EQ(FrameGroup(Camera2D({1, 2}), {}, SmallScreen), Camera2D({1, 2}));
}

TEST(CameraShake, IsSmoothBoundedAndLeavesNoTrace) {
    const Camera2D camera({0.1, 1e6 / 3}, 17, 4);
    CameraShake shake({.Pixels = 10, .Degrees = 3, .Frequency = 20, .Seconds = 1});
    shake.Add(0.7);
    shake.Add(0.7);
    const auto getOffset = [&] { return camera.GetViewMatrix() * shake.Shaken(camera).GetPosition(); };
    double furthest = 0, widest = 0;
    for (int i = 1; i <= 1001; ++i) {
        const Vector2D before = getOffset();
        shake.Update(0.001);
        const double envelope = std::pow(1 - i * 0.001, 2), turn = std::abs(shake.Shaken(camera).GetRotation() - 17);
        ASSERT_TRUE(Rect{}.Grown(10 * envelope + 1e-6).Contains(getOffset()));
        ASSERT_LE(turn, 3 * envelope);
        ASSERT_LT(Distance(before, getOffset()), 1);
        furthest = std::max(furthest, getOffset().Length());
        widest = std::max(widest, turn);
    }
    EXPECT_GT(furthest, 4);
    EXPECT_GT(widest, 1);
    EXPECT_FALSE(shake.IsShaking());
    EXPECT_EQ(shake.Shaken(camera), camera);
}

TEST(CameraShake, DependsOnItsSeedAndNotOnTheFrameRate) {
    const auto shaken = [](std::uint32_t seed, int rate) {
        CameraShake shake({.Seed = seed});
        shake.Add();
        for (const double bad : NonFinite) shake.Update(bad);
        RunFrames(rate, 0, 0.23, [&](double, double step) { shake.Update(step); });
        return shake.Shaken({}).GetPosition();
    };
    for (const int rate : FrameRates) EXPECT_TRUE(IsNear(shaken(1, rate), shaken(1, 1000)));
    EXPECT_FALSE(IsNear(shaken(2, 60), shaken(1, 60), 0.1));
}

}  // namespace rostrum::test
