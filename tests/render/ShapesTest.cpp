// Coverage against areas worked out another way: by cutting each shape down to each pixel.
#include "render/Drawing.h"

namespace rostrum::test {
namespace {

using Points = std::vector<Vector2D>;

Points KeepSide(const Points& polygon, Vector2D normal, double limit) {
    Points kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vector2D a = polygon[i], b = polygon[(i + 1) % polygon.size()];
        const double pastA = Dot(a, normal) - limit, pastB = Dot(b, normal) - limit;
        if (pastA <= 0) kept.push_back(a);
        if (pastA * pastB < 0) kept.push_back(a + (b - a) * (pastA / (pastA - pastB)));
    }
    return kept;
}

double GetArea(const Points& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += Cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return std::abs(twice) / 2;
}

/// A rectangle round the origin, with round corners.
Points MakeRounded(const Matrix3x3& placement, Vector2D half, double radius) {
    Points outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vector2D centre{(half.X - radius) * (quarter % 3 == 0 ? 1 : -1),
                              (half.Y - radius) * (quarter < 2 ? 1 : -1)};
        for (int degrees = 0; degrees <= 90; degrees += 3)
            outline.push_back(placement * (centre + radius * Vector2D::FromAngle(90 * quarter + degrees)));
    }
    return outline;
}

struct Errors {
    double Worst = 0, SumOnEdges = 0, Drawn = 0, Exact = 0;
    int EdgePixels = 0;

    void Add(const Image& image, const Points& polygon, const Points& hole = {}) {
        const auto keepPixels = [](const Points& points, Vector2D axis, int at) {
            return KeepSide(KeepSide(points, -axis, -at), axis, at + 1);
        };
        for (int y = 0; y < image.GetHeight(); ++y) {
            const Points row = keepPixels(polygon, {0, 1}, y);
            const Points holeRow = keepPixels(hole, {0, 1}, y);
            for (int x = 0; x < image.GetWidth(); ++x) {
                const double exact =
                    255 * (GetArea(keepPixels(row, {1, 0}, x)) - GetArea(keepPixels(holeRow, {1, 0}, x)));
                const double drawn = image.GetRow(y)[x] >> 24, error = std::abs(drawn - exact);
                Worst = std::max(Worst, error);
                Drawn += drawn;
                Exact += exact;
                if (exact < 0.01 || exact > 254.99) continue;
                SumOnEdges += error;
                ++EdgePixels;
            }
        }
    }

    void AddFilled(int width, int height, const Points& polygon) {
        Canvas canvas = MakeScreen(width, height);
        canvas.FillPolygon(polygon, colors::White);
        Add(Render(canvas), polygon);
    }

    void ExpectFitForAFastRoute() const {
        EXPECT_LE(Worst, 32);
        EXPECT_LT(SumOnEdges / EdgePixels, 4);
        EXPECT_NEAR(Drawn / Exact, 1, 0.02);
    }
};

TEST(Shapes, TrianglesOfAnySizeCoverTheirExactArea) {
    Random random(1);
    Errors errors;
    for (int i = 0; i < 90; ++i) {
        const double size = std::pow(10, random.Between(-0.5, i < 80 ? 2 : 7));
        const Rect around = Rect::FromCentre({256, 5}, {size, size});  // where two tiles meet
        Points corners{random.Inside(around), random.Inside(around), random.Inside(around)};
        if (i % 3 == 0) corners[2] = corners[1] + random.Inside(Rect{}.Grown(0.4));
        if (i % 4 == 0) corners[0] = {std::round(corners[0].X / 4) * 4, corners[1].Y};
        errors.AddFilled(290, 22, corners);
    }
    EXPECT_LT(errors.Worst, 1);
    errors.ExpectFitForAFastRoute();
}

TEST(Shapes, AConcavePolygonOfManyEdgesCoversItsExactAreaAcrossTiles) {
    Random random(2);
    Points star;
    for (int i = 0; i < 90; ++i)
        star.push_back(Vector2D{250, 120} + random.Between(20, 200) * Vector2D::FromAngle(4 * i));
    Errors errors;
    errors.AddFilled(400, 200, star);
    EXPECT_LT(errors.Worst, 1);
}

TEST(Shapes, RectanglesCoverTheirExactArea) {
    Random random(3);
    Errors errors;
    for (int i = 0; i < 60; ++i) {
        const Rect rect =
            Rect::FromCentre(random.Inside({{0, 0}, {40, 30}}), random.Inside({{0, 0}, {i % 2 == 0 ? 2 : 50, 30}}));
        Canvas canvas = MakeScreen(40, 30);
        canvas.FillRect(rect, colors::White);
        const auto corners = rect.GetCorners();
        errors.Add(Render(canvas), {corners.begin(), corners.end()});
    }
    EXPECT_LT(errors.Worst, 1);
}

TEST(Shapes, TrianglesWithCornersOnTheGridCoverTheirExactArea) {
    Random random(6);
    Errors errors;
    for (int i = 0; i < 300; ++i) {
        const double step = i % 2 == 0 ? 4 : 0.5;  // level, upright and flat triangles are then common
        Points corners(3);
        for (Vector2D& corner : corners) corner = Vector2D{random.Below(6) - 1, random.Below(6) - 1} * step;
        errors.AddFilled(18, 18, corners);
    }
    EXPECT_LT(errors.Worst, 1);
}

TEST(Shapes, LinesAreExactButAtTheirCorners) {
    Random random(7);
    Errors errors;
    for (int i = 0; i < 80; ++i) {
        const Vector2D from = random.Inside({{245, 5}, {265, 15}});
        const Vector2D along = Vector2D::FromAngle(i % 4 == 0 ? 45 * random.Below(8) : random.Between(0, 360));
        const double width = std::pow(10, random.Between(-1, 1.3));
        const Vector2D to = from + std::pow(10, random.Between(0, 5)) * along, side = width / 2 * along.Perpendicular();
        Canvas canvas = MakeScreen(290, 22);
        canvas.DrawLine(from, to, width, colors::White);
        errors.Add(Render(canvas), {from - side, to - side, to + side, from + side});
    }
    EXPECT_LT(errors.Worst, 10);
    EXPECT_LT(errors.SumOnEdges / errors.EdgePixels, 0.4);
}

TEST(Shapes, RoundedRectanglesAreCloseToTheirExactArea) {
    Random random(8);
    Errors errors;
    for (int i = 0; i < 40; ++i) {
        const Vector2D half = random.Inside({{2, 2}, {25, 25}});
        const double radius = std::min({random.Between(1.5, 20), half.X, half.Y});
        const Matrix3x3 placement = Matrix3x3::Placement(random.Inside({{25, 25}, {35, 35}}), i % 4 == 0 ? 0 : 11 * i);
        Canvas canvas = MakeScreen(60, 60);
        canvas.Transform(placement);
        canvas.FillRoundedRect({-half, half}, radius, colors::White);
        errors.Add(Render(canvas), MakeRounded(placement, half, radius));
    }
    EXPECT_LT(errors.Worst, 16);
    EXPECT_LT(errors.SumOnEdges / errors.EdgePixels, 1);
}

TEST(Shapes, WideCornersAreCloseToTheirExactArea) {
    Errors errors;
    for (const double degrees : {0, 90, 33}) {
        const Matrix3x3 placement = Matrix3x3::Placement({256.3, 100}, degrees);
        Canvas canvas = MakeScreen(350, 200);
        canvas.Transform(placement);
        canvas.FillRoundedRect({{-80, -64}, {80, 64}}, 60, colors::White);
        errors.Add(ExpectSameBytesEverywhere(canvas), MakeRounded(placement, {80, 64}, 60));
    }
    EXPECT_LT(errors.Worst, 16);
}

TEST(Shapes, UprightBordersCoverTheirExactArea) {
    Random random(21);
    Errors errors;
    for (int i = 0; i < 40; ++i) {
        const bool isWhole = i % 2 == 0;
        const auto snap = [&](Vector2D v) { return isWhole ? Vector2D{std::round(v.X), std::round(v.Y)} : v; };
        const Matrix3x3 placement = Matrix3x3::Translation(snap(random.Inside({{0, 0}, {48, 48}})));
        const Vector2D half = snap(random.Inside({{3, 3}, {20, 20}}));
        const double reach = isWhole ? (i % 4 == 0 ? 1 : 2) : random.Between(0.02, 2.5);
        Canvas canvas = MakeScreen(48, 48);
        canvas.Transform(placement);
        canvas.StrokeRect({-half, half}, {.Width = 2 * reach}, colors::White);
        errors.Add(ExpectSameBytesEverywhere(canvas), MakeRounded(placement, half + Vector2D{reach, reach}, 0),
                   MakeRounded(placement, half - Vector2D{reach, reach}, 0));
    }
    EXPECT_LT(errors.Worst, 1);
}

TEST(Shapes, TurnedAndRoundBordersAreCloseToTheirExactArea) {
    Random random(22);
    Errors errors;
    for (int i = 0; i < 60; ++i) {
        const Matrix3x3 placement = Matrix3x3::Placement(random.Inside({{25, 25}, {35, 35}}), i % 2 == 0 ? 0 : 11 * i);
        const bool isCircle = i % 5 == 0;
        Vector2D half = random.Inside({{5, 5}, {24, 24}});
        if (isCircle) half.Y = half.X;
        const double reach = random.Between(0.1, 2);
        const double radius = isCircle ? half.X : i % 5 == 1 ? 0 : random.Between(3.6, std::min(half.X, half.Y));
        const Stroke stroke{.Width = 2 * reach, .Unit = static_cast<StrokeUnit>(i % 3 / 2)};
        Canvas canvas = MakeScreen(60, 60);
        canvas.Transform(placement);
        if (isCircle) {
            canvas.StrokeCircle({}, radius, stroke, colors::White);
        } else {
            canvas.StrokeRoundedRect({-half, half}, radius, stroke, colors::White);
        }
        const auto makeGrown = [&](double by) {
            return MakeRounded(placement, half + Vector2D{by, by}, radius > 0 ? radius + by : 0);
        };
        errors.Add(Render(canvas), makeGrown(reach), makeGrown(-reach));
    }
    EXPECT_LT(errors.Worst, 16);
    errors.ExpectFitForAFastRoute();
}

TEST(Shapes, CirclesOfEachSizeAreCloseToTheirExactArea) {
    Random random(4);
    for (const double radius : {0.2, 0.7, 1.4, 1.5, 2.0, 4.0, 11.0, 300.0, 2000.0}) {
        SCOPED_TRACE(radius);
        Errors errors;
        for (int i = 0; i < (radius < 100 ? 12 : 2); ++i) {
            const Vector2D centre = random.Inside({{11, 11}, {13, 13}}) +
                                    (radius < 100 ? 0 : radius) * Vector2D::FromAngle(random.Between(0, 360));
            Points outline(radius < 100 ? 200 : 2000);
            for (std::size_t k = 0; k < outline.size(); ++k)
                outline[k] = centre + radius * Vector2D::FromAngle(360.0 * static_cast<double>(k) /
                                                                   static_cast<double>(outline.size()));
            Canvas canvas = MakeScreen(24, 24);
            canvas.FillCircle(centre, radius, colors::White);
            errors.Add(Render(canvas), outline);
        }
        errors.ExpectFitForAFastRoute();
    }
}

TEST(Shapes, HardEdgedNeighboursNeitherPartNorOverlap) {
    Random random(5);
    for (const double reach : {400.0, 1e5, 1e9}) {
        Canvas canvas = MakeScreen(300, 150, colors::Black);
        canvas.SetAntialiasing(false);
        canvas.SetBlendMode(BlendMode::Add);
        const Vector2D hub{140.5, 70.5};
        Points rim;
        for (int i = 0; i < 24; ++i) rim.push_back(hub + reach * random.Between(1, 2) * Vector2D::FromAngle(15 * i));
        for (int i = 0; i < 24; ++i) canvas.FillTriangle(hub, rim[i], rim[(i + 1) % 24], Color{100, 0, 0});
        EXPECT_EQ(CountPixels(Render(canvas), {100, 0, 0}), 300 * 150) << reach;
    }
}

TEST(Shapes, TheFillRuleDecidesWhatIsWoundRoundTwice) {
    const Points twice{{2, 2}, {8, 2}, {8, 8}, {2, 8}, {2, 2}, {8, 2}, {8, 8}, {2, 8}};
    for (const FillRule rule : {FillRule::NonZero, FillRule::EvenOdd}) {
        Canvas canvas = MakeScreen(10, 10);
        canvas.FillPolygon(twice, colors::White, rule);
        EXPECT_EQ(CountPixels(Render(canvas), colors::White), rule == FillRule::NonZero ? 36 : 0);
    }
}

TEST(Shapes, OutlineCornersAreBlendedOnce) {
    Canvas canvas = MakeScreen(12, 12, colors::Black);
    canvas.StrokePath(Path().AddRect({{2.5, 2.5}, {9.5, 9.5}}), {.Width = 1}, colors::White.WithAlpha(128));
    const Image image = Render(canvas);
    EXPECT_EQ(CountPixels(image, {128, 128, 128}), 28);
    EXPECT_EQ(CountPixels(image, colors::Black), 144 - 28);
}

TEST(Shapes, StayStillFarFromTheOrigin) {
    Camera2D camera;
    camera.SetPosition({7e8, 0});
    Canvas canvas(Viewport{800, 600});
    canvas.SetCamera(camera);
    canvas.FillRect({{7e8 + 10, -1}, {7e8 + 11, 0}}, colors::White);
    const Image image = Render(canvas);
    EXPECT_EQ(image.GetPixel(410, 300), colors::White);
    EXPECT_EQ(CountPixels(image, colors::Transparent), 800 * 600 - 1);
}

TEST(Shapes, ALineKeepsItsWidthAtAnyScale) {
    for (const double scale : {1e-170, 1e-161, 1.0, 1e170}) {
        Canvas canvas = MakeScreen(20, 20);
        canvas.Transform(Matrix3x3::Scale({scale, scale}));
        canvas.DrawLine({0, 10 / scale}, {20 / scale, 10 / scale}, 4 / scale, colors::White);
        EXPECT_EQ(CountPixels(Render(canvas), colors::White), 80) << scale;
    }
}

TEST(Shapes, NumbersThatAreNotFiniteDrawNothing) {
    const Texture texture(Image(4, 4, colors::White));
    for (const double bad : {std::nan(""), MM::Infinity, -MM::Infinity}) {
        Canvas canvas = MakeScreen(20, 20);
        canvas.FillTriangle({0, 0}, {20, 0}, {bad, 20}, colors::White);
        canvas.FillRect({{0, 0}, {bad, 20}}, colors::White);
        canvas.FillCircle({5, bad}, 5, colors::White);
        canvas.FillCircle({5, 5}, bad, colors::White);
        canvas.DrawLine({0, 0}, {20, bad}, 2, colors::White);
        canvas.DrawLine({0, 0}, {20, 20}, bad, colors::White);
        canvas.FillRoundedRect({{0, 0}, {bad, 20}}, 3, colors::White);
        canvas.FillRoundedRect({{0, 0}, {20, 20}}, bad, colors::White);
        canvas.FillRect({{0, 0}, {20, 20}}, RadialGradient{{5, 5}, bad, {colors::Red, colors::Blue}});
        canvas.DrawImage(texture, Matrix3x3::Placement({5, 5}, 30, bad));
        canvas.DrawImage(texture, Matrix3x3::Placement({5, 5}, bad));
        canvas.DrawImage(texture, Matrix3x3::Translation({bad, 5}));
        canvas.DrawImage(texture, Matrix3x3::Placement({5, 5}, 30, 0));
        canvas.Transform(Matrix3x3::Translation({0, bad}));
        canvas.FillRect({{0, 0}, {20, 20}}, colors::White);
        EXPECT_EQ(Render(canvas), Image(20, 20)) << bad;
    }
}

TEST(Shapes, EnormousOnesDrawTheirVisiblePart) {
    Canvas canvas = MakeScreen(20, 20);
    canvas.FillRect({{-1e300, -1e300}, {5, 1e300}}, colors::Red);
    canvas.FillTriangle({15, 0}, {15, 1e300}, {1e300, 0}, colors::Blue);
    const Image image = Render(canvas);
    EXPECT_EQ(CountPixels(image, colors::Red), 100);
    EXPECT_EQ(CountPixels(image, colors::Blue), 100);
}

}  // namespace
}  // namespace rostrum::test
