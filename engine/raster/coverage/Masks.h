// Work on coverage: listing it, and limiting it by occlusion, a clip or neighbouring shapes.
#pragma once

#include "raster/Tile.h"

namespace rostrum {

/// Writes the blocks of the rows of `box` in `mask` to `list`, and returns how many there are.
int ListBlocks(const TileMask& mask, BlockBox box, BlockIndex* list);

/// What of a tile is not yet hidden, as its shapes are taken from front to back.
struct Occlusion {
    TileMask Visible;   ///< The blocks that have a pixel which is not hidden.
    bool CountsPixels;  ///< Whether HiddenPixels is kept up.
    /// A bit for each pixel of the blocks that edges pass through.
    std::array<std::uint16_t, TileBlocks> HiddenPixels;

    /// Hides the pixels that an opaque shape's edge blocks cover wholly, and the blocks that then have none left.
    void HideBehindEdges(const Coverage& coverage);
};

/// Coverage that is kept, for a whole tile.
struct CoverageMask {
    TileMask Any;
    TileMask Full;
    std::array<CoverageBlock, TileBlocks> Amounts;  ///< Only for the blocks in Any but not in Full.

    void Clear() {
        Any = {};
        Full = {};
    }
    /// Becomes what `coverage` covers.
    void Assign(const Coverage& coverage, BlockBox box);
    /// Multiplies `coverage`, which must lie within Any, by this.
    void Clip(Coverage& coverage, BlockBox box) const;
    /// Adds `coverage` to this, first limiting it so that no pixel's total passes 1.
    void Accumulate(Coverage& coverage, BlockBox box);
};

}  // namespace rostrum
