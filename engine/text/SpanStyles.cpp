#include "text/SpanStyles.h"

#include <queue>

#include "text/Typeface.h"

namespace rostrum {
namespace {

/// Follows which span sets one field, as the text is read from its start.
template <auto Field>
class PrevailingSpan {
public:
    void Open(const TextSpan& span) {
        if (span.*Field) m_open.push(&span);
    }
    /// Null if none sets it at that byte.
    const auto* Get(std::size_t byte) {
        while (!m_open.empty() && m_open.top()->Range.End <= byte) m_open.pop();
        return m_open.empty() ? nullptr : &*(m_open.top()->*Field);
    }

private:
    std::priority_queue<const TextSpan*> m_open;  ///< They lie in one array, so the latest has the highest address.
};

}  // namespace

void AddSpanStyles(std::span<const TextSpan> spans, std::vector<SpanStyle>& styles) {
    ROSTRUM_ASSERT(styles.size() == 1);
    std::vector<std::pair<std::size_t, const TextSpan*>> edges;
    for (const TextSpan& span : spans) {
        edges.emplace_back(span.Range.Start, &span);
        edges.emplace_back(span.Range.End, nullptr);
    }
    std::ranges::sort(edges, {}, [](const auto& edge) { return edge.first; });

    PrevailingSpan<&TextSpan::Typeface> fonts;
    PrevailingSpan<&TextSpan::Size> sizes;
    PrevailingSpan<&TextSpan::Fill> fills;
    PrevailingSpan<&TextSpan::Underline> underlines;
    PrevailingSpan<&TextSpan::StrikeOut> strikeOuts;
    for (const auto& [byte, opened] : edges) {
        if (opened != nullptr) {
            fonts.Open(*opened);
            sizes.Open(*opened);
            fills.Open(*opened);
            underlines.Open(*opened);
            strikeOuts.Open(*opened);
        }
        SpanStyle style = styles.front();
        style.Start = byte;
        if (const Font* font = fonts.Get(byte)) style.Faces = &Typeface::Of(*font);
        if (const double* size = sizes.Get(byte); size != nullptr && IsTextSize(*size)) style.Size = *size;
        if (const Color* fill = fills.Get(byte)) style.Fill = *fill;
        if (const bool* underline = underlines.Get(byte)) style.Underline = *underline;
        if (const bool* strikeOut = strikeOuts.Get(byte)) style.StrikeOut = *strikeOut;
        styles.push_back(style);
    }
}

}  // namespace rostrum
