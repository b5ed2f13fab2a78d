// Upright boxes and pictures, which are painted whole, against the plain way and against texels picked by hand.
#include "render/Drawing.h"

namespace rostrum::test {
namespace {

/// Boxes of every kind and size, and nothing else, so that tiles are painted in the frame.
void DrawBoxes(Canvas& canvas, Random& random, int count) {
    const Texture textures[] = {Texture(MakeNoise(70, 50, 1)), Texture(MakeNoise(150, 9, 2, false)),
                                Texture(MakeRing(21))};
    const Rect screen = canvas.GetScreen().GetBounds();
    for (int i = 0; i < count; ++i) {
        const auto saved = canvas.Save();
        const Vector2D anywhere = random.Inside(screen.Grown(30));
        const Vector2D corner{std::floor(anywhere.X), std::floor(anywhere.Y)};
        const Vector2D size = random.Inside({{0.1, 0.1}, i % 9 == 0 ? Vector2D{400, 200} : Vector2D{40, 40}});
        const Color color = random.AnyColor(static_cast<std::uint8_t>(i % 3 == 0 ? 120 : 255));
        constexpr BlendMode Modes[] = {BlendMode::Copy, BlendMode::Add, BlendMode::Multiply, BlendMode::Screen};
        if (random.Below(3) == 0) canvas.SetBlendMode(Modes[random.Below(4)]);
        if (random.Below(8) == 0) canvas.Clip(Rect{corner + Vector2D{2, 3}, corner + Vector2D{19, 30}});
        ImageOptions options{.Sampling = Filter::Nearest, .Tint = i % 4 == 0 ? color : colors::White, .Pivot = {0, 0}};
        const Texture& texture = textures[random.Below(3)];
        const Rect onWholePixels{corner, corner + Vector2D{std::ceil(size.X), std::ceil(size.Y)}};
        const double scale = 1 + i % 3 * 0.7;
        const int kind = random.Below(7);
        if (kind == 0) canvas.FillRect({anywhere, anywhere + size}, color);
        if (kind == 1) canvas.FillRect(onWholePixels, color);
        if (kind == 2) canvas.DrawLine(anywhere, anywhere + Vector2D{0, size.Y}, size.X / 9, color);
        if (kind == 4) options.Source = Region{3, 1, 17, 7};
        if (kind == 5) options.FlipX = i % 2 == 0;
        if (kind >= 3 && kind <= 5)
            canvas.DrawImage(texture, Matrix3x3::Placement(corner, 0, kind == 5 ? scale : 1), options);
        if (kind == 6)
            canvas.FillRect(onWholePixels, Pattern{texture, Matrix3x3::Placement(anywhere, 0, scale), Filter::Nearest});
    }
}

TEST(Boxes, GiveTheSameBytesInTheFrameInBlocksAndPlanned) {
    Random random(1);
    for (const int count : {0, 3, 30, 150, 900}) {
        for (const int width : {528, 531}) {
            Canvas canvas = MakeScreen(width, 150, {10, 20, 30, 200});
            DrawBoxes(canvas, random, count);
            ExpectSameBytesEverywhere(canvas);
            canvas.FillCircle({250, 128}, 20, colors::Red.Faded(0.5));
            DrawBoxes(canvas, random, count / 3);
            ExpectSameBytesEverywhere(canvas);
        }
    }
}

TEST(Boxes, GiveTheSameBytesUnderAFewOtherShapes) {
    Random random(3);
    for (int round = 0; round < 12; ++round) {
        Canvas canvas = MakeScreen(272, 129 + round, {10, 20, 30, 200});
        DrawBoxes(canvas, random, 20);
        for (int shape = 0; shape <= round % 4; ++shape) {
            const Vector2D centre = random.Inside({{0, 90}, {272, 140}});
            const auto saved = canvas.Save();
            canvas.SetBlendMode(round % 3 == 0 ? BlendMode::Multiply : BlendMode::Over);
            if (shape == 2) canvas.BeginGroup(0.5);
            canvas.FillCircle(centre, random.Between(3, 25), random.AnyColor(shape % 2 == 0 ? 255 : 90));
            canvas.FillRect({centre, centre + Vector2D{30, 9}}, random.AnyColor(150));
        }
        ExpectSameBytesEverywhere(canvas);
    }
}

TEST(Boxes, GiveTheSameBytesInACrowdFromAnAtlasAtAnyDepth) {
    const Texture atlas(MakeRing(64));
    Random random(4);
    Canvas canvas = MakeScreen(272, 130, colors::Teal);
    for (const int more : {100, 300, 1200}) {
        for (int i = 0; i < more; ++i) {
            const Region source{32 * (i % 2), 32 * (i / 2 % 2), 32, 32};
            canvas.DrawImage(atlas, random.Inside({{0, 0}, {272, 130}}),
                             {.Sampling = Filter::Nearest, .Source = source});
        }
        ExpectSameBytesEverywhere(canvas);
    }
}

TEST(Boxes, APartOfAPictureIsAddedTexelForPixel) {
    const Image picture = MakeNoise(40, 30, 5);
    const Region source{7, 4, 20, 10};
    constexpr Color Ground{90, 0, 200};
    for (const int left : {-5, 0, 13, 250, 260}) {
        Canvas canvas = MakeScreen(272, 8, Ground);
        canvas.SetBlendMode(BlendMode::Add);
        canvas.DrawImage(Texture(picture), Rect{{left, -3}, {left + 20, 7}}, {.Source = source});
        const Image expected = MakeImage(272, 8, [&](int x, int y) {
            if (x < left || x >= left + 20 || y >= 7) return Ground;
            const Color texel = picture.GetPixel(source.X + x - left, source.Y + y + 3);
            const auto add = [](int a, int b) { return static_cast<std::uint8_t>(std::min(a + b, 255)); };
            return Color{add(texel.R, Ground.R), add(texel.G, Ground.G), add(texel.B, Ground.B)};
        });
        EXPECT_TRUE(IsNear(ExpectSameBytesEverywhere(canvas), expected, 0)) << left;
    }
}

TEST(Boxes, GiveTheSameBytesAsLayersAcrossTheFrame) {
    const Texture opaque(MakeNoise(700, 300, 3));
    const Texture veil(MakeNoise(700, 300, 4, false));
    for (const int width : {16, 256, 656, 660}) {
        Canvas canvas = MakeScreen(width, 290, colors::Teal);
        canvas.DrawImage(opaque, Matrix3x3::Translation({-3, 5}), {.Pivot = {0, 0}});
        canvas.FillRect({{0, 61}, {700, 202}}, colors::Red.Faded(0.3));
        canvas.DrawImage(veil, Matrix3x3::Translation({-20, -90}), {.Opacity = 0.6, .Pivot = {0, 0}});
        ExpectSameBytesEverywhere(canvas);
        canvas.FillRect({{-9, 130}, {700, 255}}, colors::Blue);
        EXPECT_EQ(ExpectSameBytesEverywhere(canvas).GetPixel(width - 1, 254), colors::Blue);
    }
}

TEST(Boxes, LeaveTheMemoryRoundTheTargetAlone) {
    Random random(2);
    Canvas canvas = MakeScreen(48, 21, colors::Blue);
    DrawBoxes(canvas, random, 20);
    Image memory(80, 40, colors::Red);
    Renderer().Render(canvas, memory.GetView().Crop({5, 7, 48, 21}));
    const Image alone = Render(canvas);
    const Image expected = MakeImage(80, 40, [&](int x, int y) {
        return x >= 5 && x < 53 && y >= 7 && y < 28 ? alone.GetPixel(x - 5, y - 7) : colors::Red;
    });
    EXPECT_TRUE(IsNear(memory, expected, 1));  // a translucent pixel is rounded on its way through Color
}

/// The red of a repeating picture at a place in texels, mixed between the four round it.
double MixRed(const Image& image, Vector2D place) {
    const auto getRed = [&](double x, double y) {
        const auto wrap = [](double at, int size) { return static_cast<int>(at - size * std::floor(at / size)); };
        return image.GetPixel(wrap(x, image.GetWidth()), wrap(y, image.GetHeight())).R;
    };
    const Vector2D first{std::floor(place.X - 0.5), std::floor(place.Y - 0.5)};
    const Vector2D share = place - first - Vector2D{0.5, 0.5};
    const auto mixRow = [&](double y) { return std::lerp(getRed(first.X, y), getRed(first.X + 1, y), share.X); };
    return std::lerp(mixRow(first.Y), mixRow(first.Y + 1), share.Y);
}

void ExpectPatternsToRepeat(int width) {
    for (const int side : {1, 2, 3, 5, 9, 17, 38}) {
        const Image picture = MakeNoise(side, side + 1, side);
        for (const double scale : {1.0, -1.0, 0.5, -0.625, 4.0}) {
            for (const Filter filter : {Filter::Nearest, Filter::Linear}) {
                const Vector2D centre{7.3, 2.1};
                const Matrix3x3 placement = Matrix3x3::FromAxes({scale, 0}, {0, scale}, centre);
                Canvas canvas = MakeScreen(width, 11);
                canvas.FillRect({{0, 0}, {width, 11}}, Pattern{Texture(picture), placement, filter});
                const Image drawn = ExpectSameBytesEverywhere(canvas);
                double worst = 0;
                for (int i = 0; i < width * 11; ++i) {
                    const int x = i % width;
                    const int y = i / width;
                    Vector2D place = (Vector2D{x + 0.5, y + 0.5} - centre) / scale + Vector2D{side, side + 1} / 2;
                    if (filter == Filter::Nearest) place = {std::floor(place.X) + 0.5, std::floor(place.Y) + 0.5};
                    worst = std::max(worst, std::abs(drawn.GetPixel(x, y).R - MixRed(picture, place)));
                }
                EXPECT_LE(worst, filter == Filter::Nearest ? 0 : 3) << side << " at " << scale << " in " << width;
            }
        }
    }
}

TEST(Boxes, AnUprightPatternRepeatsAtAnySizeAndScale) {
    ExpectPatternsToRepeat(270);  // its last tile is painted in blocks
    ExpectPatternsToRepeat(272);  // and this one's in the frame
}

// Coordinates in a wide pattern are large, and so coarse, where it starts again.
TEST(Boxes, APatternOfAnyWidthGivesTheSameBytesWhereItStartsAgain) {
    Random random(5);
    Renderer quick({.Threads = 1});
    Renderer plain({.Threads = 1, .Occlusion = false});
    for (const int width : {4, 15, 16, 18, 31, 33, 30000}) {
        const Texture texture(MakeNoise(width, 2, width, width % 2 == 0));
        for (int i = 0; i < 600; ++i) {
            const double scale = (i % 2 == 0 ? 1 : -1) * (1 + std::pow(10, random.Between(-5, 1)));
            const Vector2D centre{random.Between(0, 256) + scale * width / 2, 0};
            Canvas canvas = MakeScreen(256, 3);
            const Pattern pattern{texture, Matrix3x3::FromAxes({scale, 0}, {0, 1}, centre), Filter::Nearest};
            canvas.FillRect({{i % 20, 0}, {256, 3}}, pattern);
            ASSERT_TRUE(IsNear(quick.Render(canvas), plain.Render(canvas), 0)) << width << " at " << scale;
        }
    }
}

// Floats are coarser at the right of a tile than at its left, so neighbours can round to either side of a texel.
TEST(Boxes, AtHalfSizeRoundingNeverPicksTheWrongTexel) {
    const Image picture = MakeNoise(7, 1, 1);
    const Texture texture(picture);
    Renderer renderer({.Threads = 1});
    for (const double scale : {0.5, -0.5, 0.5000001}) {
        double worst = 0;
        for (int step = -100; step < 100; ++step) {
            const Vector2D centre{0.5 + 1.0 / 512 + step * 5e-7, 0.5};  // half a step of the filter from a texel
            Canvas canvas = MakeScreen(256, 1);
            canvas.FillRect({{0, 0}, {256, 1}}, Pattern{texture, Matrix3x3::FromAxes({scale, 0}, {0, 1}, centre)});
            const Image drawn = renderer.Render(canvas);
            for (int x = 0; x < 256; ++x) {
                const double expected = MixRed(picture, {(x + 0.5 - centre.X) / scale + 3.5, 0.5});
                worst = std::max(worst, std::abs(drawn.GetPixel(x, 0).R - expected));
            }
        }
        EXPECT_LE(worst, 3) << scale;
    }
}

TEST(Boxes, AHairOverOneToOneGiveTheSameBytes) {
    const Texture texture(MakeNoise(300, 1, 1));
    Renderer quick({.Threads = 1});
    Renderer plain({.Threads = 1, .Occlusion = false});
    for (const double scale : {1.00000006, 1.000001, 1.00011, 1.0102}) {
        for (int step = -60; step < 60; ++step) {
            const Vector2D corner{0.5 + 1.0 / 1024 + step * 3e-7, 0};  // each pixel reads a border between texels
            Canvas canvas = MakeScreen(256, 1);
            canvas.DrawImage(texture, Matrix3x3::FromAxes({scale, 0}, {0, 2}, corner),
                             {.Sampling = Filter::Nearest, .Pivot = {0, 0}});
            ASSERT_TRUE(IsNear(quick.Render(canvas), plain.Render(canvas), 0)) << scale << ", " << step;
        }
    }
}

TEST(Boxes, AThinPictureKeepsItsSmoothEdgesAtOneToOne) {
    const Texture white(Image(1, 1, colors::White));
    for (const Vector2D size : {Vector2D{1, 8}, Vector2D{8, 1}, Vector2D{1, 1}}) {
        Canvas picture = MakeScreen(12, 12);
        Canvas box = MakeScreen(12, 12);
        const Rect rect{{2.25, 2.25}, Vector2D{2.25, 2.25} + size};
        picture.DrawImage(white, rect, {.Sampling = Filter::Nearest});
        box.FillRect(rect, colors::White);
        EXPECT_TRUE(IsNear(Render(picture), Render(box), 1));
    }
}

}  // namespace
}  // namespace rostrum::test
