// A scene draws as one picture inside whatever the caller has set up, and picking agrees with the picture.
#include <rostrum/camera/Views.h>
#include <rostrum/scene/Sprite.h>

#include "Stage.h"

namespace rostrum::test {
namespace {

using SceneNesting = Stage;
using ScenePicking = Stage;

/// A sprite with no picture that does as it is told when it is drawn.
struct Scribbler : Sprite {
    explicit Scribbler(std::function<void(Canvas&)> draw) : Action(std::move(draw)) {}
    [[nodiscard]] Rect GetBounds() const override { return Rect{}.Grown(1); }
    void Draw(Canvas& canvas, const Matrix3x3& /*worldFromLocal*/) const override { Action(canvas); }
    std::function<void(Canvas&)> Action;
};

struct LastWish : Component {
    explicit LastWish(std::function<void(Scene&)> wish) : Action(std::move(wish)) {}
    ~LastWish() override { Action(GetScene()); }
    std::function<void(Scene&)> Action;
};

void LeaveAMess(Canvas& canvas) {
    canvas.SetBlendMode(BlendMode::Multiply);
    canvas.Transform(Matrix3x3::Translation({50, 0}));
    canvas.Push();
    canvas.Clip(Rect{{0, 0}, {1, 1}});
    canvas.BeginGroup(0.5);
}

/// Picks at the middle of every pixel, and expects `object` just where the picture is mostly not black.
void ExpectPickedWhereDrawn(const Image& image, const Camera& camera, GameObject object) {
    int drawn = 0;
    for (int y = 0; y < image.GetHeight(); ++y)
        for (int x = 0; x < image.GetWidth(); ++x) {
            const int red = image.GetPixel(x, y).R;
            if (red > 20 && red < 235) continue;
            drawn += red > 128 ? 1 : 0;
            ASSERT_EQ(camera.Pick({x + 0.5, y + 0.5}) == object, red > 128) << x << ", " << y;
        }
    EXPECT_GT(drawn, 50);
}

}  // namespace

TEST_F(SceneNesting, StaysInsideTheCallersClipViewportAndGroup) {
    AddSquare({}, colors::White, 0, 1000);
    Image expected(200, 120, colors::Black);
    for (int y = 20; y < 50; ++y)
        for (int x = 100; x < 150; ++x) expected.SetPixel(x, y, {128, 128, 128});
    const auto expectNested = [&] {
        Sheet.Clear(colors::Black);
        Sheet.BeginGroup(0.5);
        Sheet.SetViewport({100, 100, {100, 20}});
        Sheet.SetScreenSpace();
        Sheet.Clip(Rect{{0, 0}, {150, 50}});
        World.Draw(Sheet);
        Sheet.EndGroup();
        EXPECT_TRUE(IsNear(Painter.Render(Sheet), expected, 1));
    };
    expectNested();
    Camera& camera = World.Create().Add<Camera>();
    expectNested();
    camera.Layout = [](const Viewport&) { return Screen; };
    expectNested();
    EXPECT_EQ(World.FindCameraAt({50, 30}), nullptr);
    camera.Lens = Projection{};
    camera.Background = colors::White;
    expectNested();
}

TEST_F(SceneNesting, CamerasLayOutInsideTheCallersViewport) {
    const GameObject square = AddSquare({}, colors::White);
    Camera& camera = World.Create().Add<Camera>();
    camera.Layout = [](const Viewport& screen) { return SplitScreen(screen, 2, 1, 1); };
    Sheet.Clear(colors::Black);
    Sheet.SetViewport({51, 31, {80, 10}, 2});
    World.Draw(Sheet);
    EXPECT_EQ(camera.WorldToScreen(Vector2D(0, 0)), Vector2D(156, 40));
    ExpectPickedWhereDrawn(Painter.Render(Sheet), camera, square);
}

TEST_F(SceneNesting, IsOnePictureUnderABlendMode) {
    AddSquare({}, {100, 0, 0});
    AddSquare({}, {100, 0, 0}, 1);
    for (int way = 0; way < 3; ++way) {
        if (way == 2) World.Create().Add<Camera>().Background = {30, 0, 0};
        Sheet.Clear({0, 50, 0});
        Sheet.SetBlendMode(BlendMode::Add);
        way == 0 ? World.DrawLayers(Sheet, AllLayers) : World.Draw(Sheet);
        EXPECT_EQ(Painter.Render(Sheet).GetPixel(100, 60), (Color{100, 50, 0})) << way;
        EXPECT_EQ(Sheet.GetBlendMode(), BlendMode::Add);
    }
}

TEST_F(SceneNesting, OneComponentsStateDoesNotReachTheNext) {
    const GameObject object = World.Create();
    object.Add<Shape>(20, colors::Red);
    const Image expected = Shoot();
    object.Remove(*object.Find<Shape>());
    object.Add<Scribbler>(LeaveAMess);
    object.Add<Shape>(20, colors::Red);
    EXPECT_EQ(Shoot(), expected);
}

TEST_F(SceneNesting, RestoresTheCanvasWhenAComponentThrows) {
    World.Create().Add<Scribbler>([](Canvas& canvas) {
        LeaveAMess(canvas);
        throw Error("dropped the brush");
    });
    World.Create({1, 1}).Add<Camera>(3);
    for (const BlendMode mode : {BlendMode::Over, BlendMode::Add}) {
        Sheet.Clear(colors::Black);
        Sheet.SetBlendMode(mode);
        EXPECT_EQ(GetError([&] { World.Draw(Sheet); }), "dropped the brush");
        EXPECT_EQ(Sheet.GetCamera(), Camera2D());
        EXPECT_NE(GetError([&] { Sheet.Pop(); }), "");
        Sheet.FillRect(Rect{}.Grown(100), colors::Red);
        EXPECT_EQ(Painter.Render(Sheet), Image(200, 120, colors::Red));
    }
}

TEST_F(SceneNesting, AComponentsDestructorMayDrawAndUpdate) {
    AddSquare({}, colors::Red);
    int wishes = 0;
    const auto addWishes = [&](Scene& scene) {
        const GameObject object = scene.Create();
        for (int i = 0; i < 3; ++i) {
            object.Add<Camera>();
            object.Add<LastWish>([&](Scene& own) {
                own.Create().Add<Camera>().GetOwner().Destroy();
                own.Update({}, 1);
                own.Draw(Sheet);
                ++wishes;
            });
        }
        return object;
    };
    addWishes(World).Destroy();
    World.Update({}, 1);
    EXPECT_EQ(Painter.Render(Sheet).GetPixel(100, 60), colors::Red);
    addWishes(World).Destroy();
    Shoot();
    {
        Scene dying;
        addWishes(dying);
    }
    EXPECT_EQ(wishes, 9);
}

TEST_F(ScenePicking, SurvivesDrawsOffScreenOfAnySizeInEitherOrder) {
    for (const bool offScreenFirst : {false, true}) {
        Scene scene;
        const GameObject disc = scene.Create().Add<Shape>(5, colors::Red).GetOwner();
        const Camera& camera = scene.Create().Add<Camera>();
        Canvas thumbnail(Viewport{32, 32});
        Canvas poster(Viewport{900, 700});
        for (int frame = 0; frame < 4; ++frame) {
            scene.Update({}, 1);
            scene.Draw(offScreenFirst ? thumbnail : Sheet);
            scene.Draw(offScreenFirst ? Sheet : thumbnail);
            EXPECT_EQ(camera.Pick({100, 60}), disc);
            scene.Draw(poster);
            EXPECT_EQ(camera.Pick({100, 60}), disc);
        }
        EXPECT_EQ(Painter.Render(thumbnail).GetPixel(16, 16), colors::Red);
    }
}

TEST_F(ScenePicking, ComesBackAtOnceAfterAFilmIsDrawnOffScreen) {
    for (const Viewport& size : {Viewport{32, 32}, Viewport{900, 700}}) {
        Canvas film(size);
        for (int frame = 0; frame < 20; ++frame) Shoot();
        for (int frame = 0; frame < 5; ++frame) {
            World.Update({}, 1);
            World.Draw(film);
        }
        Shoot();
        EXPECT_EQ(World.Screen, Sheet.GetScreen());
        World.Draw(film);
        EXPECT_EQ(World.Screen, Sheet.GetScreen());
    }
}

TEST_F(ScenePicking, KeepsToAWindowsCanvasWhenEveryFrameIsRecordedLarger) {
    for (const bool recordsFirst : {false, true}) {
        Scene scene;
        Canvas recording(Viewport{900, 700});
        Sheet.MarkAsOnScreen();
        for (int frame = 0; frame < 4; ++frame) {
            scene.Update({}, 1);
            scene.Draw(recordsFirst ? recording : Sheet);
            scene.Draw(recordsFirst ? Sheet : recording);
            EXPECT_EQ(scene.Screen, Sheet.GetScreen()) << recordsFirst << " in frame " << frame;
        }
    }
}

TEST_F(ScenePicking, KeepsAChosenScreenWhenEveryFrameIsRecordedLarger) {
    for (const bool recordsFirst : {false, true}) {
        Scene scene;
        Canvas recording(Viewport{900, 700});
        scene.Screen = Sheet.GetScreen();
        for (int frame = 0; frame < 4; ++frame) {
            scene.Update({}, 1);
            scene.Draw(recordsFirst ? recording : Sheet);
            scene.Draw(recordsFirst ? Sheet : recording);
            EXPECT_EQ(scene.Screen, Sheet.GetScreen()) << recordsFirst << " in frame " << frame;
        }
    }
}

TEST_F(ScenePicking, FollowsAResizeAndAMoveToAnotherCanvas) {
    Shoot();
    Sheet.Resize({100, 80}, 100, 80);
    Shoot();
    EXPECT_EQ(World.Screen, (Viewport{100, 80}));
    Canvas next(Viewport{60, 40});
    for (int frame = 0; frame < 2; ++frame) {
        World.Update({}, 1);
        World.Draw(next);
    }
    EXPECT_EQ(World.Screen, next.GetScreen());

    World.Screen = Sheet.GetScreen();
    Shoot();
    World.Draw(next);
    EXPECT_EQ(World.Screen, Sheet.GetScreen()) << "setting it chooses a canvas at once";
}

TEST_F(ScenePicking, AStrokedShapeIsPickedOnItsStroke) {
    const GameObject object = World.Create({3, 1});
    object.SetScale({1.5, 0.8});
    object.SetRotation(20);
    Shape& shape = object.Add<Shape>(1, colors::Transparent);
    Camera& camera = World.Create().Add<Camera>(0.4);
    camera.Layout = [](const Viewport& screen) { return IntegerScale(screen, 100, 60); };
    const Shape::Form forms[] = {Path().Arc({}, 40, 0, 180), 40.0, Rect{{-30, -30}, {30, 30}},
                                 Path().AddPolyline({{-30, -40}, {0, 40}, {30, -40}})};
    const Stroke strokes[] = {{.Width = 12},
                              {.Width = 9, .Unit = StrokeUnit::Screen, .Cap = LineCap::Square},
                              {.Width = 10, .Cap = LineCap::Round, .Dashes = {20, 25}}};
    for (const Shape::Form& form : forms)
        for (const Stroke& stroke : strokes) {
            shape.SetGeometry(form);
            shape.SetOutline(stroke, colors::White);
            ExpectPickedWhereDrawn(Shoot(), camera, object);
        }
    shape.Fill = colors::White;
    ExpectPickedWhereDrawn(Shoot(), camera, object);

    shape.Fill = colors::Transparent;
    shape.RemoveOutline();
    EXPECT_EQ(camera.Pick({100, 60}), object) << "an unseen area to click on";
}

TEST_F(ScenePicking, AFixedStepIsPickedAsItWasDrawnZoomAndAll) {
    const GameObject runner = AddSquare({}, colors::White, 0, 10);
    Camera& camera = World.Create().Add<Camera>();
    runner.OnUpdate([&](GameObject self, const Input&, double) {
        self.AddPosition({30, 0});
        camera.SetZoom(4);
    });
    FixedStep clock(1, 5);
    clock.AddFrame({}, 1.5);
    World.Update(clock);
    const Image image = Shoot();
    EXPECT_EQ(image.GetPixel(120, 60), colors::White) << "halfway: at 15, and zoomed by 2";
    EXPECT_EQ(image.GetPixel(140, 60), colors::Black);
    ExpectPickedWhereDrawn(image, camera, runner);
    EXPECT_EQ(runner.GetPosition(), Vector2D(30, 0));
    EXPECT_EQ(World.Pick(Vector2D(30, 0)), runner) << "a world point is asked of the world as it is";
}

TEST_F(SceneNesting, AShakeIsBlendedBetweenFixedSteps) {
    Camera& camera = World.Create().Add<Camera>();
    World.Screen = Screen;
    camera.Shake.Options.Seconds = 10;
    camera.Shake.Add();
    Vector2D drawn;
    World.Create().Add<Scribbler>([&](Canvas& canvas) { drawn = canvas.GetCamera().GetPosition(); });
    const Vector2D before = camera.GetView2D().GetPosition();
    FixedStep clock(1, 5);
    clock.AddFrame({}, 1.25);
    World.Update(clock);
    Shoot();
    EXPECT_TRUE(IsNear(drawn, 0.75 * before + 0.25 * camera.GetView2D().GetPosition()));
    EXPECT_GT(Distance(drawn, before), 0.1);
}

}  // namespace rostrum::test
