// The first stage of a frame: outlines are traced, and each tile gets a list of the commands that reach it.
#pragma once

#include <span>
#include <vector>

#include "render/DrawList.h"
#include "render/TriangleBins.h"

namespace rostrum {

/// A command as one tile sees it. It holds enough to tell that it is hidden without reading the command itself.
struct BinEntry {
    static constexpr std::uint32_t MayHideBit = 1, StartsGroupBit = 2, EndsGroupBit = 4, FlagBits = 3;

    [[nodiscard]] std::uint32_t GetIndex() const { return IndexAndFlags >> FlagBits; }  ///< In DrawList::Commands.
    [[nodiscard]] bool MayHide() const { return (IndexAndFlags & MayHideBit) != 0; }
    [[nodiscard]] bool StartsGroup() const { return (IndexAndFlags & StartsGroupBit) != 0; }
    [[nodiscard]] bool EndsGroup() const { return (IndexAndFlags & EndsGroupBit) != 0; }

    std::uint32_t IndexAndFlags;
    BlockBox Box;
};

inline constexpr std::uint32_t MaxCommands = 1U << (32 - BinEntry::FlagBits);

/// The blocks of the tile whose top left is that of `tile` that `pixels` touches.
BlockBox GetBlocks(PixelBox pixels, PixelBox tile);

/// Commands are binned in batches of neighbours, so that threads share nothing and each tile can restore their order.
class Bins {
public:
    TriangleBins Triangles;  ///< Filled in a stage of their own.

    /// Readies for a frame. Each batch is then filled by one call of Fill, on any thread.
    void Start(const DrawList& list, int threadCount);
    [[nodiscard]] int GetBatchCount() const { return m_batchCount; }
    void Fill(const DrawList& list, int batchIndex);

    /// Tiles are numbered row by row.
    [[nodiscard]] int GetTileCount() const { return m_columns * m_rows; }
    [[nodiscard]] PixelBox GetTilePixels(int tile) const;
    [[nodiscard]] std::size_t CountEntries(int tile) const;
    /// Replaces `entries` with the tile's, from back to front.
    void GetEntries(int tile, Buffer<BinEntry>& entries) const;
    /// The edges of a command whose shape is an outline.
    [[nodiscard]] Contours GetOutline(const Command& command) const;

private:
    struct alignas(64) Batch {
        std::vector<Buffer<BinEntry>> Tiles;
        Buffer<FixedPoint, MaxRunEdges> Points;
        Buffer<EdgeRun> Runs;
        Outliner Tracer;
    };

    struct Traced {
        std::uint32_t BatchIndex, FirstRun, RunCount;
    };

    PixelBox Trace(const DrawList& list, const Command& command, int batchIndex);

    int m_columns = 0;
    int m_rows = 0;
    int m_batchCount = 0;
    PixelBox m_frame{};
    std::vector<Batch> m_batches;
    std::vector<Traced> m_traced;
};

}  // namespace rostrum
