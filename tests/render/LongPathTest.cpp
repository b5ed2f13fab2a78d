// Paths that are kept, culled or outlined in parts draw what the plain way does.
#include "render/Drawing.h"

namespace rostrum::test {
namespace {

std::vector<Vector2D> MakeWalk(Random& random, int count, Vector2D start, double stride) {
    std::vector<Vector2D> points{start};
    while (std::ssize(points) < count) points.push_back(points.back() + random.Inside(Rect{}.Grown(stride)));
    return points;
}

/// A copy that a canvas takes for one that is rebuilt on every frame.
Path Refill(const Path& path) {
    Path refilled;
    refilled.Clear();
    refilled.AddPath(path);
    return refilled;
}

TEST(LongPath, ALineOfManyPointsShowsNoSeam) {
    const Vector2D from{20.3, 30.1};
    const Vector2D to{370.6, 150.7};
    // With repeats, some of the lines at which it would be cut have no length. With the most, whole parts have none.
    for (const int repeats : {1, 4, 9000}) {
        constexpr int Count = 36'000;
        const int lastStep = Count / repeats - 1;
        std::vector<Vector2D> points(Count);
        for (int i = 0; i < Count; ++i) {
            const int step = i / repeats;
            points[i] = MM::Lerp(from, to, static_cast<double>(step) / lastStep);
        }
        for (const LineCap cap : {LineCap::Butt, LineCap::Round, LineCap::Square}) {
            const Stroke stroke{.Width = 9, .Cap = cap, .Join = LineJoin::Round};
            Canvas many = MakeScreen(400, 180);
            Canvas two = MakeScreen(400, 180);
            many.StrokePolyline(points, stroke, colors::White.WithAlpha(200));
            two.StrokePolyline({from, to}, stroke, colors::White.WithAlpha(200));
            EXPECT_TRUE(IsNear(Render(many, {.Threads = 3}), Render(two), 1)) << repeats;
        }
    }
}

TEST(LongPath, AWideCurveOfManyPointsHasNoBumpsAtItsCutsAndCaps) {
    const Vector2D centre{150.2, 150.3};
    for (const int count : {1000, 9000, 20'000}) {
        std::vector<Vector2D> points(count + 1);
        for (int i = 0; i <= count; ++i) points[i] = centre + 100 * Vector2D::FromAngle(300.0 * i / count);
        for (const double width : {20.0, 40.0}) {
            const Stroke stroke{.Width = width, .Join = LineJoin::Round};
            Canvas many = MakeScreen(300, 300);
            Canvas arc = MakeScreen(300, 300);
            many.StrokePolyline(points, stroke, colors::White);
            arc.StrokePath(Path().Arc(centre, 100, 0, 300), stroke, colors::White);
            // Each may be a tenth of a pixel out.
            EXPECT_TRUE(IsNear(Render(many), Render(arc), 51)) << count << " points, " << width << " wide";
        }
    }
}

TEST(LongPath, IsTheSameOnAnyNumberOfThreads) {
    Random random(1);
    Path path = Path().AddPolyline(MakeWalk(random, 13'000, {150, 100}, 2));
    for (int i = 0; i < 150; ++i) path.AddPolygon(MakeWalk(random, 60, random.Inside({{-50, -50}, {350, 250}}), 4));
    Canvas canvas = MakeScreen(300, 200);
    canvas.FillPath(path, colors::Blue, FillRule::EvenOdd);
    canvas.FillCircle({50, 50}, 20, colors::Red);
    canvas.StrokePath(path, {.Width = 0.7, .Unit = StrokeUnit::Screen}, colors::White);
    canvas.StrokePath(Refill(path), {.Width = 0.3}, colors::Green);
    EXPECT_GT(CountPixels(ExpectSameBytesEverywhere(canvas), colors::Blue), 100);
}

TEST(LongPath, AKeptPathDrawsWhatARebuiltOneDoes) {
    Random random(2);
    Path large = Path().AddPolyline(MakeWalk(random, 9000, {}, 3)).AddCircle({20, 0}, 70);
    for (int i = 0; i < 20; ++i) large.AddPolyline(MakeWalk(random, 2 + 5 * i, random.Inside(Rect{}.Grown(150)), 12));
    const Path small = Path().MoveTo({-80, 0}).CubicTo({0, 200}, {30, -200}, {90, 10}).LineTo({0, -40});

    Canvas canvas(Viewport{120, 90});
    const auto draw = [&](const Path& path, const Matrix3x3& placement, int pens) {
        canvas.Clear();
        canvas.Transform(placement);
        canvas.FillPath(path, colors::Blue);
        for (int pen = pens; pen > 0; --pen)
            canvas.StrokePath(path, {.Width = 0.4 * pen, .Cap = LineCap::Round, .Join = static_cast<LineJoin>(pen % 3)},
                              Color::FromHsv(30 * pen, 1, 1).WithAlpha(150));
        return Render(canvas);
    };
    for (int frame = 0; frame < 24; ++frame) {
        const Matrix3x3 placement =
            Matrix3x3::Placement(random.Inside(Rect{}.Grown(40)), 25 * frame, std::exp2(frame / 3.0 - 3));
        const int pens = frame == 9 ? 11 : 1 + frame % 3;  // once, more than a path keeps
        for (const Path& path : {large, small}) {
            const Image expected = draw(Refill(path), placement, pens);
            EXPECT_TRUE(IsNear(draw(path, placement, pens), expected, 0)) << frame;
        }
    }
}

}  // namespace
}  // namespace rostrum::test
