// The second stage of a frame. A tile's commands are decided from front to back, so that nothing hidden is worked on.
#pragma once

#include <optional>

#include "render/tile/TileShapes.h"

namespace rostrum {

/// A command, a group or a few stamps that have been decided: which blocks they paint, and how.
struct Step {
    const BinEntry* Entry;
    const BinEntry* GroupStart;  ///< If it draws a group.
    int FirstFull;               ///< The blocks that it replaces, then those that it blends, as all of a stamp's are.
    int ReplacedCount;
    int BlendedCount;
    int FirstEdge;
    int EdgeCount;
    int FirstStamp;
    int StampCount;
};

/// Where each of a planner's lists ends.
struct PlanEnds {
    std::size_t Steps;
    int Full, Edges, Stamps;
};

/// How to paint one layer of a tile: the frame's own, or a group's.
struct Plan {
    CoverageMask* GivenOut;               ///< Null unless the layer is a tiling.
    PlanEnds Start;                       ///< Its steps and their blocks lie past these.
    std::span<const BinEntry> Undecided;  ///< They lie behind the steps, and hide nothing.
    TileMask Open;                        ///< What the steps leave for those, and for the background.
};

/// Turns a tile's entries into steps. It is working memory, one to a thread.
class TilePlanner {
public:
    explicit TilePlanner(bool occlusion) : m_occlusionOn(occlusion) {}

    /// Allocates all that a tile of `list` with up to `entryCount` entries needs.
    void MakeRoom(const DrawList& list, std::size_t entryCount);
    void StartTile();
    [[nodiscard]] TileShapes& GetShapes() { return m_shapes; }

    /// Decides `entries` in the blocks that are `wanted`, from the last, for as long as that can hide anything.
    [[nodiscard]] Plan PlanLayer(const TileJob& job, std::span<const BinEntry> entries, const TileMask& wanted,
                                 CoverageMask* givenOut);
    /// The steps of the latest plan, from front to back.
    [[nodiscard]] std::span<const Step> GetSteps(const Plan& plan) const {
        return m_steps.GetAll().subspan(plan.Start.Steps);
    }
    /// Takes the backmost of the plan's undecided entries. Its step, if it has one, must be painted at once.
    [[nodiscard]] std::optional<Step> DecideBackmost(const TileJob& job, Plan& plan);
    /// Frees the lists of the latest plan.
    void Forget(const Plan& plan);

    /// The plan's open blocks as a list, which must be painted at once.
    [[nodiscard]] BlockList ListOpenBlocks(const Plan& plan);
    /// Puts the step's blocks in `passes`, and returns those of them that it used.
    [[nodiscard]] std::span<const PaintPass> GetPasses(const Step& step, BlendMode mode,
                                                       std::array<PaintPass, 3>& passes) const;
    [[nodiscard]] StampList GetStamps(const Step& step) const {
        return {{&m_stamps[step.FirstStamp], static_cast<std::size_t>(step.StampCount)},
                &m_fullBlocks[step.FirstFull + step.BlendedCount]};
    }

private:
    const BinEntry* DecideFromFront(const TileJob& job, std::span<const BinEntry> entries, const Plan& plan);
    void DecideAndKeep(const TileJob& job, const BinEntry& entry, const BinEntry* groupStart, const Plan& plan);
    bool Decide(const TileJob& job, Step& step, const TileMask& open, bool hides, CoverageMask* givenOut);
    Step DecideStamps(const TileJob& job, std::span<const BinEntry> entries, TileMask& open, bool hides);
    void Keep(const Step& step);
    [[nodiscard]] bool HasRoomToDecide() const { return m_fullCount < FullBudget && m_edgeCount < EdgeBudget; }

    static constexpr int StampsPerStep = 32;

    /// Deciding stops when the lists reach these lengths, and what lies behind is painted without hiding more.
    /// They need room beyond that for the step that crosses the line, and for one that is painted at once.
    static constexpr int FullBudget = 1 << 16;
    static constexpr int EdgeBudget = 1 << 15;
    static constexpr int FullHeadroom = 2 * StampsPerStep * TileBlocks + ListSlack;
    static constexpr int EdgeHeadroom = 2 * TileBlocks + ListSlack;

    bool m_occlusionOn;
    Buffer<Step> m_steps;
    Buffer<PlacedStamp> m_stamps;
    int m_fullCount = 0;
    int m_edgeCount = 0;
    Occlusion m_occlusion;
    TileShapes m_shapes;
    StampLister m_stampLister;
    std::array<BlockIndex, FullBudget + FullHeadroom> m_fullBlocks;
    std::array<BlockIndex, EdgeBudget + EdgeHeadroom> m_edgeBlocks;
    std::array<CoverageBlock, EdgeBudget + EdgeHeadroom> m_edgeCoverage;
};

}  // namespace rostrum
