// Building paths, asking them questions, and filling them.
#include <rostrum/geometry/Tiling.h>

#include <set>
#include <thread>

#include "Polygons.h"

namespace rostrum::test {
namespace {

constexpr double NotANumber = std::numeric_limits<double>::quiet_NaN();

TEST(Path, CopiesAreIndependent) {
    Path original;
    original.AddRect({{0, 0}, {2, 1}});
    Path copy = original;
    copy.AddPath(copy, Matrix3x3::Translation({10, 10}));
    EXPECT_EQ(original.GetBounds(), (Rect{{0, 0}, {2, 1}}));
    original.Clear();
    EXPECT_TRUE(original.IsEmpty());
    EXPECT_EQ(copy.GetBounds(), (Rect{{0, 0}, {12, 11}}));
}

TEST(Path, CanBeUsedAgainAfterAMove) {
    std::array<Path, 2> paths{Path().AddCircle({}, 50)};
    paths[1] = std::move(paths[0]);
    EXPECT_FALSE(paths[0].Contains({0, 0}));
    EXPECT_EQ(paths[0].AddRect({{0, 0}, {2, 1}}).GetBounds(), (Rect{{0, 0}, {2, 1}}));
}

TEST(Path, GoesOnFromTheStartOfAClosedContour) {
    const Path path = Path().LineTo({0, 0}).LineTo({4, 0}).LineTo({0, 4}).Close().LineTo({-4, 0}).LineTo({0, -4});
    EXPECT_DOUBLE_EQ(Area(Trace(path)).GetSize(), 16);
}

TEST(Path, BoundsAreTight) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        const RandomCubic cubic(random, 100);
        Rect sampled = Rect::Empty();
        for (const Vector2D point : Sample(4000, cubic)) sampled = sampled.Including(point);
        EXPECT_TRUE(IsNear(cubic.ToPath().GetBounds().Min, sampled.Min, 1e-4));
        EXPECT_TRUE(IsNear(cubic.ToPath().GetBounds().Max, sampled.Max, 1e-4));
    }
    EXPECT_TRUE(IsNear(Path().Arc({1, 2}, 10, 20, 130).GetBounds().Max, {1 + 10 * std::cos(MM::Pi / 9), 12}, 1e-12));
    EXPECT_TRUE(Path().GetBounds().IsEmpty());
}

TEST(Path, ContainsFollowsTheFillRule) {
    const Path rings = Path().AddCircle({0, 0}, 10).AddCircle({0, 0}, 5);
    Random random(2);
    for (int i = 0; i < 200; ++i) {
        const Vector2D direction = Vector2D::FromAngle(i < 4 ? 90 * i : random.Between(0, 360));
        EXPECT_TRUE(rings.Contains((10 - 1e-10) * direction));
        EXPECT_FALSE(rings.Contains((10 + 1e-10) * direction));
        EXPECT_TRUE(rings.Contains(4.9 * direction, FillRule::NonZero));
        EXPECT_FALSE(rings.Contains(4.9 * direction, FillRule::EvenOdd));
    }
}

TEST(Path, IsNearMeasuresToTheLineItself) {
    const Path path = Path().AddCircle({0, 0}, 10).AddPolyline({{-1e300, 50}, {1e300, 50}});
    EXPECT_TRUE(path.IsNear(10.999 * Vector2D::FromAngle(33), 1));
    EXPECT_FALSE(path.IsNear(11.001 * Vector2D::FromAngle(33), 1));
    EXPECT_FALSE(path.IsNear({0, 0}, 1));
    EXPECT_TRUE(path.IsNear({7, 50.9}, 1));
    EXPECT_FALSE(path.IsNear({7, 51.1}, 1));
}

TEST(Path, ArcToRoundsACornerEitherWay) {
    for (const double side : {1.0, -1.0}) {
        const Vector2D next{100, 100 * side};
        const Path path = Path().MoveTo({0, 0}).ArcTo({100, 0}, next, 30).LineTo(next).LineTo({0, 100 * side});
        EXPECT_NEAR(Area(Trace(path)).GetSize(), 100 * 100 - 30 * 30 * (1 - MM::Pi / 4), 0.1);
    }
    EXPECT_EQ(Path().MoveTo({0, 0}).ArcTo({5, 0}, {9, 0}, 2).GetBounds(), (Rect{{0, 0}, {5, 0}}));
}

TEST(Fill, CurvesStayWithinATenthOfAPixel) {
    Random random(3);
    for (int i = 0; i < 60; ++i) {
        const double size = std::exp2(random.Between(0, 9));
        const Matrix3x3 placement = Matrix3x3::Placement({}, random.Between(0, 360), {1, random.Between(0.05, 1)});
        const RandomCubic cubic(random, size);
        const auto onCubic = [&](double t) { return placement * cubic(t); };
        const auto onEllipse = [&](double t) { return placement * (size * Vector2D::FromAngle(360 * t)); };
        const auto onParabola = [&](double t) { return placement * Vector2D{size * t, size * t * t}; };

        // The vertices and the middles of the edges are where the lines stray furthest.
        const auto staysClose = [&](const Path& path, const Polygon& truth) {
            const Path exact = Path().AddPolygon(truth);
            for (const Polygon& polygon : Trace(path, {}, placement))
                for (std::size_t at = 0; at < polygon.size(); ++at)
                    for (const double share : {0.0, 0.4, 0.5, 0.6})
                        if (!exact.IsNear(MM::Lerp(polygon[at], polygon[(at + 1) % polygon.size()], share), 0.1))
                            return false;
            return true;
        };
        EXPECT_TRUE(staysClose(cubic.ToPath(), Sample(600, onCubic))) << i;
        EXPECT_TRUE(staysClose(Path().AddCircle({}, size), Sample(600, onEllipse))) << i;
        EXPECT_TRUE(staysClose(Path().MoveTo({}).QuadraticTo({size / 2, 0}, {size, size}), Sample(600, onParabola)))
            << i;
    }
}

TEST(Fill, SmallCirclesKeepTheirArea) {
    for (const double radius : {0.05, 0.3, 1.0, 2.0, 5.0, 40.0})
        EXPECT_NEAR(Area(Trace(Path().AddCircle({}, radius))).GetSize() / (MM::Pi * radius * radius), 1, 0.015);
}

TEST(Fill, SimplifiedOutlinesStayWithinATenthOfAPixel) {
    Random random(4);
    Polygon coast = MakeCoast(random, 3000, 100, 0.3);
    const Path path = Path().AddPolygon(coast);
    for (const double zoom : {0.03, 0.35, 0.72, 1.43, 4.0}) {
        const Matrix3x3 placement = Matrix3x3::Placement({}, random.Between(0, 360), zoom);
        Polygon placed = coast;
        for (Vector2D& point : placed) point = placement * point;
        const Polygons traced = Trace(path, {}, placement);
        EXPECT_TRUE(IsWithin(0.1, Area(traced), Area({placed}))) << zoom;
        EXPECT_LT(CountPoints(traced), 100 + 2500 * zoom);
    }
}

TEST(Fill, CostFollowsWhatIsVisible) {
    Random random(5);
    const Polygon coast = MakeCoast(random, 8000, 2000, 3);
    const Path path = Path().AddPolygon(coast);
    const Area whole({coast});
    for (int i = 0; i < 3; ++i) {
        const Rect view = Rect::FromCentre(coast[random.Below(8000)], {100, 100});
        const Polygons traced = Trace(path, {}, {}, view);
        EXPECT_LT(CountPoints(traced), 500);
        EXPECT_TRUE(IsWithin(0.1, Area(traced), whole.Within(view.Grown(1)), view));
    }
}

TEST(Fill, AHugeCircleIsRightAndCheap) {
    Random random(6);
    for (int i = 0; i < 20; ++i) {
        const Vector2D outwards = Vector2D::FromAngle(random.Between(0, 360));
        const Polygons traced = Trace(Path().AddCircle(-outwards, 1), {}, Matrix3x3::Scale(1e9));
        const Vector2D along = 3000 * outwards.Perpendicular();
        const Area halfPlane({{along, along - 3000 * outwards, -along - 3000 * outwards, -along}});
        EXPECT_TRUE(IsWithin(0.05, Area(traced), halfPlane));
        EXPECT_LT(CountPoints(traced), 100);
    }
}

TEST(Fill, DrawsTheVisiblePartOfEnormousShapes) {
    const Matrix3x3 placement = Matrix3x3::Placement({}, 30, 1e9);
    const double largest = std::numeric_limits<double>::max();
    const auto getShare = [&](const Path& path) {
        return Area(Trace(path, {}, placement)).Within(WideView).GetSize() / 4e6;
    };
    EXPECT_NEAR(getShare(Path().AddRect({{-largest, -largest}, {largest, 0}})), 0.5, 1e-6);
    EXPECT_NEAR(getShare(Path().AddPolygon({{0, 0}, {1e300, 0}, {0, 1e300}})), 0.25, 1e-6);
    EXPECT_NEAR(getShare(Path().AddPolygon({{-1e300, -1e300}, {1e300, 1e300}, {1e300, -1e300}})), 0.5, 1e-6);
    EXPECT_NEAR(getShare(Path().AddCircle({}, 1e300)), 1, 1e-6);
    EXPECT_NEAR(getShare(Path().AddCircle({1e300, 0}, 1e300)), 0.5, 1e-6);
}

TEST(Fill, ANumberThatIsNotFiniteDrawsNothing) {
    for (const double bad : {NotANumber, MM::Infinity, -MM::Infinity}) {
        const Path good = Path().AddRect({{0, 0}, {9, 9}});
        for (const Path& path : {Path(good).LineTo({bad, 1}), Path(good).CubicTo({1, bad}, {}, {}),
                                 Path(good).Arc({}, 1, 0, bad), Path(good).Arc({}, 1, bad, 90),
                                 Path(good).ArcTo({1, 1}, {2, 0}, bad), Path(good).AddCircle({bad, 0}, 1)}) {
            EXPECT_TRUE(Trace(path).empty());
            EXPECT_TRUE(Trace(path, Stroke{}).empty());
            EXPECT_TRUE(PathStore::GetPixelBounds(path, nullptr, {}, 1).IsEmpty());
            EXPECT_FALSE(path.Contains({5, 5}));
        }
        EXPECT_TRUE(Trace(good, {}, Matrix3x3::Translation({bad, 0})).empty());
        EXPECT_TRUE(Trace(good, Stroke{.Width = bad}).empty());
        EXPECT_TRUE(Trace(good, Stroke{.Dashes = {1, bad}}).empty());
    }
}

TEST(PathStore, RemembersAPathAsItWas) {
    Random random(7);
    for (const int count : {5, 500}) {
        Path path = Path().AddPolygon(MakeCoast(random, count, 100, 2));
        const Polygons before = Trace(path);
        PathStore store;
        const PathStore::Id id = store.Add(path, nullptr, {}, 1);
        path.AddCircle({}, 5);
        EXPECT_EQ(Trace(path).size(), 2);
        path.Clear();
        EXPECT_EQ(ToPolygons(Outliner().Trace(store, id, WideView)), before);
    }
}

TEST(PathStore, TheCacheChangesNoPoint) {
    Random random(8);
    Path kept = Path().AddPolygon(MakeCoast(random, 5000, 100, 0.5)).AddCircle({}, 20).AddCircle({}, 1);
    const std::vector<std::optional<Stroke>> strokes{{}, Stroke{.Width = 2}};
    for (int i = 0; i < 40; ++i) {
        Path refilled;
        refilled.Clear();
        refilled.AddPath(kept);
        const Matrix3x3 placement = Matrix3x3::Placement({}, 10 * i, std::exp2(random.Between(-8, 8)));
        EXPECT_EQ(Trace(kept, strokes[i % 2], placement), Trace(refilled, strokes[i % 2], placement));
    }
}

TEST(PathStore, ThreadsShareAPath) {
    Random random(9);
    const Polygon coast = MakeCoast(random, 5000, 100, 0.5);
    const Path shared = Path().AddPolygon(coast);
    const auto traceAll = [&] {
        for (int octave = -8; octave < 2; ++octave) {
            const Matrix3x3 zoom = Matrix3x3::Scale(std::exp2(octave));
            EXPECT_EQ(Trace(shared, {}, zoom), Trace(Path().AddPolygon(coast), {}, zoom));
        }
    };
    const std::jthread first(traceAll), second(traceAll);
}

// If neighbours agree about their borders, every edge but those of the outer frame has a twin running the other way.
TEST(Tiling, NeighboursKeepTheSamePoints) {
    Random random(10);
    constexpr int count = 5;
    std::vector<Polygon> borders;  // from the centre out to the corners of a pentagon
    for (int i = 0; i < count; ++i) {
        const Vector2D out = Vector2D::FromAngle(360.0 * i / count);
        borders.push_back(Sample(i < 2 ? 6 : 700, [&](double t) {
            return 100 * t * out + t * (1 - t) * random.Between(-2, 2) * out.Perpendicular();
        }));
    }
    std::vector<Path> shapes;
    for (int i = 0; i < count; ++i) {
        Polygon ring(borders[(i + 1) % count].rbegin(), borders[(i + 1) % count].rend() - 1);
        ring.insert(ring.end(), borders[i].begin(), borders[i].end());
        std::ranges::rotate(ring, ring.begin() + random.Below(static_cast<int>(ring.size())));
        shapes.push_back(Path().AddPolygon(ring));
    }
    const Tiling tiling(shapes);

    for (const double zoom : {0.02, 0.1, 0.3, 1.0, 7.0}) {
        std::multiset<std::array<double, 4>> unmatched;
        for (const Path& shape : tiling.GetShapes())
            for (const Polygon& polygon : Trace(shape, {}, Matrix3x3::Placement({}, 17, zoom)))
                for (std::size_t i = 0; i < polygon.size(); ++i) {
                    const Vector2D a = polygon[i], b = polygon[(i + 1) % polygon.size()];
                    if (unmatched.extract({b.X, b.Y, a.X, a.Y}).empty()) unmatched.insert({a.X, a.Y, b.X, b.Y});
                }
        EXPECT_EQ(unmatched.size(), count) << zoom;
    }
}

TEST(Clip, AnEdgeIsCutAlikeInBothDirections) {
    Random random(11);
    for (int i = 0; i < 100; ++i) {
        const Vector2D along = std::pow(10, random.Between(4, 13)) * Vector2D::FromAngle(random.Between(0, 360));
        const Vector2D a = random.Inside(WideView) - along, b = random.Inside(WideView) + 0.7 * along;
        const Polygon left = Trace(Path().AddPolygon({a, b, along.Perpendicular()})).at(0);
        const Polygon right = Trace(Path().AddPolygon({b, a, -along.Perpendicular()})).at(0);
        EXPECT_EQ(std::ranges::count_if(left, [&](Vector2D p) { return std::ranges::count(right, p) > 0; }), 2) << i;
        for (const Vector2D point : left) EXPECT_TRUE(WideView.Grown(GuardBand + 1e-6).Contains(point));
    }
}

}  // namespace
}  // namespace rostrum::test
