// Lays text out, a paragraph at a time:
//
//     bytes → clusters (Paragraph) → glyphs and advances (Shaper) → lines (LineBreaker) → places (LinePlacer)
//
// A paragraph is first shaped whole. If it has to wrap, that gives the widths, and each line is shaped again, since it
// is ordered and joined by itself.
#pragma once

#include "text/LabelData.h"
#include "text/LineBreaker.h"
#include "text/Shaper.h"

namespace rostrum {

/// Throws an Error if the text is too long. Returns false if the style's numbers allow no layout.
[[nodiscard]] bool CanLayOut(std::string_view text, const TextStyle& style);

/// Keeps its working memory, so that a short text is laid out without allocating.
class Typesetter {
public:
    /// The fonts' libraries must be locked, and are not named in the result. It is good until the next call.
    const LabelData& LayOut(Typeface& typeface, std::string_view text, const TextStyle& style,
                            std::span<const TextSpan> spans = {});
    /// Whether the latest text was so short and plain that to lay it out again costs less than to keep it.
    [[nodiscard]] bool WasQuick() const { return m_wasQuick; }
    /// Gives back the working memory if the latest text was a long one. Its result is then gone.
    void Trim();

private:
    void AddParagraph();
    /// Ends the paragraph and the text with an ellipsis, as far from the cluster `first` as fits.
    void Truncate(std::uint32_t first);
    /// Sets the advances of the line's tabs, and returns its width.
    double MeasureLine(ClusterRange line);
    void AddLine(ClusterRange line, bool wraps);
    /// Shares out `missing` among the spaces between words. Returns false if there are none.
    bool Justify(ClusterRange line, double missing);
    /// Moves the lines from below the origin to where the anchor puts them.
    void Anchor();

    TextStyle m_style;
    double m_limit = 0;  ///< The widest line that need not wrap.
    double m_tabWidth = 0;
    double m_top = 0;  ///< Of the next line.
    bool m_wasQuick = false;
    std::vector<SpanStyle> m_styles;
    ParagraphReader m_reader;
    Paragraph m_paragraph;
    Shaper m_shaper;
    LineBreaker m_breaker;
    LabelData m_label;
};

}  // namespace rostrum
