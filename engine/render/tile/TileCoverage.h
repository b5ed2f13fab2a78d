#pragma once

#include <memory>

#include "raster/coverage/Masks.h"
#include "render/tile/TileJob.h"

namespace rostrum {

/// Works out what the shapes of commands, and their clips, cover of a tile. It is scratch memory, one to a thread.
class TileCoverage {
public:
    void Reserve(int clipDepth) {
        while (std::ssize(m_clips) < clipDepth) m_clips.push_back(std::make_unique_for_overwrite<KeptClip>());
    }
    void StartTile() { m_clipCount = 0; }

    /// Covers the blocks of `box` that are in `visible`, leaving the command's clip to the caller.
    void Cover(const TileJob& job, const Command& command, BlockBox box, const TileMask& visible, Coverage& coverage);

    /// What the clip Commands[clip] lets through, with all those round it. Good until the next call.
    const CoverageMask& GetClip(const TileJob& job, std::uint32_t clip);

private:
    struct KeptClip {
        std::uint32_t Index;
        CoverageMask Mask;
    };

    WindingBuffer m_windings;
    /// The clip last asked for, after those round it. Neighbouring commands mostly share them.
    std::vector<std::unique_ptr<KeptClip>> m_clips;
    std::size_t m_clipCount = 0;
    std::array<BlockIndex, TileBlocks + ListSlack> m_clipEdges;
    std::array<CoverageBlock, TileBlocks + ListSlack> m_clipEdgeCoverage;
};

}  // namespace rostrum
