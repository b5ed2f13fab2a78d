// Which frames a renderer shares with its other threads.
#include "render/Drawing.h"
#include "support/CountingExecutor.h"

namespace rostrum::test {
namespace {

bool IsShared(const Canvas& canvas) {
    const auto executor = std::make_shared<CountingExecutor>();
    static_cast<void>(Render(canvas, {.Threads = executor}));
    return executor->Loops > 0;
}

Canvas MakePolygons(int side, int count) {
    Canvas canvas = MakeScreen(side, side);
    for (int i = 0; i < count; ++i) canvas.FillPolygon({{1, 2}, {60, 9}, {20, 50}, {18, 20}, {3, 30}}, colors::Red);
    return canvas;
}

TEST(Sharing, AnIconStaysOnTheCallersThread) { EXPECT_FALSE(IsShared(MakePolygons(64, 3))); }

TEST(Sharing, ManyPixelsOrManyCallsAreShared) {
    EXPECT_TRUE(IsShared(MakePolygons(640, 3)));
    EXPECT_TRUE(IsShared(MakePolygons(64, 300)));
}

TEST(Sharing, ALongPathIsSharedInAPictureOfAnySize) {
    Random random(1);
    std::vector<Vector2D> points(20'000);
    for (Vector2D& point : points) point = random.Inside({{0, 0}, {16, 16}});
    Canvas canvas = MakeScreen(16, 16);
    canvas.StrokePolyline(points, {.Width = 1}, colors::Red);
    EXPECT_TRUE(IsShared(canvas));
}

}  // namespace
}  // namespace rostrum::test
