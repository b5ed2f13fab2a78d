// A *step* is a command, a group or a few blits with its blocks worked out, so that only painting is left to do.
//
// Steps wait in a list while the occlusion pass goes on behind them. Their blocks lie in shared arrays:
//
//     full blocks    | replaced | blended |  replaced  | blended | ...        every pixel is covered
//     edge blocks    |  edges   |  edges  | ...                               each with 16 bytes of coverage
//                      step 0              step 1
#pragma once

#include "raster/paint/Blit.h"
#include "render/bin/Bins.h"

namespace rostrum {

struct Step {
    const BinEntry* Entry;
    const BinEntry* GroupStart;  ///< Null unless it draws a group, whose end is then Entry.
    int FirstFull;
    int ReplacedCount;  ///< Full blocks whose old pixels do not matter.
    int BlendedCount;   ///< Full blocks that follow those, and are blended. All of a blit's count as such.
    int FirstEdge;
    int EdgeBlockCount;
    int FirstBlit;
    int BlitCount;

    [[nodiscard]] bool IsEmpty() const { return ReplacedCount + BlendedCount + EdgeBlockCount == 0; }
};

/// A step has up to three passes: replaced blocks, blended blocks and edge blocks.
using StepPasses = std::array<PaintPass, 3>;

/// The steps of a tile, as a stack: a group's go on top of those round it. The newest step is built past the end, and
/// is then either committed, or painted at once and forgotten.
class StepList {
public:
    /// The most blits that one step holds.
    static constexpr int BlitsPerStep = 32;

    /// The lengths of all its arrays.
    struct Position {
        std::size_t Steps = 0;
        std::size_t Blits = 0;
        int FullBlocks = 0;
        int EdgeBlocks = 0;
    };

    /// Allocates all that a tile with so many entries, and so many blits among them, needs.
    void Reserve(std::size_t entryCount, std::size_t blitCount) {
        m_steps.Reserve(entryCount + 1);
        m_blits.Reserve(blitCount + BlitsPerStep);
    }

    [[nodiscard]] Position GetEnd() const { return {m_steps.GetSize(), m_blits.GetSize(), m_fullCount, m_edgeCount}; }
    /// Forgets the steps after `end`.
    void Shorten(Position end) {
        m_steps.Shorten(end.Steps);
        m_blits.Shorten(end.Blits);
        m_fullCount = end.FullBlocks;
        m_edgeCount = end.EdgeBlocks;
    }
    [[nodiscard]] std::span<const Step> GetStepsAfter(Position start) const {
        return m_steps.GetAll().subspan(start.Steps);
    }

    /// Whether another step may be committed. Past its budget, a list would no longer stay in the cache.
    [[nodiscard]] bool IsWithinBudget() const { return m_fullCount < FullBudget && m_edgeCount < EdgeBudget; }

    /// Starts a step with no blocks, past the end.
    [[nodiscard]] Step& Prepare(const BinEntry* entry, const BinEntry* groupStart = nullptr) {
        Step& step = *m_steps.Prepare(1);
        step = {.Entry = entry,
                .GroupStart = groupStart,
                .FirstFull = m_fullCount,
                .FirstEdge = m_edgeCount,
                .FirstBlit = static_cast<int>(m_blits.GetSize())};
        return step;
    }
    /// Where the prepared step's blocks and blits go.
    [[nodiscard]] BlockIndex* GetFreeFullBlocks() { return &m_fullBlocks[m_fullCount]; }
    [[nodiscard]] BlockIndex* GetFreeEdgeBlocks() { return &m_edgeBlocks[m_edgeCount]; }
    [[nodiscard]] CoverageBlock* GetFreeEdgeCoverage() { return &m_edgeCoverage[m_edgeCount]; }
    [[nodiscard]] PlacedBlit* GetFreeBlits() { return m_blits.Prepare(BlitsPerStep); }

    /// Adds the prepared step to the list.
    void Commit(const Step& step) {
        ROSTRUM_ASSERT(IsWithinBudget() && step.FirstFull == m_fullCount);
        m_fullCount += step.ReplacedCount + step.BlendedCount;
        m_edgeCount += step.EdgeBlockCount;
        m_blits.Commit(step.BlitCount);
        m_steps.Commit(1);
    }

    /// Puts the step's blocks in `passes`, and returns those of them that have any.
    [[nodiscard]] std::span<const PaintPass> GetPasses(const Step& step, BlendMode mode, StepPasses& passes) const {
        // Each is written whether or not it counts, which costs less than a branch.
        const BlockIndex* full = &m_fullBlocks[step.FirstFull];
        std::size_t count = 0;
        passes[count] = {{full, step.ReplacedCount}, BlendMode::Copy};
        count += step.ReplacedCount > 0;
        passes[count] = {{full + step.ReplacedCount, step.BlendedCount}, mode};
        count += step.BlendedCount > 0;
        passes[count] = {{&m_edgeBlocks[step.FirstEdge], step.EdgeBlockCount, &m_edgeCoverage[step.FirstEdge]}, mode};
        count += step.EdgeBlockCount > 0;
        return {passes.data(), count};
    }
    /// Blocks are listed from front to back, so painting starts at their end.
    [[nodiscard]] BlitList GetBlits(const Step& step) const {
        return {{&m_blits[step.FirstBlit], static_cast<std::size_t>(step.BlitCount)},
                &m_fullBlocks[step.FirstFull + step.BlendedCount]};
    }

private:
    static constexpr int FullBudget = 1 << 16;
    static constexpr int EdgeBudget = 1 << 15;
    /// Beyond the budget, the arrays hold the step that crosses it, and one more that is painted at once.
    static constexpr int FullHeadroom = 2 * BlitsPerStep * TileBlocks + ListSlack;
    static constexpr int EdgeHeadroom = 2 * TileBlocks + ListSlack;

    Buffer<Step> m_steps;
    Buffer<PlacedBlit> m_blits;
    int m_fullCount = 0;
    int m_edgeCount = 0;
    std::array<BlockIndex, FullBudget + FullHeadroom> m_fullBlocks;
    std::array<BlockIndex, EdgeBudget + EdgeHeadroom> m_edgeBlocks;
    std::array<CoverageBlock, EdgeBudget + EdgeHeadroom> m_edgeCoverage;
};

}  // namespace rostrum
