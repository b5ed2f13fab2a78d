// Coverage for the shapes that have a formula, which gives each pixel's share from its position alone.
//
// Row by row, a shape says which blocks it touches and which it fills. Only the blocks between those two spans need the
// formula. For one row through a circle:
//
//     touches   0111111110
//     fills     0001111000      these become Coverage::Full
//     edges     0110000110      these get 16 bytes of coverage each
//
// Each function covers only the blocks of `box` that are in `visible`.
// Strips that are turned, rotated rectangles and circles may faintly cover pixels of those blocks that the true shape
// just misses.
#pragma once

#include "primitives/Shapes.h"
#include "raster/Tile.h"

namespace rostrum {

static_assert(FormulaOverreach == BlockSide - 1);

/// The points of a tile whose distance along the unit vector (NormalX, NormalY) is from Min to Max.
struct Strip {
    float NormalX, NormalY, Min, Max;
};

/// Covers where two strips cross: a rectangle, or an image at any angle. Exact when they lie along the axes.
void CoverStrips(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible, Coverage& coverage);

/// Covers a circle, whose centre is in pixels from the tile's corner.
void CoverCircle(float centreX, float centreY, float radius, BlockBox box, const TileMask& visible, Coverage& coverage);

/// Covers a line, or a rectangle at any angle: two strips at a right angle.
/// The radius of its corners is 0, or at least MinFormulaRadius.
void CoverRotatedRect(const Strip& length, const Strip& width, float radius, BlockBox box, const TileMask& visible,
                      Coverage& coverage);

/// The X and Y of three corners, in pixels from the tile's, clockwise on the screen. It has some area.
using TileTriangle = std::array<std::array<float, 2>, 3>;

void CoverTriangle(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage);

}  // namespace rostrum
