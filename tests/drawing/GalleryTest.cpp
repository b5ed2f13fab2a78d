// The gallery sample, drawn by us and by Cairo from the same calls.
#include <support/Support.h>

#include "CairoCanvas.h"

namespace rostrum::test {
namespace {

// Cairo samples 15 rows a pixel, which alone is worth up to 17/255, and our curves may be out by a tenth of a pixel.
// The few pixels beyond that are ties between hard edges or texels, and places where an outline crosses itself.
TEST(Gallery, AgreesWithCairo) {
    using CairoGallery = Gallery<CairoCanvas, CairoPath>;
    const Viewport viewport{300, 300};
    Renderer renderer({.Threads = 1});
    for (const auto& [degrees, zoom] : {std::pair{0.0, 1.0}, {17.0, 1.5}, {-130.0, 0.77}}) {
        Camera2D camera;
        camera.SetPosition({0.3, 0.2});
        camera.SetRotation(degrees);
        camera.SetZoom(zoom);
        for (std::size_t i = 0; i < Gallery<>::Exhibits.size(); ++i) {
            Canvas canvas(viewport);
            canvas.Clear(colors::Slate);
            canvas.SetCamera(camera);
            (Gallery<>().*Gallery<>::Exhibits[i].Draw)(canvas);
            const Image actual = renderer.Render(canvas);

            Image expected(viewport.Width, viewport.Height, colors::Slate);
            {
                CairoCanvas cairo(expected, viewport.GetScreenFromView() * camera.GetViewMatrix());
                (CairoGallery().*CairoGallery::Exhibits[i].Draw)(cairo);
            }
            SCOPED_TRACE(testing::Message() << Gallery<>::Exhibits[i].Title << " at " << degrees << " degrees");
            EXPECT_TRUE(IsNear(actual, expected, 32, 10.0 / (300 * 300)));
            EXPECT_TRUE(IsNear(actual, expected, 16, 50.0 / (300 * 300)));
        }
    }
}

// With no edges in view, only the colours can differ, and so they are held far closer.
TEST(Gallery, GradientsModesAndMasksHaveCairosColours) {
    const Viewport viewport{120, 90};
    const Camera2D camera({3, -2}, 25, 1.3);
    const Rect everywhere = Rect{}.Grown(200);
    const auto compare = [&](const auto& draw) {
        Canvas canvas(viewport);
        canvas.SetCamera(camera);
        draw(canvas);
        Image expected(viewport.Width, viewport.Height);
        {
            CairoCanvas cairo(expected, viewport.GetScreenFromView() * camera.GetViewMatrix());
            draw(cairo);
        }
        return IsNear(Renderer({.Threads = 1}).Render(canvas), expected, 4);
    };

    const ColorRamp sunset(Gallery<>::Sunset);
    const Paint stripes = LinearGradient{{0, 0}, {30, 10}, sunset, Extend::Reflect};
    const Paint rings = RadialGradient{{5, 0}, 40, sunset, Extend::Reflect, Vector2D{-10, 8}, 6};
    const Paint fade = LinearGradient{{0, -40}, {0, 40}, {colors::Teal, colors::Teal.WithAlpha(0)}};
    for (const Paint& paint : {stripes, rings})
        EXPECT_TRUE(compare([&](auto& canvas) { canvas.FillRect(everywhere, paint); }));
    EXPECT_TRUE(compare([&](auto& canvas) {
        canvas.BeginGroup({.Mask = [&](auto& mask) { mask.FillRect(everywhere, fade); }});
        canvas.FillRect(everywhere, rings);
        canvas.EndGroup();
    }));
    for (int mode = 0; mode <= static_cast<int>(BlendMode::Within); ++mode)
        EXPECT_TRUE(compare([&](auto& canvas) {
            canvas.FillRect(everywhere, fade);
            canvas.SetBlendMode(static_cast<BlendMode>(mode));
            canvas.FillRect(everywhere, Color{160, 90, 120, 200});
        })) << "mode "
            << mode;
}

}  // namespace
}  // namespace rostrum::test
