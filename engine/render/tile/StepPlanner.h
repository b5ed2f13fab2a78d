// Planning a step finds the blocks of a tile that one command has to paint. For one row of blocks through a sprite:
//
//     visible      0111111111     what the commands in front have left
//     clip         1111111100     what its clip lets through
//     not clear    0011111110     by its texture's opacity map
//     shape        e1111111e0     1 is fully covered, and e is on its edge
//     opaque       0001110000     by the opacity map again
//     ------------------------
//     replaced     0001110000     these hide what is behind them
//     blended      0010001100
#pragma once

#include "render/tile/Steps.h"
#include "render/tile/TileCoverage.h"

namespace rostrum {

/// What a step is planned against.
struct StepTarget {
    const TileMask& Visible;
    /// If not null, the step's opaque pixels are hidden in this. Its visible blocks are then `Visible` itself.
    Occlusion* Occluded;
    /// In a tiling, what its shapes have covered so far. Otherwise null.
    CoverageMask* TilingCoverage;
};

/// Makes steps from a tile's entries. It is scratch memory, one to a thread.
class StepPlanner {
public:
    StepList Steps;
    TileCoverage Shapes;

    /// Prepares the step of a command, or of a group from `groupStart` to `entry`, past the end of Steps.
    const Step& PlanCommand(const TileJob& job, const BinEntry& entry, const BinEntry* groupStart, StepTarget target);

    /// Likewise for up to StepList::BlitsPerStep blits. If `occludes`, they hide blocks in `visible`.
    const Step& PlanBlits(const TileJob& job, std::span<const BinEntry> entries, TileMask& visible, bool occludes);

private:
    BlitLister m_blitLister;
};

/// The other end of the group that `entry` starts or ends, in the same bin.
[[nodiscard]] const BinEntry* FindOtherEnd(const BinEntry* entry);

}  // namespace rostrum
