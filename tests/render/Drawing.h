// What the renderer's tests share.
#pragma once

#include <rostrum/render/Renderer.h>

#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {

inline Image Render(const Canvas& canvas, RendererOptions options = {.Threads = 1}) {
    return Renderer(options).Render(canvas);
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

inline int CountPixels(const Image& image, Color color) {
    return static_cast<int>(std::ranges::count(image.GetPixels(), color.ToPixel()));
}

}  // namespace rostrum::test
