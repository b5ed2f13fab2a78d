#include "canvas/Recorder.h"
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

/// Nested groups with blurs, shadows and soft masks. It leaves out what misses the band, as a map does.
void DrawEffects(Canvas& canvas, Random& random, int depth) {
    const Rect frame{{0, 0}, {150, 900}};
    const auto pickBlur = [&] { return random.Below(3) == 0 ? 0 : std::exp2(random.Between(-1, 8)); };
    GroupOptions group{.Blur = pickBlur()};
    if (random.Below(2) == 0)
        group.DropShadow = Shadow{random.AnyColor(), random.Inside(Rect{}.Grown(200)), pickBlur()};
    if (random.Below(4) == 0)
        group.Mask = [](Canvas& mask) {
            mask.BeginGroup({.Blur = 7});
            mask.FillRect({{20, 150}, {130, 700}}, colors::White);
            mask.EndGroup();
        };
    canvas.BeginGroup(group);
    for (int i = 0; i < 12; ++i) {
        const Vector2D centre = random.Inside(frame);
        const Rect box = Rect::FromCentre(centre, random.Inside({{5, 5}, {90, 90}}));
        const Color color = random.AnyColor();
        const Region band = canvas.GetBand();
        const Rect rows = Rect::FromCorner({band.X, band.Y}, {band.Width, band.Height});
        if (rows.Overlaps(box.Transformed(canvas.GetPixelFromLocal()))) canvas.FillRect(box, color);
    }
    if (depth > 0) DrawEffects(canvas, random, depth - 1);
    canvas.EndGroup();
}

TEST(Bands, HaveTheBytesOfTheWholePictureIfWhatMissesTheBandOfABlurIsLeftOut) {
    Renderer renderer;
    for (int seed = 0; seed < 60; ++seed) {
        Canvas canvas({150, 900});
        const auto draw = [&] {
            Random random(seed);
            canvas.SetScreenSpace();
            DrawEffects(canvas, random, seed % 3);
        };
        draw();
        const Image whole = renderer.Render(canvas);
        Image banded(150, 900);
        const auto take = [&](const Image& rows) {
            std::ranges::copy(rows.GetPixels(), banded.GetRow(canvas.GetBand().Y).data());
        };
        renderer.RenderInBands(canvas, draw, take, 1);
        EXPECT_TRUE(IsNear(banded, whole, 0)) << seed;
    }
}

TEST(Bands, OfABlurHoldOnlyTheRowsThatItReaches) {
    Canvas canvas({64, 20000});
    const auto draw = [&] {
        canvas.BeginGroup({.Blur = 9});
        canvas.BeginGroup({.DropShadow = Shadow{.Offset = {5, 20}}});
        canvas.FillCircle({0, 0}, 20000, colors::Red);
        canvas.EndGroup();
        canvas.EndGroup();
    };
    int mostRows = 0;
    const auto take = [&](const Image& /*rows*/) {
        for (const std::unique_ptr<EffectPass>& pass : Recorder::GetPasses(canvas))
            mostRows = std::max({mostRows, pass->Content.GetHeight(), pass->Picture.Area.GetHeight()});
    };
    Renderer().RenderInBands(canvas, draw, take, 1);
    EXPECT_LT(mostRows, 600);
}

}  // namespace
}  // namespace rostrum::test
