// Work on pixels that lie in ordinary rows.
#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Image.h>

#include "raster/Tile.h"

namespace rostrum {

/// Fills `target` from a tile, starting at the left of a row of its blocks.
void CopyTileOut(const TilePixels& tile, int firstRow, PixelView target);

/// These copy some blocks between a tile and its part of the frame, whose width must be a whole number of blocks.
void CopyBlocksIn(PixelView source, BlockList blocks, TilePixels& tile);
void CopyBlocksOut(const TilePixels& tile, BlockList blocks, PixelView target);

/// Sets every pixel of `target` to one colour.
void FillRows(PixelView target, Pixel color);

/// Blends `count` pixels of `source` onto `target`.
using BlendRowFunction = void (*)(const Pixel* source, Pixel* target, int count);
[[nodiscard]] BlendRowFunction GetBlendRow(BlendMode mode);

/// Averages each 2 x 2 pixels of two rows into one. An odd last column counts twice.
void HalveRows(const Pixel* upper, const Pixel* lower, Pixel* target, int sourceCount);

}  // namespace rostrum
