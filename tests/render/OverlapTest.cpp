// Contours of one path that touch or overlap, against point samples taken with no code of the renderer's.
#include "render/Drawing.h"

namespace rostrum::test {
namespace {

using Polygon = std::vector<Vector2D>;

int CountWinding(std::span<const Polygon> polygons, Vector2D point) {
    int winding = 0;
    for (const Polygon& polygon : polygons) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vector2D a = polygon[i];
            const Vector2D b = polygon[(i + 1) % polygon.size()];
            if ((a.Y <= point.Y) == (b.Y <= point.Y)) continue;
            if (a.X + (point.Y - a.Y) / (b.Y - a.Y) * (b.X - a.X) < point.X) winding += a.Y < b.Y ? 1 : -1;
        }
    }
    return winding;
}

/// The samples are a Fibonacci lattice, in which no two share a row or a column.
Image SampleCoverage(std::span<const Polygon> polygons, FillRule rule, int side, Vector2D corner) {
    constexpr int Samples = 89;
    return MakeImage(side, side, [&](int x, int y) {
        int inside = 0;
        for (int i = 0; i < Samples; ++i) {
            const Vector2D offset = Vector2D{i + 0.5, i * 55 % Samples + 0.5} / Samples;
            const int winding = CountWinding(polygons, corner + Vector2D{x, y} + offset);
            inside += rule == FillRule::NonZero ? winding != 0 : winding % 2 != 0;
        }
        return colors::White.Faded(static_cast<double>(inside) / Samples);
    });
}

Polygon MakeRect(Vector2D min, Vector2D max) { return {min, {max.X, min.Y}, max, {min.X, max.Y}}; }

Path ToPath(std::span<const Polygon> polygons) {
    Path path;
    for (const Polygon& polygon : polygons) path.AddPolygon(polygon);
    return path;
}

TEST(Overlap, AShapeAndItsMirrorImageLeaveNoCrack) {
    const Path half = Path().AddRect({{0, 2}, {10, 18}});
    Canvas canvas = MakeScreen(30, 20);
    canvas.Transform(Matrix3x3::Translation({14.5, 0}));
    canvas.FillPath(Path(half).AddPath(half, Matrix3x3::Scale({-1, 1})), colors::White);
    EXPECT_EQ(ExpectSameBytesEverywhere(canvas).GetPixel(14, 10), colors::White);
}

TEST(Overlap, TwoRectanglesWithOneTopEdgeCoverItOnce) {
    Canvas canvas = MakeScreen(40, 30);
    canvas.FillPath(Path().AddRect({{2, 4.5}, {38, 10}}).AddRect({{15, 4.5}, {25, 28}}), colors::White);
    const Image image = ExpectSameBytesEverywhere(canvas);
    for (int x = 2; x < 38; ++x) EXPECT_NEAR(image.GetPixel(x, 4).A, 128, 1) << x;
}

TEST(Overlap, ABorderThatTwoContoursShareIsStrokedOnce) {
    Canvas canvas = MakeScreen(40, 30);
    canvas.StrokePath(Path().AddRect({{4, 4}, {20, 26}}).AddRect({{20, 4}, {36, 26}}), {.Width = 1}, colors::White);
    const Image image = ExpectSameBytesEverywhere(canvas);
    EXPECT_NEAR(image.GetPixel(19, 15).A, 128, 1);
    EXPECT_NEAR(image.GetPixel(20, 15).A, 128, 1);
}

TEST(Overlap, CopiesOfAShapeCoverWhatOneDoes) {
    // A comb has more blocks on its edges than are sampled at a time.
    Path comb;
    for (int tooth = 0; tooth < 30; ++tooth) comb.AddRect({{9.7 * tooth, 0}, {9.7 * tooth + 4.4, 150}});
    for (const int copies : {2, 3, 40}) {
        for (const double degrees : {0.0, 3.0, 45.0, 88.0}) {
            Path stack;
            for (int i = 0; i < copies; ++i) stack.AddPath(comb);
            const auto draw = [&](const Path& path) {
                Canvas canvas = MakeScreen(280, 140);
                canvas.Transform(Matrix3x3::Placement({degrees - 5.2, -4.6}, degrees, 1));
                canvas.FillPath(path, colors::White);
                return copies == 2 ? ExpectSameBytesEverywhere(canvas) : Render(canvas);
            };
            EXPECT_TRUE(IsNear(draw(stack), draw(comb), 32)) << copies << " at " << degrees;
        }
    }
}

TEST(Overlap, RectanglesOnAGridAtAnyAngleAndEitherWayRound) {
    Random random(3);
    constexpr int Side = 36;
    constexpr double Spacing = 4.3;
    const Vector2D corner{256 - Side / 2, 128 - Side / 2};  // where four tiles meet
    for (int i = 0; i < 90; ++i) {
        const double degrees = i % 3 == 0 ? 45 * random.Below(8) : random.Between(0, 360);
        const Matrix3x3 placement = Matrix3x3::Placement(random.Inside({{255, 127}, {257, 129}}), degrees, Spacing);
        std::vector<Polygon> polygons;
        for (int count = 2 + random.Below(2); count > 0; --count) {
            const Vector2D min{random.Below(3) - 3, random.Below(3) - 3};
            Polygon polygon = MakeRect(min, min + Vector2D{1 + random.Below(4), 1 + random.Below(4)});
            for (Vector2D& point : polygon) point = placement * point;
            if (random.Below(2) == 0) std::ranges::reverse(polygon);
            polygons.push_back(polygon);
        }
        const auto rule = static_cast<FillRule>(i % 2);
        Canvas canvas = MakeScreen(300, 160);
        canvas.FillPath(ToPath(polygons), colors::White, rule);
        const Image whole = Render(canvas);
        const Image expected = SampleCoverage(polygons, rule, Side, corner);
        // Edges cross only at the points of the grid, and the pixels round those may stay approximate.
        const Image part = MakeImage(Side, Side, [&](int x, int y) {
            const Vector2D pixel = corner + Vector2D{x, y};
            const Vector2D onGrid = *placement.Inverse() * (pixel + Vector2D{0.5, 0.5});
            const bool mayCross = Distance(onGrid, {std::round(onGrid.X), std::round(onGrid.Y)}) * Spacing < 0.71;
            return mayCross ? expected.GetPixel(x, y)
                            : whole.GetPixel(static_cast<int>(pixel.X), static_cast<int>(pixel.Y));
        });
        EXPECT_TRUE(IsNear(part, expected, 32)) << i << " at " << degrees;
    }
}

}  // namespace
}  // namespace rostrum::test
