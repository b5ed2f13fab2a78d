// Small pictures drawn at 1:1 on whole pixels, as sprites, tiles and icons so often are. Such a picture can lie on the
// grid of blocks in only 16 ways, so what it touches and what it hides is looked up instead of worked out.
#pragma once

#include "image/TextureData.h"
#include "raster/Blend.h"

namespace rostrum {

/// Makes the texture's stamp, if it is not there yet. Its first level must be ready.
void PrepareStamp(TextureData& texture);

/// A stamp with its top left texel on pixel (X, Y) of a tile.
struct PlacedStamp {
    const Stamp& Picture;
    int X, Y;
};

/// Lists the blocks of `box` that are in `open` and that the stamp shows in, and returns how many. If `hidden` is not
/// null, removes from it those that the stamp covers with opaque texels. It may be `open` itself.
int ListStampBlocks(PlacedStamp stamp, BlockBox box, const TileMask& open, TileMask* hidden, BlockIndex* list);

void PaintStamp(TilePixels& tile, BlockList list, PlacedStamp stamp, Pixel tint);

}  // namespace rostrum
