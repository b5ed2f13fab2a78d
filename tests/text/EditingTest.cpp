#include "support/Random.h"
#include "text/BoxFont.h"
#include "text/Fonts.h"

namespace rostrum::test {
namespace {

using enum CaretMove;
using Indices = std::vector<std::size_t>;

/// Where the caret stops as one key is pressed until nothing happens.
Indices Walk(const Label& label, TextPosition position, CaretMove move) {
    Indices stops;
    for (TextPosition next; (next = label.Move(position, move)) != position && stops.size() < 100; position = next)
        stops.push_back(next.Index);
    return stops;
}

class Editing : public testing::Test {
protected:
    /// Every character of this font is as wide as this at size 16.
    const Font Mono = Font::FromFamily("DejaVu Sans Mono");
    const double Cell = 16 * 1233 / 2048.0;
    const Font Sans = Font::FromFamily("DejaVu Sans");
};

TEST_F(Editing, MetricsAreThoseOfTheFont) {
    const FontMetrics metrics = Sans.GetMetrics(2048);
    EXPECT_EQ(metrics.Ascent, 1901);
    EXPECT_EQ(metrics.Descent, 483);
    EXPECT_EQ(metrics.LineHeight, 1901 + 483);
    EXPECT_EQ(metrics.CapHeight, 1493);
    EXPECT_EQ(metrics.XHeight, 1120);
}

TEST_F(Editing, AnEmptyTextHasALineAndACaret) {
    const Label label(MakeBoxFont(), "", {.Size = 8});
    EXPECT_EQ(label.GetSize(), Vector2D(0, 8));
    EXPECT_EQ(label.GetCaret(0), (Rect{{0, -8}, {0, 0}}));
    EXPECT_EQ(label.GetPositionAt({50, 50}), TextPosition(0));
    EXPECT_TRUE(label.GetSelection({0, 5}).empty());
    for (const Label& nothing : {label, Label()})
        for (int move = 0; move <= static_cast<int>(LineEnd); ++move)
            EXPECT_EQ(nothing.Move(3, static_cast<CaretMove>(move)), TextPosition(0));
    EXPECT_EQ(GetError([&] { (void)label.GetLine(1); }), "there is no line 1 in a label of 1 lines; count them from 0");
}

TEST_F(Editing, CaretsAndBoxesLieWhereTheGlyphsDo) {
    const Label label(MakeBoxFont(), "AAB\r\n\nBA\n", {.Size = 8});
    ASSERT_EQ(label.GetLineCount(), 4);
    EXPECT_EQ(label.GetLine(0).Range, (TextRange{0, 3}));
    EXPECT_EQ(label.GetLine(1).Range, (TextRange{5, 5}));
    EXPECT_EQ(label.GetLine(2).Baseline, -22);
    EXPECT_EQ(label.GetCaret(3), (Rect{{15, -8}, {15, 0}}));
    EXPECT_EQ(label.GetCaret(7), (Rect{{5, -24}, {5, -16}}));
    EXPECT_EQ(label.GetCaret(999), (Rect{{0, -32}, {0, -24}}));
    EXPECT_EQ(label.GetPositionAt({7.4, -1}).Index, 1U);
    EXPECT_EQ(label.GetPositionAt({7.6, -1}).Index, 2U);
    EXPECT_EQ(label.GetPositionAt({99, -12}).Index, 5U);
    EXPECT_EQ(label.GetPositionAt({99, -99}).Index, 9U);
    EXPECT_EQ(label.GetSelection({7, 1}),
              (std::vector<Rect>{{{5, -8}, {17, 0}}, {{0, -16}, {2, -8}}, {{0, -24}, {5, -16}}}));
    EXPECT_EQ(Walk(label, 0, Right), (Indices{1, 2, 3, 5, 6, 7, 8, 9}));
    EXPECT_EQ(Walk(label, 9, Left), (Indices{8, 7, 6, 5, 3, 2, 1, 0}));
    EXPECT_EQ(Walk(label, 2, Down), (Indices{5, 6, 9}));
    EXPECT_EQ(Walk(label, 8, Up), (Indices{5, 0}));
}

TEST_F(Editing, StepsAreByCluster) {
    // e and an accent; three jamo; two flags; a conjunct with its vowel; a bad byte.
    const Label label(Sans, "e\u0301\u1112\u1161\u11AB🇰🇷🇫🇷क्षि\xFF");
    EXPECT_EQ(Walk(label, 0, Next), (Indices{3, 12, 20, 28, 40, 41}));
    EXPECT_EQ(Walk(label, 41, Previous), (Indices{40, 28, 20, 12, 3, 0}));
    EXPECT_EQ(label.GetCaret(7), label.GetCaret(3));

    const Label ligature(Sans, "ffi");
    EXPECT_NEAR(ligature.GetCaret(2).Min.X, ligature.GetSize().X * 2 / 3, 1e-4);
}

TEST_F(Editing, OneIndexHasTwoPlacesWhereALineWraps) {
    const Label label(Mono, "one two three", {.WrapWidth = 9 * Cell});
    EXPECT_EQ(label.GetLine(0).Range, (TextRange{0, 8}));
    EXPECT_NEAR(label.GetLine(0).Bounds.Max.X, 7 * Cell, 0.01);
    EXPECT_EQ(label.GetLineAt(8), 1);
    const TextPosition end = label.Move(2, LineEnd);
    EXPECT_EQ(end, TextPosition(8, true));
    EXPECT_EQ(label.GetPositionAt({500, -5}), end);
    EXPECT_NEAR(label.GetCaret(end).Min.X, 8 * Cell, 0.01);
    EXPECT_EQ(label.Move(end, LineStart), TextPosition(0));
    EXPECT_LE(Label(Mono, "one           two", {.WrapWidth = 50}).GetCaret(12).Max.X, 50.001);
}

TEST_F(Editing, StepsFromInsideAClusterGoToItsEdges) {
    const Label label(Sans, "नक्मल");
    EXPECT_EQ(label.Move(9, Previous).Index, 3U);
    EXPECT_EQ(label.Move(9, Next).Index, 12U);
    EXPECT_EQ(label.Move(99, Previous).Index, 12U);
}

TEST_F(Editing, HangingSpacesKeepTheCaretInTheField) {
    for (const std::string word : {"one", "سلام"})
        for (const auto& [align, left] :
             {std::pair{TextAlign::Left, 0.0}, {TextAlign::Centre, -25.5}, {TextAlign::Right, -51.0}}) {
            std::string text = word + std::string(20, ' ');
            text += text;
            const Label label(Sans, text, {.Align = align, .WrapWidth = 51});
            for (std::size_t index = 0; index <= text.size(); ++index)
                EXPECT_NEAR(label.GetCaret({index, true}).Min.X, left + 25.5, 25.501) << word << " at " << index;
        }
}

TEST_F(Editing, AnEmptyLineIsAsHighAsItsSpan) {
    const Label label(MakeBoxFont(), "A\n\nA\n\nA", {.Size = 8},
                      {{.Range = {0, 4}, .Size = 24}, {.Range = {5, 7}, .Size = 4}});
    EXPECT_EQ(label.GetCaret(2).GetSize().Y, 24);
    EXPECT_EQ(label.GetCaret(5).GetSize().Y, 8) << "and no lower than the label's size";
}

TEST_F(Editing, MixedDirections) {
    // On the screen: a b, then three Hebrew letters from the right, then c.
    const Label label(Sans, "abאבגc");
    EXPECT_EQ(Walk(label, 0, Next), (Indices{1, 2, 4, 6, 8, 9}));
    EXPECT_EQ(Walk(label, 0, Right), (Indices{1, 2, 6, 4, 2, 9}));
    EXPECT_NEAR(label.GetCaret({2, true}).Min.X, Sans.Measure("ab").X, 1e-4);
    EXPECT_NEAR(label.GetCaret(2).Min.X, Sans.Measure("abאבג").X, 1e-4);
    const std::vector<Rect> boxes = label.GetSelection({1, 4});
    ASSERT_EQ(boxes.size(), 2U);
    EXPECT_NEAR(boxes[1].GetSize().X, Sans.Measure("א").X, 1e-4);

    const Label hebrew(Sans, "אב גד", {.Align = TextAlign::Right, .WrapWidth = 30});
    ASSERT_EQ(hebrew.GetLineCount(), 2);
    EXPECT_TRUE(hebrew.GetLine(1).RightToLeft);
    EXPECT_NEAR(hebrew.GetCaret(0).Min.X, 0, 1e-4);
    EXPECT_EQ(Walk(hebrew, 0, Left), (Indices{2, 4, 5, 5, 7, 9}));
}

TEST_F(Editing, Words) {
    const Label label(Sans, "it's  한글, ok\n");
    EXPECT_EQ(label.GetWordAt(1), (TextRange{0, 4}));
    EXPECT_EQ(label.GetWordAt(4), (TextRange{0, 4}));
    EXPECT_EQ(label.GetWordAt(5), (TextRange{4, 6}));
    EXPECT_EQ(label.GetWordAt(9), (TextRange{6, 12}));
    EXPECT_EQ(label.GetWordAt(17), (TextRange{17, 17}));
    EXPECT_EQ(Walk(label, 0, NextWord), (Indices{4, 12, 16, 17}));
    EXPECT_EQ(Walk(label, 17, PreviousWord), (Indices{14, 6, 0}));
}

TEST_F(Editing, AnEllipsisStandsForWhatIsOverTheLineLimit) {
    const auto render = [&](const char* text, int maxLines) {
        return RenderText(Mono, text, {.WrapWidth = 7.5 * Cell, .MaxLines = maxLines});
    };
    EXPECT_EQ(render("one two three four five", 2), render("one two three…", 0));
    EXPECT_EQ(render("abcdefghijk", 1), render("abcdef…", 0));
    EXPECT_EQ(render("a\n\nb", 2), render("a\n…", 0));
    EXPECT_EQ(render("one two three", 2), render("one two three", 0));
    EXPECT_EQ(RenderText(Sans, "אב\nגד", {.MaxLines = 1}), RenderText(Sans, "אב…"));
    const Label label(Mono, "ab\ncd", {.MaxLines = 1});
    EXPECT_TRUE(label.IsTruncated());
    EXPECT_EQ(Walk(label, 0, Next), (Indices{1, 2, 5}));
    EXPECT_FALSE(Label(Mono, "ab\ncd", {.MaxLines = 2}).IsTruncated());
}

TEST_F(Editing, TheQueriesAgreeWithEachOtherOnAnyText) {
    constexpr std::array pieces{"word",   "fi",   " ",    " ", "  ",   "\n",      "\t",    "אבג",
                                "سلام",   "12",   "한글", "(", ")",    "e\u0301", "👍🏽",  "\u00AD",
                                "\u200F", "\x01", "\xFF", "-", "\r\n", "\u2067",  "\u0301"};
    Random random(5);
    for (int trial = 0; trial < 400; ++trial) {
        std::string text;
        for (int count = random.Below(14); count > 0; --count) text += pieces[random.Below(pieces.size())];
        SCOPED_TRACE(testing::PrintToString(text));
        const TextStyle style{.Align = static_cast<TextAlign>(random.Below(4)),
                              .WrapWidth = random.Between(0, 200),
                              .MaxLines = random.Below(8)};
        const Label label(Sans, text, style, {{.Range = {5, 9}, .Size = 25, .Underline = true}});
        for (int line = 1; line < label.GetLineCount(); ++line)
            ASSERT_LE(label.GetLine(line - 1).Range.End, label.GetLine(line).Range.Start);

        double apart = 0, together = 0;
        for (std::size_t index = 0, next = 0; (next = label.Move(index, Next).Index) > index; index = next) {
            ASSERT_EQ(label.Move(next, Previous).Index, index);
            const Rect caret = label.GetCaret(index);
            ASSERT_TRUE(IsNear(label.GetCaret(label.GetPositionAt(caret.GetCentre())).Min, caret.Min, 1e-3)) << index;
            for (const Rect& box : label.GetSelection({index, next})) {
                apart += box.GetSize().X;
                const std::size_t hit = label.GetPositionAt(box.GetCentre() + Vector2D{0.001, 0}).Index;
                const bool isLineEnd = index == label.GetLine(label.GetLineAt(index)).Range.End;
                ASSERT_TRUE(hit == index || hit == next || isLineEnd) << index;
            }
        }
        for (const Rect& box : label.GetSelection({0, text.size()})) together += box.GetSize().X;
        ASSERT_NEAR(apart, together, 1e-3);
        for (const CaretMove move : {Left, Right, Up, Down}) {
            const TextPosition moved = label.Move(random.Below(static_cast<int>(text.size()) + 2), move);
            ASSERT_LE(moved.Index, text.size());
        }
    }
}

}  // namespace
}  // namespace rostrum::test
