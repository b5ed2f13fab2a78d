// Painting with a gradient.
#pragma once

#include "raster/paint/Blend.h"

namespace rostrum {

/// A gradient as one tile sees it.
/// A pixel's place along it, from 0 to 1, is U, or if it is radial the length of (U, V).
struct TileGradient {
    Plane U, V;
    bool Radial;
    bool Repeats;
    Pixel Start, End;
    std::span<const Pixel> Table;  ///< If not empty, the colours from start to end.
};

void PaintGradient(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient);

}  // namespace rostrum
