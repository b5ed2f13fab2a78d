// Blend modes, gradients and the options of images, against their definitions in doubles.
#include <rostrum/render/Guides.h>

#include "image/BlendTraits.h"
#include "render/Drawing.h"

namespace rostrum::test {
namespace {

/// The function B of W3C's Compositing and Blending, for the backdrop b and the source s.
double MixByW3c(BlendMode mode, double b, double s) {
    using enum BlendMode;
    switch (mode) {
        case Multiply: return b * s;
        case Screen: return b + s - b * s;
        case Overlay: return MixByW3c(HardLight, s, b);
        case Darken: return std::min(b, s);
        case Lighten: return std::max(b, s);
        case ColorDodge: return b == 0 ? 0 : s == 1 ? 1 : std::min(1.0, b / (1 - s));
        case ColorBurn: return b == 1 ? 1 : s == 0 ? 0 : 1 - std::min(1.0, (1 - b) / s);
        case HardLight: return s <= 0.5 ? MixByW3c(Multiply, b, 2 * s) : MixByW3c(Screen, b, 2 * s - 1);
        case SoftLight:
            if (s <= 0.5) return b - (1 - 2 * s) * b * (1 - b);
            return b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b)) - b);
        case Difference: return std::abs(b - s);
        case Exclusion: return b + s - 2 * b * s;
        default: return s;
    }
}

Pixel BlendByW3c(BlendMode mode, Pixel source, Pixel backdrop) {
    const double sa = (source >> 24) / 255.0;
    const double ba = (backdrop >> 24) / 255.0;
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double s = (source >> shift & 255) / 255.0;
        const double b = (backdrop >> shift & 255) / 255.0;
        const double mix = shift == 24 || sa * ba == 0 ? 1 : MixByW3c(mode, b / ba, s / sa);
        double value = s * (1 - ba) + b * (1 - sa) + sa * ba * mix;
        if (mode == BlendMode::Copy) value = s;
        if (mode == BlendMode::Add) value = std::min(s + b, 1.0);
        if (mode == BlendMode::Erase) value = b * (1 - sa);
        if (mode == BlendMode::Keep) value = b * sa;
        if (mode == BlendMode::Within) value = s * ba;
        result |= static_cast<Pixel>(std::lround(255 * value)) << shift;
    }
    return result;
}

TEST(BlendModes, FollowTheirFormulas) {
    Random random(1);
    const auto anyByte = [&] {
        return static_cast<std::uint8_t>(random.Below(3) == 0 ? 255 * random.Below(2) : random.Below(256));
    };
    const auto anyColor = [&](int, int) { return Color{anyByte(), anyByte(), anyByte(), anyByte()}; };
    const Image backdrop = MakeImage(64, 40, anyColor);
    const Image source = MakeImage(64, 40, anyColor);
    for (int number = 0; number < BlendModeCount; ++number) {
        const auto mode = static_cast<BlendMode>(number);
        Canvas canvas = MakeScreen(64, 40);
        canvas.DrawImage(Texture(backdrop), {32, 20});
        canvas.SetBlendMode(mode);
        canvas.DrawImage(Texture(source), {32, 20});
        Image expected(64, 40);
        std::ranges::transform(source.GetPixels(), backdrop.GetPixels(), expected.GetPixels().begin(),
                               [mode](Pixel s, Pixel b) { return BlendByW3c(mode, s, b); });
        EXPECT_TRUE(IsNear(ExpectSameBytesEverywhere(canvas), expected, 2)) << number;
    }
}

TEST(BlendModes, KeepClearsAllOutsideTheShapeButInsideTheClip) {
    for (const double shapeX : {4.0, 400.0}) {
        Canvas canvas = MakeScreen(12, 1, colors::Red);
        canvas.Clip(Rect{{2, 0}, {10, 1}});
        canvas.SetBlendMode(BlendMode::Keep);
        canvas.FillRect({{shapeX, 0}, {shapeX + 2, 1}}, colors::Blue);
        EXPECT_EQ(ExpectSameBytesEverywhere(canvas), MakeImage(12, 1, [&](int x, int) {
                      return x < 2 || x >= 10 || (x >= shapeX && x < shapeX + 2) ? colors::Red : colors::Transparent;
                  }));
    }
}

Color EvaluateRamp(std::span<const ColorStop> stops, double t, Extend beyond) {
    if (beyond == Extend::Repeat) t -= std::floor(t);
    if (beyond == Extend::Reflect) t = std::abs(t - 2 * std::round(t / 2));
    const auto after = std::ranges::upper_bound(stops, t, {}, &ColorStop::Offset);
    if (after == stops.begin()) return after->Value;
    if (after == stops.end()) return stops.back().Value;
    return Mix(after[-1].Value, after->Value, (t - after[-1].Offset) / (after->Offset - after[-1].Offset));
}

/// The greatest t whose circle passes through the point, by the plain quadratic formula.
std::optional<double> FindCircle(const RadialGradient& g, Vector2D point) {
    const Vector2D step = g.Centre - *g.StartCentre;
    const Vector2D p = point - *g.StartCentre;
    const double growth = g.Radius - g.StartRadius;
    const double a = Dot(step, step) - growth * growth;
    const double b = Dot(p, step) + g.StartRadius * growth;
    const double root = std::sqrt(b * b - a * (Dot(p, p) - g.StartRadius * g.StartRadius));
    for (const double t : {std::max((b + root) / a, (b - root) / a), std::min((b + root) / a, (b - root) / a)})
        if (g.StartRadius + t * growth >= 0) return t;
    return std::nullopt;
}

TEST(Gradients, EveryShapeFollowsItsStopsAtAnyZoom) {
    Random random(2);
    for (int i = 0; i < 96; ++i) {
        const auto beyond = static_cast<Extend>(i / 4 % 3);
        const double zoom = std::array{1.0, 30.0, 1e5, 1e8}[i / 12 % 4];
        const Vector2D focus = random.Inside({{20, 10}, {50, 30}});
        const RadialGradient circles{random.Inside({{0, 0}, {60, 30}}),
                                     random.Between(20, 90),
                                     {colors::Red, colors::Red},
                                     beyond,
                                     Vector2D{5, 3},
                                     random.Between(0, 9)};
        const auto findPlace = [&](Vector2D p) -> std::optional<double> {
            if (i % 4 == 0) return Dot(p, {40, 20}) / 2000;
            if (i % 4 == 1) return p.Length() / 35;
            if (i % 4 == 2) return std::fmod(std::atan2(p.Y, p.X) / (2 * MM::Pi) + 1.25, 1);
            return FindCircle(circles, p);
        };
        // Some stops crowd round the middle of the view, so that they are in sight at this zoom.
        double middle = findPlace(focus).value_or(0.5);
        if (beyond == Extend::Repeat) middle -= std::floor(middle);
        if (beyond == Extend::Reflect) middle = std::abs(middle - 2 * std::round(middle / 2));
        std::vector<ColorStop> stops{{0, random.AnyColor()}, {1, random.AnyColor(90)}};
        const int crowd = i >= 48 && zoom < 100 ? 14 : 3;
        for (int k = 0; k < crowd; ++k)
            stops.push_back({std::clamp(middle + (k - crowd / 2.0) * 0.07 / zoom, 0.0, 1.0), random.AnyColor()});
        std::ranges::stable_sort(stops, {}, &ColorStop::Offset);

        const ColorRamp ramp(stops);
        RadialGradient twoCircles = circles;
        twoCircles.Colors = ramp;
        const Paint paints[] = {LinearGradient{{}, {40, 20}, ramp, beyond}, RadialGradient{{}, 35, ramp, beyond},
                                ConicGradient{{}, -90, ramp}, twoCircles};
        const Camera2D camera(focus, 20, zoom);
        const Viewport screen{70, 30};
        Canvas canvas(screen);
        canvas.SetCamera(camera);
        canvas.FillRect(canvas.GetVisibleBounds().Grown(1 / zoom), paints[i % 4]);
        const Image expected = MakeImage(70, 30, [&](int x, int y) {
            const std::optional<double> t = findPlace(camera.ScreenToWorld({x + 0.5, y + 0.5}, screen));
            return t ? EvaluateRamp(stops, *t, i % 4 == 2 ? Extend::Clamp : beyond) : colors::Transparent;
        });
        EXPECT_TRUE(IsNear(ExpectSameBytesEverywhere(canvas), expected, 8, 0.003)) << i;
    }
}

TEST(Gradients, AHardStepAndAShortFadeStayExactWhenMagnified) {
    const ColorRamp ramp{{0.5, colors::Red}, {0.5, colors::Black}, {0.501, colors::White}};
    Canvas canvas(Viewport{200, 1});
    canvas.SetCamera(Camera2D({10000, 0}, 0, 4));
    canvas.FillRect({{0, -9}, {20000, 9}}, LinearGradient{{}, {20000, 0}, ramp});
    const Image expected = MakeImage(
        200, 1, [](int x, int) { return x < 100 ? colors::Red : Mix(colors::Black, colors::White, (x - 99.5) / 80); });
    EXPECT_TRUE(IsNear(Render(canvas), expected, 1));
}

TEST(Patterns, ReflectAsAMirroredPictureRepeats) {
    const Image noise = MakeNoise(7, 5, 3);
    const Image mirrored =
        MakeImage(14, 10, [&](int x, int y) { return noise.GetPixel(std::min(x, 13 - x), std::min(y, 9 - y)); });
    for (const Filter filter : {Filter::Nearest, Filter::Linear, Filter::Sharp}) {
        const Matrix3x3 placement = Matrix3x3::Placement({20.1, 9.2}, 25, 2.3);
        Canvas reflected = MakeScreen(90, 50);
        reflected.FillRect({{0, 0}, {90, 50}}, Pattern{Texture(noise), placement, filter, Extend::Reflect});
        Canvas repeated = MakeScreen(90, 50);
        repeated.FillRect({{0, 0}, {90, 50}},
                          Pattern{Texture(mirrored), placement * Matrix3x3::Translation({3.5, 2.5}), filter});
        EXPECT_TRUE(IsNear(ExpectSameBytesEverywhere(reflected), Render(repeated), 6, 0.002));
    }
}

TEST(ImageSource, DrawsWhatACopyOfItWouldAndNothingBleedsIn) {
    const Image noise = MakeNoise(64, 48, 4);
    const Region region{13, 1, 21, 18};
    const Texture atlas(MakeImage(64, 48, [&](int x, int y) {
        const bool inside =
            x >= region.X && x < region.X + region.Width && y >= region.Y && y < region.Y + region.Height;
        return inside ? noise.GetPixel(x, y) * Color{0, 255, 255} : Color{255, 0, 0};
    }));
    const Texture copy(
        MakeImage(21, 18, [&](int x, int y) { return noise.GetPixel(x + 13, y + 1) * Color{0, 255, 255}; }));
    for (int i = 0; i < 36; ++i) {
        const double zoom = std::array{1.0, 2.7, 0.3, 0.07}[i % 4];
        const Matrix3x3 placement = Matrix3x3::Placement({30.3, 30.1}, std::floor(i / 12.0) * 31, zoom);
        const auto filter = static_cast<Filter>(i / 4 % 3);
        Canvas fromAtlas = MakeScreen(60, 60);
        fromAtlas.DrawImage(atlas, placement, {.Sampling = filter, .FlipX = i % 5 == 0, .Source = region});
        const Image image = ExpectSameBytesEverywhere(fromAtlas);
        EXPECT_TRUE(std::ranges::none_of(image.GetPixels(), [](Pixel p) { return (p & 0xFF0000) != 0; })) << i;
        if (zoom < 1) continue;
        Canvas fromCopy = MakeScreen(60, 60);
        fromCopy.DrawImage(copy, placement, {.Sampling = filter, .FlipX = i % 5 == 0});
        EXPECT_TRUE(IsNear(image, Render(fromCopy), 3, 0.001)) << i;
    }
    EXPECT_THROW(MakeScreen(9, 9).DrawImage(atlas, {0, 0}, {.Source = Region{60, 0, 5, 5}}), Error);
}

TEST(ImageFlash, MixesInAColourAndKeepsTheShape) {
    const Texture texture(
        MakeImage(3, 1, [](int x, int) { return Color{0, 0, 255, static_cast<std::uint8_t>(x * 255 / 2)}; }));
    for (const double amount : {1.0, 0.4}) {
        Canvas canvas = MakeScreen(3, 1);
        canvas.DrawImage(texture, {Vector2D{1.5, 0.5}}, {.Flash = colors::White.Faded(amount)});
        const Image expected = MakeImage(3, 1, [&](int x, int) {
            return Mix({0, 0, 255}, colors::White, amount).WithAlpha(static_cast<std::uint8_t>(x * 255 / 2));
        });
        EXPECT_TRUE(IsNear(ExpectSameBytesEverywhere(canvas), expected, 1));
    }
}

TEST(NineSlice, KeepsItsCornersAndStretchesTheRestInEitherSpace) {
    const Image picture = MakeNoise(6, 8, 5);
    const auto toTexel = [](int pixel, int length, int before, int after) {
        return pixel < 2 * before            ? pixel / 2
               : pixel >= length - 2 * after ? before + 1 + (pixel - length + 2 * after) / 2
                                             : before;
    };
    const Image expected =
        MakeImage(40, 30, [&](int x, int y) { return picture.GetPixel(toTexel(x, 40, 2, 3), toTexel(y, 30, 4, 3)); });
    for (const bool onScreen : {true, false}) {
        Canvas canvas(Viewport{40, 30});
        if (onScreen) canvas.SetScreenSpace();
        canvas.DrawNineSlice(Texture(picture), canvas.GetVisibleBounds(), {2, 4, 3, 3, 2}, {Filter::Nearest});
        EXPECT_EQ(Render(canvas), expected);
        EXPECT_THROW(canvas.DrawNineSlice(Texture(picture), {{0, 0}, {9, 9}}, {3, 0, 3, 0}), Error);
    }
}

TEST(NineSlice, UnderCopyReplacesOnlyItsBox) {
    Canvas canvas = MakeScreen(30, 30, colors::Slate);
    canvas.SetBlendMode(BlendMode::Copy);
    canvas.DrawNineSlice(Texture(Image(9, 9)), {{0, 0}, {20, 10}}, {3, 3, 3, 3});
    EXPECT_EQ(CountPixels(Render(canvas), colors::Slate), 900 - 200);
}

TEST(NineSlice, TurnedAndTranslucentHasNoDarkSeams) {
    Canvas canvas(Viewport{40, 30});
    canvas.SetCamera(Camera2D({}, 10, 1));
    const Color glass = colors::White.WithAlpha(128);
    canvas.DrawNineSlice(Texture(Image(9, 9, glass)), Rect{}.Grown(40), {4, 4, 4, 4, 8});
    EXPECT_TRUE(IsNear(Render(canvas), Image(40, 30, glass), 24));
}

TEST(Gradients, ARepeatStartsOnItsPixelAtAnyZoom) {
    Canvas canvas(Viewport{200, 1});
    canvas.SetCamera(Camera2D({20000, 0}, 0, 1e6));
    canvas.FillRect({{0, -9}, {40000, 9}},
                    LinearGradient{{}, {20000, 0}, {colors::Black, colors::White}, Extend::Repeat});
    EXPECT_EQ(Render(canvas), MakeImage(200, 1, [](int x, int) { return x < 100 ? colors::White : colors::Black; }));
}

TEST(BlendModes, TakeAGridAsOnePicture) {
    Canvas canvas(Viewport{60, 60});
    canvas.Clear(colors::Red);
    canvas.SetBlendMode(BlendMode::Within);
    DrawGrid(canvas);
    EXPECT_LT(CountPixels(Render(canvas), colors::Transparent), 3600 - 200);
}

TEST(TextureUpdate, ReplacesAPartAndLeavesEarlierCallsAlone) {
    Texture texture(Image(2, 1, colors::Red));
    Canvas canvas = MakeScreen(4, 1);
    canvas.DrawImage(texture, {1, 0.5});
    static_cast<void>(Render(canvas));
    texture.Update(Image(1, 1, colors::Green), 1, 0);
    texture.Update(Image(1, 1, colors::Blue), 0, 0);
    canvas.DrawImage(texture, {3, 0.5});
    constexpr Color Expected[] = {colors::Red, colors::Red, colors::Blue, colors::Green};
    EXPECT_EQ(Render(canvas), MakeImage(4, 1, [&](int x, int) { return Expected[x]; }));
    EXPECT_THROW(texture.Update(Image(2, 1), 1, 0), Error);
}

}  // namespace
}  // namespace rostrum::test
