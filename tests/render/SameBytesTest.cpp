// One busy picture holds every fast path to account.
#include "raster/Targets.h"
// Highway must see the targets first.
#include <hwy/targets.h>

#include "render/Drawing.h"

namespace rostrum::test {
namespace {

/// A ring with an opaque band, a soft rim and a hole, so that a silhouette has every kind of cell.
Image MakeRing(int side) {
    const Image noise = MakeNoise(side, side, side);
    return MakeImage(side, side, [&](int x, int y) {
        const double radius = Distance({x + 0.5, y + 0.5}, Vector2D{side, side} / 2) / side;
        return noise.GetPixel(x, y).Faded(std::min(0.5 - radius, radius - 0.12) * 20);
    });
}

/// Draws with no sine or cosine, which are the C library's and may differ between machines. No call has two random
/// arguments outside braces, since compilers evaluate those in different orders.
class Fairground {
public:
    Fairground(int width, int height, std::uint64_t seed)
        : m_canvas(MakeScreen(width, height, {20, 30, 40, 200})), m_random(seed) {}

    Canvas Draw(int count) && {
        for (int i = 0; i < count; ++i) DrawSomething(2);
        return std::move(m_canvas);
    }

private:
    template <class Enum>
    Enum Any(int count) {
        return static_cast<Enum>(m_random.Below(count));
    }
    Vector2D Near(double reach) { return m_random.Inside(Rect{}.Grown(reach)); }
    Color AnyColor() {
        return m_random.AnyColor(static_cast<std::uint8_t>(m_random.Below(3) == 0 ? m_random.Below(256) : 255));
    }
    const Texture& AnyTexture() { return m_textures[m_random.Below(4)]; }

    Matrix3x3 AnyPlacement() {
        const Vector2D axis = Near(m_random.Below(3) == 0 ? 0.3 : 2);
        switch (m_random.Below(4)) {
            case 0: return {};
            case 1: return Matrix3x3::Scale(axis);
            case 2: return Matrix3x3::FromAxes(axis, Near(2));
            default: return Matrix3x3::FromAxes(axis, axis.Perpendicular());
        }
    }

    Paint AnyPaint() {
        const ColorRamp ramp = m_random.Below(2) == 0 ? ColorRamp{AnyColor(), AnyColor()} : m_ramp;
        switch (m_random.Below(8)) {
            case 0: return LinearGradient{Near(40), Near(40), ramp, Any<Extend>(2)};
            case 1: return RadialGradient{Near(20), m_random.Between(1, 60), ramp, Any<Extend>(2)};
            case 2: return Pattern{AnyTexture(), AnyPlacement(), Any<Filter>(3), Any<Extend>(2)};
            default: return AnyColor();
        }
    }

    Path AnyPath(double size) {
        const Vector2D p[] = {Near(size), Near(size), Near(size), Near(size), Near(size), Near(size)};
        return Path().MoveTo(p[0]).CubicTo(p[1], p[2], p[3]).LineTo(p[4]).LineTo(p[5]);
    }

    void DrawSomething(int depth) {
        m_canvas.Push();
        m_canvas.SetScreenSpace();
        const Vector2D place = m_random.Inside(m_canvas.GetVisibleBounds().Grown(20));
        m_canvas.Transform(Matrix3x3::Translation(
            m_random.Below(2) == 0 ? place : Vector2D{std::floor(place.X), std::floor(place.Y)}));
        if (m_random.Below(6) == 0) m_canvas.SetBlendMode(Any<BlendMode>(5));
        m_canvas.SetAntialiasing(m_random.Below(8) != 0);
        const double size = m_random.Below(10) == 0 ? 300 : m_random.Between(0.2, 50);
        const Vector2D from = Near(size), to = Near(size);
        const Paint paint = AnyPaint();
        const Path path = AnyPath(size);
        switch (m_random.Below(depth > 0 ? 13 : 10)) {
            case 0: m_canvas.FillPolygon({from, to, Near(size)}, paint); break;
            case 1: m_canvas.FillCircle({}, size / 2, paint); break;
            case 2: m_canvas.FillRect(Rect::FromCorners(from, to), paint); break;
            case 3: m_canvas.DrawLine(from, to, m_random.Between(0.1, 6), paint); break;
            case 4: m_canvas.FillPath(path, paint, Any<FillRule>(2)); break;
            case 5: m_canvas.FillTiling(Tiling({path, AnyPath(size)}), std::vector<Paint>{paint, colors::Teal}); break;
            case 6: m_canvas.StrokePath(path, {.Width = m_random.Between(0.1, 9)}, paint); break;
            case 7:
                m_canvas.Transform(AnyPlacement());
                m_canvas.FillRoundedRect(Rect::FromCorners(from, to), m_random.Between(0, 12), paint);
                break;
            case 10:
                m_canvas.Clip(AnyPath(4 * size));
                DrawSeveral(depth - 1);
                break;
            case 11:
                m_canvas.Clip(Rect::FromCentre({}, Vector2D{3, 2} * size));
                DrawSeveral(depth - 1);
                break;
            case 12:
                m_canvas.Clip(Rect{}.Grown(60));
                m_canvas.BeginGroup(m_random.Between(0.2, 1.2));
                DrawSeveral(depth - 1);
                m_canvas.EndGroup();
                break;
            default:
                m_canvas.Transform(AnyPlacement());
                const Texture& texture = AnyTexture();
                m_canvas.DrawImage(
                    texture, Matrix3x3{},
                    {.Sampling = Any<Filter>(3), .Tint = m_random.Below(4) == 0 ? AnyColor() : colors::White});
        }
        m_canvas.Pop();
    }

    void DrawSeveral(int depth) {
        for (int i = m_random.Below(5); i > 0; --i) DrawSomething(depth);
    }

    Canvas m_canvas;
    Random m_random;
    ColorRamp m_ramp{{0, colors::Red}, {0.3, colors::Blue}, {0.3, colors::White}, {1, colors::Green}};
    Texture m_textures[4] = {Texture(MakeRing(64)), Texture(MakeRing(201)), Texture(MakeNoise(37, 23, 1)),
                             Texture(MakeNoise(5, 9, 2, false))};
};

void ExpectSameBytesEverywhere(const Canvas& canvas) {
    const Image plain = Render(canvas, {.Threads = 1, .Occlusion = false});
    for (const int threads : {1, 2, 7})
        EXPECT_TRUE(IsNear(Render(canvas, {.Threads = threads}), plain, 0)) << threads << " threads";
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_TRUE(IsNear(Render(canvas), plain, 0)) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(SameBytes, OnEveryTargetAndThreadCountAndWithoutOcclusion) {
    ExpectSameBytesEverywhere(Fairground(1283, 717, 1).Draw(900));
}

TEST(SameBytes, AtOddSizes) {
    for (const auto& [width, height] : {std::pair{1, 1}, {3, 131}, {257, 2}, {63, 65}})
        ExpectSameBytesEverywhere(Fairground(width, height, width).Draw(60));
}

TEST(SameBytes, UnderHeavyOverdraw) { ExpectSameBytesEverywhere(Fairground(260, 130, 2).Draw(1500)); }

TEST(SameBytes, WhenTooMuchIsTranslucentToDecideAtOnce) {
    Canvas canvas = Fairground(256, 128, 3).Draw(50);
    Random random(4);
    for (int i = 0; i < 70; ++i) canvas.FillCircle(random.Inside({{100, 50}, {150, 80}}), 120, random.AnyColor(3));
    canvas.BeginGroup(0.5);
    canvas.FillCircle({50, 50}, 30, colors::Red);
    canvas.EndGroup();
    ExpectSameBytesEverywhere(canvas);
}

TEST(SameBytes, WhenPicturesAreCopiedStraightToTheFrame) {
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

TEST(SameBytes, WhenStampsCrowdTogether) {
    Canvas stamped = MakeScreen(300, 150), sampled = MakeScreen(300, 150);
    Random random(9);
    for (const int side : {1, 2, 7, 32, 127, 128}) {
        const Image ring = MakeRing(side);
        const Texture upright(ring),
            mirrored(MakeImage(side, side, [&](int x, int y) { return ring.GetPixel(side - 1 - x, y); }));
        for (int i = 0; i < 100; ++i) {
            const Matrix3x3 corner =
                Matrix3x3::Translation({random.Below(300 + side) - side, random.Below(150 + side) - side});
            const double opacity = i % 5 == 0 ? 0.7 : 1;
            stamped.DrawImage(upright, corner, {.Opacity = opacity, .Pivot = {0, 0}});
            sampled.DrawImage(mirrored, corner, {.Opacity = opacity, .Pivot = {0, 0}, .FlipX = true});
        }
        EXPECT_TRUE(IsNear(Render(stamped), Render(sampled), 0)) << side;
    }
    ExpectSameBytesEverywhere(stamped);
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
        const Image first = Render(canvas);  // too few pixels yet to be worth tracing a silhouette
        for (int frame = 0; frame < 30; ++frame) ASSERT_TRUE(IsNear(Render(canvas), first, 0)) << i;
    }
}

// The digest has no meaning of its own. It carries this picture's bytes to other processors and compilers.
TEST(SameBytes, OnEveryProcessor) {
    std::uint64_t digest = 0;
    const Image image = Render(Fairground(400, 300, 5).Draw(400));
    for (const Pixel pixel : image.GetPixels()) digest = (digest ^ pixel) * 0x100000001B3;
    EXPECT_EQ(digest, 18182889502427109846U);
}

TEST(SameBytes, WhateverWasDrawnBefore) {
    Renderer used({.Threads = 2});
    static_cast<void>(used.Render(Fairground(700, 300, 6).Draw(300)));
    const Canvas canvas = Fairground(300, 200, 7).Draw(200);
    const Image first = Render(canvas);
    for (int frame = 0; frame < 3; ++frame) EXPECT_TRUE(IsNear(used.Render(canvas), first, 0));
}

}  // namespace
}  // namespace rostrum::test
