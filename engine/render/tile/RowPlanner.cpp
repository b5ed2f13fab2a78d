#include "render/tile/RowPlanner.h"

namespace rostrum {
namespace {

bool CanPaintRows(const TileJob& job, const BinEntry& entry) {
    const Command& command = job.GetCommand(entry);
    if (entry.EndsGroup() || command.Shape == ShapeKind::Triangles || !OpaqueReplaces(command.Blend)) return false;
    if (command.Shading == NoIndex) return true;
    const bool flashes = job.List.Shadings[command.Shading].SecondColor != 0;
    return job.IsTextured(command) && !flashes && job.GetSampler(command, entry.Box).IsUpright();
}

}  // namespace

RowPass& RowPlanner::PreparePass(Pixel color) {
    ROSTRUM_ASSERT(m_count < MaxRowPasses);
    RowPass& pass = m_passes[m_count];
    pass.Replaced = {};
    pass.Blended = {};
    pass.Color = color;
    pass.Picture.reset();
    return pass;
}

void RowPlanner::Plan(const TileJob& job, const BinEntry& entry, Coverage& coverage, const TileMask& opaque,
                      TileMask& visible) {
    const BlockBox box = entry.Box;
    for (const BlockIndex block : std::span(coverage.EdgeBlocks, coverage.EdgeBlockCount)) Insert(m_inBlocks, block);
    if (!coverage.AnyFull) return;

    // The last pass is kept for the background.
    if (m_count + 1 < MaxRowPasses && CanPaintRows(job, entry)) {
        const Command& command = job.GetCommand(entry);
        RowPass& pass = PreparePass(command.Color);
        RowMask any = 0;
        for (int row = box.Top; row < box.Bottom; ++row) {
            const RowMask bricks = GetFilledBricks(coverage.Full[row] & ~m_inBlocks[row]);
            pass.Replaced[row] = GetFilledBricks(bricks & opaque[row]);
            pass.Blended[row] = bricks & ~pass.Replaced[row];
            coverage.Full[row] &= ~bricks;
            visible[row] &= ~pass.Replaced[row];
            any |= bricks;
        }
        if (any != 0 && command.Shading != NoIndex) pass.Picture.emplace(job.GetSampler(command, box));
        m_count += any != 0;
    }
    for (int row = box.Top; row < box.Bottom; ++row) m_inBlocks[row] |= coverage.Full[row];
}

void RowPlanner::UseBlocks(BlockBox box) {
    for (int row = box.Top; row < box.Bottom; ++row) m_inBlocks[row] |= GetColumns(box);
}

void RowPlanner::UseBlocks(const TileMask& blocks) {
    for (int row = 0; row < TileRows; ++row) m_inBlocks[row] |= blocks[row];
}

void RowPlanner::PlanBackground(Pixel background, TileMask& visible) {
    RowPass& pass = PreparePass(background);
    for (int row = 0; row < TileRows; ++row) {
        m_inBlocks[row] = GetTouchedBricks(m_inBlocks[row]);
        pass.Replaced[row] = GetTouchedBricks(visible[row]) & ~m_inBlocks[row];
        visible[row] &= m_inBlocks[row];
    }
    ++m_count;
}

}  // namespace rostrum
