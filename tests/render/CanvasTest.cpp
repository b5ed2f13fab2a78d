// The canvas's state, paints and compositing, and the renderer's targets.
#include "render/Drawing.h"

namespace rostrum::test {
namespace {

constexpr Rect Everything{{-1e4, -1e4}, {1e4, 1e4}};

TEST(Canvas, VerticesGoThroughTheTransformAndThenTheCamera) {
    Camera2D camera;
    camera.SetPosition({100, 50});
    camera.SetRotation(30);
    camera.SetZoom(2);
    Canvas canvas(Viewport{800, 600});
    canvas.SetCamera(camera);
    canvas.Push();
    canvas.Transform(Matrix3x3::Translation({100, 70}));
    canvas.Transform(Matrix3x3::Rotation(-90));
    canvas.FillCircle({0, 10}, 1, colors::Red);  // world (110, 70), view (37.32, 24.64)
    canvas.SetScreenSpace();
    canvas.FillRect({{0, 0}, {1, 1}}, colors::Green);
    canvas.Pop();
    canvas.FillCircle({100, 50}, 1, colors::Blue);
    const Image image = Render(canvas);
    EXPECT_EQ(image.GetPixel(437, 275), colors::Red);
    EXPECT_EQ(image.GetPixel(0, 0), colors::Green);
    EXPECT_EQ(image.GetPixel(400, 300), colors::Blue);
}

TEST(Canvas, MorePixelsShowTheSameView) {
    Canvas canvas(Viewport{40, 30}, 80, 60);
    canvas.FillRect({{0, 0}, {10, 5}}, colors::White);
    EXPECT_EQ(Render(canvas), MakeImage(80, 60, [](int x, int y) {
                  return x >= 40 && x < 60 && y >= 20 && y < 30 ? colors::White : colors::Transparent;
              }));
}

TEST(Canvas, ClearForgetsAllButTheCamera) {
    Camera2D camera;
    camera.SetZoom(3);
    Canvas canvas(Viewport{9, 9});
    canvas.SetCamera(camera);
    canvas.FillRect(Everything, colors::Red);
    canvas.Clip(Rect{{0, 0}, {0.1, 0.1}});
    canvas.BeginGroup(0.5);
    canvas.Clear(colors::Black);
    canvas.FillRect({{0, 0}, {1, 1}}, colors::White);
    const Image image = Render(canvas);
    EXPECT_EQ(CountPixels(image, colors::White), 9);
    EXPECT_EQ(CountPixels(image, colors::Black), 72);
}

TEST(Canvas, ViewportsSplitTheScreen) {
    Canvas canvas(Viewport{21, 10});
    canvas.SetViewport({.Width = 7, .Height = 10, .Scale = 1.5});
    canvas.FillRect(Everything, colors::Red);
    canvas.SetViewport({.Width = 7, .Height = 10, .Origin = {10.5, 0}, .Scale = 1.5});
    canvas.FillRect(Everything, colors::Blue);
    EXPECT_EQ(Render(canvas), MakeImage(21, 10, [](int x, int) { return x < 10 ? colors::Red : colors::Blue; }));
}

TEST(Canvas, ClipsIntersectAndEndAtPop) {
    Canvas canvas = MakeScreen(300, 40);
    canvas.Push();
    canvas.Clip(Rect{{3, 3}, {290, 30.5}});
    canvas.Clip(Path().AddRect({{0, 0}, {270, 40}}).AddRect({{10, 10}, {260, 20}}), FillRule::EvenOdd);
    canvas.FillRect(Everything, colors::White);
    canvas.Pop();
    canvas.FillRect({{0, 0}, {1, 1}}, colors::White);
    const Image expected = MakeImage(300, 40, [](int x, int y) {
        const bool inside = x >= 3 && x < 270 && y >= 3 && y <= 30, inHole = x >= 10 && x < 260 && y >= 10 && y < 20;
        return (inside && !inHole) || x + y == 0 ? colors::White.WithAlpha(y == 30 ? 128 : 255) : colors::Transparent;
    });
    EXPECT_TRUE(IsNear(Render(canvas), expected, 1));
}

TEST(Canvas, ShapesThatJustFitAClipLeaveNothingOutsideIt) {
    const Texture white(Image(8, 8, colors::White));
    const auto expectInside = [](const char* name, const auto& draw) {
        Canvas canvas = MakeScreen(24, 24);
        canvas.Clip(Rect{{0, 10}, {24, 24}});  // its top is in the middle of a row of blocks
        draw(canvas);
        const Image image = Render(canvas);
        EXPECT_EQ(std::ranges::count(image.GetPixels().first(24 * 10), Pixel{0}), 24 * 10) << name;
        EXPECT_EQ(image.GetPixel(12, 12), colors::White) << name;
    };
    expectInside("circle", [](Canvas& canvas) { canvas.FillCircle({12.5, 12}, 2, colors::White); });
    expectInside("line", [](Canvas& canvas) { canvas.DrawLine({11, 11.51}, {15, 15.51}, 4.24, colors::White); });
    expectInside("image", [&](Canvas& canvas) { canvas.DrawImage(white, Matrix3x3::Placement({12.5, 15.67}, 45)); });
}

TEST(Canvas, AGroupsClipHoldsItsSmallImages) {
    const Texture sprite(Image(40, 40, colors::Red));
    Canvas canvas = MakeScreen(300, 150);
    canvas.Clip(Rect{{0, 0}, {250, 120}});  // the image reaches three tiles that the clip does not
    canvas.BeginGroup();
    canvas.DrawImage(sprite, Matrix3x3::Translation({250, 120}));
    canvas.EndGroup();
    EXPECT_EQ(Render(canvas), MakeImage(300, 150, [](int x, int y) {
                  return x >= 230 && x < 250 && y >= 100 && y < 120 ? colors::Red : colors::Transparent;
              }));
}

TEST(Canvas, AGroupFadesAsOnePicture) {
    Canvas canvas = MakeScreen(3, 1, colors::Black);
    canvas.BeginGroup(0.4);
    canvas.FillRect({{0, 0}, {2, 1}}, Color{255, 0, 0});
    canvas.BeginGroup();
    canvas.FillRect({{1, 0}, {3, 1}}, Color{0, 255, 0});
    canvas.EndGroup();
    canvas.EndGroup();
    EXPECT_EQ(Render(canvas), MakeImage(3, 1, [](int x, int) { return x == 0 ? Color{102, 0, 0} : Color{0, 102, 0}; }));
}

TEST(Canvas, CopyingReachesNoFurtherThanItsGroupOrItsTiling) {
    Canvas canvas = MakeScreen(600, 300, colors::Blue);
    canvas.BeginGroup();
    canvas.SetBlendMode(BlendMode::Copy);
    canvas.BeginGroup();
    canvas.FillRect({{0, 0}, {10, 10}}, colors::Red);
    canvas.EndGroup();
    canvas.EndGroup();
    canvas.SetBlendMode(BlendMode::Copy);
    canvas.FillTiling(Tiling({Path().AddRect({{300, 200}, {309, 209}})}), std::vector<Paint>{colors::Red});
    canvas.BeginGroup(std::nan(""));
    canvas.FillRect(Everything, colors::Green);
    canvas.EndGroup();
    const Image image = Render(canvas);
    EXPECT_EQ(CountPixels(image, colors::Red), 181);
    EXPECT_EQ(CountPixels(image, colors::Blue), 600 * 300 - 181);
}

TEST(Canvas, UnpairedCallsAndEndlessNestingAreErrors) {
    Canvas canvas = MakeScreen(9, 9);
    EXPECT_THROW(canvas.Pop(), Error);
    EXPECT_THROW(canvas.EndGroup(), Error);
    for (int i = 0; i < 256; ++i) canvas.BeginGroup();
    EXPECT_THROW(canvas.BeginGroup(), Error);
    EXPECT_THROW(canvas.Pop(), Error);
    EXPECT_THROW(Render(canvas), Error);
    canvas.FillRect(Everything, colors::Red);
    for (int i = 0; i < 256; ++i) canvas.EndGroup();
    EXPECT_EQ(Render(canvas), Image(9, 9, colors::Red));
}

// The formulas of the W3C's Compositing and Blending, on premultiplied fractions.
double Composite(BlendMode mode, double s, double d, double sa, double da) {
    switch (mode) {
        case BlendMode::Over: return s + d * (1 - sa);
        case BlendMode::Copy: return s;
        case BlendMode::Add: return std::min(s + d, 1.0);
        case BlendMode::Multiply: return s * d + s * (1 - da) + d * (1 - sa);
        default: return s + d - s * d;
    }
}

TEST(Canvas, BlendModesFollowTheirFormulas) {
    const Image below = MakeNoise(32, 32, 1, false), above = MakeNoise(32, 32, 2, false);
    for (const BlendMode mode :
         {BlendMode::Over, BlendMode::Copy, BlendMode::Add, BlendMode::Multiply, BlendMode::Screen}) {
        Canvas canvas(Viewport{32, 32});
        canvas.DrawImage(Texture(below), Matrix3x3{});
        canvas.SetBlendMode(mode);
        canvas.DrawImage(Texture(above), Matrix3x3{});
        Image expected(32, 32);
        for (std::size_t i = 0; i < expected.GetPixels().size(); ++i) {
            const auto channel = [&](const Image& image, int shift) {
                return (image.GetPixels()[i] >> shift & 255) / 255.0;
            };
            for (int shift = 0; shift < 32; shift += 8) {
                const double value = Composite(mode, channel(above, shift), channel(below, shift), channel(above, 24),
                                               channel(below, 24));
                expected.GetPixels()[i] |= static_cast<Pixel>(std::lround(255 * value)) << shift;
            }
        }
        EXPECT_TRUE(IsNear(Render(canvas), expected, 1)) << static_cast<int>(mode);
    }
}

TEST(Canvas, GradientsFollowTheirDefinitions) {
    const auto expectShows = [](const Paint& paint, const auto& getColor) {
        Canvas canvas = MakeScreen(300, 20);
        canvas.FillRect(Everything, paint);
        EXPECT_TRUE(IsNear(Render(canvas),
                           MakeImage(300, 20, [&](int x, int y) { return getColor(Vector2D{x + 0.5, y + 0.5}); }), 1));
    };
    using colors::Blue, colors::Red, colors::White;
    expectShows(LinearGradient{{20, 0}, {220, 100}, {Red, Blue}},
                [](Vector2D p) { return Mix(Red, Blue, (2 * (p.X - 20) + p.Y) / 500); });
    expectShows(LinearGradient{{0, 0}, {70, 0}, {Red, Blue}, Extend::Repeat},
                [](Vector2D p) { return Mix(Red, Blue, std::fmod(p.X / 70, 1)); });
    expectShows(RadialGradient{{250, 5}, 90, {Red, colors::Transparent}},
                [](Vector2D p) { return Red.Faded(1 - Distance(p, {250, 5}) / 90); });
    expectShows(LinearGradient{{0, 0}, {200, 0}, {{1, White}, {0.25, Red}, {0.5, Blue}, {0.5, Red}}},
                [](Vector2D p) { return p.X < 100 ? Mix(Red, Blue, p.X / 50 - 1) : Mix(Red, White, p.X / 100 - 1); });
}

TEST(Renderer, WritesOnlyItsOwnPixelsAtAnyStride) {
    Canvas canvas(Viewport{19, 7});
    const Image source = MakeNoise(19, 7, 3);
    canvas.DrawImage(Texture(source), canvas.GetVisibleBounds());
    Image memory(25, 9, colors::Purple);
    Renderer renderer;
    renderer.Render(canvas, PixelView{&memory.GetRow(7)[2], 19, 7, -100});
    const auto upsideDown = [&](int x, int y) {
        return x >= 2 && x < 21 && y >= 1 && y < 8 ? source.GetPixel(x - 2, 7 - y) : colors::Purple;
    };
    EXPECT_EQ(memory, MakeImage(25, 9, upsideDown));
    EXPECT_THROW(renderer.Render(canvas, memory), Error);
    EXPECT_THROW(renderer.Render(canvas, PixelView{memory.GetPixels().data(), 19, 7, 25}), Error);
}

}  // namespace
}  // namespace rostrum::test
