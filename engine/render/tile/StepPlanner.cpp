#include "render/tile/StepPlanner.h"

#include "raster/paint/Classify.h"

namespace rostrum {
namespace {

/// Sets the rows of `box` in `both` to the blocks of the box that are in both masks. Returns whether there are any.
bool Intersect(const TileMask& first, const TileMask& second, BlockBox box, TileMask& both) {
    RowMask any = 0;
    for (int row = box.Top; row < box.Bottom; ++row) {
        both[row] = first[row] & second[row] & GetColumns(box);
        any |= both[row];
    }
    return any != 0;
}

/// Whether a command's shape is its texture's own outline, texel for texel.
bool IsShapedLikeItsTexture(const TileJob& job, const Command& command) {
    return command.Shape == ShapeKind::TurnedImage && job.List.Shadings[command.Shading].Level == MipLevel{};
}

}  // namespace

const Step& StepPlanner::PlanCommand(const TileJob& job, const BinEntry& entry, const BinEntry* groupStart,
                                     StepTarget target) {
    ROSTRUM_ASSERT(target.Occluded == nullptr || &target.Occluded->Visible == &target.Visible);
    Step& step = Steps.Prepare(&entry, groupStart);
    const Command& command = job.GetCommand(entry);
    const BlockBox box = entry.Box;
    const CoverageMask* clip = command.Clip == NoIndex ? nullptr : &Shapes.GetClip(job, command.Clip);
    const bool seeThrough = job.IsTextured(command) && ClearChangesNothing(command.Blend);

    // 1. The candidates: blocks that are visible, inside the clip, and not clear in the texture.
    TileMask narrowed;
    TileMask opaque;
    const bool narrows = clip != nullptr || seeThrough;
    if (narrows && !Intersect(target.Visible, clip ? clip->Any : AllBlocks, box, narrowed)) return step;
    bool needsShape = true;
    if (seeThrough && target.TilingCoverage == nullptr) {  // in a tiling even a clear block takes its share
        // A picture with a clear border fades out by itself, and needs no coverage at its edge.
        const bool isOpaque = job.GetLevel(command).Opaque;
        if (isOpaque || job.IsSmallPattern(command)) {
            std::fill(opaque.begin() + box.Top, opaque.begin() + box.Bottom, isOpaque ? ~RowMask{0} : 0);
        } else {
            const bool hasClearBorder = ClassifyBlocks(job.GetSampler(command, box), narrowed, opaque);
            needsShape = !hasClearBorder || !IsShapedLikeItsTexture(job, command);
        }
    }

    // 2. What the shape covers of those.
    Coverage coverage;
    coverage.EdgeBlocks = Steps.GetFreeEdgeBlocks();
    coverage.EdgeCoverage = Steps.GetFreeEdgeCoverage();
    if (needsShape) {
        Shapes.Cover(job, command, box, narrows ? narrowed : target.Visible, coverage);
    } else {
        coverage.Full = narrowed;
        coverage.AnyFull = true;
        coverage.EdgeBlockCount = 0;
    }
    if (clip) clip->Clip(coverage, box);
    if (target.TilingCoverage) target.TilingCoverage->Accumulate(coverage, box);
    step.EdgeBlockCount = coverage.EdgeBlockCount;

    // 3. Full blocks that come out opaque replace what is behind them, and so hide it. The rest are blended.
    BlockIndex* const full = Steps.GetFreeFullBlocks();
    if (coverage.AnyFull && command.MayOcclude) {
        TileMask replaced;
        for (int row = box.Top; row < box.Bottom; ++row) {
            replaced[row] = coverage.Full[row] & (seeThrough ? opaque : AllBlocks)[row];
            coverage.Full[row] &= ~replaced[row];
            if (target.Occluded) target.Occluded->Visible[row] &= ~replaced[row];
        }
        step.ReplacedCount = ListBlocks(replaced, box, full);
    }
    if (coverage.AnyFull && (!command.MayOcclude || seeThrough))
        step.BlendedCount = ListBlocks(coverage.Full, box, full + step.ReplacedCount);
    // An edge block is hidden too, once opaque shapes have covered all of its pixels between them.
    if (target.Occluded && target.Occluded->CountsPixels && (!seeThrough || job.GetLevel(command).Opaque))
        target.Occluded->HideBehindEdges(coverage);
    return step;
}

const Step& StepPlanner::PlanBlits(const TileJob& job, std::span<const BinEntry> entries, TileMask& visible,
                                   bool occludes) {
    ROSTRUM_ASSERT(entries.size() <= StepList::BlitsPerStep);
    Step& step = Steps.Prepare(entries.data());
    const std::span frontToBack(Steps.GetFreeBlits(), entries.size());
    std::transform(entries.rbegin(), entries.rend(), frontToBack.begin(),
                   [&](BinEntry entry) { return job.GetBlit(entry); });
    const BlitCounts counts = m_blitLister.List(frontToBack, visible, occludes, Steps.GetFreeFullBlocks());
    step.BlitCount = counts.Blits;
    step.BlendedCount = counts.Blocks;
    return step;
}

const BinEntry* FindOtherEnd(const BinEntry* entry) {
    ROSTRUM_ASSERT(entry->StartsGroup() || entry->EndsGroup());
    const int direction = entry->StartsGroup() ? 1 : -1;
    int depth = direction;
    while (depth != 0) {
        entry += direction;
        depth += entry->StartsGroup() - entry->EndsGroup();
    }
    return entry;
}

}  // namespace rostrum
