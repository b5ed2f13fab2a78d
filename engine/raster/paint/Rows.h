// Work on pixels that lie in ordinary rows.
#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Image.h>

#include "raster/Tile.h"

namespace rostrum {

/// A tile is written out a cache line of the frame at a time, which is as wide as this many blocks.
inline constexpr int BlocksPerCacheLine = 4;

/// Writes the top left of a tile to `target`, which is no larger than a tile. Only the cache lines whose first block is
/// in `painted` are read, as the first of each row must be. The others repeat the last pixel before them.
void CopyTileOut(const TilePixels& tile, const TileMask& painted, PixelView target);

/// Sets every pixel of `target` to one colour.
void FillRows(PixelView target, Pixel color);

/// Blends `count` pixels of `source` onto `target`.
using BlendRowFunction = void (*)(const Pixel* source, Pixel* target, int count);
[[nodiscard]] BlendRowFunction GetBlendRow(BlendMode mode);

/// Averages each 2 x 2 pixels of two rows into one. An odd last column counts twice.
void HalveRows(const Pixel* upper, const Pixel* lower, Pixel* target, int sourceCount);

}  // namespace rostrum
