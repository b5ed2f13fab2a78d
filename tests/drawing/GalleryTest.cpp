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

}  // namespace
}  // namespace rostrum::test
