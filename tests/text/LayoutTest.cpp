#include <ft2build.h>
#include FT_FREETYPE_H

#include <cmath>

#include "support/Random.h"
#include "text/Fonts.h"
#include "text/Paragraphs.h"
#include "text/Shaper.h"

namespace rostrum::test {
namespace {

class TextLayout : public testing::Test {
protected:
    /// The characters that the glyphs stand for, from left to right.
    std::vector<std::size_t> GetClusters(std::u32string_view line) {
        std::vector<std::size_t> clusters;
        for (const ShapedGlyph& glyph : ShapeLine(Faces, line, {IsRightToLeft(line)}))
            clusters.push_back(glyph.Cluster);
        return clusters;
    }

    /// Wraps as if every character were one unit wide.
    static std::vector<std::u32string_view> Wrap(std::u32string_view text, double width) {
        return WrapParagraph(text, std::vector(text.size(), 1.0), width);
    }

    Font Sans = Font::FromFamily("DejaVu Sans");
    Typeface Faces{std::make_shared<FontLibrary>(), "DejaVu Sans", {}};
};

using Lines = std::vector<std::u32string_view>;
using Paragraphs = std::vector<std::u32string>;
using Clusters = std::vector<std::size_t>;

// DejaVu Sans has 2048 units to the em. Its "H" advances 1540, and it reaches 1901 up and 483 down.
TEST_F(TextLayout, MeasuresAsTheFontsTablesSay) {
    EXPECT_TRUE(IsNear(Sans.Measure("HHH", {.Size = 2048}), {3 * 1540, 1901 + 483}));
    EXPECT_TRUE(IsNear(Sans.Measure("H\nHH\n", {.Size = 2048}), {2 * 1540, 3 * (1901 + 483)}));
    EXPECT_TRUE(IsNear(Sans.Measure("H\nH", {.Size = 2048, .LineSpacing = 2}), {1540, 3 * (1901 + 483)}));
    EXPECT_TRUE(IsNear(Sans.Measure("H", {.Size = 0x1p-20}) * 0x1p31, {1540, 1901 + 483}));
}

TEST_F(TextLayout, AlignsAndAnchors) {
    const auto corner = [&](TextAlign align, TextAnchor anchor) {
        return Label(Sans, "H", {.Size = 2048, .Align = align, .Anchor = anchor}).GetBounds().Min;
    };
    EXPECT_TRUE(IsNear(corner(TextAlign::Left, TextAnchor::Top), {0, -2384}));
    EXPECT_TRUE(IsNear(corner(TextAlign::Centre, TextAnchor::Middle), {-770, -1192}));
    EXPECT_TRUE(IsNear(corner(TextAlign::Right, TextAnchor::Bottom), {-1540, 0}));
    EXPECT_TRUE(IsNear(corner(TextAlign::Left, TextAnchor::Baseline), {0, -483}));
}

TEST_F(TextLayout, KernsUnlessToldNotTo) {
    const double apart = Sans.Measure("A").X + Sans.Measure("V").X;
    EXPECT_LT(Sans.Measure("AV").X, apart - 0.5);
    EXPECT_NEAR(Sans.Measure("AV", {.Kerning = false}).X, apart, 1e-9);
    EXPECT_NEAR(Sans.Measure("AVא", {.Kerning = false}).X, apart + Sans.Measure("א").X, 1e-9);
}

TEST_F(TextLayout, OrdersBothDirections) {
    EXPECT_EQ(GetClusters(U"ab אבג"), (Clusters{0, 1, 2, 5, 4, 3}));
    EXPECT_EQ(GetClusters(U"אב 12 cd"), (Clusters{6, 7, 5, 3, 4, 2, 1, 0}));
    EXPECT_EQ(GetClusters(U"\u200Fab cd!"), (Clusters{6, 1, 2, 3, 4, 5, 0})) << "a mark sets the direction";
    EXPECT_EQ(GetClusters(U"a אב بب"), (Clusters{0, 1, 6, 5, 4, 3, 2})) << "two scripts that run the same way";
    EXPECT_EQ(GetClusters(U"א a한b"), (Clusters{2, 3, 4, 1, 0})) << "two faces";
}

TEST_F(TextLayout, BracketsFaceWhatTheyHold) {
    const auto glyphs = ShapeLine(Faces, U"א(ב)", {.RightToLeft = true});
    ASSERT_EQ(glyphs.size(), 4U);
    EXPECT_EQ(glyphs[0].Index, FT_Get_Char_Index(Faces.GetPrimary().GetFreeType(), '('));
    EXPECT_EQ(GetClusters(U"א b(c)"), (Clusters{2, 3, 4, 5, 1, 0})) << "a pair is not parted";
}

TEST_F(TextLayout, OrdersALongLineThatKeepsChangingDirection) {
    std::u32string line;
    Clusters expected;
    for (std::size_t start = 0; start < 60'000; start += 6) {
        line += U"a אב b";
        for (const std::size_t offset : {0, 1, 3, 2, 4, 5}) expected.push_back(start + offset);
    }
    EXPECT_TRUE(GetClusters(line) == expected);
}

// Unicode has code points for the joined forms themselves, so the font's character table says which glyphs are due.
TEST_F(TextLayout, JoinsArabic) {
    const auto glyphs = ShapeLine(Faces, U"ببب", {.RightToLeft = true});
    ASSERT_EQ(glyphs.size(), 3U);
    const char32_t finalMedialInitial[] = {0xFE90, 0xFE92, 0xFE91};
    for (int i = 0; i < 3; ++i)
        EXPECT_EQ(glyphs[i].Index, FT_Get_Char_Index(Faces.GetPrimary().GetFreeType(), finalMedialInitial[i]));
}

TEST_F(TextLayout, FallsBackForHangul) {
    const auto glyphs = ShapeLine(Faces, U"a한글b\U0010FFFD", {});
    ASSERT_EQ(glyphs.size(), 5U);
    for (const int i : {0, 3, 4}) EXPECT_EQ(glyphs[i].Source, &Faces.GetPrimary());
    for (const int i : {1, 2}) EXPECT_NE(glyphs[i].Index, 0U);
    EXPECT_EQ(glyphs[4].Index, 0U) << "the box for a character that no font has";
}

TEST_F(TextLayout, TextAsPeopleSaveItGivesTheSamePicture) {
    const Image clean = RenderText(Sans, "café\n한글");
    EXPECT_EQ(RenderText(Sans, "\uFEFFcafé\r\n한글"), clean);
    EXPECT_EQ(RenderText(Sans, "cafe\u0301\r\u1112\u1161\u11AB\u1100\u1173\u11AF"), clean) << "decomposed";
}

TEST_F(TextLayout, DecodesWhatItCanAndMarksTheRest) {
    EXPECT_EQ(SplitParagraphs("a\xFF"
                              "b\xC3"),
              Paragraphs{U"a\uFFFDb\uFFFD"});
    EXPECT_EQ(SplitParagraphs(std::string_view("a\0\x1B"
                                               "b",
                                               4)),
              Paragraphs{U"ab"});
    EXPECT_EQ(SplitParagraphs("a\tb\r\n\nc"), (Paragraphs{U"a   b", U"", U"c"}));

    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        std::string bytes(12, 0);
        for (char& byte : bytes) byte = static_cast<char>(random.Below(256));
        EXPECT_TRUE(Label(Sans, bytes, {.WrapWidth = 40}).GetBounds().IsFinite());
    }
}

TEST_F(TextLayout, BreaksBetweenWordsAndElseAnywhere) {
    EXPECT_EQ(Wrap(U"one two  three", 7), (Lines{U"one two", U"three"}));
    EXPECT_EQ(Wrap(U"a bcdefgh i", 4), (Lines{U"a", U"bcde", U"fgh", U"i"}));
    EXPECT_EQ(Wrap(U"well-known x -12", 5), (Lines{U"well-", U"known", U"x -12"}));
    EXPECT_EQ(Wrap(U"  ab cd\u00A0ef   ", 6), (Lines{U"  ab", U"cd\u00A0ef"}));
    EXPECT_EQ(Wrap(U"地図。世界", 2), (Lines{U"地", U"図。", U"世界"}));
    EXPECT_EQ(Wrap(U"e\u0301a", 0), (Lines{U"e\u0301", U"a"}));
}

TEST_F(TextLayout, WrappedTextKeepsToItsWidth) {
    const char* text = "A rostrum camera pans, turns and zooms over flat artwork. 카메라가 움직입니다. تتحرك الكاميرا";
    for (const double width : {60.0, 111.0, 250.0}) {
        const Label label(Sans, text, {.WrapWidth = width});
        EXPECT_LE(label.GetSize().X, width);
        EXPECT_GT(label.GetLineCount(), Sans.Measure(text).X / width - 1);
    }
    EXPECT_EQ(Label(Sans, text, {.Size = 13.7, .WrapWidth = Sans.Measure(text, {.Size = 13.7}).X}).GetLineCount(), 1);
    EXPECT_NEAR(Sans.Measure(text, {.Align = TextAlign::Justify, .WrapWidth = 250}).X, 250, 1e-9);
    EXPECT_EQ(Sans.Measure("a b", {.Align = TextAlign::Justify, .WrapWidth = 250}), Sans.Measure("a b"));
}

TEST_F(TextLayout, ImpossibleNumbersGiveNothing) {
    for (const double size : {0.0, -3.0, MM::Infinity, std::nan("")})
        EXPECT_EQ(Sans.Measure("a", {.Size = size}), Vector2D());
    EXPECT_EQ(Sans.Measure("a", {.WrapWidth = std::nan("")}), Vector2D());
    EXPECT_EQ(Sans.Measure(""), Vector2D());
    EXPECT_EQ(GetError([&] { Label(Sans, std::string(MaxTextBytes + 1, 'a')); }),
              "a text of 262145 bytes is over the limit of 262144; draw it in parts");
}

// FreeType's own rasterizer shares the font's parser with us, and nothing else.
TEST_F(TextLayout, GlyphsAgreeWithFreeTypesRasterizer) {
    FT_Face face = Faces.GetPrimary().GetFreeType();
    FT_Set_Pixel_Sizes(face, 0, 64);
    for (const char letter : std::string_view("R@g&8")) {
        ASSERT_EQ(FT_Load_Char(face, letter, FT_LOAD_RENDER | FT_LOAD_NO_HINTING), 0);
        const FT_GlyphSlotRec& glyph = *face->glyph;
        Image expected(240, 120, colors::Black);
        for (int y = 0; y < static_cast<int>(glyph.bitmap.rows); ++y)
            for (int x = 0; x < static_cast<int>(glyph.bitmap.width); ++x) {
                const std::uint8_t grey = glyph.bitmap.buffer[y * glyph.bitmap.pitch + x];
                expected.SetPixel(120 + glyph.bitmap_left + x, 60 - glyph.bitmap_top + y, {grey, grey, grey});
            }
        const Image actual = RenderOnBlack([&](Canvas& canvas) {
            Sans.Draw(canvas, {&letter, 1}, {0, 0}, colors::White, {.Size = 64, .Anchor = TextAnchor::Baseline});
        });
        // Both flatten curves: we to within 0.1 px, which is 26 levels, and FreeType to within 1/16 px, which is 16.
        EXPECT_TRUE(IsNear(actual, expected, 26 + 16)) << letter;
    }
}

}  // namespace
}  // namespace rostrum::test
