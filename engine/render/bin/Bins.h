// The first stage of a frame: outlines are traced, and each tile gets a list of the commands and stamps that reach it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "canvas/DrawList.h"
#include "core/Prefetch.h"
#include "render/bin/TriangleBins.h"

namespace rostrum {

/// A command or a stamp as one tile sees it. It holds enough to tell that it is hidden without reading more.
struct BinEntry {
    static constexpr std::uint32_t MayHideBit = 1, StartsGroupBit = 2, EndsGroupBit = 4, StampBit = 8, FlagBits = 4;

    /// Pixels from the top left of the tile.
    struct Offset {
        std::int16_t X, Y;
    };

    /// In DrawList::Commands, or for a stamp in DrawList::StampStyles.
    [[nodiscard]] std::uint32_t GetIndex() const { return IndexAndFlags >> FlagBits; }
    [[nodiscard]] bool MayHide() const { return (IndexAndFlags & MayHideBit) != 0; }
    [[nodiscard]] bool StartsGroup() const { return (IndexAndFlags & StartsGroupBit) != 0; }
    [[nodiscard]] bool EndsGroup() const { return (IndexAndFlags & EndsGroupBit) != 0; }
    [[nodiscard]] bool IsStamp() const { return (IndexAndFlags & StampBit) != 0; }

    std::uint32_t IndexAndFlags;
    union {
        BlockBox Box;   ///< Of a command.
        Offset Corner;  ///< Of a stamp.
    };
};

inline constexpr std::uint32_t MaxCalls = 1U << (32 - BinEntry::FlagBits);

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
    /// Follows the last Fill. Returns the most entries that any tile has.
    std::size_t Finish();

    /// Tiles are numbered row by row.
    [[nodiscard]] int GetTileCount() const { return m_columns * m_rows; }
    [[nodiscard]] PixelBox GetTilePixels(int tile) const;
    /// Memory is filled fastest from end to end. So when a whole row of tiles has no entries, its tiles share out its
    /// rows of pixels instead of its columns. This is that share.
    [[nodiscard]] std::optional<Region> FindEmptyRows(int tile) const;
    /// The tile's entries, from back to front. They may be put in `room`.
    [[nodiscard]] std::span<const BinEntry> GetEntries(int tile, Buffer<BinEntry>& room) const;
    /// The edges of a command whose shape is an outline.
    [[nodiscard]] Contours GetOutline(const Command& command) const;

    /// These start to load an outline: first where it is, and once that has had time to arrive, its edges.
    [[gnu::always_inline]] void PrefetchPlace(const Command& command) const { Prefetch(&m_traced[command.Geometry]); }
    [[gnu::always_inline]] void PrefetchEdges(const Command& command) const {
        constexpr std::uint32_t MostRuns = 32;  // a longer outline is mostly in other tiles
        const Traced& traced = m_traced[command.Geometry];
        const Batch& batch = m_batches[traced.BatchIndex];
        Prefetch(batch.Runs.GetData() + traced.FirstRun, std::min(traced.RunCount, MostRuns) * sizeof(EdgeRun));
        if (traced.RunCount <= MostRuns)
            Prefetch(batch.Points.GetData() + traced.FirstPoint, traced.PointCount * sizeof(FixedPoint));
    }

private:
    struct alignas(64) Batch {
        std::vector<Buffer<BinEntry>> Tiles;
        Buffer<FixedPoint, MaxRunEdges> Points;
        Buffer<EdgeRun> Runs;
        Outliner Tracer;
    };

    struct Traced {
        std::uint32_t BatchIndex, FirstRun, RunCount, FirstPoint, PointCount;
    };

    PixelBox Trace(const DrawList& list, const Command& command, int batchIndex);

    int m_columns = 0;
    int m_rows = 0;
    int m_batchCount = 0;
    PixelBox m_frame{};
    std::vector<Batch> m_batches;
    std::vector<Traced> m_traced;
    std::vector<bool> m_rowHasEntries;  ///< For each row of tiles.
};

}  // namespace rostrum
