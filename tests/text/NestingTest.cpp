// A label obeys the law that drawing nests, and stands the same way up in both spaces.
#include "text/Fonts.h"

namespace rostrum::test {
namespace {

class TextNesting : public testing::TestWithParam<double> {
protected:
    /// Its letters, rules and emoji overlap, so it shows whether they are blended as one.
    void DrawText(Canvas& canvas, const Paint& paint = colors::Orange) const {
        Text.Draw(canvas, Vector2D{-100, 30}, paint);
    }

    Label Text{Font(), "Wfjy gap 😀 ببب\nnext", {.Size = GetParam(), .LineSpacing = 0.4, .StrikeOut = true}};
};

INSTANTIATE_TEST_SUITE_P(Sizes, TextNesting, testing::Values(3, 5, 13, 13.3, 60));

TEST_P(TextNesting, StaysInsideTheClipAndTheViewport) {
    Image expected = RenderOnBlack([&](Canvas& canvas) { DrawText(canvas); });
    for (int y = 0; y < 120; ++y)
        for (int x = 0; x < 240; ++x)
            if (x < 27 || x >= 213) expected.SetPixel(x, y, colors::Black);
    EXPECT_NE(expected, RenderOnBlack([](Canvas&) {}));
    const Image clipped = RenderOnBlack([&](Canvas& canvas) {
        canvas.Clip(Rect{{-93, -60}, {93, 60}});
        DrawText(canvas);
    });
    const Image inViewport = RenderOnBlack([&](Canvas& canvas) {
        canvas.SetViewport({.Width = 186, .Height = 120, .Origin = {27, 0}});
        DrawText(canvas);
    });
    EXPECT_TRUE(IsNear(clipped, expected, 1));
    EXPECT_TRUE(IsNear(inViewport, expected, 1));
}

TEST_P(TextNesting, IsOnePictureUnderABlendMode) {
    for (const BlendMode mode : {BlendMode::Add, BlendMode::Multiply, BlendMode::Screen}) {
        const auto render = [&](bool grouped) {
            return RenderOnBlack([&](Canvas& canvas) {
                canvas.Clear({90, 90, 90});
                canvas.SetBlendMode(mode);
                if (grouped) canvas.BeginGroup();
                DrawText(canvas, Color{100, 60, 30});
                if (grouped) canvas.EndGroup();
            });
        };
        EXPECT_TRUE(IsNear(render(false), render(true), 2));
    }
}

TEST_P(TextNesting, FadesWithItsGroup) {
    Image expected = RenderOnBlack([&](Canvas& canvas) { DrawText(canvas); });
    for (Pixel& pixel : expected.GetPixels()) pixel = 0xFF000000 | (pixel >> 1 & 0x7F7F7F);
    const Image faded = RenderOnBlack([&](Canvas& canvas) {
        canvas.BeginGroup(0.5);
        DrawText(canvas);
        canvas.EndGroup();
    });
    EXPECT_TRUE(IsNear(faded, expected, 2));
}

TEST_P(TextNesting, LeavesTheStateAsItWas) {
    Canvas canvas(Viewport{240, 120});
    canvas.Transform(Matrix3x3::Rotation(5));
    canvas.SetBlendMode(BlendMode::Add);
    const Matrix3x3 before = canvas.GetPixelFromLocal();
    DrawText(canvas);
    DrawText(canvas, LinearGradient{{}, {50, 0}, {colors::Red, colors::Blue}});
    Text.DrawStroke(canvas, Vector2D{}, {}, colors::Red);
    EXPECT_EQ(canvas.GetPixelFromLocal(), before);
    EXPECT_EQ(canvas.GetBlendMode(), BlendMode::Add);
    EXPECT_FALSE(canvas.IsScreenSpace());
    EXPECT_NE(GetError([&] { canvas.Pop(); }), "");
    EXPECT_EQ(GetError([&] { (void)Renderer({.Threads = 1}).Render(canvas); }), "") << "no group is left open";
}

TEST(Label, PlateHaloAndPatternAreTheSameInBothSpaces) {
    Image redOverBlue(1, 2, colors::Blue);
    redOverBlue.SetPixel(0, 0, colors::Red);
    const Pattern pattern{Texture(redOverBlue), Matrix3x3::Placement({0, -30}, 0, 30), Filter::Nearest};
    const Label label(Font::FromFamily("DejaVu Sans"), "Lg", {.Size = 60});
    const auto draw = [&](Canvas& canvas, Vector2D at) {
        canvas.FillRect(label.GetBounds().Transformed(label.GetCanvasFromLabel(canvas, at)), colors::Slate);
        label.DrawStroke(canvas, at, {.Width = 6, .Join = LineJoin::Round}, colors::White);
        label.Draw(canvas, at, pattern);
    };
    const Image onScreen = RenderOnBlack([&](Canvas& canvas) {
        canvas.SetScreenSpace();
        draw(canvas, {10.2, 9.7});
    });
    EXPECT_TRUE(IsNear(onScreen, RenderOnBlack([&](Canvas& canvas) { draw(canvas, {-110, 50}); }), 1));
    // The stem of the L runs from (16, 22) to (22, 66).
    EXPECT_EQ(onScreen.GetPixel(18, 30), colors::Red);
    EXPECT_EQ(onScreen.GetPixel(18, 55), colors::Blue);
    EXPECT_EQ(onScreen.GetPixel(14, 55), colors::White);
    EXPECT_EQ(onScreen.GetPixel(30, 30), colors::Slate);
}

}  // namespace
}  // namespace rostrum::test
