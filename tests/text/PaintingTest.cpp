// However a label is drawn, it shows what its outlines would.
#include "canvas/Recorder.h"
#include "text/BoxFont.h"
#include "text/Fonts.h"

namespace rostrum::test {
namespace {

constexpr const char* Sentence = "Sphinx of black quartz, judge 1 vow. 다람쥐 헌 쳇바퀴";

Image RenderThrough(const Camera2D& camera, const Label& label, const Paint& paint = colors::White) {
    return RenderOnBlack([&](Canvas& canvas) {
        canvas.SetCamera(camera);
        label.Draw(canvas, Vector2D{}, paint);
    });
}

Image FillOutlines(const Camera2D& camera, const Label& label, const Paint& paint = colors::White) {
    return RenderOnBlack([&](Canvas& canvas) {
        canvas.SetCamera(camera);
        canvas.FillPath(label.GetPath(), paint);
    });
}

/// The mean of 4 x 4 pixels for each, which leaves a quarter of the error of flattening curves.
Image FillFinely(const Camera2D& camera, const Label& label) {
    Canvas canvas(Viewport{240, 120}, 960, 480);
    canvas.SetCamera(camera);
    canvas.FillPath(label.GetPath(), colors::White);
    const Image fine = Renderer({.Threads = 1}).Render(canvas);
    Image image(240, 120);
    for (int y = 0; y < 120; ++y)
        for (int x = 0; x < 240; ++x) {
            Pixel sum = 8;
            for (int i = 0; i < 16; ++i) sum += fine.GetRow(4 * y + i / 4)[4 * x + i % 4] & 255;
            image.GetRow(y)[x] = 0xFF000000 | sum / 16 * 0x010101;
        }
    return image;
}

/// The sum of the squared steps between neighbours, which blurring lowers.
double GetSharpness(const Image& image) {
    double sum = 0;
    for (int y = 1; y < image.GetHeight(); ++y)
        for (int x = 1; x < image.GetWidth(); ++x)
            for (const Color other : {image.GetPixel(x - 1, y), image.GetPixel(x, y - 1)})
                sum += std::pow(image.GetPixel(x, y).B - other.B, 2);
    return sum;
}

Label MakeNote(const char* text = Sentence) {
    return {Font::FromFamily("DejaVu Sans"),
            text,
            {.Align = TextAlign::Centre, .Anchor = TextAnchor::Middle, .WrapWidth = 150}};
}

// A quarter of a pixel each way is 2 x 32 levels at a corner.
TEST(TextPainting, CoverageIsAsSharpAndAsDarkAsOutlinesAtEverySizeAndAngle) {
    const Label label = MakeNote();
    for (const double degrees : {0.0, 0.01, 17.0, 45.0, 90.0})
        for (const double size : {5.6, 7.3, 13.0, 13.01, 21.7, 32.0, 32.1, 48.0, 48.25}) {
            SCOPED_TRACE(testing::Message() << size << " px at " << degrees);
            const Camera2D camera({0.13, 0.37}, degrees, size / 16);
            const Image actual = RenderThrough(camera, label), expected = FillFinely(camera, label);
            EXPECT_TRUE(IsNear(actual, expected, 64));
            EXPECT_TRUE(IsNear(actual, expected, 36, 0.005));
            EXPECT_NEAR(GetInk(actual) / GetInk(expected), 1, 0.03);
            EXPECT_GT(GetSharpness(actual) / GetSharpness(expected), size < 7 ? 0.7 : 0.85);
        }
}

TEST(TextPainting, KeepsItsInkAsItShrinksIntoBars) {
    const Label label = MakeNote();
    const double whole = GetInk(FillOutlines(Camera2D(), label));
    const LinearGradient white{{}, {1, 0}, {colors::White, colors::White}};
    for (const double degrees : {0.0, 33.0})
        for (int step = 0; step < 22; ++step) {
            const double size = 6 * std::pow(0.87, step);
            const Camera2D camera({0.3, 0.4}, degrees, size / 16);
            const double expected = whole * size * size / 256;
            EXPECT_NEAR(GetInk(RenderThrough(camera, label)) / expected, 1, 0.12) << size << " px at " << degrees;
            EXPECT_NEAR(GetInk(RenderThrough(camera, label, white)) / expected, 1, 0.2) << size << " px, gradient";
        }
}

TEST(TextPainting, DoesNotJumpWhereGlyphsFadeIntoBars) {
    const Label label = MakeNote();
    for (const double size : {4.5, 5.0, 5.5})
        EXPECT_TRUE(IsNear(RenderThrough(Camera2D({}, 20, (size - 0.001) / 16), label),
                           RenderThrough(Camera2D({}, 20, (size + 0.001) / 16), label), 8));
}

TEST(TextPainting, UnreadableTextCostsByItsSizeOnTheScreen) {
    std::string page;
    for (int i = 0; i < 200; ++i) page += "Sphinx of black quartz, judge my vow. ";
    const Label label(Font(), page, {.WrapWidth = 1000});
    const auto countCalls = [&](double zoom) {
        Canvas canvas(Viewport{600, 600});
        canvas.SetCamera(Camera2D({}, 30, zoom));
        label.Draw(canvas, Vector2D{}, colors::White);
        return static_cast<int>(Recorder::GetFinishedList(canvas).CountCalls());
    };
    EXPECT_EQ(countCalls(0.2), label.GetLineCount());
    EXPECT_LE(countCalls(0.005), 4);
}

TEST(TextPainting, WhatTouchesOrOverlapsIsFilledAsOneShape) {
    const Font font = Font::FromFamily("DejaVu Sans");
    const Camera2D camera({20.3, 0.1}, 0, 1);
    const Color faint = colors::White.WithAlpha(128);
    for (const Label& label : {Label(font, "ببببب"), Label(font, "─────"), Label(font, "_____"),
                               Label(font, "jump", {.Underline = true, .StrikeOut = true})})
        EXPECT_TRUE(IsNear(RenderThrough(camera, label, faint), FillOutlines(camera, label, faint), 13));
}

TEST(TextPainting, JoinedLettersDoNotJumpWhereTheyBecomeCoverage) {
    const Label label = MakeNote("السلام عليكم ورحمة الله وبركاته");
    const Image below = RenderThrough(Camera2D({}, 20, 7.999 / 16), label);
    const Image above = RenderThrough(Camera2D({}, 20, 8.001 / 16), label);
    EXPECT_TRUE(IsNear(below, above, 64));
    EXPECT_TRUE(IsNear(below, above, 36, 0.001));
    EXPECT_NEAR(GetInk(below) / GetInk(above), 1, 0.04);
}

TEST(TextPainting, OutlinesLeaveNothingBetweenTheirLetters) {
    const Label label(Font(), "i:%B8 @\n한 سلام",
                      {.Align = TextAlign::Centre, .Anchor = TextAnchor::Middle, .Underline = true});
    const LinearGradient white{{}, {1, 0}, {colors::White, colors::White}};
    for (const double zoom : {0.6, 2.9, 15.9, 16.1, 1e3}) {
        const Camera2D camera({-1.1, 5.3}, 21, zoom);
        const Image actual = RenderThrough(camera, label, white), expected = FillFinely(camera, label);
        EXPECT_TRUE(IsNear(actual, FillOutlines(camera, label), 36)) << zoom;
        int strays = 0;
        for (int y = 0; y < 120; ++y)
            for (int x = 0; x < 240; ++x) strays += expected.GetPixel(x, y).B == 0 && actual.GetPixel(x, y).B > 8;
        EXPECT_EQ(strays, 0) << zoom;
    }
}

TEST(TextPainting, HardEdgesAndCopyKeepTheLettersShapes) {
    const Label label(MakeBoxFont(), "AB", {.Size = 8});
    const Image hard = RenderOnBlack([&](Canvas& canvas) {
        canvas.SetAntialiasing(false);
        label.Draw(canvas, Vector2D{0.3, 0.3}, colors::White);
    });
    EXPECT_EQ(std::ranges::count(hard.GetPixels(), colors::White.ToPixel()), 24);
    const Image punched = RenderOnBlack([&](Canvas& canvas) {
        canvas.SetBlendMode(BlendMode::Copy);
        label.Draw(canvas, Vector2D{}, colors::Transparent);
    });
    EXPECT_EQ(std::ranges::count(punched.GetPixels(), 0), 24);
}

TEST(TextPainting, APixelFontHasNoGreyHoweverItIsAligned) {
    const Font font = MakeBoxFont();
    for (const int ratio : {1, 2, 3})
        for (const TextAlign align : {TextAlign::Left, TextAlign::Centre, TextAlign::Right}) {
            Canvas canvas(Viewport{61, 41}, 61 * ratio, 41 * ratio);
            canvas.SetScreenSpace();
            font.Draw(canvas, "A\nAB\nABA", {30.3, 20.5}, colors::White,
                      {.Size = 8, .Align = align, .Anchor = TextAnchor::Middle});
            const Image image = Renderer({.Threads = 1}).Render(canvas);
            const int inked = (4 * 20 + 2 * 4) * ratio * ratio;
            EXPECT_EQ(std::ranges::count(image.GetPixels(), colors::White.ToPixel()), inked);
            EXPECT_EQ(std::ranges::count(image.GetPixels(), 0), std::ssize(image.GetPixels()) - inked);
        }
}

TEST(TextPainting, ATinyPixelFontOnTheScreenIsLettersNotBars) {
    for (const double size : {4.0, 5.0}) {
        const TextStyle style{.Size = size, .Anchor = TextAnchor::Baseline};
        const Font font = MakeBoxFont();
        const Image outlines = FillOutlines(Camera2D({110, -50}, 0, 1), Label(font, "ABBA", style));
        EXPECT_TRUE(IsNear(RenderText(font, "ABBA", style), outlines, 36)) << size;
    }
}

TEST(TextPainting, AStrokeOutOfSightStillClearsUnderAnUnboundedMode) {
    const Image image = RenderOnBlack([](Canvas& canvas) {
        canvas.SetBlendMode(BlendMode::Keep);
        MakeNote().DrawStroke(canvas, Vector2D{5000, 0}, {}, colors::White);
    });
    EXPECT_EQ(std::ranges::count(image.GetPixels(), 0), 240 * 120);
}

TEST(TextPainting, ALayeredGlyphHasItsOwnColoursAndFadesAsOne) {
    const auto render = [](Color paint) {
        return RenderOnBlack([&](Canvas& canvas) {
            MakeBoxFont().Draw(canvas, "CA", {}, paint, {.Size = 80, .Anchor = TextAnchor::Baseline});
        });
    };
    const Image opaque = render({0, 255, 0}), faded = render({0, 255, 0, 128});
    EXPECT_EQ(opaque.GetPixel(125, 15), (Color{255, 0, 0}));
    EXPECT_EQ(opaque.GetPixel(140, 40), (Color{0, 255, 0}));
    EXPECT_EQ(opaque.GetPixel(175, 15), (Color{0, 255, 0}));
    EXPECT_EQ(faded.GetPixel(125, 15), (Color{128, 0, 0}));
    EXPECT_EQ(faded.GetPixel(140, 40), (Color{0, 128, 0}));
}

TEST(TextPainting, SpansChangeTheFontTheSizeAndTheColour) {
    const Label label(Font(), "xAAA", {.Size = 8, .Anchor = TextAnchor::Baseline},
                      {{.Range = {1, 99}, .Typeface = MakeBoxFont(), .Size = 80, .Fill = colors::Red},
                       {.Range = {2, 3}, .Size = 40, .Fill = colors::Blue}});
    const double start = label.GetCaret(1).Min.X;
    EXPECT_NEAR(label.GetSize().X - start, 50 + 25 + 50, 0.01);
    EXPECT_EQ(label.GetSize().Y, 80);
    const Image image = RenderThrough(Camera2D({start + 100, 0}, 0, 1), label);
    EXPECT_EQ(image.GetPixel(40, 15), colors::Red);
    EXPECT_EQ(image.GetPixel(80, 15), colors::Black);
    EXPECT_EQ(image.GetPixel(80, 50), colors::Blue);
    EXPECT_EQ(image.GetPixel(115, 15), colors::Red);
}

TEST(TextPainting, AColourDoesNotChangeTheShaping) {
    const Font font = Font::FromFamily("DejaVu Sans");
    for (const char* text : {"AVAV", "بببب"})
        EXPECT_EQ(Label(font, text, {}, {{.Range = {2, 4}, .Fill = colors::Red}}).GetSize(), font.Measure(text));
}

TEST(TextPainting, OddPlacementsDrawNothingOrTheRightThing) {
    const Label label = MakeNote("Tiny 😀");
    const Image black = RenderOnBlack([](Canvas&) {});
    for (const double scale : {0.0, 1e-300, 1e-9, MM::Infinity, std::nan("")})
        EXPECT_EQ(RenderOnBlack([&](Canvas& canvas) { label.Draw(canvas, Matrix3x3::Scale(scale), colors::White); }),
                  black);
    const Label letters = MakeNote();
    for (const Vector2D scale : {Vector2D{-1, 1}, {1, -1}, {3, 0.5}, {0.2, 1}, {1e7, 1e7}})
        EXPECT_TRUE(
            IsNear(RenderOnBlack([&](Canvas& canvas) { letters.Draw(canvas, Matrix3x3::Scale(scale), colors::White); }),
                   RenderOnBlack([&](Canvas& canvas) {
                       canvas.Transform(Matrix3x3::Scale(scale));
                       canvas.FillPath(letters.GetPath(), colors::White);
                   }),
                   64));
}

class Emoji : public testing::Test {
protected:
    void SetUp() override {
        if (!IsInstalled("Noto Color Emoji")) GTEST_SKIP() << "fonts-noto-color-emoji is not installed";
    }

    /// The mean of what is drawn, as if it were one colour.
    Color GetHue(std::string_view text, double size = 40) {
        Canvas canvas(Viewport{100, 100});
        Sans.Draw(canvas, text, {-40, 40}, colors::Blue, {.Size = size});
        const Image image = Renderer({.Threads = 1}).Render(canvas);
        std::array<double, 4> sums{};
        for (const Pixel pixel : image.GetPixels())
            for (int channel = 0; channel < 4; ++channel) sums[channel] += pixel >> 8 * channel & 255;
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(255 * sums[channel] / sums[3]); };
        return {mean(2), mean(1), mean(0)};
    }

    Font Sans = Font::FromFamily("DejaVu Sans");
};

TEST_F(Emoji, AreInColourAtEverySizeUnlessAskedForAsText) {
    for (const double size : {2.0, 5.0, 13.0, 70.0}) {
        const Color yellow = GetHue("😀", size);
        EXPECT_GT(std::min(yellow.R, yellow.G), yellow.B + 80) << size;
    }
    EXPECT_GT(GetHue("❤\uFE0F").R, 200);
    EXPECT_LT(GetHue("❤").R, 80);
    EXPECT_LT(GetHue("😀\uFE0E").R, 80);
    EXPECT_LT(GetHue("1#").R, 80) << "the emoji font has digits too";
}

TEST_F(Emoji, TonesJoinersFlagsAndKeycapsMakeOnePicture) {
    EXPECT_LT(GetHue("👍🏿").R + 60, GetHue("👍🏻").R);
    for (const std::string_view text : {"👍🏽", "👨\u200D👩\u200D👧", "🇰🇷", "1\uFE0F\u20E3", "🏳\uFE0F\u200D🌈"}) {
        const Label label(Sans, text);
        EXPECT_NEAR(label.GetSize().X, Sans.Measure("😀").X, 0.01) << text;
        EXPECT_EQ(label.Move(0, CaretMove::Next).Index, text.size()) << text;
    }
    EXPECT_NEAR(Sans.Measure("😀 😀").X, 2 * Sans.Measure("😀").X + Sans.Measure(" ").X, 1e-6);
    EXPECT_EQ(Label(Sans, "a 😀😀", {.WrapWidth = 40}).GetLine(0).Range.End, 6U);
}

TEST_F(Emoji, AFileKeepsTheSequencesThatItHasUnlessColourIsAskedFor) {
    Sans = Font::FromFile(FindFontFile("DejaVu Sans"));
    EXPECT_LT(GetHue("🐱\u200D🐭").R, 80);
    EXPECT_GT(GetHue("👍🏽").R, 120) << "it lacks these";
    EXPECT_GT(GetHue("❤\uFE0F").R, 200);
}

TEST_F(Emoji, TheirFontCanBeTheFirst) {
    const Font font = Font::FromFile(FindFontFile("Noto Color Emoji"));
    const TextStyle style{.Anchor = TextAnchor::Middle};
    EXPECT_GT(GetInk(RenderText(font, "🌍", style)), 20);
    EXPECT_GT(GetInk(RenderText(font, "abc", style)), 20);
    EXPECT_NEAR(font.GetMetrics(100).Ascent, 93, 2);
}

}  // namespace
}  // namespace rostrum::test
