// The last stage of a frame paints a tile: from back to front, into a buffer of blocks, which is then copied out.
//
//     entries, from back to front     sky  hill  smoke  wall  glass
//     the occlusion pass              <--------------------------     plans steps from the front
//     painting                        -------------------------->     paints those steps from the back
//
// If the pass stops early, the entries that it left are each planned and painted at once, before its steps.
#pragma once

#include <variant>

#include "render/tile/StepPlanner.h"

namespace rostrum {

/// Paints tiles one after another. It is scratch memory, one to a thread.
class TilePainter {
public:
    explicit TilePainter(bool occlusion) : m_occlusionOn(occlusion) {}

    /// Allocates all that Paint needs for a tile of `list` with up to `entryCount` entries.
    void Reserve(const DrawList& list, std::size_t entryCount);
    /// `tileTarget` is the task's Pixels. They may stop short of the tile's right and bottom where nothing is drawn.
    void Paint(const DrawList& list, const PreparedFrame& frame, const TileTask& task, PixelView tileTarget);

private:
    /// What the tile itself, or a group, is painted into.
    struct TileBuffer {
        TilePixels Pixels;
        CoverageMask TilingCoverage;
        std::array<BlockIndex, TileBlocks> Blocks;  ///< Those that go onto the buffer below, and how much of each.
        std::array<CoverageBlock, TileBlocks> Amounts;
    };

    /// Entries to be painted into one buffer.
    struct Group {
        std::span<const BinEntry> Entries;
        std::size_t ShallowCount;                   ///< See CountShallowBoxes.
        TileMask Wanted;                            ///< Other blocks are left unset.
        std::variant<Pixel, PixelView> Background;  ///< A colour, or what is in the frame already.
        bool IsTiling;
    };

    BlockList ListInScratch(const TileMask& blocks);
    void PaintEntries(const TileJob& job, const Group& group);
    void PlanAndPaint(const TileJob& job, std::span<const BinEntry> entries, TileMask& visible, const Group& group);
    void PaintSteps(const TileJob& job, std::span<const Step> steps);
    void PaintStep(const TileJob& job, const Step& step);
    void PaintGroup(const TileJob& job, Step step, std::span<const PaintPass> passes);
    void PaintTriangles(const TileJob& job, const Step& step, std::span<const PaintPass> passes);
    [[nodiscard]] TileBuffer& GetBuffer() const { return *m_buffers[m_depth]; }

    bool m_occlusionOn;
    Buffer<BinEntry> m_entries;
    std::vector<std::unique_ptr<TileBuffer>> m_buffers;  ///< The tile's own, and one for each depth of group.
    std::size_t m_depth = 0;
    std::unique_ptr<TriangleTile> m_triangles;  ///< Made when first needed.
    Occlusion m_occlusion;
    StepPlanner m_planner;
};

}  // namespace rostrum
