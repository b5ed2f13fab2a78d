// Coverage for the shapes that have a formula. Each covers only the blocks of `box` that are in `visible`.
// Strips that are turned, bars and circles may faintly cover pixels of those blocks that the true shape just misses.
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

/// The shortest bar that CoverBar can do, and the roundest corner that it is quick for, in pixels.
inline constexpr double MinBarLength = 2;
inline constexpr double MaxBarRadius = 32;

/// Covers a line, or a rectangle at any angle: two strips at a right angle.
/// The radius of its corners is 0, or at least MinFormulaRadius.
void CoverBar(const Strip& length, const Strip& width, float radius, BlockBox box, const TileMask& visible,
              Coverage& coverage);

/// Past this many pixels across, floats no longer hold a triangle's corners exactly.
inline constexpr int MaxFormulaTriangle = 256;

/// The X and Y of three corners, in pixels from the tile's, clockwise on the screen. It has some area.
using TileTriangle = std::array<std::array<float, 2>, 3>;

void CoverTriangle(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage);

}  // namespace rostrum
