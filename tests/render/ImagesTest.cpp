#include "render/Drawing.h"

namespace rostrum::test {
namespace {

constexpr Filter Filters[] = {Filter::Nearest, Filter::Linear, Filter::Sharp};

Image DrawAlone(const Texture& texture, int width, int height, const Matrix3x3& placement,
                const ImageOptions& options = {}, Color background = colors::Transparent) {
    Canvas canvas(Viewport{width, height});
    canvas.Clear(background);
    canvas.SetCamera(Camera2D(-canvas.GetScreen().GetViewBounds().GetCentre()));  // the origin in the exact middle
    canvas.DrawImage(texture, placement, options);
    return Render(canvas);
}

Color Numbered(int number) { return {static_cast<std::uint8_t>(number), 0, 0}; }

TEST(Images, AtOneToOneEveryFilterCopiesTheSourceUpright) {
    const Image source = MakeNoise(301, 135, 1, false);
    for (const Filter filter : Filters) EXPECT_EQ(DrawAlone(Texture(source), 301, 135, {}, {filter}), source);
    Canvas screen = MakeScreen(301, 135);
    screen.DrawImage(Texture(source), Rect{{0, 0}, {301, 135}});
    EXPECT_EQ(Render(screen), source);
}

TEST(Images, AQuarterTurnLosesNoRow) {
    const Texture texture(MakeImage(3, 5, [](int x, int y) { return Numbered(3 * y + x); }));
    constexpr int Expected[3][5] = {{2, 5, 8, 11, 14}, {1, 4, 7, 10, 13}, {0, 3, 6, 9, 12}};
    for (const Filter filter : Filters)
        EXPECT_EQ(DrawAlone(texture, 5, 3, Matrix3x3::Rotation(90), {filter}),
                  MakeImage(5, 3, [&](int x, int y) { return Numbered(Expected[y][x]); }));
}

TEST(Images, ClippingDoesNotDistortAScaledSprite) {
    Canvas canvas = MakeScreen(40, 1);
    canvas.DrawImage(Texture(MakeImage(4, 1, [](int x, int) { return Numbered(x); })), Rect{{-5, 0}, {35, 10}},
                     {Filter::Nearest});
    EXPECT_EQ(Render(canvas),
              MakeImage(40, 1, [](int x, int) { return x < 35 ? Numbered((x + 5) / 10) : colors::Transparent; }));
}

TEST(Images, ClearTexelsLeaveNoDarkFringe) {
    const Texture texture(MakeImage(2, 1, [](int x, int) { return x == 0 ? colors::White : colors::Transparent; }));
    EXPECT_EQ(DrawAlone(texture, 31, 9, Matrix3x3::Scale(15), {}, colors::White), Image(31, 9, colors::White));
}

TEST(Images, AtlasNeighboursNeverBleed) {
    constexpr Color Green{0, 255, 0};
    const Image atlas =
        MakeImage(48, 48, [&](int x, int y) { return x / 16 == 1 && y / 16 == 1 ? Green : Color{255, 0, 255}; });
    const Texture cell(atlas, {16, 16, 16, 16});
    for (const Filter filter : Filters) {
        for (const double zoom : {1.9392626, 0.4, 0.11}) {
            for (const double degrees : {0.0, 17.0, 45.0, 90.0}) {
                const Image image =
                    DrawAlone(cell, 50, 50, Matrix3x3::Placement({-0.3, 0}, degrees, zoom), {filter}, Green);
                EXPECT_EQ(CountPixels(image, Green), 2500) << zoom << " at " << degrees;
            }
        }
    }
}

TEST(Images, LaidSideBySideShowNoSeam) {
    const Texture cell(Image(16, 16, colors::Green));
    Camera2D camera;
    camera.SetPosition({0.3, 0});
    for (const double zoom : {1.9392626, 1.0, 0.75, 0.3}) {
        camera.SetZoom(zoom);
        Canvas canvas(Viewport{60, 40});
        canvas.SetCamera(camera);
        for (int y = -8; y <= 8; ++y)
            for (int x = -8; x <= 8; ++x)
                canvas.DrawImage(cell, Matrix3x3::Translation({16 * x, 16 * y}), {.Opacity = 0.5});
        EXPECT_EQ(CountPixels(Render(canvas), colors::Green.Faded(0.5)), 2400) << zoom;
    }
}

/// A filter's result by its definition, in doubles. `texel` counts from the source's top left corner.
Pixel Evaluate(const Image& source, Vector2D texel, Filter filter, double scale, Extend beyond) {
    const auto fit = [&](int i, int size) {
        return beyond == Extend::Repeat ? (i % size + size) % size : std::clamp(i, 0, size - 1);
    };
    const double steepness = filter == Filter::Nearest ? 1e9 : filter == Filter::Sharp ? std::max(scale, 1.0) : 1;
    const int left = static_cast<int>(std::floor(texel.X - 0.5)), top = static_cast<int>(std::floor(texel.Y - 0.5));
    const double right = std::clamp((texel.X - left - 1) * steepness + 0.5, 0.0, 1.0);
    const double down = std::clamp((texel.Y - top - 1) * steepness + 0.5, 0.0, 1.0);
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto at = [&](int x, int y) -> double {
            return source.GetRow(fit(top + y, source.GetHeight()))[fit(left + x, source.GetWidth())] >> shift & 255;
        };
        result |= static_cast<Pixel>(std::lround(
                      std::lerp(std::lerp(at(0, 0), at(1, 0), right), std::lerp(at(0, 1), at(1, 1), right), down)))
                  << shift;
    }
    return result;
}

TEST(Images, FiltersFollowTheirDefinitions) {
    const Image source = MakeNoise(23, 17, 2, false);
    Random random(3);
    for (int i = 0; i < 36; ++i) {
        const Filter filter = Filters[i % 3];
        const Extend beyond = i / 3 % 2 == 0 ? Extend::Clamp : Extend::Repeat;
        const double scale = i < 30 ? random.Between(0.55, 9) : 1e6,
                     degrees = i / 6 % 2 == 0 ? random.Between(0, 360) : 0;
        // The corner between four texels stays in view at any scale.
        const Vector2D centre = random.Inside({{250, 0}, {270, 20}}) + scale * Vector2D{0.5, 0.5}.Rotated(degrees);
        Canvas canvas = MakeScreen(280, 20);
        canvas.FillRect({{0, 0}, {280, 20}},
                        Pattern{Texture(source), Matrix3x3::Placement(centre, degrees, scale), filter, beyond});
        Image expected(280, 20);
        for (int y = 0; y < 20; ++y)
            for (int x = 0; x < 280; ++x)
                expected.GetRow(y)[x] = Evaluate(
                    source, (Vector2D{x + 0.5, y + 0.5} - centre).Rotated(-degrees) / scale + Vector2D{11.5, 8.5},
                    filter, scale, beyond);
        // Nearest may pick the other texel where a pixel's centre is on their border.
        EXPECT_TRUE(IsNear(Render(canvas), expected, 2, filter == Filter::Nearest ? 0.01 : 0)) << "case " << i;
    }
}

TEST(Images, ATexelsBorderStaysInPlaceAtAnyZoom) {
    const Texture texture(MakeImage(8, 1, [](int x, int) { return Numbered(x < 5 ? 0 : 200); }));
    for (const double zoom : {1e2, 1e5, 1e9}) {
        for (const Filter filter : {Filter::Nearest, Filter::Sharp}) {
            const Image image = DrawAlone(texture, 800, 1, Matrix3x3::Placement({37.25 - zoom, 0}, 0, zoom), {filter});
            EXPECT_EQ(image.GetPixel(436, 0), Numbered(0)) << zoom;
            EXPECT_NEAR(image.GetPixel(437, 0).R, filter == Filter::Sharp ? 150 : 200, 1) << zoom;
            EXPECT_EQ(image.GetPixel(438, 0), Numbered(200)) << zoom;
        }
    }
}

TEST(Images, BelowHalfSizeEveryFilterReadsMipLevels) {
    const Image checks =
        MakeImage(63, 63, [](int x, int y) { return (x + y) % 2 == 0 ? colors::White : colors::Black; });
    for (const Filter filter : Filters)
        EXPECT_TRUE(IsNear(DrawAlone(Texture(checks), 8, 8, Matrix3x3::Placement({}, 10, 0.23), {filter}),
                           Image(8, 8, {128, 128, 128}), 1));
    const Image aliased =
        DrawAlone(Texture(checks, {.Mips = false}), 8, 8, Matrix3x3::Placement({}, 10, 0.23), {Filter::Nearest});
    EXPECT_EQ(CountPixels(aliased, colors::White) + CountPixels(aliased, colors::Black), 64);
}

TEST(Images, TurnedEdgesAreAsSmoothAsAPolygonsHalfAPixelFurtherOut) {
    const Matrix3x3 placement = Matrix3x3::Placement({0.2, 0.4}, 27, 3);
    Canvas polygon(Viewport{80, 80});
    polygon.Transform(placement);
    polygon.FillRect(Rect::FromCentre({}, {16, 10}).Grown(0.5 / 3), colors::White);
    for (const Filter filter : Filters)
        EXPECT_TRUE(
            IsNear(DrawAlone(Texture(Image(16, 10, colors::White)), 80, 80, placement, {filter}), Render(polygon), 32));
}

TEST(Images, TurnedNeighboursShowNoSeam) {
    const Texture cell(Image(16, 16, colors::White));
    Random random(8);
    for (int i = 0; i < 48; ++i) {
        const double zoom = std::array{1.0, 0.1, 0.37, 2.6}[i % 4];
        const double opacity = std::array{1.0, 1.0, 0.9, 0.5}[i / 4 % 4];
        Canvas canvas(Viewport{41, 30});
        canvas.Clear(colors::Black);
        canvas.SetCamera(Camera2D(random.Inside({{0, 0}, {16, 16}}), i < 4 ? 2 : random.Between(0, 360), zoom));
        const int reach = static_cast<int>(2 / zoom) + 2;
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x)
                canvas.DrawImage(cell, Matrix3x3::Translation({16 * x, 16 * y}),
                                 {Filters[i % 3], colors::White, opacity});
        // Where four translucent images meet, their edges can only be near to right.
        const auto shade = static_cast<std::uint8_t>(std::lround(255 * opacity));
        EXPECT_TRUE(IsNear(Render(canvas), Image(41, 30, {shade, shade, shade}), opacity == 1 ? 0 : 24)) << i;
    }
}

TEST(Images, ATinyTurnedImageKeepsItsArea) {
    const Image image = DrawAlone(Texture(Image(1, 1, colors::White)), 9, 9, Matrix3x3::Placement({0.3, 0}, 20, 0.8));
    int total = 0;
    for (const Pixel pixel : image.GetPixels()) total += static_cast<int>(pixel >> 24);
    EXPECT_NEAR(total, 0.8 * 0.8 * 255, 16);
}

/// Stretches a picture over a whole frame, with DrawImage or as two triangles.
Image Stretch(const Texture& texture, int width, int height, bool asTriangles) {
    Canvas canvas = MakeScreen(width, height);
    const Vertex2D corners[] = {{{0, 0}, colors::White, {0, 0}},
                                {{width, 0}, colors::White, {1, 0}},
                                {{width, height}, colors::White, {1, 1}},
                                {{0, height}, colors::White, {0, 1}}};
    if (asTriangles) {
        canvas.DrawTriangles(corners, std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3}, {texture});
    } else {
        canvas.DrawImage(texture, Rect{{0, 0}, {width, height}});
    }
    return ExpectSameBytesEverywhere(canvas);
}

TEST(Images, SqueezedStripesTurnToTheirMeanAndThoseAlongTheSqueezeStaySharp) {
    const auto stripe = [](int i) { return i / 2 % 2 == 0 ? colors::White : colors::Black; };
    const Texture upright(MakeImage(512, 512, [&](int x, int) { return stripe(x); }));
    const Texture level(MakeImage(512, 512, [&](int, int y) { return stripe(y); }));
    for (const bool asTriangles : {false, true}) {
        EXPECT_TRUE(IsNear(Stretch(upright, 50, 512, asTriangles), Image(50, 512, {128, 128, 128}), 1));
        EXPECT_TRUE(IsNear(Stretch(level, 512, 50, asTriangles), Image(512, 50, {128, 128, 128}), 1));
        EXPECT_TRUE(
            IsNear(Stretch(level, 50, 512, asTriangles), MakeImage(50, 512, [&](int, int y) { return stripe(y); }), 2));
    }
}

TEST(Images, TrianglesChooseTheSameMipLevel) {
    const Texture noise(MakeNoise(201, 128, 5));
    for (const auto& [width, height] : {std::pair{50, 128}, {201, 32}, {13, 64}, {100, 64}, {25, 16}, {300, 3}})
        EXPECT_TRUE(IsNear(Stretch(noise, width, height, true), Stretch(noise, width, height, false), 3)) << width;
}

TEST(Images, AnUpdatedTextureForgetsItsSqueezedLevels) {
    Texture texture(Image(64, 64, colors::Red));
    EXPECT_EQ(Stretch(texture, 4, 64, false), Image(4, 64, colors::Red));
    texture.Update(Image(300, 70, colors::Blue));
    EXPECT_EQ(Stretch(texture, 18, 70, false), Image(18, 70, colors::Blue));
    EXPECT_EQ(Stretch(texture, 1, 1, false), Image(1, 1, colors::Blue));
}

TEST(Images, PivotFlipTintAndOpacity) {
    const Texture texture(MakeImage(2, 2, [](int x, int y) { return Numbered(100 * y + 50 * x + 50); }));
    const Image pivoted = DrawAlone(texture, 4, 4, {}, {.Pivot = {0, 1}, .FlipX = true});
    EXPECT_EQ(pivoted.GetPixel(2, 0), Numbered(100));
    EXPECT_EQ(pivoted.GetPixel(3, 1), Numbered(150));
    EXPECT_EQ(CountPixels(pivoted, colors::Transparent), 12);
    EXPECT_EQ(DrawAlone(texture, 2, 2, {}, {.FlipY = true}).GetPixel(0, 0), Numbered(150));
    EXPECT_EQ(DrawAlone(texture, 2, 2, {}, {.Tint = {51, 0, 0}, .Opacity = 0.5}, colors::Black).GetPixel(1, 1),
              Numbered(20));
}

TEST(Images, ACallKeepsThePictureThatItWasGiven) {
    Canvas canvas = MakeScreen(3, 1);
    {
        Texture texture(Image(1, 1, colors::Red));
        const Texture copy = texture;
        int x = 0;
        for (const Color next : {colors::Green, colors::Blue, colors::White}) {
            canvas.DrawImage(copy, Matrix3x3::Translation({x++ + 0.5, 0.5}));
            texture.Update(Image(1, 1, next));
        }
    }
    const Image image = Render(canvas);
    EXPECT_EQ(image.GetPixel(0, 0), colors::Red);
    EXPECT_EQ(image.GetPixel(1, 0), colors::Green);
    EXPECT_EQ(image.GetPixel(2, 0), colors::Blue);
}

TEST(Images, ADeferredTextureIsPaintedOnceAndOnlyIfSeen) {
    int calls = 0;
    const Texture texture = Texture::Deferred(1, 1, [&](PixelView view) {
        ++calls;
        *view.Pixels = colors::Teal.ToPixel();
    });
    EXPECT_EQ(DrawAlone(texture, 1, 1, Matrix3x3::Translation({9, 9})), Image(1, 1));
    EXPECT_EQ(calls, 0);
    for (int i = 0; i < 2; ++i) EXPECT_EQ(DrawAlone(texture, 1, 1, {}), Image(1, 1, colors::Teal));
    EXPECT_EQ(calls, 1);
}

TEST(Images, ImpossibleSizesAreErrors) {
    EXPECT_THROW(Image(0, 5), Error);
    EXPECT_THROW(Image(60000, 60000), Error);
    EXPECT_THROW(Texture{Image()}, Error);
    EXPECT_THROW(Texture(Image(8, 8), Region{4, 4, 5, 4}), Error);
    EXPECT_THROW(Canvas(Viewport{-1, 5}), Error);
}

}  // namespace
}  // namespace rostrum::test
