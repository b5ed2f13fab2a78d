// Camera2D, its limits and its viewports: known values, and the faults that other engines' users have met.
#include <rostrum/camera/CameraLimits.h>
#include <rostrum/camera/Views.h>
#include <rostrum/render/Renderer.h>

#include "support/Cameras.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

Vector2D Limited(Camera2D camera, const CameraLimits& limits) {
    limits.Apply(camera, SmallScreen);
    return camera.GetPosition();
}

/// The first column of the middle row that is not black.
int FindLeftEdge(const Image& image, int from = 0) {
    while (from < image.GetWidth() && image.GetPixel(from, image.GetHeight() / 2) == colors::Black) ++from;
    return from;
}

}  // namespace

TEST(Camera2D, KeepsItsAngleWrappedAndItsAxesWithIt) {
    Camera2D camera({}, 170);
    camera.AddRotation(100);
    EXPECT_EQ(camera.GetRotation(), -90);
    EXPECT_EQ(camera.GetLocalBasisRight(), Vector2D(0, -1));
    EXPECT_EQ(camera.GetLocalBasisUp(), Vector2D(1, 0));
    EXPECT_EQ(camera.GetUnitVector(), camera.GetLocalBasisRight());
    EXPECT_EQ(Camera2D({}, 180).GetRotation(), -180);
}

TEST(Camera2D, PickingHeedsRotationAndZoom) {
    const Camera2D camera({100, 50}, 30, 2);
    EXPECT_TRUE(IsNear(camera.ScreenToWorld({600, 150}, SmallScreen), {149.102540, 164.951905}));
    EXPECT_TRUE(IsNear(camera.WorldToScreen({149.102540378, 164.951905284}, SmallScreen), {600, 150}));
}

TEST(Camera2D, DraggingHeedsRotationAndZoom) {
    Camera2D camera({}, 90, 2);
    camera.Drag({100, 0}, SmallScreen);
    EXPECT_EQ(camera.GetPosition(), Vector2D(0, -50));
}

TEST(Camera2D, ZoomNeverReachesZero) {
    Camera2D camera({100, 50});
    const auto check = [&] {
        EXPECT_TRUE(camera.GetZoomRatio() > 0 && std::isfinite(camera.GetZoomRatio()));
        EXPECT_EQ(camera.ScreenToWorld({400, 300}, SmallScreen), Vector2D(100, 50));
    };
    for (int i = 0; i < 10; ++i) camera.AddZoom(-0.1);
    check();
    for (const double zoom : {0.0, -1.0, NonFinite[0], MM::Infinity}) {
        camera.SetZoom(zoom);
        check();
    }
}

TEST(Camera2D, NumbersThatAreNotFiniteChangeNothing) {
    const Camera2D before({1, 2}, 3, 4);
    Camera2D camera = before;
    for (const double bad : NonFinite) {
        camera.AddPosition({bad, 0});
        camera.AddRotation(bad);
        camera.AddZoom(bad);
        camera.SetZoomLimits(1, bad);
        camera.Drag({0, bad}, SmallScreen);
        camera.ZoomAt({bad, 0}, 2, SmallScreen);
        camera.ZoomAt({}, bad, SmallScreen);
        camera.RotateAt({}, bad, SmallScreen);
        camera.Fit({{}, {bad, 1}}, SmallScreen);
        EXPECT_EQ(camera, before) << bad;
    }
}

TEST(Camera2D, ZoomAtTheCursorDoesNotSlideAtTheLimit) {
    Camera2D camera({100, 50}, 30, 3);
    camera.SetZoomLimits(1, 4);
    camera.ZoomAt({600, 150}, 2, SmallScreen);
    EXPECT_EQ(camera.GetZoomRatio(), 4);
    EXPECT_TRUE(IsNear(camera.GetPosition(), {108.183757, 69.158651}));
    const Camera2D atLimit = camera;
    camera.ZoomAt({600, 150}, 2, SmallScreen);
    EXPECT_EQ(camera, atLimit);
}

TEST(Camera2D, GesturesKeepTheWorldUnderThePointerInAnyViewport) {
    Random random(5);
    for (int i = 0; i < 500; ++i) {
        const Viewport viewport{320, 180, random.Inside({{}, {500, 500}}), random.Between(0.5, 4)};
        Camera2D camera = Camera2D(random.Inside(Rect{}.Grown(1e4)), random.Between(-180, 180), random.Between(0.1, 9));
        const Vector2D from = random.Inside(viewport.GetBounds()), to = random.Inside(viewport.GetBounds());
        const Vector2D grabbed = camera.ScreenToWorld(from, viewport);
        camera.ZoomAt(from, random.Between(0.2, 5), viewport);
        camera.RotateAt(from, random.Between(-400, 400), viewport);
        camera.Drag(to - from, viewport);
        ASSERT_TRUE(IsNear(camera.WorldToScreen(grabbed, viewport), to));
    }
}

TEST(Camera2D, CullingHeedsRotation) {
    const Camera2D camera({}, 45);
    EXPECT_TRUE(IsNear(camera.GetVisibleBounds(SmallScreen).Min, {-494.974747, -494.974747}));
    EXPECT_TRUE(IsNear(camera.GetVisibleBounds(SmallScreen).Max, {494.974747, 494.974747}));

    Canvas canvas(SmallScreen);
    canvas.SetCamera(camera);
    canvas.FillCircle({60, 480}, 3, colors::Red);
    EXPECT_EQ(Renderer({.Threads = 1}).Render(canvas).GetPixel(781, 3), colors::Red);
}

TEST(Camera2D, FitHeedsRotation) {
    Camera2D camera({}, 30);
    camera.Fit({{0, 0}, {400, 200}}, SmallScreen);
    EXPECT_NEAR(camera.GetZoomRatio(), 1.607695, 1e-6);
    EXPECT_EQ(camera.GetPosition(), Vector2D(200, 100));
    camera.Fit({{7, 8}, {7, 8}}, SmallScreen);
    EXPECT_NEAR(camera.GetZoomRatio(), 1.607695, 1e-6) << "a point keeps the zoom";
}

TEST(Camera2D, DoesNotJitterFarFromTheOrigin) {
    const Camera2D camera({7e8, 0});
    EXPECT_EQ(camera.WorldToScreen({7e8 + 10, 0}, SmallScreen), Vector2D(410, 300));

    Canvas canvas(SmallScreen);
    canvas.Clear(colors::Black);
    canvas.SetCamera(camera);
    canvas.FillRect({{7e8 + 10, -5}, {7e8 + 20, 5}}, colors::White);
    const Image image = Renderer({.Threads = 1}).Render(canvas);
    EXPECT_EQ(FindLeftEdge(image), 410);
    EXPECT_EQ(image.GetPixel(410, 300), colors::White);
}

TEST(CameraLimits, HeedZoomAndRotation) {
    const CameraLimits limits{{{0, 0}, {2000, 1000}}};
    EXPECT_TRUE(IsNear(Limited(Camera2D({5000, -100}, 0, 2), limits), {1800, 150}));
    EXPECT_TRUE(IsNear(Limited(Camera2D({5000, -100}, 0, 0.8), limits), {1500, 375}));
    EXPECT_TRUE(IsNear(Limited(Camera2D({}, 30), {{{0, 0}, {2000, 2000}}}), {496.410162, 459.807621}));
}

TEST(CameraLimits, CentreAViewThatIsTooWide) {
    const CameraLimits limits{{{0, 0}, {500, 2000}}};
    EXPECT_EQ(Limited(Camera2D(), limits), Vector2D(250, 300));
    EXPECT_EQ(Limited(Camera2D({250, 300}), limits), Vector2D(250, 300));
}

TEST(CameraLimits, LeaveNoHiddenPositionPastTheLimit) {
    const CameraLimits limits{{{0, 0}, {2000, 1000}}};
    Camera2D camera({5000, -100}, 0, 2);
    limits.Apply(camera, SmallScreen);
    camera.AddPosition({-10, 0});
    EXPECT_EQ(Limited(camera, limits), Vector2D(1790, 150));
}

TEST(CameraLimits, MayHoldOnlyTheCentreOrOneSideOrNothing) {
    const Camera2D camera({5000, -100});
    EXPECT_EQ(Limited(camera, {{{0, 0}, {2000, 1000}}, Confine::Centre}), Vector2D(2000, 0));
    EXPECT_EQ(Limited(camera, {{{-MM::Infinity, 0}, {MM::Infinity, MM::Infinity}}}), Vector2D(5000, 300));
    EXPECT_EQ(Limited(camera, {}), Vector2D(5000, -100));
}

TEST(CameraLimits, KeepAllFourCornersInside) {
    const CameraLimits limits{{{-1000, -1200}, {1500, 1000}}};
    Random random(6);
    for (int i = 0; i < 500; ++i) {
        Camera2D camera =
            Camera2D(random.Inside(Rect{}.Grown(3000)), random.Between(-180, 180), random.Between(0.5, 9));
        limits.Apply(camera, SmallScreen);
        for (const Vector2D corner : SmallScreen.GetBounds().GetCorners())
            ASSERT_TRUE(limits.Bounds.Grown(1e-9).Contains(camera.ScreenToWorld(corner, SmallScreen)));
    }
}

TEST(Views, PickingKeepsTheLetterboxOffset) {
    const Viewport viewport = Letterbox({1000, 800}, 320, 180);
    EXPECT_EQ(viewport, (Viewport{320, 180, {0, 118.75}, 3.125}));
    const Camera2D camera({100, 50}, 0, 2);
    EXPECT_EQ(camera.ScreenToWorld({750, 250}, viewport), Vector2D(140, 74));
    EXPECT_EQ(camera.WorldToScreen({140, 74}, viewport), Vector2D(750, 250));
}

TEST(Views, IntegerScaleStaysOnWholePixels) {
    EXPECT_EQ(IntegerScale({1001, 800}, 320, 180), (Viewport{320, 180, {21, 130}, 3}));
    EXPECT_EQ(IntegerScale({160, 100}, 320, 180), (Viewport{320, 180, {0, 5}, 0.5}));
    EXPECT_GT(IntegerScale({0, 0}, 320, 180).Scale, 0) << "a minimised window";
}

TEST(Views, SplitScreenLeavesNoPixelOver) {
    const Viewport screen{1283, 717};
    EXPECT_EQ(SplitScreen(screen, 3, 2, 0, 4), (Viewport{425, 356, {0, 0}}));
    EXPECT_EQ(SplitScreen(screen, 3, 2, 1, 4), (Viewport{425, 356, {429, 0}}));
    EXPECT_EQ(SplitScreen(screen, 3, 2, 5, 4), (Viewport{425, 357, {858, 360}}));
    EXPECT_EQ(SplitScreen(screen, 3, 2, 6).Width, 0);
    EXPECT_EQ(SplitScreen(screen, 0, 0, 0).Width, 0);
}

TEST(Views, LayoutsNest) {
    const Viewport half = SplitScreen(IntegerScale({1000, 800}, 320, 180), 2, 1, 1);
    EXPECT_EQ(Inset(half, Corner::BottomRight, 40, 30, 5).GetBounds(), (Rect{{845, 565}, {965, 655}}));
    EXPECT_EQ(Inset(half, Corner::TopLeft, 40, 30, 5).Origin, Vector2D(515, 145));
}

TEST(Views, ParallaxScrollsByItsFactor) {
    const Camera2D camera({110, 50}, 30, 2);
    EXPECT_EQ(Parallax(camera, {0.5, 0}, {10, 10}), Camera2D({60, 10}, 30, 2));
    EXPECT_EQ(Parallax(camera, {1, 1}, {0.1, 0.3}), camera);
}

TEST(Views, SnappedSpritesKeepTheirGapWhileTheViewScrollsByPixels) {
    const Texture texture(Image(2, 2, colors::White));
    Renderer renderer({.Threads = 1});
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Camera2D camera({quarter / 4.0, 0}, 0, 4);
        Canvas canvas(SmallScreen);
        canvas.Clear(colors::Black);
        canvas.SetCamera(SnapToPixels(camera, SmallScreen));
        for (const double x : {10.0, 20.5}) canvas.DrawImage(texture, Matrix3x3::Translation(SnapToUnits({x, 0})));
        const Image image = renderer.Render(canvas);
        const int first = FindLeftEdge(image);
        EXPECT_EQ(first, 436 - quarter);
        EXPECT_EQ(FindLeftEdge(image, first + 8) - first, 44);
    }
    EXPECT_EQ(SnapToUnits({-0.5, 0.5}), Vector2D(0, 1));
    EXPECT_TRUE(IsNear(SnapToPixels(Camera2D({0.3, -0.1}, 0, 4), SmallScreen).GetPosition(), {0.25, 0}, 1e-12));
}

}  // namespace rostrum::test
