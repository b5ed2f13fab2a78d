// Decides where a paragraph's lines end, given the advance of each cluster.
#pragma once

#include "text/Paragraph.h"

namespace rostrum {

/// How far a cluster moves the pen from `pen`, which is measured from the line's start. A tab moves it to a stop.
[[nodiscard]] inline double GetAdvanceAt(const TextCluster& cluster, double pen, double tabWidth) {
    if (!cluster.IsTab) return cluster.Advance;
    // A stop that is nearer than half a space would not show as a gap, so the next is taken.
    const double least = std::min(cluster.Advance, tabWidth) / 2;
    return (std::floor((pen + least) / tabWidth) + 1) * tabWidth - pen;
}

class LineBreaker {
public:
    /// Finds where the paragraph may break, by Unicode's rules. It must outlast the calls that follow.
    void Start(const Paragraph& paragraph, double width, double tabWidth);

    /// The end of the longest line from the cluster `first` that fits, not counting the spaces at its end. If it can
    /// break nowhere, it breaks anywhere. It always holds something.
    [[nodiscard]] std::uint32_t FindEnd(std::uint32_t first) const;
    /// The end of as many clusters as leave `spare` over, without the spaces at their end. There may be none.
    [[nodiscard]] std::uint32_t FindCut(std::uint32_t first, double spare) const;

private:
    const Paragraph* m_paragraph = nullptr;
    double m_width = 0;
    double m_tabWidth = 0;
    std::vector<std::uint32_t> m_codes;  ///< One for each cluster.
    std::vector<char> m_breaks;          ///< After each cluster.
};

}  // namespace rostrum
