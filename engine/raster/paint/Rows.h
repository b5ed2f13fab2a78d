// Work on pixels that lie in ordinary rows.
#pragma once

#include <rostrum/image/Image.h>

#include "raster/Tile.h"

namespace rostrum {

/// A tile is written out a slab at a time: so many blocks side by side, which are as wide as a cache line of the frame.
inline constexpr int BlocksPerSlab = 4;

/// Writes the top left of a tile to `target`, which is no larger than a tile. Only the slabs that are in `painted` are
/// read, and it must hold the first of each row. The others repeat the last pixel of the slab before them.
void CopyTileOut(const TilePixels& tile, const TileMask& painted, PixelView target);

/// Sets every pixel of `target`.
void FillRows(PixelView target, Pixel color);

void BlendRowOver(const Pixel* source, Pixel* target, int count);

/// Averages each 2 x 2 pixels of two rows into one. An odd last column counts twice.
void HalveRows(const Pixel* upper, const Pixel* lower, Pixel* target, int sourceCount);

}  // namespace rostrum
