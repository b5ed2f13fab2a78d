// The last step of layout: gives the glyphs, clusters and rules of one line their places.
#pragma once

#include "text/LabelData.h"
#include "text/Shaper.h"

namespace rostrum {

struct ShapedLine {
    const Paragraph& Source;
    const Shaper& Shaped;
    ClusterRange Clusters;
    std::uint32_t FirstHanging;  ///< The spaces from this cluster on get no rules.
    double Start;                ///< Where the leftmost cluster starts, from the line's left.
};

/// Appends to `label`, whose last line is this one.
void PlaceLine(const ShapedLine& line, LabelData& label);

}  // namespace rostrum
