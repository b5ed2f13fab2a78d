#pragma once

#include <rostrum/text/Font.h>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace rostrum {

struct LabelData;

/// The longest text of one label, in bytes.
inline constexpr std::size_t MaxTextBytes = std::size_t{1} << 18;

/// The bytes of a text from Start up to End.
struct TextRange {
    std::size_t Start = 0;
    std::size_t End = 0;

    /// Between two indices, in either order.
    [[nodiscard]] static constexpr TextRange Between(std::size_t a, std::size_t b) {
        return {std::min(a, b), std::max(a, b)};
    }
    [[nodiscard]] constexpr std::size_t GetSize() const { return End - Start; }

    friend constexpr bool operator==(TextRange, TextRange) = default;
};

/// A part of a label that looks different. What it leaves unset comes from earlier spans, or from the label.
struct TextSpan {
    TextRange Range;
    std::optional<Font> Typeface = {};
    std::optional<double> Size = {};
    std::optional<Color> Fill = {};  ///< Takes the place of the paint, and fades with it if that is a colour.
    std::optional<bool> Underline = {};
    std::optional<bool> StrikeOut = {};
};

/// A place between two characters. An index converts to one by itself.
struct TextPosition {
    constexpr TextPosition(std::size_t index = 0, bool upstream = false) : Index(index), Upstream(upstream) {}

    std::size_t Index;  ///< In bytes.
    /// Where a line wraps or the direction changes, one index is in two places. This chooses the one at the end of
    /// the character before it, and not the one at the start of the character after it.
    bool Upstream;

    friend constexpr bool operator==(TextPosition, TextPosition) = default;
};

/// Where a key takes the caret. It never stops inside a cluster: a letter with its accents, a syllable or an emoji.
enum class CaretMove : std::uint8_t {
    Previous,  ///< One cluster back in the text: what Backspace deletes. From inside a cluster, to its start.
    Next,      ///< One cluster on: what Delete deletes.
    Left,      ///< One cluster on the screen, whichever way the text runs, and on into the neighbouring line.
    Right,
    Up,  ///< To the nearest place in the line above; from the first line, to the start of the text.
    Down,
    PreviousWord,  ///< To the start of a word.
    NextWord,      ///< To the end of one.
    LineStart,
    LineEnd,
};

struct TextLine {
    TextRange Range;  ///< With the spaces at which it wrapped, but without its line end.
    Rect Bounds;      ///< Without those spaces.
    double Baseline = 0;
    bool RightToLeft = false;  ///< The direction of its paragraph.
};

/// Text that has been laid out once, as runs of glyphs. A value that is cheap to copy and keeps its fonts alive.
///
/// It answers in its own coordinates, which have its position at the origin and +Y up. Indices count the bytes of its
/// text; one inside a cluster means that cluster's start, and one past the end means the end.
class Label {
public:
    /// No text, and no lines.
    Label() = default;
    /// `text` is UTF-8; a byte that is not shows as U+FFFD. A size that is not a positive number gives no lines.
    /// Throws an Error if the text is too long, the font is damaged or the system has no font at all.
    Label(const Font& font, std::string_view text, const TextStyle& style = {}, std::span<const TextSpan> spans = {});
    Label(const Font& font, std::string_view text, const TextStyle& style, std::initializer_list<TextSpan> spans)
        : Label(font, text, style, std::span(spans.begin(), spans.size())) {}

    /// Upright at `position`, in world space and in screen space, where it is also moved onto whole pixels.
    void Draw(Canvas& canvas, Vector2D position, const Paint& paint) const;
    /// Upright at the origin, then placed by `placement`.
    void Draw(Canvas& canvas, const Matrix3x3& placement, const Paint& paint) const;
    /// Strokes the outlines of the letters, where Draw would put them. Drawn first, it makes a halo.
    void DrawStroke(Canvas& canvas, Vector2D position, const Stroke& stroke, const Paint& paint) const;
    void DrawStroke(Canvas& canvas, const Matrix3x3& placement, const Stroke& stroke, const Paint& paint) const;
    /// From the label's own coordinates to where Draw at `position` puts them on this canvas.
    [[nodiscard]] Matrix3x3 GetCanvasFromLabel(const Canvas& canvas, Vector2D position) const;

    /// The width of the widest line, and the height of all the lines.
    [[nodiscard]] Vector2D GetSize() const { return GetBounds().GetSize(); }
    /// The box of that size.
    [[nodiscard]] const Rect& GetBounds() const;
    /// A box round all that it draws. Italics and accents can reach outside the bounds.
    [[nodiscard]] Rect GetInkBounds() const;
    /// The outlines of the letters, to clip by or to shape. They are put together when they are asked for.
    [[nodiscard]] Path GetPath() const;
    /// Whether text was left out for the sake of MaxLines. The ellipsis is then one cluster that stands for it all.
    [[nodiscard]] bool IsTruncated() const;

    // For editing.

    [[nodiscard]] int GetLineCount() const;
    /// Throws an Error if there is no such line.
    [[nodiscard]] TextLine GetLine(int line) const;
    [[nodiscard]] int GetLineAt(TextPosition position) const;

    /// A box of no width, as high as the line.
    [[nodiscard]] Rect GetCaret(TextPosition position) const;
    /// The place nearest to `point`, which may lie outside the text.
    [[nodiscard]] TextPosition GetPositionAt(Vector2D point) const;
    /// The boxes that cover a range, which never overlap. A line of mixed directions may need several.
    [[nodiscard]] std::vector<Rect> GetSelection(TextRange range) const;
    /// The word, or the stretch of spaces or punctuation, that a double click there selects.
    [[nodiscard]] TextRange GetWordAt(TextPosition position) const;
    [[nodiscard]] TextPosition Move(TextPosition from, CaretMove move) const;

private:
    [[nodiscard]] const LabelData& GetData() const;

    std::shared_ptr<const LabelData> m_data;
};

}  // namespace rostrum
