// Effects on layers, cameras and sprites.
#include <gmock/gmock.h>
#include <rostrum/scene/Sprite.h>

#include "Stage.h"

namespace rostrum::test {
namespace {

using SceneEffects = Stage;

/// What a Gaussian leaves of white, at `distance` outside a straight edge.
double GetBlurredEdge(double distance, double sigma) { return 255 * std::erfc(distance / sigma / std::sqrt(2.0)) / 2; }

}  // namespace

TEST_F(SceneEffects, ALayersEffectsLeaveTheOthersAlone) {
    for (const int layer : {0, 1, 2}) AddSquare({40 * (layer - 1), 0}, {200, 0, 0}, layer);
    AddSquare({}, {0, 200, 0}, 1, 10);
    World.SetLayerOptions(1, {.Effects = GroupOptions{.Opacity = 0.5}});
    const Image image = Shoot();
    EXPECT_EQ(image.GetPixel(60, 60), (Color{200, 0, 0}));
    EXPECT_EQ(image.GetPixel(140, 60), (Color{200, 0, 0}));
    EXPECT_EQ(image.GetPixel(100, 60).R, 0);  // faded as one picture
    EXPECT_NEAR(image.GetPixel(100, 60).G, 100, 1);
}

TEST_F(SceneEffects, WhatIsOutOfViewBleedsIntoALayerAndZoomsWithIt) {
    AddSquare({5 + 50 + 200, 0}, colors::White, 3, 400);
    World.SetLayerOptions(3, {.Effects = GroupOptions{.Blur = 8}});
    World.Create().Add<Camera>(2);
    EXPECT_NEAR(Shoot().GetPixel(199, 60).R, GetBlurredEdge(10.5, 16), 6);
}

TEST_F(SceneEffects, AShadowFallsIntoViewFromOutside) {
    AddSquare({200, 0}, colors::White);
    const Shadow shadow{.Tint = {0, 0, 255}, .Offset = {-200, 0}, .Blur = 1};
    World.SetLayerOptions(0, {.Effects = GroupOptions{.DropShadow = shadow}});
    EXPECT_NEAR(Shoot().GetPixel(100, 60).B, 255, 1);
}

TEST_F(SceneEffects, ACamerasBlurIsInScreenPixelsAndStaysInItsViewport) {
    AddSquare({5 + 25 + 200, 0}, {255, 0, 0}, 0, 400);
    Camera& camera = World.Create().Add<Camera>(2);
    camera.Layout = [](const Viewport& screen) { return Viewport{screen.Width / 2, screen.Height}; };
    camera.Background = {0, 200, 0};
    camera.Effects = GroupOptions{.Blur = 16};
    const Image image = Shoot();
    EXPECT_NEAR(image.GetPixel(99, 60).R, GetBlurredEdge(10.5, 16), 6);
    EXPECT_NEAR(image.GetPixel(0, 0).G, 200, 2);  // the background does not fade at the edge
    EXPECT_EQ(image.GetPixel(100, 60), colors::Black);
}

TEST_F(SceneEffects, ASpriteShowsItsSourceAndFlashes) {
    Image sheet(30, 10, {200, 0, 0});
    for (int i = 0; i < 100; ++i) sheet.SetPixel(10 + i % 10, i / 10, {0, 0, 200});
    Sprite& sprite = World.Create().Add<Sprite>(Texture(sheet));
    sprite.GetOwner().SetScale(4);
    sprite.SetSource(Region{10, 0, 10, 10});
    EXPECT_EQ(sprite.GetBounds(), (Rect{{-5, -5}, {5, 5}}));
    EXPECT_EQ(Shoot().GetPixel(119, 60), (Color{0, 0, 200}));
    EXPECT_EQ(Shoot().GetPixel(120, 60), colors::Black);

    sprite.Flash = colors::White;
    EXPECT_EQ(Shoot().GetPixel(119, 60), colors::White);
    EXPECT_EQ(Shoot().GetPixel(120, 60), colors::Black);

    EXPECT_THAT(GetError([&] { sprite.SetSource(Region{25, 0, 10, 10}); }), testing::HasSubstr("texture of 30 x 10"));
    sprite.SetTexture(Texture(sheet));
    EXPECT_FALSE(sprite.GetSource());
    EXPECT_EQ(sprite.GetBounds(), (Rect{{-15, -5}, {15, 5}}));
}

}  // namespace rostrum::test
