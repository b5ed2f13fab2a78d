#include <gmock/gmock.h>

#include <thread>

#include "core/File.h"
#include "support/Cameras.h"
#include "text/Fonts.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string ReadDejaVu() { return ReadWholeFile(FindFontFile("DejaVu Sans")); }

TEST(Font, TheDefaultAndAnUnknownFamilyStillDraw) {
    EXPECT_GT(GetInk(RenderText(Font(), "Hello")), 50);
    EXPECT_GT(GetInk(RenderText(Font::FromFamily("No Such Family: <&>"), "Hello")), 50);
}

TEST(Font, FindsFamiliesAndStyles) {
    const Font sans = Font::FromFamily("DejaVu Sans"), mono = sans.WithFamily("monospace");
    EXPECT_LT(sans.Measure("iii").X, sans.Measure("WWW").X);
    EXPECT_EQ(mono.Measure("iii").X, mono.Measure("WWW").X);
    EXPECT_GT(GetInk(RenderText(sans.WithFamily("DejaVu Sans", {.Bold = true}), "Hello")),
              1.4 * GetInk(RenderText(sans, "Hello")));
}

TEST(Font, ImitatesAStyleThatAFamilyLacks) {
    const auto bar = [](const char* family, FontStyle style) {
        return Label(Font::FromFamily(family, style), "|", {.Size = 1}).GetPath().GetBounds().GetSize();
    };
    const Vector2D upright = bar("NanumGothic", {});
    EXPECT_NEAR(bar("NanumGothic", {.Italic = true}).X, upright.X + 0.2 * upright.Y, 0.01);

    const Font regular = Font::FromFile(FindFontFile("DejaVu Sans"));
    const auto stem = [&](bool bold) {
        return Label(regular.WithWeight(bold ? 700 : 400), "l", {.Size = 1}).GetInkBounds().GetSize().X;
    };
    EXPECT_NEAR(stem(true), stem(false) + 1.0 / 28, 0.002);
}

TEST(Font, AFileIsReadWholeAndFallsBackToo) {
    const ScratchFolder folder;
    const Font font = Font::FromFile(folder.Write("내 글꼴.TTF", ReadDejaVu()));
    folder.Write("내 글꼴.TTF", "");
    EXPECT_EQ(RenderText(font, "Rostrum"), RenderText(Font::FromFamily("DejaVu Sans"), "Rostrum"));
    EXPECT_NE(RenderText(font, "한"), RenderText(font, "글"));
}

TEST(Font, IsReadFromMemory) {
    std::string bytes = ReadDejaVu();
    const Font font = Font::FromMemory(bytes, "title");
    std::ranges::fill(bytes, 'x');
    EXPECT_EQ(RenderText(font, "Rostrum"), RenderText(Font::FromFamily("DejaVu Sans"), "Rostrum"));
    for (const std::size_t size : {0, 1000})
        EXPECT_THAT(GetError([&] { (void)Font::FromMemory(bytes.substr(0, size), "title"); }),
                    StartsWith("title: this is not a font"));
}

TEST(Font, ABrokenFileGetsAClearError) {
    const ScratchFolder folder;
    const std::string whole = ReadDejaVu();
    const auto error = [&](std::string_view bytes, int index = 0) {
        const std::filesystem::path file = folder.Write("font.ttf", bytes);
        std::string message = GetError([&] { Label(Font::FromFile(file, index), "Hello"); });
        EXPECT_THAT(message, StartsWith(file.string() + ": "));
        return message;
    };
    EXPECT_THAT(error(""), HasSubstr("not a font"));
    EXPECT_THAT(error("<!DOCTYPE html><title>404</title>"), HasSubstr("not a font"));
    EXPECT_THAT(error(whole, 3), HasSubstr("no font 3 in this file; give an index from 0 to 0"));
    EXPECT_THAT(error(whole, -1), HasSubstr("no font -1"));
    for (const std::size_t size : {std::size_t{100}, whole.size() / 2, whole.size() * 3 / 4})
        EXPECT_THAT(error(whole.substr(0, size)), testing::AnyOf(HasSubstr("damaged"), HasSubstr("cut short")));

    // The directory gives each table's tag, checksum, offset and length, as big-endian words.
    std::size_t outlines = 0;
    for (const char byte : whole.substr(whole.find("glyf") + 8, 4))
        outlines = outlines << 8 | static_cast<std::uint8_t>(byte);
    EXPECT_THAT(error(std::string(whole).replace(outlines, 50000, 50000, 'x')), HasSubstr("is damaged"));

    EXPECT_THAT(GetError([&] { (void)Font::FromFile(folder.GetPath() / "gone.ttf"); }), HasSubstr("gone.ttf: "));
    EXPECT_NE(GetError([&] { (void)Font::FromFile(folder.GetPath()); }), "");
}

TEST(Font, AVariableFontTakesAnyWeight) {
    const std::string family = IsInstalled("Inter Variable") ? "Inter Variable" : "Inter";  // renamed in version 4
    const std::string file = FindFontFile((family + ":variable=true").c_str());
    if (file.find("Inter") == std::string::npos) GTEST_SKIP() << "fonts-inter-variable is not installed";
    for (const Font& font : {Font::FromFile(file), Font::FromFamily(family)}) {
        double lighter = 0, narrower = 0;
        for (const int weight : {100, 400, 430, 460, 700, 900}) {
            const Label label(font.WithWeight(weight), "l", {.Size = 1});
            EXPECT_GT(label.GetInkBounds().GetSize().X, std::exchange(lighter, label.GetInkBounds().GetSize().X))
                << weight;
            EXPECT_GT(label.GetSize().X, std::exchange(narrower, label.GetSize().X)) << weight;
        }
    }
    EXPECT_EQ(RenderText(Font::FromFamily(family, {.Bold = true}), "Bold"),
              RenderText(Font::FromFamily(family, {.Weight = 700}), "Bold"));
}

TEST(Font, ManyThreadsMayShareOne) {
    const Font font;
    const auto draw = [](const Font& with, int number) {
        return RenderText(with, "한 ب " + std::to_string(number % 2));
    };
    std::vector<Image> pictures(4);
    {
        std::vector<std::jthread> threads;
        threads.reserve(4);
        for (int i = 0; i < 4; ++i)
            threads.emplace_back([&, i] { pictures[i] = draw(i < 3 ? font : font.WithFamily("sans-serif"), i); });
    }
    for (int i = 0; i < 4; ++i) EXPECT_EQ(pictures[i], draw(Font(), i));
}

TEST(Label, ManyThreadsMayMixTwoFontsInEitherOrder) {
    const std::array fonts{Font::FromFamily("DejaVu Sans"), Font::FromFamily("DejaVu Serif")};
    const auto draw = [&](int first) {
        const Label label(fonts[first], "one two", {}, {{.Range = {4, 7}, .Typeface = fonts[1 - first]}});
        return RenderOnBlack([&](Canvas& canvas) { label.Draw(canvas, Matrix3x3::Rotation(9), colors::White); });
    };
    const auto repeat = [&](int first) {
        const Image expected = draw(first);
        for (int i = 0; i < 30; ++i) EXPECT_EQ(draw(first), expected);
    };
    const std::jthread one(repeat, 0), other(repeat, 1);
}

TEST(Label, StandsUprightInBothSpacesAndOutlivesItsFont) {
    const Label label(Font(), "Fg\n한", {.Size = 24});
    const Image inWorld = RenderOnBlack([&](Canvas& canvas) { label.Draw(canvas, {-110, 50}, colors::White); });
    EXPECT_GT(GetInk(inWorld), 100);
    EXPECT_TRUE(IsNear(inWorld, RenderText(Font(), "Fg\n한", {.Size = 24}), 1));
}

TEST(Label, TurnsAndZoomsWithTheWorld) {
    const Font font;
    const TextStyle small{.Size = 2, .Anchor = TextAnchor::Baseline}, large{.Size = 32, .Anchor = TextAnchor::Baseline};
    const Image byCamera = RenderOnBlack([&](Canvas& canvas) {
        canvas.SetCamera(Camera2D({7e8, 0}, -20, 16));
        font.Draw(canvas, "Turn", {7e8, 0}, colors::White, small);
    });
    const Image byPlacement = RenderOnBlack(
        [&](Canvas& canvas) { Label(font, "Turn", large).Draw(canvas, Matrix3x3::Rotation(20), colors::White); });
    EXPECT_GT(GetInk(byCamera), 200);
    EXPECT_TRUE(IsNear(byCamera, byPlacement, 26));
}

TEST(Label, IsCrispOnTheScreenWhereverItIsPut) {
    const Font font = Font::FromFamily("DejaVu Sans");
    const TextStyle style{.Size = 15, .Underline = true};
    const Image between = RenderOnBlack([&](Canvas& canvas) {
        canvas.SetScreenSpace();
        font.Draw(canvas, "E E\nE E", {10.3, 9.6}, colors::White, style);
    });
    EXPECT_TRUE(IsNear(between, RenderText(font, "E E\nE E", style), 1));
    for (const int baseline : {10 + 14, 10 + 14 + 17}) {
        EXPECT_EQ(between.GetPixel(15, baseline - 1), colors::White) << "the foot of the E";
        EXPECT_EQ(between.GetPixel(15, baseline), colors::Black);
        EXPECT_EQ(between.GetPixel(15, baseline + 1), colors::White) << "the underline";
    }
}

TEST(Label, ARuleThroughALetterLeavesNoHole) {
    const Label label(Font::FromFamily("DejaVu Sans"), "I",
                      {.Size = 1, .Anchor = TextAnchor::Baseline, .StrikeOut = true});
    EXPECT_TRUE(label.GetPath().Contains({0.02, 0.26})) << "beside the stem";
    EXPECT_TRUE(label.GetPath().Contains({0.15, 0.26})) << "on it";
    EXPECT_FALSE(label.GetPath().Contains({0.02, 0.5}));
}

}  // namespace
}  // namespace rostrum::test
