// Small pictures drawn at 1:1 on whole pixels, as sprites, tiles and icons so often are. Such a picture can lie on the
// grid of blocks in only 16 ways, so what it touches and what it hides is looked up instead of worked out.
#pragma once

#include "image/TextureData.h"
#include "raster/paint/Blend.h"

namespace rostrum {

/// Makes the texture's stamp, if it is not there yet. Its first level must be ready.
void PrepareStamp(TextureData& texture);

/// A stamp with its top left texel on pixel (X, Y) of a tile.
struct PlacedStamp {
    const Stamp* Picture;
    Pixel Tint;
    std::int16_t X, Y;
    int BlockCount = 0;  ///< Set by StampLister.
};

struct StampCounts {
    int Stamps, Blocks;
};

/// Working memory, one to a thread.
class StampLister {
public:
    /// The rows of blocks that a stamp's masks can reach above or below a tile.
    static constexpr int Overhang = Stamp::MaxSide / BlockSide + Stamp::RowsAtOnce;

    /// Takes stamps from front to back, and lists the blocks in `open` that each shows in. Those that were hidden from
    /// the start are dropped from `stamps`. If `hides`, each closes the blocks that it covers with opaque texels.
    StampCounts List(std::span<PlacedStamp> stamps, TileMask& open, bool hides, BlockIndex* list);

private:
    /// The open blocks, with closed rows above and below, so that no stamp needs cutting down to the tile.
    alignas(64) RowMask m_padded[Overhang + TileRows + Overhang] = {};
};

/// Stamps and their blocks, as StampLister left them.
struct StampList {
    std::span<const PlacedStamp> Stamps;
    const BlockIndex* BlocksEnd;
};

/// Paints from back to front.
void PaintStamps(TilePixels& tile, StampList list);

}  // namespace rostrum
