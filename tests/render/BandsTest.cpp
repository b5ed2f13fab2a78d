#include "render/RandomFrame.h"

namespace rostrum::test {
namespace {

TEST(Bands, HaveTheBytesOfTheWholePictureWithBlursAndShadowsAcrossThem) {
    const RandomArt art;
    Renderer renderer;
    for (int seed = 1; seed <= 4; ++seed) {
        Canvas canvas({301, 517});
        const auto draw = [&] {
            RandomFrame(canvas, art, seed, Numbers::Ordinary).Draw(300);
            canvas.BeginGroup({.Blur = 9});
            EXPECT_EQ(canvas.GetBand().Height, canvas.GetPixelHeight());
            canvas.FillRect({{20, 100}, {200, 120}}, colors::Red);
            canvas.EndGroup();
        };
        std::vector<Pixel> banded;
        int bands = 0;
        const auto take = [&](const Image& rows) {
            banded.insert(banded.end(), rows.GetPixels().begin(), rows.GetPixels().end());
            ++bands;
        };
        renderer.RenderInBands(canvas, draw, take, 1);
        draw();
        EXPECT_GT(bands, 2);
        EXPECT_TRUE(std::ranges::equal(banded, renderer.Render(canvas).GetPixels())) << seed;
    }
}

}  // namespace
}  // namespace rostrum::test
