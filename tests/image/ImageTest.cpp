#include <rostrum/render/Renderer.h>

#include "image/Encoders.h"
#include "support/Random.h"

namespace rostrum::test {
namespace {

TEST(Image, IsMadeFromRgbaBytesAndGivesThemBack) {
    const std::vector<std::uint8_t> rgba{1, 2, 3, 255, 255, 0, 51, 85, 0, 0, 0, 0, 9, 8, 7, 255};
    const Image image = Image::FromRgba(2, 2, rgba);
    EXPECT_THAT(image.GetPixels(), testing::ElementsAre(0xFF010203, 0x55550011, 0, 0xFF090807));
    EXPECT_EQ(image.ToRgba(), rgba);
    EXPECT_THAT(GetError([&] { (void)Image::FromRgba(3, 2, rgba); }), testing::HasSubstr("16 bytes for 3 x 2"));
    EXPECT_THAT(GetError([&] { (void)Image::FromRgba(-2, -2, rgba); }), testing::HasSubstr("-2 x -2"));
}

TEST(Color, MixGivesWhatAGradientGives) {
    EXPECT_EQ(Mix(colors::Transparent, colors::White, 0.5), (Color{255, 255, 255, 128}));
    Random random(1);
    for (const int alpha : {0, 1, 90, 255}) {
        const Color from = random.AnyColor(static_cast<std::uint8_t>(alpha));
        const Color to = random.AnyColor(200);
        EXPECT_EQ(Mix(from, to, 0), from);
        EXPECT_EQ(Mix(to, from, 1), from);

        Canvas canvas({64, 1});
        canvas.SetScreenSpace();
        canvas.FillRect({{0, 0}, {64, 1}}, LinearGradient{{0, 0}, {64, 0}, {from, to}});
        Image mixed(64, 1);
        for (int x = 0; x < 64; ++x) mixed.SetPixel(x, 0, Mix(from, to, (x + 0.5) / 64));
        EXPECT_TRUE(IsNear(Renderer().Render(canvas), mixed, 2)) << alpha;
    }
}

}  // namespace
}  // namespace rostrum::test
