// The second stage of a frame. A tile's commands are decided from front to back, so that nothing hidden is worked on,
// and then painted from back to front, so that the result is the same as painting everything.
#pragma once

#include <optional>

#include "render/TileShapes.h"

namespace rostrum {

/// Paints tiles one after another. It is working memory, one to a thread.
class TilePainter {
public:
    explicit TilePainter(bool occlusion) : m_occlusionOn(occlusion) {}

    /// Allocates all that Paint needs for a tile of `list` with up to `entryCount` entries.
    void MakeRoom(const DrawList& list, std::size_t entryCount);
    /// `target` is the whole frame.
    void Paint(const DrawList& list, const Bins& bins, int tile, PixelView target);

private:
    /// A command that has been decided: which blocks it paints, and how.
    struct Step {
        const BinEntry* Entry;
        const BinEntry* GroupStart;  ///< If it draws a group.
        int FirstFull;               ///< In m_fullBlocks: the blocks that it replaces, then those that it blends.
        int ReplacedCount;
        int BlendedCount;
        int FirstEdge;  ///< In m_edgeBlocks and m_edgeCoverage.
        int EdgeCount;
    };

    /// What a frame, or a group, is painted on.
    struct Layer {
        TilePixels Pixels;
        CoverageMask GivenOut;  ///< For a tiling.
        bool IsTiling;
        std::array<BlockIndex, TileBlocks> Blocks;  ///< Those that go onto the layer below, and how much of each.
        std::array<CoverageBlock, TileBlocks> Amounts;
    };

    /// A layer that has been decided: where its steps and their blocks start in the lists.
    struct Plan {
        std::span<const BinEntry> Undecided;  ///< They lie behind the steps.
        std::size_t FirstStep;
        int FirstFull, FirstEdge;
    };

    Plan PlanLayer(const TileJob& job, std::span<const BinEntry> entries, const TileMask& wanted);
    [[nodiscard]] std::optional<Pixel> FindOnlyColor(const TileJob& job, const Plan& plan) const;
    void PaintLayer(const TileJob& job, const Plan& plan, Pixel background);
    const BinEntry* DecideFromFront(const TileJob& job, std::span<const BinEntry> entries);
    void DecideAndKeep(const TileJob& job, const BinEntry& entry, const BinEntry* groupStart);
    bool Decide(const TileJob& job, Step& step, const TileMask& open, bool hides);
    void PaintStep(const TileJob& job, const Step& step);
    void PaintGroup(const TileJob& job, Step step, std::span<const PaintPass> passes);
    void PaintTriangles(const TileJob& job, const Step& step, std::span<const PaintPass> passes);
    Layer& OpenLayer(bool isTiling);
    [[nodiscard]] bool HasRoomToDecide() const { return m_fullCount < FullBudget && m_edgeCount < EdgeBudget; }

    /// Deciding stops when the lists reach these lengths, and what lies behind is painted without hiding more.
    /// They need room beyond that for the step that crosses the line, and for one that is painted at once.
    static constexpr int FullBudget = 1 << 16;
    static constexpr int EdgeBudget = 1 << 15;
    static constexpr int Headroom = 2 * TileBlocks + ListSlack;

    bool m_occlusionOn;
    Buffer<BinEntry> m_entries;
    Buffer<Step> m_steps;
    std::vector<std::unique_ptr<Layer>> m_layers;
    std::size_t m_layerCount = 0;
    int m_fullCount = 0;
    int m_edgeCount = 0;
    Occlusion m_occlusion;
    TileShapes m_shapes;
    std::unique_ptr<TriangleTile> m_triangles;  ///< Made when first needed.
    std::array<BlockIndex, FullBudget + Headroom> m_fullBlocks;
    std::array<BlockIndex, EdgeBudget + Headroom> m_edgeBlocks;
    std::array<CoverageBlock, EdgeBudget + Headroom> m_edgeCoverage;
};

}  // namespace rostrum
