#include "text/LineBreaker.h"

#include <linebreak.h>

namespace rostrum {

void LineBreaker::Start(const Paragraph& paragraph, double width, double tabWidth) {
    // The library indexes its constant tables, which must be done once and not by two threads.
    [[maybe_unused]] static const bool isReady = (init_linebreak(), true);
    m_paragraph = &paragraph;
    m_width = width;
    m_tabWidth = tabWidth;
    m_codes.clear();
    for (const TextCluster& cluster : paragraph.Clusters) {
        // Emoji break as ideographs do. Older versions of the library do not know them.
        const std::span<const std::uint32_t> codes = paragraph.GetCodes(cluster);
        m_codes.push_back(IsEmoji(codes) ? U'一' : codes[0]);
    }
    m_breaks.resize(m_codes.size());
    if (!m_codes.empty()) set_linebreaks_utf32(m_codes.data(), m_codes.size(), nullptr, m_breaks.data());
}

std::uint32_t LineBreaker::FindEnd(std::uint32_t first) const {
    const std::span<const TextCluster> clusters = m_paragraph->Clusters;
    const auto mayBreakBefore = [&](std::uint32_t i, double pen) {
        if (m_breaks[i - 1] != LINEBREAK_ALLOWBREAK) return false;
        const SpanStyle& style = *clusters[i - 1].Style;
        return m_codes[i - 1] != SoftHyphen || pen + clusters[i - 1].Source->GetAdvance('-') * style.Size <= m_width;
    };
    std::uint32_t lastBreak = first;
    double pen = 0;
    bool hasWord = false;
    for (std::uint32_t i = first; i < clusters.size(); ++i) {
        const double advance = GetAdvanceAt(clusters[i], pen, m_tabWidth);
        // Spaces may hang over the edge, since a break after them leaves them out.
        if (clusters[i].Class != CharacterClass::Space) {
            if (hasWord && mayBreakBefore(i, pen)) lastBreak = i;
            if (hasWord && advance > 0 && pen + advance > m_width) return lastBreak > first ? lastBreak : i;
            hasWord = hasWord || advance > 0;
        }
        pen += advance;
    }
    return static_cast<std::uint32_t>(clusters.size());
}

std::uint32_t LineBreaker::FindCut(std::uint32_t first, double spare) const {
    const std::span<const TextCluster> clusters = m_paragraph->Clusters;
    std::uint32_t cut = first;
    double pen = 0;
    for (std::uint32_t i = first; i < clusters.size(); ++i) {
        pen += GetAdvanceAt(clusters[i], pen, m_tabWidth);
        if (pen + spare > m_width) break;
        if (clusters[i].Class != CharacterClass::Space) cut = i + 1;
    }
    return cut;
}

}  // namespace rostrum
