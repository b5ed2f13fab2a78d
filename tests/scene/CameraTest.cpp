// The camera component, in the plane and in space.
#include <rostrum/camera/Views.h>
#include <rostrum/scene/MeshRenderer.h>

#include "Stage.h"

namespace rostrum::test {

using SceneCamera = Stage;

TEST_F(SceneCamera, RidesAParentWithoutItsScaleAndIsNeverAFrameBehind) {
    const GameObject ship = AddSquare({}, colors::Red, 0, 1);
    Camera& camera = ship.CreateChild().Add<Camera>(2);
    ship.SetScale({-5, 5});
    ship.OnUpdate([](GameObject self, const Input&, double) {
        self.AddPosition({1000, 300});
        self.AddRotation(90);
    });
    for (int frame = 1; frame <= 3; ++frame) {
        World.Update({}, 1);
        const Image image = Shoot();
        EXPECT_EQ(image.GetPixel(104, 64), colors::Red);
        EXPECT_EQ(image.GetPixel(105, 64), colors::Black);
        EXPECT_EQ(camera.GetView2D().GetRotation(), ship.GetRotation());
    }
}

TEST_F(SceneCamera, FollowsAfterEveryScriptAndOutlivesItsTarget) {
    Camera& camera = World.Create().Add<Camera>();
    const GameObject target = World.Create({5, 0});
    target.OnUpdate([](GameObject self, const Input&, double seconds) { self.AddPosition({300 * seconds, 0}); });
    camera.Follow(target);
    for (int frame = 0; frame < 60; ++frame) World.Update({}, 1.0 / 30);
    EXPECT_NEAR(605 - camera.GetOwner().GetPosition().X, 59.997276, 1e-6);

    target.Destroy();
    camera.Travel.GlideTo({1, 2}, 1000);
    World.Update({}, 1);
    EXPECT_EQ(camera.GetOwner().GetPosition(), Vector2D(1, 2));

    camera.Follower.Options.Rate = MM::Infinity;
    camera.Follow(World.Create({101, 2}), 2);
    World.Update({}, 1);
    EXPECT_TRUE(IsNear(camera.GetOwner().GetPosition(), {51, 2})) << "it eases over from where it is";
}

TEST_F(SceneCamera, LimitsAndShakeLeaveARiderInItsSeat) {
    const GameObject ship = World.Create({-500, 0});
    Camera& camera = ship.CreateChild({3, 4}).Add<Camera>();
    camera.Limits.Bounds = {{0, 0}, {1000, 1000}};
    camera.Shake.Add();
    World.Screen = Screen;
    for (int frame = 0; frame < 60; ++frame) {
        World.Update({}, 1.0 / 60);
        ASSERT_TRUE(camera.Limits.Bounds.Grown(1e-9).Contains(camera.GetView2D().GetVisibleBounds(Screen)));
    }
    EXPECT_EQ(camera.GetView2D().GetPosition(), Vector2D(100, 60));
    EXPECT_EQ(camera.GetOwner().GetPosition(), Vector2D(3, 4));
}

TEST_F(SceneCamera, SeveralShareAFrameEachWithItsViewportAndLayers) {
    const GameObject red = AddSquare({}, colors::Red, 0, 500), green = AddSquare({}, colors::Green, 1);
    Camera& minimap = World.Create({900, 0}).Add<Camera>();
    minimap.Layout = [](const Viewport& screen) { return Inset(screen, Corner::TopLeft, 20, 20); };
    minimap.Background = colors::Blue;
    minimap.Order = 1;
    Camera &left = World.Create().Add<Camera>(), &right = World.Create().Add<Camera>();
    left.Layout = [](const Viewport& screen) { return SplitScreen(screen, 2, 1, 0); };
    left.Layers = LayerBit(0);
    right.Layout = [](const Viewport& screen) { return SplitScreen(screen, 2, 1, 1); };
    right.Layers = LayerBit(1);

    const Image image = Shoot();
    EXPECT_EQ(image.GetPixel(19, 19), colors::Blue);
    EXPECT_EQ(image.GetPixel(50, 60), colors::Red);
    EXPECT_EQ(image.GetPixel(100, 60), colors::Black);
    EXPECT_EQ(image.GetPixel(150, 60), colors::Green);
    EXPECT_EQ(World.FindCameraAt({19, 19}), &minimap);
    EXPECT_EQ(World.FindCameraAt({50, 60})->Pick({50, 60}), red);
    EXPECT_EQ(World.FindCameraAt({150, 60})->Pick({150, 60}), green);
    EXPECT_FALSE(left.Pick({150, 60}));
    EXPECT_EQ(Sheet.GetViewport(), Screen);
}

TEST_F(SceneCamera, PicksWhatItDrewThroughLetterboxParallaxAndSnapping) {
    const Color palette[] = {colors::Red, colors::Green, colors::Blue};
    const GameObject squares[] = {AddSquare({14.4, 0.5}, palette[0], 0, 8), AddSquare({28.5, 3.3}, palette[1], 1, 8),
                                  AddSquare({-3.3, 5}, palette[2], 2, 8)};
    World.SetLayerOptions(0, {.Scroll = {0.5, 0.5}});
    World.SetLayerOptions(2, {.Scroll = {0, 0}});
    Camera& camera = World.Create({25.3, 1.7}).Add<Camera>();
    camera.GetOwner().SetRotation(90);
    camera.Layout = [](const Viewport& screen) { return IntegerScale(screen, 40, 30); };
    camera.PixelArt = true;

    Sheet.Clear(colors::Black);
    Sheet.SetAntialiasing(false);
    World.Draw(Sheet);
    const Image image = Painter.Render(Sheet);
    int seen[3] = {};
    for (int y = 0; y < Screen.Height; ++y)
        for (int x = 0; x < Screen.Width; ++x) {
            const auto drawn = std::ranges::find(palette, image.GetPixel(x, y)) - palette;
            ASSERT_EQ(camera.Pick({x + 0.5, y + 0.5}), drawn < 3 ? squares[drawn] : GameObject()) << x << ", " << y;
            if (drawn < 3) ++seen[drawn];
        }
    EXPECT_GT(std::ranges::min(seen), 50);
    EXPECT_EQ(camera.GetOwner().GetPosition(), Vector2D(25.3, 1.7));
    EXPECT_EQ(squares[1].GetPosition(), Vector2D(28.5, 3.3));
}

TEST_F(SceneCamera, AScaledParentDoesNotScaleTheViewOfSpace) {
    const GameObject rig = World.Create(), eye = rig.CreateChild();
    rig.SetPosition({1, 1, 0});
    rig.SetScale({2, 3, 5});
    eye.SetPosition({1, 1, -1});
    const Camera& camera = eye.Add<Camera>(Projection{});
    EXPECT_EQ(camera.GetView3D().GetViewMatrix(), Matrix4x4::Translation({-3, -4, 5}));

    rig.SetScale(2);
    eye.SetPosition({1, 1.5, -2.5});
    eye.SetRotation(Quaternion::LookingAlong({-2, -4, 7}));
    const Vector4D row = camera.GetView3D().GetViewMatrix().GetRow(1);  // from (3, 4, -5) at (1, 0, 2)
    EXPECT_TRUE(IsNear(Vector2D(row.X, row.Y), {-0.132290149, 0.876422240}, 1e-9));
    EXPECT_TRUE(IsNear(Vector2D(row.Z, row.W), {0.463015523, -0.793740896}, 1e-9));
}

TEST_F(SceneCamera, SwitchesProjectionWhileRunningAndTakesItsAspectFromItsViewport) {
    const GameObject cube = World.Create();
    cube.Add<MeshRenderer>(Mesh::Cube(2), MeshOptions{.Tint = colors::Red, .Lit = false});
    Camera& camera = World.Create().Add<Camera>(Projection{.FieldOfView = 90, .Height = 4});
    camera.Layout = [](const Viewport& screen) { return SplitScreen(screen, 2, 1, 1); };
    const auto expectSquare = [&](int side) {
        Image expected(200, 120, colors::Black);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) expected.SetPixel(150 - side / 2 + x, 60 - side / 2 + y, colors::Red);
        EXPECT_TRUE(IsNear(Shoot(), expected, 1)) << side;
    };
    camera.GetOwner().SetPosition({0, 0, -7});
    expectSquare(20);
    cube.SetPosition({0, 0, -3});
    expectSquare(40);
    camera.Lens->Kind = ProjectionKind::Orthographic;
    expectSquare(60);
    camera.Layers = LayerBit(1);
    expectSquare(0);
}

TEST_F(SceneCamera, ARayPicksTheNearestMesh) {
    const GameObject ball = World.Create(), wall = World.Create();
    ball.Add<MeshRenderer>(Mesh::Sphere(0.5));
    ball.SetPosition({2, 1, 10});
    ball.SetScale(2);
    wall.Add<MeshRenderer>(Mesh::Cube());
    wall.SetPosition({0, 0, 20});
    wall.SetScale({100, 100, 2});
    Camera& camera = World.Create().Add<Camera>(Projection{});
    World.Screen = Screen;
    for (const ProjectionKind kind : {ProjectionKind::Perspective, ProjectionKind::Orthographic}) {
        camera.Lens->Kind = kind;
        const Vector2D pixel = camera.WorldToScreen({2, 1, 10}).value();
        const Ray ray = camera.ScreenToRay(pixel);
        EXPECT_LT(Cross(ray.Direction, Vector3D(2, 1, 10) - ray.Origin).Length(), 1e-9);
        EXPECT_NEAR(ray.At(wall.Find<MeshRenderer>()->GetHitDistance(ray).value()).Z, 19, 1e-9);
        EXPECT_EQ(camera.Pick(pixel), ball);
        EXPECT_EQ(camera.Pick(camera.WorldToScreen({2.9, 1.9, 10}).value()), wall) << "only inside the ball's box";
    }
    EXPECT_FALSE(camera.WorldToScreen({0, 0, -1}));
}

}  // namespace rostrum::test
