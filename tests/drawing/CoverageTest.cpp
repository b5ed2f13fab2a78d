// Pixels against exact areas, which Clipper works out one pixel at a time.
#include <geometry/Polygons.h>
#include <rostrum/render/Guides.h>
#include <rostrum/render/Renderer.h>

namespace rostrum::test {
namespace {

constexpr int Side = 48;
constexpr Rect Screen{{0, 0}, {Side, Side}};

/// Draws in screen space, in white on nothing, so that a pixel's alpha is its coverage.
Image DrawOnScreen(const std::function<void(Canvas&)>& draw) {
    Canvas canvas(Viewport{Side, Side});
    canvas.SetScreenSpace();
    draw(canvas);
    return Renderer({.Threads = 1}).Render(canvas);
}

/// In 255ths.
struct CoverageError {
    double Worst = 0;
    double SumOnEdges = 0;
    int EdgePixels = 0;
    double Drawn = 0;
    double Exact = 0;

    CoverageError(const Image& image, const Area& area) {
        for (int y = 0; y < Side; ++y) {
            const Area row = area.Within({{0, y}, {Side, y + 1}});
            for (int x = 0; x < Side; ++x) {
                const double exact = row.GetSize() > 0 ? 255 * row.Within({{x, y}, {x + 1, y + 1}}).GetSize() : 0;
                const double drawn = image.GetPixel(x, y).A;
                Worst = std::max(Worst, std::abs(drawn - exact));
                Drawn += drawn;
                Exact += exact;
                if (exact == 0 || exact == 255) continue;
                SumOnEdges += std::abs(drawn - exact);
                ++EdgePixels;
            }
        }
    }
};

double GetCoveredArea(const Image& image) {
    double sum = 0;
    for (const Pixel pixel : image.GetPixels()) sum += (pixel >> 24) / 255.0;
    return sum;
}

/// Fills the shape by the even-odd rule, at a random place and angle.
double FindWorstErrorAnywhere(const Path& shape, Random& random) {
    const double degrees = random.Between(0, 360);
    const Path path = Path().AddPath(shape, Matrix3x3::Placement(random.Inside(Screen), degrees));
    const Image image = DrawOnScreen([&](Canvas& canvas) { canvas.FillPath(path, colors::White, FillRule::EvenOdd); });
    return CoverageError(image, Area(Trace(path, {}, {}, Screen), FillRule::EvenOdd)).Worst;
}

TEST(Coverage, APathIsWithinTwo255thsOfItsExactArea) {
    Random random(1);
    for (int i = 0; i < 40; ++i) {
        const double radius = random.Between(2, 30);
        Path shape;
        if (i % 4 == 0) shape.AddPolygon(MakeCoast(random, 7, radius, radius));
        if (i % 4 == 1) shape.AddPolygon(MakeCoast(random, 200, radius, radius / 10)).AddCircle({}, radius / 3);
        if (i % 4 == 2) shape.AddEllipse({}, {radius, random.Between(0.1, 20)});
        if (i % 4 == 3) shape.AddRoundedRect(Rect::FromCentre({}, {radius, random.Between(0.1, 40)}), 5);
        EXPECT_LE(FindWorstErrorAnywhere(shape, random), 2) << i;
    }
}

// A hole that winds the same way as its outline overlaps it, so a pixel that holds both edges is sampled.
TEST(Coverage, ARingThinnerThanAPixelIsExactUnlessItsContoursWindAlike) {
    Random random(3);
    for (int i = 0; i < 20; ++i) {
        const double radius = random.Between(2, 6);
        Polygon coast = MakeCoast(random, 200, radius, radius / 10);
        EXPECT_LE(FindWorstErrorAnywhere(Path().AddPolygon(coast).AddCircle({}, radius / 3), random), 32) << i;
        std::ranges::reverse(coast);
        EXPECT_LE(FindWorstErrorAnywhere(Path().AddPolygon(coast).AddCircle({}, radius / 3), random), 2) << i;
    }
}

TEST(Coverage, ConvexShapesAreCloseAndKeepTheirTotal) {
    Random random(2);
    for (int kind = 0; kind < 4; ++kind)
        for (const double size : {0.4, 1.0, 2.5, 14.0}) {
            double drawn = 0, exact = 0, onEdges = 0, edgePixels = 0;
            for (int i = 0; i < 8; ++i) {
                const Vector2D at = random.Inside(Screen.Grown(-16)),
                               along = Vector2D::FromAngle(random.Between(0, 360));
                const Vector2D side = size / 4 * along.Perpendicular(), end = at + 15 * along;
                const Rect rect = Rect::FromCentre(at, {size, 1.7 * size});
                const auto corners = rect.GetCorners();
                const Polygons shapes{{at, at + size * along, at + 4 * side},
                                      {at - side, end - side, end + side, at + side},
                                      Sample(200, [&](double t) { return at + size * Vector2D::FromAngle(360 * t); }),
                                      {corners.begin(), corners.end()}};
                const Image image = DrawOnScreen([&](Canvas& canvas) {
                    if (kind == 0) canvas.FillPolygon(shapes[0], colors::White);
                    if (kind == 1) canvas.DrawLine(at, end, size / 2, colors::White);
                    if (kind == 2) canvas.FillCircle(at, size, colors::White);
                    if (kind == 3) canvas.FillRect(rect, colors::White);
                });
                const CoverageError error(image, Area({shapes[kind]}));
                EXPECT_LE(error.Worst, 32) << "kind " << kind << ", size " << size;
                drawn += error.Drawn;
                exact += error.Exact;
                onEdges += error.SumOnEdges;
                edgePixels += error.EdgePixels;
            }
            EXPECT_LT(onEdges / edgePixels, 4) << "kind " << kind << ", size " << size;
            EXPECT_NEAR(drawn / exact, 1, 0.02) << "kind " << kind << ", size " << size;
        }
}

TEST(Coverage, AHalfTransparentStrokeIsNeverDarkerAtAJoin) {
    Random random(3);
    for (int i = 0; i < 60; ++i) {
        const Stroke stroke{.Width = random.Between(0.5, 8), .Join = static_cast<LineJoin>(i % 3)};
        const Vector2D corner = random.Inside(Screen.Grown(-20)), in = Vector2D::FromAngle(random.Between(0, 360));
        const Vector2D out = in.Rotated(random.Between(-150, 150));
        const Path bend = Path().AddPolyline({corner - 18 * in, corner, corner + 18 * out});
        const Path tangle = Path().AddPolygon(Sample(6, [&](double) { return random.Inside(Screen); }));
        const auto draw = [&](const Path& path, std::uint8_t alpha) {
            return DrawOnScreen(
                [&](Canvas& canvas) { canvas.StrokePath(path, stroke, colors::White.WithAlpha(alpha)); });
        };
        const Image tangled = draw(tangle, 128);
        EXPECT_LE(std::ranges::max(tangled.GetPixels()) >> 24, 128) << i;
        // Nor are the smoothed pixels round the join, where two overlapping legs would both count.
        if (i < 21) {
            EXPECT_LE(CoverageError(draw(bend, 255), Area(Trace(bend, stroke))).Worst, 2) << i;
        }
    }
}

// An edge that is out by 0.05 px changes the pixels that it crosses fully by at least 0.05 of their area.
TEST(Coverage, HugeShapesAreRightWhereTheyCrossTheScreen) {
    Random random(4);
    for (int i = 0; i < 8; ++i) {
        const Vector2D at = random.Inside(Screen.Grown(-15)), out = Vector2D::FromAngle(random.Between(0, 360));
        const Vector2D along = out.Perpendicular();
        const auto getWorst = [&](double inner, double outer, const std::function<void(Canvas&)>& draw) {
            const Polygon band{at - 99 * along + inner * out, at + 99 * along + inner * out,
                               at + 99 * along + outer * out, at - 99 * along + outer * out};
            return CoverageError(DrawOnScreen(draw), Area({band})).Worst;
        };
        const Vector2D centre = at - 1e9 * out, from = at - 1e12 * along, to = at + 1e12 * along;
        constexpr double limit = 0.05 * 255;
        EXPECT_LE(getWorst(-99, 0, [&](Canvas& c) { c.FillCircle(centre, 1e9, colors::White); }), limit);
        EXPECT_LE(getWorst(-2, 2, [&](Canvas& c) { c.StrokeCircle(centre, 1e9, {.Width = 4}, colors::White); }), limit);
        EXPECT_LE(getWorst(-2, 2, [&](Canvas& c) { c.DrawLine(from, to, 4, colors::White); }), limit);
        EXPECT_LE(getWorst(-2, 2, [&](Canvas& c) { c.StrokePolyline({from, to}, {.Width = 4}, colors::White); }),
                  limit);
    }
}

TEST(Coverage, DegenerateShapesDrawNothing) {
    const Color white = colors::White;
    const Image image = DrawOnScreen([&](Canvas& canvas) {
        canvas.FillPath({}, white);
        canvas.StrokePath({}, {}, white);
        canvas.StrokePolyline(Polygon{}, {}, white);
        canvas.StrokePolygon(Polygon{}, {}, white);
        canvas.StrokePolyline({{5, 5}, {5, 5}}, {.Width = 4}, white);
        canvas.FillPolygon({{1, 1}, {9, 9}, {20, 20}}, white);
        canvas.DrawLine({5, 5}, {5, 5}, 4, white);
        canvas.FillEllipse({9, 9}, {0, 5}, white);
        canvas.StrokeRect(Rect::Empty(), {}, white);
        DrawArrow(canvas, {5, 5}, {5, 5}, white);
        for (const double bad : {std::nan(""), MM::Infinity, -MM::Infinity, -1.0}) {
            canvas.FillRoundedRect(Screen, bad, white);
            canvas.FillEllipse({9, 9}, {bad, 5}, white);
            canvas.FillCircle({9, 9}, bad, white);
            canvas.StrokeCircle({9, 9}, bad, {}, white);
            canvas.StrokeRect(Screen, {.Width = bad}, white);
            canvas.StrokeRect(Screen, {.Width = 4, .Dashes = {2, bad}}, white);
            canvas.DrawLine({1, 1}, {20, 9}, bad, white);
            DrawArrow(canvas, {1, 1}, {20, 9}, white, {.Width = bad});
            DrawGrid(canvas, {.Unit = bad});
            if (bad == -1) continue;
            canvas.FillPolygon({{1, 1}, {bad, 9}, {20, 30}}, white);
            canvas.StrokePolyline({{1, 1}, {20, 30}, {bad, 9}}, {}, white);
        }
        canvas.Transform(Matrix3x3::Scale({1, 0}));
        canvas.StrokeCircle({9, 9}, 5, {}, white);
        DrawGrid(canvas);
    });
    EXPECT_EQ(image, Image(Side, Side));
}

TEST(Coverage, ShapesOf1e300DrawTheirVisiblePart) {
    const auto getArea = [](const std::function<void(Canvas&)>& draw) { return GetCoveredArea(DrawOnScreen(draw)); };
    const Color white = colors::White;
    EXPECT_NEAR(getArea([&](Canvas& c) { c.FillCircle({}, 1e300, white); }), Side * Side, 0.5);
    EXPECT_NEAR(getArea([&](Canvas& c) { c.FillRoundedRect({{8, -1e300}, {1e300, 1e300}}, 5, white); }), 40 * Side,
                0.5);
    EXPECT_NEAR(getArea([&](Canvas& c) { c.FillPolygon({{0, 0}, {1e300, 0}, {1e300, 1e300}}, white); }),
                Side * Side / 2.0, 0.5);
    EXPECT_NEAR(getArea([&](Canvas& c) { c.DrawLine({-1e300, 9}, {1e300, 9}, 3, white); }), 3 * Side, 0.5);
    EXPECT_NEAR(getArea([&](Canvas& c) { c.StrokePolyline({{0, 9}, {1e300, 9}}, {.Width = 2, .Dashes = {4}}, white); }),
                Side, 0.5);
    EXPECT_NEAR(getArea([&](Canvas& c) { c.StrokeCircle({9, 9}, 5, {.Width = 1e300}, white); }), Side * Side, 0.5);
}

TEST(Coverage, ScreenWidthsGrowWithTheDisplaysDensity) {
    Canvas canvas(Viewport{20, 20}, 40, 40);
    Camera2D camera;
    camera.SetZoom(1000);
    canvas.SetCamera(camera);
    canvas.StrokePolyline({{-1, 0}, {1, 0}}, {.Width = 3, .Unit = StrokeUnit::Screen}, colors::White);
    EXPECT_NEAR(GetCoveredArea(Renderer({.Threads = 1}).Render(canvas)), 40 * 6, 0.5);
}

TEST(Guides, AnArrowEndsOnItsTipAtAnyZoom) {
    const Area expected({{{4, 23}, {32, 23}, {32, 19}, {44, 24}, {32, 29}, {32, 25}, {4, 25}}});
    for (const double zoom : {1e-6, 1.0, 1e6}) {
        const Image image = DrawOnScreen([&](Canvas& canvas) {
            canvas.Transform(Matrix3x3::Scale(zoom));
            DrawArrow(canvas, Vector2D{4, 24} / zoom, Vector2D{44, 24} / zoom, colors::White);
        });
        EXPECT_LE(CoverageError(image, expected).Worst, 2) << zoom;
    }
}

TEST(Guides, TheGridLooksAlikeAtEveryPowerOfTenAndNeverJumps) {
    const auto drawAt = [](double zoom) {
        return DrawOnScreen([&](Canvas& canvas) {
            canvas.Transform(Matrix3x3::Placement({-1002.5, 3.5}, 0, zoom));
            DrawGrid(canvas, {.Lines = colors::White});
        });
    };
    const Image plain = drawAt(2);
    EXPECT_GT(plain.GetPixel(17, 10).A, 0);  // the line at 510, since they are 20 px apart
    EXPECT_EQ(plain.GetPixel(27, 10).A, 0);
    for (const double zoom : {2e-9, 2e9}) EXPECT_TRUE(IsNear(drawAt(zoom), plain, 1));
    EXPECT_TRUE(IsNear(drawAt(0.8 - 1e-9), drawAt(0.8 + 1e-9), 1));  // where the finest lines come and go

    Canvas canvas(Viewport{Side, Side});
    canvas.Transform(Matrix3x3::Scale({2, 500}));
    EXPECT_TRUE(IsNear(GetGridSpacing(canvas), {10, 0.1}));
}

}  // namespace
}  // namespace rostrum::test
