// Viewports of odd size: as sharp as even ones, and lopsided by a pixel.
#include <rostrum/camera/Camera3D.h>
#include <rostrum/camera/CameraFollow.h>
#include <rostrum/camera/Views.h>
#include <rostrum/render/Renderer.h>

#include "support/Cameras.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

constexpr Viewport OddScreen{801, 601};

Image MakeChequers(int width, int height) {
    Image image(width, height, colors::Black);
    for (int y = 0; y < height; ++y)
        for (int x = y % 2; x < width; x += 2) image.SetPixel(x, y, colors::White);
    return image;
}

Image ShowCentred(const Image& picture, const Camera2D& camera, const Viewport& screen, const Viewport& viewport) {
    Canvas canvas(screen);
    canvas.SetViewport(viewport);
    canvas.SetCamera(camera);
    canvas.DrawImage(Texture(picture), Matrix3x3{});
    return Renderer({.Threads = 1}).Render(canvas);
}

Rect UnprojectCorners(const Camera2D& camera, const Viewport& viewport) {
    Rect seen = Rect::Empty();
    for (const Vector2D corner : viewport.GetBounds().GetCorners())
        seen = seen.Including(camera.ScreenToWorld(corner, viewport));
    return seen;
}

}  // namespace

TEST(OddSize, TheCentreIsAPixelCornerRoundedDown) {
    EXPECT_EQ(OddScreen.GetCentre(), Vector2D(400, 300));
    EXPECT_EQ(Camera2D({7, 9}).ScreenToWorld({400, 300}, OddScreen), Vector2D(7, 9));
    EXPECT_EQ((Viewport{5, 3, {10, 20}, 3}.GetCentre()), Vector2D(16, 23));
    EXPECT_EQ(Letterbox({801, 600}, 800, 600).GetCentre(), Vector2D(400, 300));
    EXPECT_EQ(Letterbox({800, 601}, 320, 180).GetCentre(), Vector2D(400, 300));
}

TEST(OddSize, TexelsFallOnPixelsInEveryLayout) {
    const Viewport screen{81, 61};
    for (const Viewport& viewport :
         {screen, SplitScreen(screen, 2, 2, 3), SplitScreen(screen, 3, 1, 1), Letterbox(screen, 40, 61),
          Letterbox(screen, 81, 30), Inset(screen, Corner::BottomRight, 21, 15, 2), IntegerScale(screen, 25, 19)}) {
        const Image image = ShowCentred(MakeChequers(8, 6), Camera2D({}, 0, 1 / viewport.Scale), screen, viewport);
        int white = 0;
        for (int y = 0; y < screen.Height; ++y)
            for (int x = 0; x < screen.Width; ++x) white += image.GetPixel(x, y) == colors::White ? 1 : 0;
        EXPECT_EQ(white, 24) << viewport.Width << " x " << viewport.Height;
    }
}

TEST(OddSize, FitShowsAPictureOfTheSameSizeExactly) {
    const Image picture = MakeChequers(OddScreen.Width, OddScreen.Height);
    const Rect bounds = Rect::FromCentre({}, OddScreen.GetSize());
    Camera2D camera;
    camera.Fit(bounds, OddScreen);
    EXPECT_EQ(camera.GetVisibleBounds(OddScreen), bounds);
    EXPECT_TRUE(IsNear(ShowCentred(picture, camera, OddScreen, OddScreen), picture, 0));
    EXPECT_EQ(FrameGroup({}, bounds.GetCorners(), OddScreen), camera);
    EXPECT_TRUE(IsNear(SnapToPixels(Camera2D({0.3, 0.3}), OddScreen).GetPosition(), {0, 0}));
}

TEST(OddSize, WhatHasAPixelToSpareStaysOnTheCentre) {
    Camera2D camera({50, 50});
    camera.Fit(Rect::FromCentre({}, {800, 601}), OddScreen);
    EXPECT_EQ(camera, Camera2D({0, 0.5}));
    camera.KeepInside(Rect::FromCentre({10, 20}, {400, 300}), OddScreen);
    EXPECT_EQ(camera, Camera2D({10, 20}));
}

TEST(OddSize, BoundsFitAndLimitsAgreeWithTheViewportsCorners) {
    Random random(12);
    const Rect limits = Rect{}.Grown(500);
    for (int i = 0; i < 300; ++i) {
        const Viewport viewport{1 + random.Below(40), 1 + random.Below(40), {3, 4}, random.Between(1, 3)};
        Camera2D camera(random.Inside(limits.Grown(900)), random.Between(-180, 180), random.Between(0.5, 2));
        camera.KeepInside(limits, viewport);
        const Rect seen = UnprojectCorners(camera, viewport);
        ASSERT_TRUE(limits.Grown(1e-9).Contains(seen));
        ASSERT_TRUE(IsNear(camera.GetVisibleBounds(viewport).Min, seen.Min));
        ASSERT_TRUE(IsNear(camera.GetVisibleBounds(viewport).Max, seen.Max));

        const Rect subject = Rect::FromCorners(random.Inside(limits), random.Inside(limits));
        camera.Fit(subject, viewport);
        for (const Vector2D corner : subject.GetCorners())
            ASSERT_TRUE(viewport.GetBounds().Grown(1e-9).Contains(camera.WorldToScreen(corner, viewport)));
    }
}

TEST(OddSize, A3DCameraLooksThroughTheExactMiddle) {
    const Camera3D camera;
    EXPECT_TRUE(IsNear(camera.WorldToScreen({0, 0, 5}, OddScreen).value(), {400.5, 300.5}));
    const std::array<Vector3D, 8> corners = camera.GetFrustumCorners(OddScreen);
    EXPECT_TRUE(IsNear(corners[4].GetXY(), -corners[7].GetXY()));
}

}  // namespace rostrum::test
