#include "render/tile/FlatTile.h"

#include "raster/paint/Rows.h"

namespace rostrum {
namespace {

bool IsPlainShape(const TileJob& job, const BinEntry& entry) {
    if (entry.IsBlit()) return false;
    const Command& command = job.GetCommand(entry);
    return command.Role == CommandRole::Draw && command.Shading == NoIndex && command.Clip == NoIndex &&
           command.Shape != ShapeKind::Triangles;
}

/// All the blocks of each cache line of the frame that has any of `blocks`.
RowMask RoundUpToCacheLines(RowMask blocks) {
    static_assert(BlocksPerCacheLine == 4);
    return ((blocks | blocks >> 1 | blocks >> 2 | blocks >> 3) & 0x1111111111111111) * 15;
}

}  // namespace

bool FlatTile::TryPaint(const TileJob& job, std::span<const BinEntry> entries, TileCoverage& shapes, TilePixels& pixels,
                        PixelView target) {
    if (entries.size() > MaxShapes || !std::ranges::all_of(entries, [&](BinEntry e) { return IsPlainShape(job, e); }))
        return false;

    TileMask painted{};  // the rest repeat what is on their left
    const std::size_t backmost = CoverShapes(job, entries, shapes, painted);
    for (RowMask& row : painted) row = RoundUpToCacheLines(row | 1);

    const PaintPass clear{ListBoth(AllBlocks, painted, WholeTile), BlendMode::Copy};
    BlendColor(pixels, {&clear, 1}, job.List.Background);
    for (std::size_t i = backmost; i < entries.size(); ++i) {
        const Command& command = job.GetCommand(entries[i]);
        const Coverage& coverage = m_coverage[i];
        const PaintPass passes[] = {
            {coverage.AnyFull ? ListBoth(coverage.Full, painted, entries[i].Box) : BlockList{}, command.Blend},
            {{coverage.EdgeBlocks, coverage.EdgeBlockCount, coverage.EdgeCoverage}, command.Blend}};
        BlendColor(pixels, passes, command.Color);
    }
    CopyTileOut(pixels, painted, target);
    return true;
}

// A block can differ from the one before it only if either is on an edge, or a shape fills just one of the two.
std::size_t FlatTile::CoverShapes(const TileJob& job, std::span<const BinEntry> entries, TileCoverage& shapes,
                                  TileMask& changes) {
    TileMask visible = job.GetBlocksInFrame();
    TileMask edges{};
    std::size_t next = entries.size();
    for (int edgeCount = 0; next > 0 && visible != TileMask{};) {
        --next;
        const BinEntry& entry = entries[next];
        Coverage& coverage = m_coverage[next];
        coverage.EdgeBlocks = &m_edgeBlocks[edgeCount];
        coverage.EdgeCoverage = &m_edgeCoverage[edgeCount];
        shapes.Cover(job, job.GetCommand(entry), entry.Box, visible, coverage);
        edgeCount += coverage.EdgeBlockCount;
        for (const BlockIndex block : std::span(coverage.EdgeBlocks, coverage.EdgeBlockCount)) Insert(edges, block);
        for (int row = entry.Box.Top; coverage.AnyFull && row < entry.Box.Bottom; ++row) {
            changes[row] |= coverage.Full[row] ^ coverage.Full[row] << 1;
            if (entry.MayOcclude()) visible[row] &= ~coverage.Full[row];
        }
    }
    for (int row = 0; row < TileRows; ++row) changes[row] |= edges[row] | edges[row] << 1;
    return next;
}

/// The blocks that are in both masks, good until the next call.
BlockList FlatTile::ListBoth(const TileMask& first, const TileMask& second, BlockBox box) {
    TileMask both;
    for (int row = box.Top; row < box.Bottom; ++row) both[row] = first[row] & second[row];
    return {m_fullBlocks.data(), ListBlocks(both, box, m_fullBlocks.data())};
}

}  // namespace rostrum
