// Upright boxes are what most frames are made of: cells, rules, panels, and sprites cut from a sheet. A box needs no
// list of blocks. They form a rectangle, which falls into at most nine parts, and within a part all are covered alike:
//
//     a b b b c        a, c, g, i   corners
//     d e e e f        b, d, f, h   sides
//     g h h h i        e            wholly inside
#pragma once

#include <span>

#include "primitives/FixedPoint.h"
#include "raster/Tile.h"

namespace rostrum {

/// A box as one tile sees it.
struct PlacedBox {
    FixedBox Sides;       ///< From the tile's corner. A picture's are on whole pixels.
    const Pixel* Texels;  ///< Null for one colour. Otherwise the texel on its top left pixel.
    int Pitch;            ///< Texels from one row of the picture to the next.
    Pixel Color;          ///< Its paint, or its picture's tint.
    BlockBox Blocks;      ///< Those to paint, all of which it must touch.
    bool Replaces;        ///< Whether it is copied, and not drawn over.
};

/// Paints the boxes in their order.
void PaintBoxes(TilePixels& tile, std::span<const PlacedBox> boxes);

}  // namespace rostrum
