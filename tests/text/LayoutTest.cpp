#include <ft2build.h>
#include FT_FREETYPE_H

#include <cmath>
#include <numeric>

#include "support/Random.h"
#include "text/Fonts.h"
#include "text/Typeface.h"
#include "text/Typesetter.h"

namespace rostrum::test {
namespace {

using Lines = std::vector<std::string_view>;
using Clusters = std::vector<std::size_t>;

class TextLayout : public testing::Test {
protected:
    /// Which characters stand where, from left to right.
    Clusters GetClusters(std::string_view line) {
        const std::vector<PlacedCluster>& placed = LayOut(line).Clusters;
        Clusters clusters(placed.size());
        std::iota(clusters.begin(), clusters.end(), 0);
        std::ranges::sort(clusters, {}, [&](std::size_t i) { return placed[i].Left + placed[i].Right; });
        return clusters;
    }

    /// Wraps to a number of characters of a monospaced font, and leaves out the spaces at the breaks.
    static Lines Wrap(std::string_view text, double columns, const char* family = "DejaVu Sans Mono",
                      const char* column = "0") {
        const Font font = Font::FromFamily(family);
        const Label label(font, text, {.WrapWidth = (columns + 0.01) * font.Measure(column).X});
        Lines lines;
        for (int i = 0; i < label.GetLineCount(); ++i) {
            const std::string_view line = text.substr(label.GetLine(i).Range.Start, label.GetLine(i).Range.GetSize());
            lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
        }
        return lines;
    }

    const LabelData& LayOut(std::string_view text) { return Setter.LayOut(Faces, text, {}); }
    unsigned GetGlyph(char32_t character) { return FT_Get_Char_Index(Faces.GetPrimary().GetFreeType(), character); }

    Font Sans = Font::FromFamily("DejaVu Sans");
    Typeface Faces{std::make_shared<FontLibrary>(), "DejaVu Sans", {}};
    Typesetter Setter;
};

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
    EXPECT_EQ(GetClusters("ab אבג"), (Clusters{0, 1, 2, 5, 4, 3}));
    EXPECT_EQ(GetClusters("אב 12 cd"), (Clusters{6, 7, 5, 3, 4, 2, 1, 0}));
    EXPECT_EQ(GetClusters("\u200Fab cd!"), (Clusters{6, 1, 2, 3, 4, 5, 0})) << "a mark sets the direction";
    EXPECT_EQ(GetClusters("a אב بب"), (Clusters{0, 1, 6, 5, 4, 3, 2})) << "two scripts that run the same way";
    EXPECT_EQ(GetClusters("א a한b"), (Clusters{2, 3, 4, 1, 0})) << "two faces";
}

TEST_F(TextLayout, BracketsFaceWhatTheyHold) {
    EXPECT_EQ(LayOut("א(ב)").Glyphs.at(0).Index, GetGlyph('('));
    EXPECT_EQ(GetClusters("א b(c)"), (Clusters{2, 3, 4, 5, 1, 0})) << "a pair is not parted";
}

TEST_F(TextLayout, OrdersALongLineThatKeepsChangingDirection) {
    std::string line;
    Clusters expected;
    for (std::size_t start = 0; start < 60'000; start += 6) {
        line += "a אב b";
        for (const std::size_t offset : {0, 1, 3, 2, 4, 5}) expected.push_back(start + offset);
    }
    EXPECT_TRUE(GetClusters(line) == expected);
}

// Unicode has code points for the joined forms themselves, so the font's character table says which glyphs are due.
TEST_F(TextLayout, JoinsArabic) {
    const auto& glyphs = LayOut("ببب").Glyphs;
    ASSERT_EQ(glyphs.size(), 3U);
    const char32_t finalMedialInitial[] = {0xFE90, 0xFE92, 0xFE91};
    for (int i = 0; i < 3; ++i) EXPECT_EQ(glyphs[i].Index, GetGlyph(finalMedialInitial[i]));
}

TEST_F(TextLayout, FallsBackForHangul) {
    const LabelData& label = LayOut("a한글b\U0010FFFD");
    ASSERT_EQ(label.Glyphs.size(), 5U);
    for (const GlyphRun& run : label.Runs) EXPECT_EQ(run.Source == &Faces.GetPrimary(), run.FirstGlyph != 1);
    for (const int i : {1, 2}) EXPECT_NE(label.Glyphs[i].Index, 0U);
    EXPECT_EQ(label.Glyphs[4].Index, 0U) << "the box for a character that no font has";
}

TEST_F(TextLayout, AClusterIsTakenFromOneFontThatHasAllOfIt) {
    EXPECT_EQ(RenderText(Sans, "ケ\u3099"), RenderText(Sans, "ゲ"));
    EXPECT_EQ(LayOut("ケ\u3099").Glyphs.size(), 1U);
    // Nanum has the letter but not the accent, and there is no character for the two together.
    Typeface nanum(Faces.GetLibrary(), "NanumGothic", {});
    const LabelData& label = Setter.LayOut(nanum, "q\u0323", {});
    ASSERT_EQ(label.Runs.size(), 1U);
    for (const PlacedGlyph& glyph : label.Glyphs) EXPECT_NE(glyph.Index, 0U);
}

TEST_F(TextLayout, SignsThatSpanDigitsNeedAFontThatHasThem) {
    for (const char32_t sign : {0x600, 0x605, 0x6DD, 0x70F, 0x890, 0x891, 0x8E2, 0x110BD, 0x110CD})
        EXPECT_FALSE(IsInvisible(sign)) << static_cast<int>(sign);
    for (const char32_t mark : {0xAD, 0x61C, 0x200D, 0xFE0F, 0xE0020})
        EXPECT_TRUE(IsInvisible(mark)) << static_cast<int>(mark);
}

TEST_F(TextLayout, EveryKindOfLineEndEndsOneLine) {
    EXPECT_EQ(Label(Sans, "a\fb\vc\xC2\x85-\u2028e\u2029f").GetLineCount(), 6);
}

// The shaper's time is quadratic in the accents that it is shown.
TEST_F(TextLayout, OnlyTheFirstOfEndlessAccentsAreShaped) {
    for (const char* accent : {"\u0301", "\u200D\u0301", "\u200B\u0301"}) {
        std::string text = "q";
        for (int i = 0; i < 50'000; ++i) text += accent;
        const LabelData& label = LayOut(text + "z");
        EXPECT_LE(label.Glyphs.size(), 260U);
        EXPECT_EQ(label.Glyphs.back().Index, GetGlyph('z'));
    }
}

TEST_F(TextLayout, PairsGiveWhatTheShaperWould) {
    constexpr std::string_view alphabet = "0123456789.,:-+%/ ()AVTWYLPoafixr";
    Random random(3);
    for (const char* family : {"DejaVu Sans", "DejaVu Serif", "NanumGothic", "NanumSquare", "Inter"}) {
        Typeface faces(Faces.GetLibrary(), family, {});
        int quick = 0;
        for (int trial = 0; trial < 500; ++trial) {
            std::string text(1 + random.Below(6), 0);
            for (char& letter : text) letter = alphabet[random.Below(alphabet.size())];
            const LabelData& label = Setter.LayOut(faces, text, {.Size = Face::ShapedUnitsPerEm});
            quick += Setter.WasQuick();

            const ShapingBuffer buffer(hb_buffer_create());
            ResetBuffer(buffer.get(), std::ranges::any_of(text, isalpha) ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON, false);
            hb_buffer_add_utf8(buffer.get(), text.c_str(), -1, 0, -1);
            hb_shape(faces.GetPrimary().GetHarfBuzz(), buffer.get(), nullptr, 0);
            std::vector<std::pair<unsigned, long>> expected, actual;
            long pen = 0;
            for (unsigned i = 0; i < hb_buffer_get_length(buffer.get()); ++i) {
                const unsigned glyph = hb_buffer_get_glyph_infos(buffer.get(), nullptr)[i].codepoint;
                const hb_glyph_position_t place = hb_buffer_get_glyph_positions(buffer.get(), nullptr)[i];
                if (faces.GetPrimary().GetInfo(glyph).Kind != GlyphKind::Blank)
                    expected.emplace_back(glyph, pen + place.x_offset);
                pen += place.x_advance;
            }
            for (const GlyphRun& run : label.Runs)
                for (const PlacedGlyph glyph : label.GetGlyphs(run))
                    actual.emplace_back(glyph.Index, std::lround(run.Origin.X + glyph.X * run.Size));
            ASSERT_EQ(actual, expected) << family << ": " << text;
            ASSERT_NEAR(label.Bounds.GetSize().X, static_cast<double>(pen), 1e-6) << family << ": " << text;
        }
        EXPECT_GT(quick, 10) << family;
    }
    LayOut("-1,234,567.890 %");
    EXPECT_TRUE(Setter.WasQuick());
}

TEST_F(TextLayout, TextAsPeopleSaveItGivesTheSamePicture) {
    const Image clean = RenderText(Sans, "café\n한글");
    EXPECT_EQ(RenderText(Sans, "\uFEFFcafé\r\n한글"), clean);
    EXPECT_EQ(RenderText(Sans, "cafe\u0301\r\u1112\u1161\u11AB\u1100\u1173\u11AF"), clean) << "decomposed";
}

TEST_F(TextLayout, DecodesWhatItCanAndMarksTheRest) {
    EXPECT_EQ(RenderText(Sans, "a\xFFz\xC3"), RenderText(Sans, "a\uFFFDz\uFFFD"));
    EXPECT_EQ(RenderText(Sans, std::string_view("a\0\x1Bz", 4)), RenderText(Sans, "az"));

    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        std::string bytes(12, 0);
        for (char& byte : bytes) byte = static_cast<char>(random.Below(256));
        EXPECT_TRUE(Label(Sans, bytes, {.WrapWidth = 40}).GetBounds().IsFinite());
    }
}

TEST_F(TextLayout, BreaksBetweenWordsAndElseAnywhere) {
    EXPECT_EQ(Wrap("one two  three", 7), (Lines{"one two", "three"}));
    EXPECT_EQ(Wrap("a bcdefgh i", 4), (Lines{"a", "bcde", "fgh", "i"}));
    EXPECT_EQ(Wrap("well-known x -12", 5), (Lines{"well-", "known", "x -12"}));
    EXPECT_EQ(Wrap("  ab cd\u00A0ef   ", 6), (Lines{"  ab", "cd\u00A0ef"}));
    EXPECT_EQ(Wrap("q\u0301a", 0), (Lines{"q\u0301", "a"}));
    EXPECT_EQ(Wrap("ab cd !", 5), (Lines{"ab", "cd !"}));
}

TEST_F(TextLayout, BracketsAndStopsStayWithTheirIdeographs) {
    const auto wrap = [](std::string_view text) { return Wrap(text, 2.4, "NanumGothicCoding", "地"); };
    EXPECT_EQ(wrap("地下。世界"), (Lines{"地", "下。", "世界"}));
    EXPECT_EQ(wrap("地下》世界"), (Lines{"地", "下》", "世界"}));
    EXPECT_EQ(wrap("地【世界"), (Lines{"地", "【世", "界"}));
}

TEST_F(TextLayout, ASoftHyphenShowsOnlyWhereItBreaks) {
    EXPECT_EQ(RenderText(Sans, "cam\u00ADera", {.WrapWidth = 50}), RenderText(Sans, "cam-\nera"));
    EXPECT_EQ(RenderText(Sans, "cam\u00ADera"), RenderText(Sans, "camera"));
    EXPECT_EQ(Wrap("a bc\u00ADde", 4), (Lines{"a", "bc\u00ADde"})) << "the hyphen has to fit too";
}

TEST_F(TextLayout, TabsGoToStops) {
    const double stop = 4 * Sans.Measure("0").X;
    for (const std::string before : {"", "i", "WW"})
        EXPECT_NEAR(Label(Sans, before + "\tx").GetCaret(before.size() + 1).Min.X, stop, 1e-4);
    EXPECT_NEAR(Sans.Measure("WWW\t").X, 2 * stop, 1e-9);
    EXPECT_NEAR(Sans.Measure("a\t\t", {.TabWidth = 50}).X, 100, 1e-9);
    EXPECT_NEAR(Label(Sans, "a\tI", {.TabWidth = 50}).GetInkBounds().Max.X, 50 + Label(Sans, "I").GetInkBounds().Max.X,
                1e-4);
    EXPECT_NEAR(Label(Sans, "א\tב", {.Align = TextAlign::Right, .TabWidth = 50}).GetCaret(3).Min.X, -50, 1e-4);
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
