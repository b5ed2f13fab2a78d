// Drawing allocates nothing, once a frame like the present one has been seen.
#include <rostrum/render/Guides.h>
#include <rostrum/render/Renderer.h>
#include <rostrum/tilemap/TileMap.h>
#include <support/Random.h>
#include <support/Support.h>

#include <atomic>
#include <cstdlib>

namespace {
std::atomic<std::size_t> allocationCount = 0;
}

// These replace the library's own for the whole test program. Inlined, they would look mismatched to the compiler.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(size, 1));
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace rostrum::test {
namespace {

TEST(SteadyFrame, AMovingCameraAllocatesNothingOnAnyThread) {
    const Texture sprite(Image(24, 24, colors::Teal.WithAlpha(200)));
    const Path leaf = Path().MoveTo({0, 0}).CubicTo({90, 0}, {90, 90}, {0, 60}).Close();
    Canvas canvas(Viewport{640, 360});
    Image image(640, 360);
    Renderer renderer({.Threads = 3});
    const auto drawLap = [&] {
        for (int frame = 0; frame < 8; ++frame) {
            Camera2D camera;
            camera.SetRotation(5 * frame);
            canvas.Clear(colors::Slate);
            canvas.SetCamera(camera);
            Random random(1);
            for (int i = 0; i < 100; ++i) {
                const Vector2D at = random.Inside({{-300, -200}, {300, 200}});
                canvas.DrawImage(sprite, Matrix3x3::Translation({std::round(at.X), std::round(at.Y)}));
                canvas.FillCircle(at, 7, colors::Red);
                canvas.DrawLine(at, at / 2, 4, LinearGradient{{}, at, {colors::Blue, colors::White}});
            }
            canvas.Clip(leaf);
            canvas.BeginGroup(0.5);
            canvas.FillPath(leaf, colors::Green);
            canvas.EndGroup();
            renderer.Render(canvas, image);
        }
    };
    drawLap();
    const std::size_t before = allocationCount;
    drawLap();
    drawLap();
    EXPECT_EQ(allocationCount, before);
}

TEST(SteadyFrame, PathsAllocateNothing) {
    std::vector<Vector2D> wave(5000);
    for (std::size_t i = 0; i < wave.size(); ++i) wave[i] = {0.05 * static_cast<double>(i) - 125, 20 * std::sin(i)};
    const Path kept = Path().AddPolygon(wave).AddCircle({}, 30);
    const Tiling tiling({kept});
    const std::array<Paint, 1> paints{colors::Green};
    const Stroke dashed{.Width = 3, .Cap = LineCap::Round, .Dashes = {7, 5}};
    Path refilled;

    Canvas canvas(Viewport{200, 100});
    Image image(200, 100);
    Renderer renderer({.Threads = 1});
    const auto countInOneFrame = [&] {
        const std::size_t before = allocationCount;
        refilled.Clear();
        refilled.AddPolyline(wave).AddRoundedRect({{0, 0}, {40, 20}}, 5);
        canvas.Clear();
        DrawGrid(canvas);
        canvas.FillPath(kept, colors::Red);
        canvas.StrokePath(kept, {.Join = LineJoin::Round}, colors::White);
        canvas.FillPath(refilled, colors::Blue);
        canvas.StrokePath(refilled, {}, colors::White);
        canvas.FillTiling(tiling, paints);
        canvas.StrokeCircle({0, 1e9}, 1e9, dashed, colors::White);
        canvas.StrokePolyline(wave, {}, colors::White);
        canvas.FillEllipse({}, {30, 10}, colors::Yellow);
        renderer.Render(canvas, image);
        return allocationCount - before;
    };
    EXPECT_GT(countInOneFrame(), 0);
    EXPECT_EQ(countInOneFrame(), 0);
    EXPECT_EQ(countInOneFrame(), 0);
}

TEST(SteadyFrame, AKeptStrokeWhoseWidthChangesAllocatesNothing) {
    const Path curve = Path().MoveTo({-50, 0}).CubicTo({0, 90}, {0, -90}, {50, 0});
    Canvas canvas(Viewport{200, 100});
    Image image(200, 100);
    Renderer renderer({.Threads = 1});
    for (int frame = 0; frame < 20; ++frame) {
        const std::size_t before = allocationCount;
        canvas.Clear();
        canvas.StrokePath(curve, {.Width = 8}, colors::Black);
        canvas.StrokePath(curve, {.Width = 4 + 0.05 * frame}, colors::White);
        renderer.Render(canvas, image);
        EXPECT_EQ(allocationCount > before, frame == 0) << frame;
    }
}

TEST(SteadyFrame, AMapsShapesAndTextAllocateNothing) {
    using enum ObjectShape;
    std::vector<Vector2D> star(50);
    for (int i = 0; i < 50; ++i) star[i] = 20 * Vector2D::FromAngle(151.2 * i);
    TileMap map({4, 4});
    MapLayer& layer = map.GetLayer(map.AddLayer({.Kind = LayerKind::Objects}));
    for (const ObjectShape shape : {Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text})
        layer.Objects.push_back(
            {.Shape = shape, .Size = {40, 20}, .Points = star, .Text = {"Hi", "A Long Family Name"}});

    Canvas canvas(Viewport{200, 100});
    const auto countInOneFrame = [&] {
        const std::size_t before = allocationCount;
        canvas.Clear();
        map.Draw(canvas, {.Shapes = true});
        return allocationCount - before;
    };
    EXPECT_GT(countInOneFrame(), 0);
    EXPECT_EQ(countInOneFrame(), 0);
    EXPECT_EQ(countInOneFrame(), 0);
}

}  // namespace
}  // namespace rostrum::test
