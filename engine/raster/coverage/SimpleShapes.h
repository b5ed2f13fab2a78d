// Coverage for the shapes that have a formula, which gives each pixel's share from its position alone.
//
// Row by row, a shape says which blocks it touches and which it fills. Only the blocks between those two spans need the
// formula. For one row through a circle:
//
//     touches   0111111110
//     fills     0001111000      these become Coverage::Full
//     edges     0110000110      these get 16 bytes of coverage each
//
// The outline of a shape is the shape less a hole of the same kind. It touches the blocks that the hole does not fill,
// fills those that the hole does not touch, and covers the difference.
//
// Each function covers only the blocks of `box` that are in `visible`.
// Strips that are turned, rotated rectangles and circles may faintly cover pixels of those blocks that the true shape
// just misses.
#pragma once

#include "primitives/FixedPoint.h"
#include "primitives/Shapes.h"
#include "raster/Tile.h"

namespace rostrum {

static_assert(FormulaOverreach == BlockSide - 1);

/// The points of a tile whose distance along the unit vector (NormalX, NormalY) is from Min to Max.
struct Strip {
    float NormalX, NormalY, Min, Max;
};

/// Covers an upright box, in subpixels from the tile's corner, less `hole` if that is not null.
void CoverBox(FixedBox sides, const FixedBox* hole, BlockBox box, const TileMask& visible, Coverage& coverage);

/// Covers where two strips cross: an image at any angle.
void CoverStrips(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible, Coverage& coverage);

/// In pixels from the tile's corner.
struct TileCircle {
    float X, Y;
    float Radius;
    float Wall;  ///< If not 0, only this much inside its edge is covered.
};

void CoverCircle(const TileCircle& circle, BlockBox box, const TileMask& visible, Coverage& coverage);

/// A line, or a rectangle at any angle: two strips at a right angle.
struct TileRotatedRect {
    Strip Length, Width;
    float Radius;  ///< Of its corners: 0, or at least MinFormulaRadius more than Wall.
    float Wall;    ///< If not 0, only this much inside its edge is covered.
};

void CoverRotatedRect(const TileRotatedRect& rect, BlockBox box, const TileMask& visible, Coverage& coverage);

/// The X and Y of three corners, in pixels from the tile's, clockwise on the screen. It has some area.
using TileTriangle = std::array<std::array<float, 2>, 3>;

void CoverTriangle(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage);

}  // namespace rostrum
