// What the renderer's tests share.
#pragma once

#include <rostrum/render/Renderer.h>

#include "support/Random.h"
#include "support/SimdTargets.h"
#include "support/Support.h"

namespace rostrum::test {

inline Image Render(const Canvas& canvas, const RendererOptions& options = {.Threads = 1}) {
    return Renderer(options).Render(canvas);
}

/// Renders the plain way, compares every shortcut with that, and returns it.
inline Image ExpectSameBytesEverywhere(const Canvas& canvas) {
    Image plain = Render(canvas, {.Threads = 1, .Occlusion = false});
    for (const int threads : {2, 7})
        EXPECT_TRUE(IsNear(Render(canvas, {.Threads = threads}), plain, 0)) << threads << " threads";
    ForEachSimdTarget([&](const char* target) { EXPECT_TRUE(IsNear(Render(canvas), plain, 0)) << target; });
    return plain;
}

/// A canvas that draws in screen space.
inline Canvas MakeScreen(int width, int height, Color background = colors::Transparent) {
    Canvas canvas(Viewport{width, height});
    canvas.Clear(background);
    canvas.SetScreenSpace();
    return canvas;
}

template <class Function>
Image MakeImage(int width, int height, const Function& getColor) {
    Image image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) image.SetPixel(x, y, getColor(x, y));
    return image;
}

inline Image MakeNoise(int width, int height, std::uint64_t seed, bool opaque = true) {
    Random random(seed);
    return MakeImage(width, height, [&](int, int) {
        return random.AnyColor(static_cast<std::uint8_t>(opaque ? 255 : random.Below(256)));
    });
}

/// A ring with an opaque band, a soft rim and a hole, so that an opacity map has every kind of square.
inline Image MakeRing(int side) {
    const Image noise = MakeNoise(side, side, side);
    return MakeImage(side, side, [&](int x, int y) {
        const double radius = Distance({x + 0.5, y + 0.5}, Vector2D{side, side} / 2) / side;
        return noise.GetPixel(x, y).Faded(std::min(0.5 - radius, radius - 0.12) * 20);
    });
}

inline int CountPixels(const Image& image, Color color) {
    return static_cast<int>(std::ranges::count(image.GetPixels(), color.ToPixel()));
}

}  // namespace rostrum::test
