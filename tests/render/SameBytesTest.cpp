// One busy picture holds every fast path to account.
#include "render/RandomFrame.h"
#include "support/Golden.h"

namespace rostrum::test {
namespace {

TEST(SameBytes, OnEveryTargetAndThreadCountAndWithoutOcclusion) {
    ExpectSameBytesEverywhere(MakeRandomFrame(1283, 717, 1, 900));
}

TEST(SameBytes, AtOddSizes) {
    for (const auto& [width, height] : {std::pair{1, 1}, {3, 131}, {257, 2}, {63, 65}})
        ExpectSameBytesEverywhere(MakeRandomFrame(width, height, width, 60));
}

TEST(SameBytes, UnderHeavyOverdraw) { ExpectSameBytesEverywhere(MakeRandomFrame(260, 130, 2, 1500)); }

TEST(SameBytes, WhenTooMuchIsTranslucentToPlanAtOnce) {
    Canvas canvas = MakeRandomFrame(256, 128, 3, 50);
    Random random(4);
    for (int i = 0; i < 70; ++i) canvas.FillCircle(random.Inside({{100, 50}, {150, 80}}), 120, random.AnyColor(3));
    canvas.BeginGroup(0.5);
    canvas.FillCircle({50, 50}, 30, colors::Red);
    canvas.EndGroup();
    ExpectSameBytesEverywhere(canvas);
}

TEST(SameBytes, WhenPicturesArePaintedStraightIntoTheFrame) {
    const Texture picture(MakeNoise(150, 140, 8));
    for (const double zoom : {1.0, 2.0, 2.7}) {
        Canvas canvas = MakeScreen(601, 303);
        canvas.Transform(Matrix3x3::Placement({-7.3, -21}, 0, zoom));
        for (int i = 0; i < 12; ++i)
            canvas.DrawImage(picture, Matrix3x3::Translation({i % 4 * 150, i / 4 * 140}),
                             {.Sampling = Filter::Nearest, .Pivot = {0, 0}, .FlipX = i % 3 == 0});
        ExpectSameBytesEverywhere(canvas);
    }
}

TEST(SameBytes, WhenABlockLiesWithinFourTexelsEachWay) {
    Random random(12);
    Canvas canvas = MakeScreen(300, 150);
    for (int i = 0; i < 120; ++i) {
        const Texture picture(MakeNoise(1 + i % 11, 1 + i % 7 * i % 30, i));
        const double degrees = random.Between(0, 360);
        const Vector2D axis = Vector2D::FromAngle(degrees);
        const double scale = (std::abs(axis.X) + std::abs(axis.Y)) * (i % 2 == 0 ? 1.002 : 2.3);
        canvas.DrawImage(picture, Matrix3x3::Placement({i % 15 * 21, i / 15 * 21}, degrees, scale),
                         {.Sampling = Filter::Nearest, .FlipX = i % 3 == 0});
    }
    ExpectSameBytesEverywhere(canvas);
}

TEST(SameBytes, WhenATileIsAFewPlainShapes) {
    Random random(10);
    for (int i = 0; i < 12; ++i) {
        Canvas canvas = MakeScreen(530 + i, 400 - i, {10, 20, 30, 99});
        const Rect field{{-100, -100}, {630, 240}};  // the last row of tiles stays empty
        for (int shape = 0; shape < i; ++shape) {
            const Color color = random.AnyColor(shape % 2 == 0 ? 255 : 100);
            const Vector2D corners[] = {random.Inside(field), random.Inside(field), random.Inside(field)};
            canvas.SetBlendMode(static_cast<BlendMode>(random.Below(5)));
            if (shape % 3 == 0)
                canvas.FillRect(Rect::FromCentre(Vector2D{random.Below(130), random.Below(40)} * 4, {200, 96}), color);
            else
                canvas.FillPolygon(corners, color);
        }
        ExpectSameBytesEverywhere(canvas);
    }
}

TEST(SameBytes, WhenBlitsCrowdTogether) {
    Canvas blitted = MakeScreen(300, 150), sampled = MakeScreen(300, 150);
    Random random(9);
    for (const int side : {1, 2, 7, 32, 127, 128}) {
        const Image ring = MakeRing(side);
        const Texture upright(ring),
            mirrored(MakeImage(side, side, [&](int x, int y) { return ring.GetPixel(side - 1 - x, y); }));
        for (int i = 0; i < 100; ++i) {
            const Matrix3x3 corner =
                Matrix3x3::Translation({random.Below(300 + side) - side, random.Below(150 + side) - side});
            const double opacity = i % 5 == 0 ? 0.7 : 1;
            blitted.DrawImage(upright, corner, {.Opacity = opacity, .Pivot = {0, 0}});
            sampled.DrawImage(mirrored, corner, {.Opacity = opacity, .Pivot = {0, 0}, .FlipX = true});
        }
        EXPECT_TRUE(IsNear(Render(blitted), Render(sampled), 0)) << side;
    }
    ExpectSameBytesEverywhere(blitted);
}

TEST(SameBytes, OnceAClearBorderHasBeenFound) {
    Random random(11);
    for (int i = 0; i < 60; ++i) {
        const int border = i % 4, side = 40;
        const Image noise = MakeNoise(side, side, i);
        const Texture framed(MakeImage(side, side, [&](int x, int y) {
            return std::min({x, y, side - 1 - x, side - 1 - y}) < border ? colors::Transparent : noise.GetPixel(x, y);
        }));
        Canvas canvas = MakeScreen(50, 50, colors::Teal);
        canvas.SetBlendMode(static_cast<BlendMode>(i % 5));
        const Matrix3x3 placement = Matrix3x3::Placement({20, 20}, 7 * i + 1, random.Between(0.5, 1.3));
        canvas.DrawImage(framed, placement, {.Sampling = static_cast<Filter>(i % 3)});
        const Image first = Render(canvas);  // too few pixels yet to be worth an opacity map
        for (int frame = 0; frame < 30; ++frame) ASSERT_TRUE(IsNear(Render(canvas), first, 0)) << i;
    }
}

// The picture has no meaning of its own. It carries these bytes to other processors and compilers.
TEST(SameBytes, OnEveryProcessor) {
    EXPECT_TRUE(MatchesGolden(Render(MakeRandomFrame(400, 300, 5, 400)), "random-frame.png"));
}

TEST(SameBytes, WhenAPictureIsSqueezedToOneRow) {
    const Texture bar(
        MakeImage(1, 512, [](int, int y) { return y < 4 || y > 507 ? colors::Transparent : colors::White; }));
    for (const Texture& texture :
         {bar, Texture(MakeImage(1, 512, [](int, int y) { return y % 511 == 0 ? colors::Transparent : colors::White; }),
                       {.Mips = false})}) {
        Canvas canvas = MakeScreen(220, 9, colors::Black);
        canvas.DrawImage(texture, Rect{{10, 4}, {210, 5}});
        const Image first = Render(canvas);
        EXPECT_GT(first.GetPixel(100, 4).R, 240);
        for (int frame = 0; frame < 40; ++frame) ASSERT_TRUE(IsNear(Render(canvas), first, 0)) << frame;
    }
}

// ROSTRUM_RANDOM_FRAMES asks for more of them.
TEST(SameBytes, InRandomFramesWithExtremeNumbers) {
    const char* asked = std::getenv("ROSTRUM_RANDOM_FRAMES");
    const int frameCount = asked != nullptr ? std::stoi(asked) : 60;
    Renderer usedRenderer({.Threads = 3});
    Canvas usedCanvas(Viewport{1, 1});
    const RandomArt usedArt;
    for (int seed = 0; seed < frameCount && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Viewport screen{1 + random.Below(300), 1 + random.Below(160)};
        const int ratio = random.Below(5) == 0 ? 2 : 1;
        Canvas fresh(screen, screen.Width * ratio, screen.Height * ratio);
        RandomFrame(fresh, RandomArt(), seed, Numbers::Extreme).Draw(40);
        const Image plain = ExpectSameBytesEverywhere(fresh);

        usedCanvas.Resize(screen, screen.Width * ratio, screen.Height * ratio);
        RandomFrame(usedCanvas, usedArt, seed, Numbers::Extreme).Draw(40);
        EXPECT_TRUE(IsNear(usedRenderer.Render(usedCanvas), plain, 0)) << "with used objects";
    }
}

TEST(SameBytes, WhateverWasDrawnBefore) {
    Renderer used({.Threads = 2});
    static_cast<void>(used.Render(MakeRandomFrame(700, 300, 6, 300)));
    const Canvas canvas = MakeRandomFrame(300, 200, 7, 200);
    const Image first = Render(canvas);
    for (int frame = 0; frame < 3; ++frame) EXPECT_TRUE(IsNear(used.Render(canvas), first, 0));
}

}  // namespace
}  // namespace rostrum::test
