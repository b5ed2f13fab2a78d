// Coverage for the shapes that have a formula. Each covers only the blocks of `box` that are in `visible`.
#pragma once

#include "raster/Tile.h"

namespace rostrum {

/// The points of a tile whose distance along the unit vector (NormalX, NormalY) is from Min to Max.
struct Strip {
    float NormalX, NormalY, Min, Max;
};

/// Covers where two strips cross: a rectangle, or an image at any angle. Exact when they lie along the axes.
void CoverStrips(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible, Coverage& coverage);

/// The radii, in pixels, for which CoverCircle is accurate.
inline constexpr double MinFormulaRadius = 1.5;
inline constexpr double MaxFormulaRadius = 2048;

/// The centre is in pixels from the tile's corner.
void CoverCircle(float centreX, float centreY, float radius, BlockBox box, const TileMask& visible, Coverage& coverage);

}  // namespace rostrum
