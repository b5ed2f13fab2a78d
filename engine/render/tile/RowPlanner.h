// Finds the bricks of a tile that can be painted as rows, on the way to the frame; see raster/paint/WriteTile.h.
//
// It goes along with the occlusion pass, from front to back. Once a step has any block in a brick, that brick is *in
// blocks*, and so is all that lies behind there. Until then, a colour or an upright picture that fills the brick
// becomes a row pass. Row passes are therefore in front of all the blocks of their bricks, and can be painted after
// them.
#pragma once

#include "raster/paint/WriteTile.h"
#include "render/tile/TileJob.h"

namespace rostrum {

/// It is scratch memory, one to a thread.
class RowPlanner {
public:
    /// With more entries than this, edges reach nearly every brick of a tile.
    static constexpr std::size_t MaxEntries = 48;

    void StartTile() {
        m_inBlocks = {};
        m_count = 0;
    }

    /// Moves what it can of a command's full blocks to a row pass, and notes the rest as in blocks. The command is
    /// opaque in `opaque`. Bricks that it replaces are hidden in `visible`.
    void Plan(const TileJob& job, const BinEntry& entry, Coverage& coverage, const TileMask& opaque, TileMask& visible);
    /// Notes that something will be painted as blocks within `box`.
    void UseBlocks(BlockBox box);
    void UseBlocks(const TileMask& blocks);
    /// Moves the bricks of `visible` that are not in blocks to a last pass, of the background.
    void PlanBackground(Pixel background, TileMask& visible);

    /// Writes the tile to `target`. `tile` holds the bricks that are in blocks.
    void Write(const TilePixels& tile, PixelView target) const {
        WriteTile(tile, m_inBlocks, std::span(m_passes).first(m_count), target);
    }

private:
    RowPass& PreparePass(Pixel color);

    TileMask m_inBlocks;
    std::array<RowPass, MaxRowPasses> m_passes;
    std::size_t m_count = 0;
};

}  // namespace rostrum
