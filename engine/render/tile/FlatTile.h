#pragma once

#include "render/tile/TileCoverage.h"

namespace rostrum {

/// A map seen from close by, or a diagram, is a few shapes of one colour each, and most blocks of it are just like the
/// one to their left. This paints only the others. It is scratch memory, one to a thread.
class FlatTile {
public:
    /// If `entries` are such shapes, writes the tile to `target`, its part of the frame, and returns true.
    bool TryPaint(const TileJob& job, std::span<const BinEntry> entries, TileCoverage& shapes, TilePixels& pixels,
                  PixelView target);

private:
    static constexpr std::size_t MaxShapes = 12;

    /// Fills in m_coverage from the front, adds to `changes`, and returns the first entry that is not hidden.
    std::size_t CoverShapes(const TileJob& job, std::span<const BinEntry> entries, TileCoverage& shapes,
                            TileMask& changes);
    [[nodiscard]] BlockList ListBoth(const TileMask& first, const TileMask& second, BlockBox box);

    std::array<Coverage, MaxShapes> m_coverage;
    std::array<BlockIndex, TileBlocks + ListSlack> m_fullBlocks;
    std::array<BlockIndex, MaxShapes * TileBlocks + ListSlack> m_edgeBlocks;
    std::array<CoverageBlock, MaxShapes * TileBlocks + ListSlack> m_edgeCoverage;
};

}  // namespace rostrum
