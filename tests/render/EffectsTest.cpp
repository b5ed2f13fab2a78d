// Blur, shadows, colour matrices and masks, against their definitions in doubles.
#include <numeric>

#include "render/Drawing.h"

namespace rostrum::test {
namespace {

using Drawing = std::function<void(Canvas&)>;

/// The exact Gaussian of `source`, for the frame that lies `margin` pixels inside it.
Image BlurExactly(const Image& source, int margin, Vector2D deviation) {
    const auto getWeights = [margin](double sigma) {
        std::vector<double> weights;
        for (int i = -margin; i <= margin; ++i) weights.push_back(std::exp(-i * i / (2 * sigma * sigma)));
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (double& weight : weights) weight /= total;
        return weights;
    };
    const std::vector<double> acrossWeights = getWeights(deviation.X);
    const std::vector<double> downWeights = getWeights(deviation.Y);
    const int width = source.GetWidth() - 2 * margin;
    Image result(width, source.GetHeight() - 2 * margin);
    std::vector<double> line(source.GetWidth());
    for (int y = 0; y < result.GetHeight(); ++y) {
        for (int shift = 0; shift < 32; shift += 8) {
            std::ranges::fill(line, 0);
            for (int i = 0; i <= 2 * margin; ++i) {
                const Pixel* row = source.GetRow(y + i).data();
                const double weight = downWeights[i];
                for (std::size_t x = 0; x < line.size(); ++x) line[x] += weight * (row[x] >> shift & 255);
            }
            for (int x = 0; x < width; ++x) {
                const double sum =
                    std::inner_product(acrossWeights.begin(), acrossWeights.end(), line.begin() + x, 0.0);
                result.GetRow(y)[x] |= static_cast<Pixel>(std::lround(sum)) << shift;
            }
        }
    }
    return result;
}

/// What `draw` draws in screen space, on a frame of this size and `margin` more all round.
Image DrawWithMargin(int width, int height, int margin, const Drawing& draw) {
    Canvas canvas = MakeScreen(width + 2 * margin, height + 2 * margin);
    canvas.Transform(Matrix3x3::Translation({margin, margin}));
    draw(canvas);
    return Render(canvas);
}

Image DrawInGroup(int width, int height, const GroupOptions& options, const Drawing& draw) {
    Canvas canvas = MakeScreen(width, height);
    canvas.BeginGroup(options);
    draw(canvas);
    canvas.EndGroup();
    return ExpectSameBytesEverywhere(canvas);
}

TEST(Blur, IsTheGaussianAcrossTilesAndUpToTheFramesEdge) {
    for (const double sigma : {1.0, 1.7, 3.9, 4.0, 7.9, 8.0, 16.0, 33.0, 100.0}) {
        const Drawing draw = [sigma](Canvas& canvas) {
            canvas.FillRect({{-3 * sigma, 2.5}, {120, 900}}, colors::White);
            canvas.FillCircle({256, 10}, 2 * sigma + 3, colors::Red);
            canvas.FillCircle({200, -sigma - 3}, sigma + 2, colors::Green);  // wholly outside
            for (int x = 130; x < 190; x += 3) canvas.FillRect({{x, -50}, {x + 1, 50}}, colors::Yellow);
        };
        const int margin = static_cast<int>(4 * sigma);
        const int height = sigma < 10 ? 133 : 9;
        const Image expected = BlurExactly(DrawWithMargin(271, height, margin, draw), margin, {sigma, sigma});
        EXPECT_TRUE(IsNear(DrawInGroup(271, height, {.Blur = sigma}, draw), expected, 6)) << sigma;
    }
}

TEST(Blur, TakesInWhatLiesOutsideAClipAndStaysInsideIt) {
    const Drawing draw = [](Canvas& canvas) { canvas.FillRect({{0, 0}, {30, 60}}, colors::White); };
    const Image whole = DrawInGroup(80, 60, {.Blur = 5}, draw);
    Canvas canvas = MakeScreen(80, 60);
    canvas.Clip(Rect{{33, 11}, {70, 50}});
    canvas.BeginGroup({.Blur = 5});
    draw(canvas);
    canvas.EndGroup();
    const Image expected = MakeImage(80, 60, [&](int x, int y) {
        return x >= 33 && x < 70 && y >= 11 && y < 50 ? whole.GetPixel(x, y) : colors::Transparent;
    });
    EXPECT_GT(expected.GetPixel(33, 30).A, 40);
    EXPECT_TRUE(IsNear(Render(canvas), expected, 3));
}

TEST(Blur, AViewportInsideItLeavesNoDarkEdge) {
    const Image image = DrawInGroup(60, 40, {.Blur = 6}, [](Canvas& canvas) {
        canvas.SetViewport(canvas.GetScreen());
        canvas.FillRect(canvas.GetVisibleBounds(), colors::Teal);
    });
    EXPECT_TRUE(IsNear(image, Image(60, 40, colors::Teal), 1));
}

TEST(Blur, ZoomsAndTurnsWithTheCameraOnAnyDisplay) {
    Canvas canvas(Viewport{50, 40}, 100, 80);
    canvas.SetCamera(Camera2D({}, 90, 1.5));
    canvas.BeginGroup({.DropShadow = Shadow{colors::White, {8, 0}, 1}});
    canvas.FillRect(Rect{}.Grown(2), colors::Red);
    canvas.EndGroup();
    // The camera has turned the world's +X downwards, and there are three pixels to a unit.
    const Drawing shadow = [](Canvas& c) { c.FillRect(Rect::FromCentre({50, 64}, {12, 12}), colors::White); };
    Image expected = BlurExactly(DrawWithMargin(100, 80, 12, shadow), 12, {3, 3});
    for (int i = 0; i < 144; ++i) expected.SetPixel(44 + i % 12, 34 + i / 12, colors::Red);
    EXPECT_TRUE(IsNear(Render(canvas), expected, 3));
}

TEST(Blur, IsStretchedByTheTransform) {
    const Drawing draw = [](Canvas& canvas) { canvas.FillRect({{8, -999}, {999, 5}}, colors::White); };
    Canvas canvas = MakeScreen(20, 9);
    canvas.Transform(Matrix3x3::Scale({1, 32}));
    canvas.BeginGroup({.Blur = 3});
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Translation({0, 90}));
    draw(canvas);
    canvas.EndGroup();
    const Image sharp = DrawWithMargin(20, 9, 350, [&](Canvas& plain) {
        plain.Transform(Matrix3x3::Translation({0, 90}));
        draw(plain);
    });
    EXPECT_TRUE(IsNear(Render(canvas), BlurExactly(sharp, 350, {3, 96}), 6));
}

TEST(Blur, NestedBlursAddTheirVariances) {
    const Drawing draw = [](Canvas& canvas) { canvas.FillCircle({10, 20}, 14, colors::Blue); };
    const Image nested = DrawInGroup(70, 50, {.Blur = 3}, [&](Canvas& canvas) {
        canvas.BeginGroup({.Blur = 4});
        draw(canvas);
        canvas.EndGroup();
    });
    EXPECT_TRUE(IsNear(nested, BlurExactly(DrawWithMargin(70, 50, 20, draw), 20, {5, 5}), 4));
}

TEST(Blur, AnEnormousOrDeeplyNestedOneWorksOnLittleMoreThanAFrame) {
    for (const auto& [sigma, depth] : {std::pair{1e6, 1}, {1e300, 1}, {90.0, 200}, {1e9, 20}}) {
        Canvas canvas = MakeScreen(64, 48);
        for (int i = 0; i < depth; ++i) {
            canvas.BeginGroup({.Blur = sigma});
            ASSERT_LE(std::max(canvas.GetPixelWidth(), canvas.GetPixelHeight()), 2000);
        }
        canvas.FillRect(Rect{}.Grown(1e305), colors::Red);
        for (int i = 0; i < depth; ++i) canvas.EndGroup();
        EXPECT_TRUE(IsNear(Render(canvas), Image(64, 48, colors::Red), 1)) << sigma;
    }
}

TEST(Blur, AnEdgeStaysHalfWayAtAnyZoom) {
    for (const double zoom : {1e2, 1e6}) {
        Canvas canvas(Viewport{64, 48});
        canvas.SetCamera(Camera2D({}, 0, zoom));
        canvas.BeginGroup({.Blur = 4});
        canvas.FillRect({{0, -99}, {99, 99}}, colors::White);
        canvas.EndGroup();
        EXPECT_NEAR(Render(canvas).GetPixel(32, 24).A, 128, 3) << zoom;
    }
}

TEST(Shadow, OfARoundedRectangleIsItsGaussian) {
    Random random(4);
    for (int i = 0; i < 24; ++i) {
        const double sigma = std::array{1.0, 2.5, 6.0, 11.0}[i % 4];
        const Rect rect = Rect::FromCentre({}, random.Inside({{4, 4}, {70, 60}}));
        const double radius = i % 6 == 0 ? 0 : random.Between(0, 35);
        const Matrix3x3 placement = Matrix3x3::Placement({40.3, 35}, i % 3 == 0 ? 0 : random.Between(0, 90));
        const Drawing draw = [&](Canvas& canvas) {
            canvas.Transform(placement * Matrix3x3::Translation({3, -2}));
            canvas.FillPath(Path().AddRoundedRect(rect, radius), colors::White);
        };
        Canvas canvas = MakeScreen(80, 70);
        canvas.Transform(placement);
        canvas.FillShadow(rect, radius, {colors::White, {3, -2}, sigma});
        const int margin = static_cast<int>(4 * sigma);
        // The plain shape's smooth edges have a variance of 1/12 already.
        const double rest = std::sqrt(sigma * sigma - 1.0 / 12);
        const Image expected = BlurExactly(DrawWithMargin(80, 70, margin, draw), margin, {rest, rest});
        EXPECT_TRUE(IsNear(ExpectSameBytesEverywhere(canvas), expected, sigma < 2 ? 12 : 6)) << i;
    }
}

TEST(Shadow, LeavesItsContentSharpAtAnyZoom) {
    Canvas canvas(Viewport{64, 48});
    canvas.SetCamera(Camera2D({}, 0, 1e6));
    for (int i = 0; i < 4; ++i) canvas.BeginGroup({.DropShadow = Shadow{.Offset = {3, -3}}});
    canvas.FillRect({{0, -9}, {9, 9}}, colors::White);
    for (int i = 0; i < 4; ++i) canvas.EndGroup();
    const Image image = Render(canvas);
    EXPECT_EQ(image.GetPixel(32, 24), colors::White);
    EXPECT_EQ(image.GetPixel(31, 24).R, 0);
}

Color Recolor(Color color, const ColorMatrix& matrix) {
    const Image image = DrawInGroup(2, 1, {.Colors = matrix}, [&](Canvas& c) { c.FillRect({{0, 0}, {1, 1}}, color); });
    EXPECT_EQ(image.GetPixel(1, 0), colors::Transparent);
    return image.GetPixel(0, 0);
}

TEST(ColorMatrix, GivesWhatCssFiltersGive) {
    EXPECT_EQ(Recolor({255, 0, 0}, ColorMatrix::Grey()), (Color{54, 54, 54}));
    EXPECT_EQ(Recolor({200, 100, 10}, ColorMatrix::Brightness(1.5)), (Color{255, 150, 15}));
    EXPECT_EQ(Recolor({255, 0, 0}, ColorMatrix::HueRotation(120)), (Color{0, 113, 0}));
    EXPECT_EQ(Recolor({0, 0, 0, 51}, ColorMatrix::MixTowards(colors::White, 1)), (Color{255, 255, 255, 51}));
    EXPECT_EQ(Recolor({0, 0, 0}, ColorMatrix::Brightness(0.4) * ColorMatrix::MixTowards({255, 0, 0}, 1)),
              (Color{102, 0, 0}));
}

TEST(Mask, ShowsAGroupByAlphaOrByBrightness) {
    const Drawing mask = [](Canvas& canvas) {
        canvas.FillRect({{1, 0}, {2, 1}}, Color{0, 255, 0});
        canvas.FillRect({{2, 0}, {3, 1}}, colors::White.WithAlpha(102));
    };
    const Texture white(Image(4, 1, colors::White));
    const Drawing content = [&](Canvas& canvas) { canvas.DrawImage(white, {2, 0.5}); };
    const auto toImage = [](std::array<std::uint8_t, 4> alphas) {
        return MakeImage(4, 1, [&](int x, int) { return colors::White.WithAlpha(alphas[x]); });
    };
    EXPECT_EQ(DrawInGroup(4, 1, {.Mask = mask}, content), toImage({0, 255, 102, 0}));
    EXPECT_EQ(DrawInGroup(4, 1, {.Mask = mask, .MaskBy = MaskChannel::Brightness}, content), toImage({0, 182, 102, 0}));
    EXPECT_EQ(DrawInGroup(4, 1, {.Mask = [](Canvas&) {}}, content), Image(4, 1));
}

TEST(GroupOptions, AThrowingMaskOrAnOpenGroupLeavesTheCanvasWhole) {
    Canvas canvas = MakeScreen(8, 8);
    EXPECT_THROW(canvas.BeginGroup({.Blur = 2, .Mask = [](Canvas&) { throw Error("no mask"); }}), Error);
    {
        const auto saved = canvas.Save();
        canvas.BeginGroup({.Opacity = 0.5, .Blur = 2, .Colors = ColorMatrix::Grey()});
    }
    EXPECT_EQ(canvas.GetPixelWidth(), 8);
    canvas.FillRect({{0, 0}, {8, 8}}, colors::Red);
    EXPECT_EQ(Render(canvas), Image(8, 8, colors::Red));

    canvas.BeginGroup({.Blur = 2});
    EXPECT_THROW(static_cast<void>(Render(canvas)), Error);
    canvas.Clear(colors::Blue);
    EXPECT_EQ(Render(canvas), Image(8, 8, colors::Blue));
}

}  // namespace
}  // namespace rostrum::test
