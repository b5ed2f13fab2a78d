// Strokes against their definition: a rectangle for each line, a wedge for each join and a cap for each end.
#include "Polygons.h"

namespace rostrum::test {
namespace {

Polygon MakeFan(Vector2D centre, double radius, double startDegrees, double sweep) {
    Polygon fan =
        Sample(128, [&](double t) { return centre + radius * Vector2D::FromAngle(startDegrees + sweep * t); });
    fan.push_back(centre);
    return fan;
}

void AddDefinedStroke(Polygon line, bool closed, const Stroke& stroke, Polygons& pieces) {
    const double half = stroke.Width / 2;
    const auto addCap = [&](Vector2D end, Vector2D before) {
        const Vector2D out = half * (end - before).Normalized(), side = out.Perpendicular();
        if (stroke.Cap == LineCap::Round) pieces.push_back(MakeFan(end, half, out.Angle() - 90, 180));
        if (stroke.Cap == LineCap::Square)
            pieces.push_back({end - side, end - side + out, end + side + out, end + side});
    };
    if (closed) {
        line.insert(line.end(), {line[0], line[1]});
    } else {
        addCap(line[0], line[1]);
        addCap(line.back(), line[line.size() - 2]);
    }
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vector2D at = line[i], in = at - line[i - 1], side = half * in.Normalized().Perpendicular();
        pieces.push_back({at - in - side, at - side, at + side, at - in + side});
        if (i + 1 == line.size()) break;

        const double turn = MM::ShortestTurn(in.Angle(), (line[i + 1] - at).Angle());
        const Vector2D outer = turn > 0 ? -side : side;
        const double miterRatio = 1 / std::cos(MM::ToRadians(turn / 2));
        pieces.push_back({at, at + outer, at + outer.Rotated(turn)});
        if (stroke.Join == LineJoin::Round) pieces.push_back(MakeFan(at, half, outer.Angle(), turn));
        if (stroke.Join == LineJoin::Miter && miterRatio <= stroke.MiterLimit)
            pieces.push_back({at, at + outer, at + miterRatio * outer.Rotated(turn / 2), at + outer.Rotated(turn)});
    }
}

/// The part of a polyline between two distances along it.
Polygon CutLine(const Polygon& line, double from, double to) {
    Polygon part;
    double done = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double length = Distance(line[i - 1], line[i]);
        const auto pointAt = [&](double at) {
            return MM::Lerp(line[i - 1], line[i], std::clamp((at - done) / length, 0.0, 1.0));
        };
        if (from < done + length && to > done) {
            if (part.empty()) part.push_back(pointAt(from));
            part.push_back(pointAt(to));
        }
        done += length;
    }
    return part;
}

Polygon MakeSector(double inner, double outer, double fromDegrees, double toDegrees) {
    const auto direction = [&](double t) { return Vector2D::FromAngle(MM::Lerp(fromDegrees, toDegrees, t)); };
    Polygon sector = Sample(300, [&](double t) { return outer * direction(t); });
    for (const Vector2D point : Sample(300, [&](double t) { return inner * direction(1 - t); }))
        sector.push_back(point);
    return sector;
}

Stroke MakeRandomStroke(Random& random) {
    return {.Width = std::exp2(random.Between(-1, 6)),
            .Cap = static_cast<LineCap>(random.Below(3)),
            .Join = static_cast<LineJoin>(random.Below(3)),
            .MiterLimit = random.Between(1, 8)};
}

double GetSignedArea(const Polygons& polygons) {
    double twice = 0;
    for (const Polygon& polygon : polygons)
        for (std::size_t i = 0; i < polygon.size(); ++i) twice += Cross(polygon[i], polygon[(i + 1) % polygon.size()]);
    return twice / 2;
}

TEST(Stroke, PolylinesMatchTheDefinition) {
    Random random(1);
    for (int i = 0; i < 400; ++i) {
        const Stroke stroke = MakeRandomStroke(random);
        const Polygon line = Sample(2 + random.Below(5), [&](double) { return random.Inside(Rect{}.Grown(40)); });
        const bool closed = i % 2 == 0;
        Polygons pieces;
        AddDefinedStroke(line, closed, stroke, pieces);
        const Path path = closed ? Path().AddPolygon(line) : Path().AddPolyline(line);
        const Polygons traced = Trace(path, stroke);
        EXPECT_TRUE(IsWithin(0.1, Area(traced), Area::UnionOf(pieces))) << i;
        for (const Polygon& polygon : traced)
            for (const Vector2D point : polygon)
                ASSERT_TRUE(PathStore::GetPixelBounds(path, &stroke, {}, 1).Contains(point));
    }
}

TEST(Stroke, CurvesMatchClippersOffset) {
    Random random(2);
    for (int i = 0; i < 40; ++i) {
        RandomCubic cubic(random, std::exp2(random.Between(0, 8)));
        if (i == 0) cubic.Points = {{{0, 0}, {100, 100}, {0, 100}, {100, 0}}};  // a cusp
        const Stroke stroke{.Width = std::exp2(random.Between(-1, 7)), .Cap = LineCap::Round};
        EXPECT_TRUE(
            IsWithin(0.1, Area(Trace(cubic.ToPath(), stroke)), Area::Around(Sample(300, cubic), stroke.Width / 2)))
            << i;
    }
}

TEST(Stroke, ArcsAndTheirDashesEndSquareToTheCurve) {
    Random random(3);
    for (int i = 0; i < 30; ++i) {
        const double radius = random.Between(5, 200), half = radius * random.Between(0.02, 0.6);
        const Path arc = Path().Arc({}, radius, 10, 200);
        EXPECT_TRUE(IsWithin(0.1, Area(Trace(arc, Stroke{.Width = 2 * half})),
                             Area({MakeSector(radius - half, radius + half, 10, 210)})))
            << i;

        const double degree = MM::ToRadians(radius);
        Polygons dashes;
        for (const double start : {10, 80, 150})
            dashes.push_back(MakeSector(radius - half, radius + half, start, start + 47));
        const Stroke dashed{.Width = 2 * half, .Dashes = {47 * degree, 23 * degree}};
        EXPECT_TRUE(IsWithin(0.1, Area(Trace(arc, dashed)), Area(dashes))) << i;
    }
}

// The rasterizer adds up signed areas, so an overlap would darken the edge pixels beside it.
TEST(Stroke, JoinsDoNotOverlap) {
    const Path zigzag = Path().AddPolyline({{0, 0}, {40, 30}, {50, -20}, {90, -20}, {70, 60}});
    for (const LineJoin join : {LineJoin::Miter, LineJoin::Round, LineJoin::Bevel})
        for (const Path& path :
             {zigzag, Path().AddRect({{0, 0}, {7, 7}}), Path().AddRoundedRect({{0, 0}, {50, 30}}, 8)}) {
            const Polygons traced = Trace(path, Stroke{.Width = 6, .Join = join});
            EXPECT_NEAR(std::abs(GetSignedArea(traced)), Area(traced).GetSize(), 0.01);
        }
}

TEST(Stroke, AWideStrokeFillsASmallShape) {
    const Stroke stroke{.Width = 20, .Join = LineJoin::Round};
    for (const double size : {1e-4, 0.5, 3.0, 9.0}) {
        const Polygon disc = MakeFan({}, 10 + size, 0, 360);
        EXPECT_TRUE(IsWithin(0.1, Area(Trace(Path().AddCircle({}, size), Stroke{.Width = 20})), Area({disc}))) << size;
        EXPECT_TRUE(IsWithin(
            0.1,
            Area(Trace(Path().AddPolygon(Sample(99, [&](double t) { return size * Vector2D::FromAngle(356 * t); })),
                       Stroke{.Width = 20})),
            Area({disc})))
            << size;
        const Rect square = Rect{}.Grown(size);
        EXPECT_TRUE(IsWithin(0.1, Area(Trace(Path().AddRect(square), stroke)), Area(square).Grown(10))) << size;
    }
}

TEST(Stroke, ALineOfNoLengthIsJustItsCaps) {
    const Path dot = Path().MoveTo({5, 5}).LineTo({5, 5});
    EXPECT_NEAR(Area(Trace(dot, Stroke{.Width = 4, .Cap = LineCap::Round})).GetSize(), 4 * MM::Pi, 0.05);
    EXPECT_NEAR(Area(Trace(dot, Stroke{.Width = 4, .Cap = LineCap::Square})).GetSize(), 16, 1e-9);
    EXPECT_EQ(Area(Trace(dot, Stroke{.Width = 4})).GetSize(), 0);
    EXPECT_TRUE(Trace(Path().MoveTo({5, 5}), Stroke{.Width = 4, .Cap = LineCap::Round}).empty());
}

TEST(Stroke, UnitsFollowTheWorldOrTheScreen) {
    const Path upright = Path().AddPolyline({{0, 0}, {0, 10}});
    const Stroke world{.Width = 2, .Dashes = {4, 6}},
        screen{.Width = 2, .Unit = StrokeUnit::Screen, .Dashes = {4, 100}};
    for (const Vector2D scale : {Vector2D{5, 5}, Vector2D{8, 3}}) {
        const Matrix3x3 matrix = Matrix3x3::Scale(scale);
        EXPECT_TRUE(
            IsWithin(1e-3, Area(Trace(upright, world, matrix)), Area(Rect{{-scale.X, 0}, {scale.X, 4 * scale.Y}})));
        EXPECT_TRUE(IsWithin(1e-3, Area(Trace(upright, screen, matrix)), Area(Rect{{-1, 0}, {1, 4}})));
    }
}

TEST(Stroke, ALineWithDistantEndsIsRight) {
    const Matrix3x3 turn = Matrix3x3::Rotation(30);
    for (const double distance : {1e12, 1e300})
        for (const Vector2D direction : {Vector2D{1, 0}, Vector2D{1, 1}}) {
            Polygons expected;
            AddDefinedStroke({turn * (-3000 * direction), turn * (3000 * direction)}, false, {.Width = 3}, expected);
            const Path line = Path().AddPolyline({-distance * direction, distance * direction});
            EXPECT_TRUE(IsWithin(0.05, Area(Trace(line, Stroke{.Width = 3}, turn)), Area(expected))) << distance;
            const Polygons dashed = Trace(line, Stroke{.Width = 3, .Dashes = {5, 5}}, turn);
            EXPECT_NEAR(Area(dashed).Within(WideView).GetSize(), Area(expected).Within(WideView).GetSize() / 2, 16);
            EXPECT_LT(CountPoints(dashed), 2000);
        }
}

TEST(Stroke, ADeepZoomIntoItsEdgeIsRightAndCheap) {
    Random random(4);
    for (int i = 0; i < 20; ++i) {
        const Vector2D outwards = Vector2D::FromAngle(random.Between(0, 360));
        const Polygons traced =
            Trace(Path().AddCircle(-1.1 * outwards, 1), Stroke{.Width = 0.2}, Matrix3x3::Scale(1e9));
        const Vector2D along = 3000 * outwards.Perpendicular();
        EXPECT_TRUE(
            IsWithin(0.05, Area(traced), Area({{along, along - 3000 * outwards, -along - 3000 * outwards, -along}})));
        EXPECT_LT(CountPoints(traced), 200);
    }
}

TEST(Stroke, TheViewChangesNothingInsideIt) {
    Random random(5);
    for (int i = 0; i < 60; ++i) {
        Stroke stroke = MakeRandomStroke(random);
        stroke.Width *= 30;
        if (i % 2 == 0) stroke.Dashes = {random.Between(500, 2000), random.Between(500, 2000)};
        const RandomCubic cubic(random, 8000);
        const Path path = cubic.ToPath().LineTo({}).Close();
        const Polygons whole = Trace(path, stroke, {}, Rect{}.Grown(1e5));
        const Polygon& polygon = whole[random.Below(static_cast<int>(whole.size()))];
        const Rect view = Rect::FromCentre(polygon[random.Below(static_cast<int>(polygon.size()))], {60, 60});
        EXPECT_TRUE(IsWithin(0.1, Area(Trace(path, stroke, {}, view)), Area(whole).Within(view.Grown(1)), view)) << i;
    }
}

TEST(Dashes, MatchTheDefinition) {
    Random random(6);
    for (int i = 0; i < 150; ++i) {
        Stroke stroke = MakeRandomStroke(random);
        stroke.Width = random.Between(1, 8);
        const double on = random.Between(2, 40), off = random.Between(2, 20);
        stroke.Dashes = {on, off};
        stroke.DashOffset = random.Between(-100, 100);
        const Polygon line = Sample(3, [&](double) { return random.Inside(Rect{}.Grown(40)); });
        Polygons pieces;
        for (int dash = -40; dash < 120; ++dash) {
            const double start = dash * (on + off) - stroke.DashOffset;
            if (const Polygon part = CutLine(line, start, start + on); !part.empty())
                AddDefinedStroke(part, false, stroke, pieces);
        }
        const Rect view = i % 2 == 0 ? WideView : Rect::FromCentre(line[1], {20, 20});
        EXPECT_TRUE(IsWithin(0.1, Area(Trace(Path().AddPolyline(line), stroke, {}, view)), Area::UnionOf(pieces), view))
            << i;
    }
}

TEST(Dashes, JoinUpRoundAClosedContour) {
    const Stroke stroke{.Width = 2, .Dashes = {10}, .DashOffset = 5};
    const Polygons corners = Trace(Path().AddRect({{0, 0}, {20, 20}}), stroke);
    EXPECT_EQ(corners.size(), 4);
    EXPECT_NEAR(Area(corners).GetSize(), 4 * 10 * 2, 1e-6);
}

TEST(Dashes, ThatStartOrEndAtACornerDoNotGoRoundIt) {
    const Polygons sides = Trace(Path().AddRect({{0, 0}, {20, 20}}), Stroke{.Width = 2, .Dashes = {20, 20}});
    EXPECT_NEAR(Area(sides).GetSize(), 2 * 20 * 2, 1e-6);
}

TEST(Dashes, OfNoLengthAreDots) {
    const Stroke dotted{.Width = 4, .Cap = LineCap::Round, .Dashes = {0, 10}};
    EXPECT_NEAR(Area(Trace(Path().AddPolyline({{0, 0}, {20, 0}, {20, 25}}), dotted)).GetSize(), 5 * 4 * MM::Pi, 0.3);
}

TEST(Dashes, FinerThanAPixelKeepTheirShade) {
    const Polygons traced = Trace(Path().AddPolyline({{0, 0}, {100, 0}}), Stroke{.Width = 2, .Dashes = {1e-9, 3e-9}});
    EXPECT_NEAR(Area(traced).GetSize(), 100 * 2 * 0.25, 0.3);
    EXPECT_LE(traced.size(), 201);
}

TEST(Dashes, ByTheMillionAreDrawnSolid) {
    Random random(8);
    const Path scribble = Path().AddPolyline(Sample(2000, [&](double) { return random.Inside(WideView); }));
    EXPECT_EQ(Trace(scribble, Stroke{.Width = 3, .Dashes = {0.1}}), Trace(scribble, Stroke{.Width = 3}));
}

TEST(Dashes, OnAHugeCircleAreWhereTheyBelong) {
    constexpr double radius = 1e9, degrees = 123;
    const Vector2D outwards = Vector2D::FromAngle(degrees), along = outwards.Perpendicular();
    const Stroke stroke{.Width = 4, .Unit = StrokeUnit::Screen, .Dashes = {30, 20}};
    const Polygons traced = Trace(Path().AddCircle(-outwards, 1), stroke, Matrix3x3::Scale(radius));
    Polygons expected;
    for (int dash = -40; dash < 40; ++dash) {
        const double start = 50 * dash - std::fmod(MM::ToRadians(degrees) * radius, 50);
        AddDefinedStroke({start * along, (start + 30) * along}, false, stroke, expected);
    }
    EXPECT_TRUE(IsWithin(0.05, Area(traced), Area::UnionOf(expected)));
    EXPECT_LT(CountPoints(traced), 1000);
}

TEST(Stroke, ExtremeNumbersGiveBoundedWorkAndPointsNearTheView) {
    Random random(7);
    const auto pick = [&] {
        constexpr std::array sizes{0.0, 1e-300, 1e-9, 1.0, 30.0, 1e9, 1e18, 1e150, 1e300, 1.7e308};
        return sizes[random.Below(sizes.size())];
    };
    const auto point = [&] { return Vector2D{pick() * (random.Below(3) - 1), pick() * (random.Below(3) - 1)}; };
    const Rect view{{0, 0}, {100, 100}};
    for (int i = 0; i < 400; ++i) {
        Path path;
        path.MoveTo(point()).LineTo(point());
        if (i % 3 == 0) path.CubicTo(point(), point(), point());
        if (i % 3 == 1) path.AddCircle(point(), pick());
        Stroke stroke = MakeRandomStroke(random);
        stroke.Width = pick();
        stroke.Unit = static_cast<StrokeUnit>(random.Below(2));
        if (random.Below(2) == 0) stroke.Dashes = {pick(), pick()};
        const Matrix3x3 matrix = Matrix3x3::Placement({}, 45 * random.Below(3), std::pow(1e9, random.Below(3) - 1));
        const Polygons traced = Trace(path, i % 5 == 0 ? std::nullopt : std::optional(stroke), matrix, view);
        EXPECT_LT(CountPoints(traced), 400000) << i;
        for (const Polygon& polygon : traced)
            for (const Vector2D at : polygon) ASSERT_TRUE(view.Grown(GuardBand + 1).Contains(at)) << i;
    }
}

}  // namespace
}  // namespace rostrum::test
