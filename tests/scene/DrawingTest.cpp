// What a scene draws and picks, and in which order.
#include <rostrum/scene/Collider.h>
#include <rostrum/scene/SpriteAnimator.h>
#include <rostrum/scene/TextRenderer.h>
#include <rostrum/scene/TileMapRenderer.h>

#include <map>

#include "Stage.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

using SceneDrawing = Stage;

/// Counts the calls that a scene makes to it.
struct Spy : Component {
    explicit Spy(int& calls) : Calls(calls) {}
    [[nodiscard]] Rect GetBounds() const override {
        ++Calls;
        return Rect{}.Grown(1);
    }
    void Draw(Canvas& /*canvas*/, const Matrix3x3& /*worldFromLocal*/) const override { ++Calls; }
    int& Calls;
};

/// Three cells in a row and one below.
Image MakeSpriteStrip() {
    Image sheet(12, 8);
    const Color cells[] = {colors::Red, colors::Green, colors::Blue, colors::Yellow, colors::Grey, colors::Grey};
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 12; ++x) sheet.SetPixel(x, y, cells[y / 4 * 3 + x / 4]);
    return sheet;
}

}  // namespace

TEST_F(SceneDrawing, CullingAndOrderingMatchDrawingEverythingByHand) {
    Random random(11);
    const Texture texture(MakeSpriteStrip());
    World.SetLayerOptions(1, {.SortByY = true});
    std::vector<GameObject> objects;
    for (int frame = 0; frame < 25; ++frame) {
        for (int i = 0; i < (frame == 0 ? 1500 : 30); ++i) {
            objects.push_back(World.Create(random.Inside(Rect{}.Grown(400)), random.Below(3)));
            objects.back().Add<Sprite>(texture, random.Inside({{-1, -1}, {2, 2}})).Tint = random.AnyColor(200);
        }
        for (int i = 0; i < 100; ++i) {
            const GameObject object = objects[random.Below(static_cast<int>(objects.size()))];
            object.AddPosition(random.Inside(Rect{}.Grown(i)));
            object.SetRotation(random.Between(-180, 180));
            object.SetScale(random.Inside(Rect{}.Grown(i == 0 ? 20 : 3)));
            if (i % 5 == 0) object.Destroy();
            std::erase_if(objects, [&](GameObject other) { return i % 5 == 0 && other == object; });
        }
        Camera2D camera;
        camera.SetPosition(random.Inside(Rect{}.Grown(300)));
        camera.SetRotation(random.Between(-180, 180));
        camera.SetZoom(random.Between(0.3, 3));
        const int density = 1 + frame % 2;
        Sheet.Resize(Screen, Screen.Width * density, Screen.Height * density);
        Sheet.SetCamera(camera);
        const Image actual = Shoot();

        std::multimap<std::pair<int, double>, GameObject> ordered;  // equals stay in the order they were made
        for (const GameObject object : objects) {
            const int layer = object.GetLayer();
            ordered.insert({{layer, layer == 1 ? camera.WorldToScreen(object.GetPosition(), Screen).Y : 0}, object});
        }
        Sheet.Clear(colors::Black);
        for (const auto& [place, object] : ordered) {
            const Sprite& sprite = *object.Find<Sprite>();
            Sheet.DrawImage(
                texture,
                Matrix3x3::Placement(object.GetPosition(), object.GetRotation(), object.GetTransform().GetScale()),
                {.Tint = sprite.Tint, .Pivot = sprite.GetPivot()});
        }
        ASSERT_TRUE(IsNear(actual, Painter.Render(Sheet), 0)) << frame;
    }
}

TEST_F(SceneDrawing, BringToFrontRaisesAFamilyWithinItsLayers) {
    const GameObject child = AddSquare({10, 0}, colors::Green);
    const GameObject parent = AddSquare({}, colors::Red);
    const GameObject cover = AddSquare({}, colors::Blue, 0, 100);
    AddSquare({-10, 0}, colors::Yellow, 1, 4);
    child.SetParent(parent);

    parent.BringToFront();
    const Image picture = Shoot();
    EXPECT_EQ(picture.GetPixel(115, 60), colors::Green);
    EXPECT_EQ(picture.GetPixel(105, 60), colors::Red);  // it was over its child, and still is
    EXPECT_EQ(picture.GetPixel(91, 60), colors::Yellow);
    EXPECT_EQ(World.Pick({15, 0}), child);

    cover.BringToFront();
    EXPECT_EQ(World.Pick({5, 0}), cover);
    parent.BringToFront();
    EXPECT_EQ(World.Pick({5, 0}), parent);

    parent.Destroy();
    const GameObject newer = AddSquare({}, colors::White);
    newer.BringToFront();
    EXPECT_FALSE(parent.IsValid());
    EXPECT_THROW(child.BringToFront(), Error);
    EXPECT_EQ(World.Pick({5, 0}), newer);
}

TEST_F(SceneDrawing, BringToFrontKeepsAnObjectBetweenItsSteps) {
    AddSquare({}, colors::Red, 0, 4).OnUpdate([](GameObject self, const Input&, double) {
        self.AddPosition({40, 0});
        self.BringToFront();
    });
    FixedStep clock(1, 5);
    clock.AddFrame({}, 2.25);
    World.Update(clock);
    EXPECT_EQ(Shoot().GetPixel(150, 60), colors::Red);
}

TEST_F(SceneDrawing, ACanvasLeftInScreenSpaceStillShowsItThroughTheCamera) {
    AddSquare({-50, 20}, colors::Red);
    const Image expected = Shoot();
    ASSERT_EQ(expected.GetPixel(50, 40), colors::Red);
    for (const bool whole : {true, false}) {
        Sheet.Clear(colors::Black);
        Sheet.SetScreenSpace();
        whole ? World.Draw(Sheet) : World.DrawLayers(Sheet, AllLayers);
        EXPECT_TRUE(IsNear(Painter.Render(Sheet), expected, 0)) << whole;
        EXPECT_TRUE(Sheet.IsScreenSpace());
    }
}

TEST_F(SceneDrawing, WhatRestsOutOfViewIsNeverTouched) {
    int calls = 0;
    Camera2D turned;
    turned.SetRotation(45);
    Sheet.SetCamera(turned);
    World.Create({100, -100}).Add<Spy>(calls);  // inside the box round the view, but not in view
    for (int i = 0; i < 1000; ++i) World.Create({200 + i, 0}).Add<Spy>(calls);
    Shoot();
    EXPECT_EQ(std::exchange(calls, 0), 1001);
    World.Update({}, 1);
    Shoot();
    EXPECT_EQ(calls, 0);
}

TEST_F(SceneDrawing, PicksWhatIsOnTop) {
    const GameObject high = AddSquare({0, 5}, colors::Red, 1), low = AddSquare({0, 0}, colors::Green, 1);
    const GameObject newest = AddSquare({0, 8}, colors::Blue, 1), ground = AddSquare({}, colors::Grey, 0, 100);
    const auto expectOnTop = [&](GameObject object) {
        EXPECT_EQ(World.Pick(Vector2D(0, 1)), object);
        EXPECT_EQ(Shoot().GetPixel(100, 59), std::get<Color>(object.Find<Shape>()->Fill.GetSource()));
    };
    expectOnTop(newest);
    World.SetLayerOptions(1, {.SortByY = true});
    expectOnTop(low);
    low.SetActive(false);
    expectOnTop(high);
    ground.SetLayer(2);
    expectOnTop(ground);
    EXPECT_EQ(World.Pick({0, 1}, {}, ~LayerBit(2)), high);
    EXPECT_FALSE(World.Pick(Vector2D(51, 0)));
    EXPECT_EQ(World.FindIn({{0, 16}, {1, 17}}, LayerBit(1)), std::vector{newest});
}

TEST_F(SceneDrawing, PickingFollowsTheFormNotItsBox) {
    const GameObject disc = World.Create({7e8, 0});
    disc.Add<Shape>(10, colors::Red);
    disc.SetScale({2, 1});
    disc.SetRotation(90);
    EXPECT_EQ(World.Pick(Vector2D(7e8, 19.99)), disc);
    EXPECT_FALSE(World.Pick(Vector2D(7e8 + 8, 16)));
}

TEST_F(SceneDrawing, AComponentThatGrowsComesIntoView) {
    Sprite& sprite = World.Create({-130, 0}).Add<Sprite>(Texture(Image(2, 2, colors::Red)));
    Shape& shape = World.Create({130, 0}).Add<Shape>(5, colors::Blue);
    EXPECT_EQ(Shoot(), Image(200, 120, colors::Black));
    sprite.SetTexture(Texture(Image(40, 40, colors::Red)));
    sprite.SetPivot({0, 0.5});
    shape.SetOutline({.Width = 60, .Unit = StrokeUnit::Screen, .Join = LineJoin::Round}, colors::Green);
    EXPECT_EQ(Shoot().GetPixel(9, 60), colors::Red);
    EXPECT_EQ(Shoot().GetPixel(198, 60), colors::Green);
}

TEST_F(SceneDrawing, ASpriteKeepsItsSizeWhenItsTextureIsReplaced) {
    Texture texture(Image(20, 20, colors::Red));
    World.Create().Add<Sprite>(texture);
    texture.Update(Image(80, 40, colors::Green));
    EXPECT_EQ(Shoot().GetPixel(109, 69), colors::Green);
    EXPECT_EQ(Shoot().GetPixel(110, 69), colors::Black);
}

TEST_F(SceneDrawing, AnAnimatorPlaysItsSheetByTheScenesClock) {
    const Animation walk = Animation::FromSheet(MakeSpriteStrip(), {4, 0, 4, 4}, 3, 10);
    const Animation once = Animation::FromSheet(MakeSpriteStrip(), {0, 0, 4, 4}, 2, 10, Playback::Once);
    World.Update({}, 0.25);
    auto& animator = World.Create().Add<SpriteAnimator>(walk);
    const auto expectFrames = [&](const Animation& animation, std::initializer_list<Color> frames) {
        for (const Color frame : frames) {
            animator.Play(animation);
            EXPECT_EQ(Shoot().GetPixel(100, 60), frame);
            World.Update({}, 0.1);
        }
    };
    expectFrames(walk, {colors::Green, colors::Blue, colors::Yellow, colors::Green});
    EXPECT_FALSE(animator.IsFinished());
    expectFrames(once, {colors::Red, colors::Green});
    EXPECT_TRUE(animator.IsFinished());
    EXPECT_EQ(Shoot().GetPixel(100, 60), colors::Green);
    EXPECT_NE(GetError([] { return Animation::FromSheet(MakeSpriteStrip(), {0, 0, 4, 4}, 7, 10); }), "");
    EXPECT_NE(GetError([] { return Animation({}, 10); }), "");
}

TEST_F(SceneDrawing, TextAndMapsAreDrawnAsTheyDrawThemselves) {
    const auto map = std::make_shared<TileMap>(MapGrid{.Columns = 4, .Rows = 4});
    map->AddLayer({.Kind = LayerKind::Image, .Picture = Texture(MakeSpriteStrip())});
    const Label label(Font(), "Scene", {.Size = 40});
    const GameObject object = World.Create({-110, 10});
    object.SetRotation(10);
    object.SetScale(3);
    object.Add<TileMapRenderer>(map);
    object.Add<TextRenderer>(Label(), colors::Teal).SetLabel(label);
    const Image actual = Shoot();
    EXPECT_NE(actual, Image(200, 120, colors::Black));

    Sheet.Clear(colors::Black);
    Sheet.Transform(Matrix3x3::Placement({-110, 10}, 10, 3));
    map->Draw(Sheet);
    label.Draw(Sheet, Matrix3x3(), colors::Teal);
    EXPECT_TRUE(IsNear(actual, Painter.Render(Sheet), 0));
}

TEST_F(SceneDrawing, CollidersShowOnlyWhenAskedTo) {
    World.Create().Add<Collider>(Rect{{-10.5, -10.5}, {10.5, 10.5}});
    EXPECT_EQ(Shoot().GetPixel(110, 60), colors::Black);
    World.ShowColliders = true;
    EXPECT_EQ(Shoot().GetPixel(110, 60), (Color{0, 255, 0}));
}

TEST_F(SceneDrawing, AFixedStepIsDrawnPartOfTheWay) {
    const GameObject runner = AddSquare({}, colors::Red, 0, 2);
    GameObject spawned;
    runner.OnUpdate([&](GameObject self, const Input& input, double) {
        self.AddPosition({10, 0});
        self.AddPosition({10, 0});
        if (input.WasPressed(Key::T)) self.SkipBlend();
        if (!spawned) (spawned = AddSquare({}, colors::Green, 0, 2)).SetPosition({0, 40});
    });
    FixedStep clock(1, 5);
    Input input;
    const auto frame = [&](double seconds) {
        clock.AddFrame(input, seconds);
        World.Update(clock);
        return Shoot();
    };
    const Image first = frame(1.25);
    EXPECT_EQ(first.GetPixel(105, 60), colors::Red);
    EXPECT_EQ(first.GetPixel(100, 20), colors::Green) << "a new object does not fly in";
    EXPECT_EQ(frame(0.5).GetPixel(115, 60), colors::Red);
    EXPECT_EQ(runner.GetPosition(), Vector2D(20, 0)) << "drawing changes nothing";
    EXPECT_EQ(frame(1.75).GetPixel(150, 60), colors::Red);
    input.Press(Key::T);
    EXPECT_EQ(frame(0.5).GetPixel(180, 60), colors::Red);
}

}  // namespace rostrum::test
