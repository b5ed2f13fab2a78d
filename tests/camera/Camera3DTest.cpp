// The 3D cameras and their controls: known values, and the mistakes that such cameras are often printed with.
#include <rostrum/input/Camera3DControllers.h>

#include "support/Space.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

constexpr Viewport Wide{1600, 900};

/// At (0, 2, -10) facing +Z, turned right by 30°, then nose down by 20°.
FreeCamera MakeTurnedAndTipped(FreeCameraMode mode) {
    FreeCamera camera(mode);
    camera.Yaw(30);
    camera.Pitch(20);
    return camera;
}

Camera3D AnyCamera3D(Random& random, ProjectionKind kind) {
    const Vector3D position = AnyVector(random, 100);
    return Camera3D(Matrix4x4::Placement(position, AnyRotation(random)),
                    {.Kind = kind, .FieldOfView = random.Between(10, 150), .Height = random.Between(1, 50)});
}

Input MakeHolding(std::initializer_list<Button> buttons) {
    Input input;
    for (const Button button : buttons) input.Press(button);
    return input;
}

Input MakeCapturedMotion(Vector2D counts) {
    Input input;
    input.SetPointerCaptured(true);
    input.MovePointerBy(counts);
    return input;
}

TEST(Camera3D, ViewInvertsThePlacementLessItsScale) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const Vector3D position = AnyVector(random, 100);
        const Quaternion rotation = AnyRotation(random);
        const Camera3D camera(Matrix4x4::Placement(position, rotation, {2, 0.1, 7}));
        ASSERT_TRUE(IsNear(camera.GetViewMatrix(), Matrix4x4::Placement(position, rotation).Inverse().value()));
        ASSERT_TRUE(IsNear(camera.GetViewMatrix() * camera.GetModelMatrix(), Matrix4x4{}));
    }
}

TEST(Camera3D, ScreenAndRaysAgreeWithTheMatrices) {
    Random random(2);
    const Viewport viewport{320, 180, {40, 25}, 2.5};
    for (int i = 0; i < 400; ++i) {
        const Camera3D camera = AnyCamera3D(random, i % 2 ? ProjectionKind::Perspective : ProjectionKind::Orthographic);
        const Vector2D pixel = random.Inside(viewport.GetBounds());
        const Ray ray = camera.ScreenToRay(pixel, viewport);
        const Vector3D point = ray.At(random.Between(0.01, 500));
        ASSERT_NEAR(ray.Direction.Length(), 1, 1e-12);
        ASSERT_TRUE(IsNear(camera.WorldToScreen(point, viewport).value(), pixel));

        const Vector3D clip = camera.GetProjectionMatrix(viewport) * camera.GetViewMatrix() * point;
        ASSERT_TRUE(IsNear(Vector2D{440 + 400 * clip.X, 250 - 225 * clip.Y}, pixel));
        ASSERT_TRUE(clip.Z > 0 && clip.Z < 1);
    }
}

TEST(Camera3D, FrustumCornersAreTheCornersOfClipSpace) {
    Random random(3);
    for (const ProjectionKind kind : {ProjectionKind::Perspective, ProjectionKind::Orthographic}) {
        const Camera3D camera = AnyCamera3D(random, kind);
        const Matrix4x4 clipFromWorld = camera.GetProjectionMatrix(Wide) * camera.GetViewMatrix();
        const auto expected = Box{{-1, -1, 0}, {1, 1, 1}}.GetCorners();
        for (std::size_t i = 0; i < 8; ++i)
            EXPECT_TRUE(IsNear(clipFromWorld * camera.GetFrustumCorners(Wide)[i], expected[i]));
    }
}

TEST(Camera3D, APointBehindIsNotOnTheScreen) { EXPECT_FALSE(Camera3D{}.WorldToScreen({1, 1, -5}, Wide)); }

TEST(Camera3D, SwitchingToOrthographicKeepsTheSceneInDepth) {
    const Camera3D camera({}, {.Kind = ProjectionKind::Orthographic});
    EXPECT_NEAR((camera.GetProjectionMatrix(Wide) * Vector3D(0, 0, 500)).Z, 0.5, 1e-3);
}

TEST(Camera3D, LookingStraightDownIsFinite) {
    const Camera3D camera = Camera3D::LookingAt({0, 9, 0}, {});
    EXPECT_TRUE(IsOrthonormal(camera.GetBasis()));
    EXPECT_TRUE(IsNear(camera.GetViewMatrix() * Vector3D(1, 0, 2), {1, 2, 9}));
}

TEST(Camera3D, BadNumbersChangeNothing) {
    for (const double bad : {std::nan(""), MM::Infinity}) {
        FirstPersonCamera head;
        head.SetPosition({bad, 0, 0});
        head.SetAngles(bad, 10);
        head.Look({0, bad});
        head.LookAt({0, bad, 0});
        head.Move({0, 1}, bad);
        head.SetSpeed(bad);
        head.SetSensitivity(bad);
        for (const Projection lens : {Projection{.FieldOfView = bad}, Projection{.FieldOfView = 180},
                                      Projection{.NearDepth = 0}, Projection{.FarDepth = bad}})
            head.SetProjection(lens);
        EXPECT_EQ(head, FirstPersonCamera{});

        for (const FreeCameraMode mode : {FreeCameraMode::Land, FreeCameraMode::Aircraft}) {
            FreeCamera free(mode);
            for (const auto step : {&FreeCamera::Walk, &FreeCamera::Strafe, &FreeCamera::Fly, &FreeCamera::Pitch,
                                    &FreeCamera::Yaw, &FreeCamera::Roll})
                (free.*step)(bad);
            EXPECT_EQ(free, FreeCamera(mode));
        }

        OrbitCamera orbit;
        orbit.SetAngles(0, bad);
        orbit.SetDistance(bad);
        orbit.Drag({bad, 0}, Wide);
        orbit.Fit({{0, 0, 0}, {bad, 1, 1}}, Wide);
        EXPECT_EQ(orbit, OrbitCamera{});
    }
}

TEST(FirstPersonCamera, HasTheStatedDefaults) {
    FirstPersonCamera camera;
    EXPECT_EQ(camera.GetYaw(), 90);
    EXPECT_EQ(camera.GetSpeed(), 3);
    EXPECT_EQ(camera.GetSensitivity(), 0.1);
    EXPECT_EQ(camera.GetViewMatrix(), Matrix4x4::Translation({0, 0, 3}));
    camera.Move({0, 1}, 2);
    EXPECT_EQ(camera.GetPosition(), Vector3D(0, 0, 3));
    camera.Look({100, 0});
    EXPECT_EQ(camera.GetYaw(), 80);
}

TEST(FirstPersonCamera, AnglesGiveTheKnownAxes) {
    FirstPersonCamera camera;
    camera.SetAngles(60, 30);
    EXPECT_TRUE(IsNear(camera.GetFront(), {0.433012702, 0.5, 0.75}));
    EXPECT_TRUE(IsNear(camera.GetRight(), {0.866025404, 0, -0.5}));
    EXPECT_TRUE(IsNear(camera.GetUp(), {-0.25, 0.866025404, -0.433012702}));
}

TEST(FirstPersonCamera, PitchStopsShortOfThePoles) {
    FirstPersonCamera camera;
    camera.Look({0, -5000});
    EXPECT_EQ(camera.GetPitch(), 89);
    camera.LookAt(camera.GetPosition() - Vector3D{0, 1, 0});
    EXPECT_EQ(camera.GetPitch(), -89);
    EXPECT_EQ(camera.GetYaw(), 90);
}

TEST(FirstPersonCamera, WalkingKeepsItsHeightAndItsSpeed) {
    FirstPersonCamera camera;
    camera.SetAngles(90, -70);
    FirstPersonController{.KeepsHeight = true}.Update(camera, MakeHolding({Key::W}), 1);
    EXPECT_TRUE(IsNear(camera.GetPosition(), Vector3D{}));
}

TEST(FreeCamera, HasTheStatedDefaults) {
    const FreeCamera camera;
    EXPECT_EQ(camera.GetViewMatrix(), Matrix4x4::Translation({0, -2, 10}));
    EXPECT_EQ(camera.GetProjectionMatrix(Wide), Matrix4x4::Perspective(60, 16.0 / 9, 0.1, 1000));
}

TEST(FreeCamera, MovesToTheKnownPlaces) {
    const auto after = [](FreeCameraMode mode, void (FreeCamera::*step)(double), double distance) {
        FreeCamera camera = MakeTurnedAndTipped(mode);
        (camera.*step)(distance);
        return camera.GetPosition();
    };
    using enum FreeCameraMode;
    for (const FreeCameraMode mode : {Land, Aircraft}) {
        EXPECT_TRUE(IsNear(MakeTurnedAndTipped(mode).GetRight(), {0.866025404, 0, -0.5}));
        EXPECT_TRUE(IsNear(MakeTurnedAndTipped(mode).GetLook(), {0.469846310, -0.342020143, 0.813797681}));
        EXPECT_TRUE(IsNear(after(mode, &FreeCamera::Strafe, 2), {1.732050808, 2, -11}));
    }
    EXPECT_TRUE(IsNear(after(Land, &FreeCamera::Walk, 5), {2.5, 2, -5.669872981}));
    EXPECT_TRUE(IsNear(after(Aircraft, &FreeCamera::Walk, 5), {2.349231552, 0.289899283, -5.931011593}));
    EXPECT_TRUE(IsNear(after(Aircraft, &FreeCamera::Fly, 3), {0.513030215, 4.819077862, -9.111405602}));
    EXPECT_EQ(after(Land, &FreeCamera::Fly, 3), Vector3D(0, 2, -10));
}

TEST(FreeCamera, OnLandItNeverRollsOrTipsOver) {
    FreeCamera camera;
    camera.Pitch(30);
    camera.Yaw(90);
    camera.Roll(45);
    EXPECT_TRUE(IsNear(camera.GetRight(), {0, 0, -1}));
    EXPECT_TRUE(IsNear(camera.GetUp(), {0.5, 0.866025404, 0}));
    camera.Pitch(170);
    EXPECT_NEAR(camera.GetLook().Pitch(), -89, 1e-9);
    camera.Walk(1);
    EXPECT_TRUE(IsNear(camera.GetPosition(), {1, 2, -10}));
}

TEST(FreeCamera, LandingLevelsIt) {
    FreeCamera camera = MakeTurnedAndTipped(FreeCameraMode::Aircraft);
    camera.Roll(130);
    camera.SetMode(FreeCameraMode::Land);
    EXPECT_TRUE(IsNear(camera.GetViewMatrix(), MakeTurnedAndTipped(FreeCameraMode::Land).GetViewMatrix()));

    for (const double dive : {90.0, -90.0}) {
        FreeCamera diver(FreeCameraMode::Aircraft);
        diver.Yaw(90);
        diver.Pitch(dive);
        diver.SetMode(FreeCameraMode::Land);
        EXPECT_TRUE(IsNear(diver.GetRight(), {0, 0, -1}));
    }
}

TEST(FreeCamera, AnAircraftCanLoop) {
    FreeCamera camera(FreeCameraMode::Aircraft);
    for (int i = 0; i < 18; ++i) camera.Pitch(-10);
    EXPECT_TRUE(IsNear(camera.GetLook(), {0, 0, -1}));
    EXPECT_TRUE(IsNear(camera.GetUp(), {0, -1, 0}));
}

TEST(FreeCamera, AxesStayOrthonormalThroughAMillionTurns) {
    Random random(4);
    FreeCamera camera(FreeCameraMode::Aircraft);
    constexpr std::array turns{&FreeCamera::Pitch, &FreeCamera::Yaw, &FreeCamera::Roll};
    for (std::size_t i = 0; i < 1'000'000; ++i) (camera.*turns[i % 3])(random.Between(-1, 2));
    EXPECT_TRUE(IsOrthonormal(camera.GetBasis()));
}

TEST(OrbitCamera, FitShowsTheWholeBoxFromAnySideAtAnyScale) {
    Random random(5);
    for (int i = 0; i < 200; ++i) {
        const double scale = std::pow(10.0, random.Between(-6, 9));
        const Box box = Box::Empty().Including(AnyVector(random, scale)).Including(AnyVector(random, scale));
        const Viewport viewport{100 + random.Below(900), 100 + random.Below(900)};
        OrbitCamera camera;
        camera.SetProjection({.Kind = i % 2 ? ProjectionKind::Perspective : ProjectionKind::Orthographic});
        camera.Fit(box, viewport);
        camera.SetAngles(random.Between(-180, 180), random.Between(-100, 100));
        ASSERT_TRUE(IsNear(camera.GetTarget(), box.GetCentre(), scale * 1e-9));
        for (const Vector3D corner : box.GetCorners())
            ASSERT_TRUE(viewport.GetBounds().Contains(camera.WorldToScreen(corner, viewport).value()));
    }
}

TEST(OrbitController, TheModelFollowsTheHand) {
    const auto dragged = [](MouseButton button, Vector3D point) {
        Input input;
        input.MovePointerTo({800, 450});
        input.Press(button);
        input.MovePointerTo({830, 470});
        OrbitCamera camera;
        OrbitController{}.Update(camera, input, Wide, 0.01);
        return camera.WorldToScreen(point, Wide).value();
    };
    const Vector2D nearSide = dragged(MouseButton::Left, {0, 0, -1});
    EXPECT_TRUE(nearSide.X > 810 && nearSide.Y > 460);
    EXPECT_TRUE(IsNear(dragged(MouseButton::Left, {}), {800, 450}));
    EXPECT_TRUE(IsNear(dragged(MouseButton::Right, {}), {830, 470}));

    Input input;
    input.TurnWheel(2);
    OrbitCamera camera;
    OrbitController{}.Update(camera, input, Wide, 0.01);
    EXPECT_TRUE(IsNear(camera.GetPosition(), {0, 0, -5 / 1.44}));
}

TEST(OrbitController, ThePlusKeyGoesNearerAtOneSpeedOnAnyLayout) {
    for (const Input& plus : {MakeHolding({Key::Equals}), MakeHolding({Key::RightBracket, '+'}),  // US and German
                              MakeHolding({Key::KeypadPlus, '+'})}) {
        OrbitCamera camera;
        OrbitController{.ZoomSpeed = 1}.Update(camera, plus, Wide, 1);
        EXPECT_EQ(camera.GetDistance(), 2.5);
    }
}

TEST(Camera3DControllers, AStrangeTimeStepMovesNothingAndLosesNoLook) {
    Input input = MakeCapturedMotion({90, 0});
    input.Press(Key::W);
    for (const double seconds : {-1.0, std::nan("")}) {
        FreeCamera camera;
        FreeCameraController{}.Update(camera, input, seconds);
        EXPECT_EQ(camera.GetPosition(), FreeCamera().GetPosition());
        EXPECT_NEAR(camera.GetLook().Yaw(), 81, 1e-9);
    }
}

TEST(Camera3DControllers, TheMouseAndTheArrowsTurnTheWayTheyAreMoved) {
    for (const Input& rightAndUp : {MakeCapturedMotion({90, -90}), MakeHolding({Key::Right, Key::Up})}) {
        FirstPersonCamera head;
        FreeCamera free;
        FirstPersonController{}.Update(head, rightAndUp, 0.1);
        FreeCameraController{}.Update(free, rightAndUp, 0.1);
        for (const Vector3D look : {head.GetLook(), free.GetLook()})
            EXPECT_TRUE(IsNear(look, {0.154508497, 0.156434465, 0.975528258}));  // 9° right and 9° up
    }
}

TEST(Camera3DControllers, TwoKeysAreNoFasterThanOne) {
    FirstPersonCamera head;
    FreeCamera free;
    FirstPersonController{}.Update(head, MakeHolding({Key::W, Key::D}), 1);
    FreeCameraController{.Speed = 3}.Update(free, MakeHolding({Key::W, Key::D, Key::R}), 1);
    const Vector3D diagonal = 3 * Vector3D{1, 0, 1}.Normalized();
    EXPECT_TRUE(IsNear(head.GetPosition(), Vector3D{0, 0, -3} + diagonal));
    EXPECT_TRUE(IsNear(free.GetPosition(), Vector3D{0, 2, -10} + diagonal));
}

TEST(Camera3DControllers, TheFirstMouseEventDoesNotJump) {
    Input input;
    input.SetPointerCaptured(true);
    input.MovePointerTo({700, 20});
    FirstPersonCamera camera;
    FirstPersonController{}.Update(camera, input, 0.1);
    EXPECT_EQ(camera, FirstPersonCamera{});
}

TEST(Camera3DControllers, EBanksRight) {
    FreeCamera camera(FreeCameraMode::Aircraft);
    FreeCameraController{}.Update(camera, MakeHolding({Key::E}), 1);
    EXPECT_TRUE(IsNear(camera.GetUp(), {1, 0, 0}));
}

}  // namespace
}  // namespace rostrum::test
