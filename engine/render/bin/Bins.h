// The binning stage gives each tile a list, its *bin*, of the commands and blits that reach it, from back to front.
//
//     +-----+-----+        command 0, the sky, reaches both tiles      left bin:   0 1
//     |  (1)|   2 |        command 1 lies within the left one          right bin:  0 2
//     +-----+-----+        command 2 lies within the right one
//
// From here on, tiles share nothing. Each thread bins a batch of neighbouring commands into lists of its own, and a
// tile restores their order by reading the batches in turn.
#pragma once

#include <span>
#include <vector>

#include "render/Outlines.h"
#include "render/Textures.h"
#include "render/TileGrid.h"

namespace rostrum {

/// A command or a blit as one tile sees it. It holds enough to tell that it is hidden without reading more.
struct BinEntry {
    static constexpr std::uint32_t FlagBits = 4;

    [[nodiscard]] static constexpr std::uint32_t Pack(std::uint32_t index, CommandRole role, bool mayOcclude) {
        return index << FlagBits | std::uint32_t{mayOcclude} << 3 | static_cast<std::uint32_t>(role);
    }

    /// Pixels from the top left of the tile.
    struct Offset {
        std::int16_t X, Y;
    };

    /// Its index in DrawList::Commands, or for a blit in DrawList::BlitStyles.
    [[nodiscard]] std::uint32_t GetIndex() const { return IndexAndFlags >> FlagBits; }
    [[nodiscard]] CommandRole GetRole() const { return static_cast<CommandRole>(IndexAndFlags & 7); }
    [[nodiscard]] bool MayOcclude() const { return (IndexAndFlags & 8) != 0; }
    [[nodiscard]] bool StartsGroup() const {
        return GetRole() == CommandRole::StartGroup || GetRole() == CommandRole::StartTiling;
    }
    [[nodiscard]] bool EndsGroup() const { return GetRole() == CommandRole::EndGroup; }
    [[nodiscard]] bool IsBlit() const { return GetRole() == CommandRole::DrawBlits; }
    [[nodiscard]] bool IsBox() const { return GetRole() == CommandRole::DrawBox; }
    [[nodiscard]] bool IsScaledBox() const { return GetRole() == CommandRole::DrawScaledBox; }

    std::uint32_t IndexAndFlags;
    union {
        BlockBox Box;   ///< The blocks that a command reaches.
        Offset Corner;  ///< Where a blit's first texel lies.
    };
};

/// The most commands and blits that a frame may have.
inline constexpr std::uint32_t MaxCalls = 1U << (32 - BinEntry::FlagBits);

class Bins {
public:
    static constexpr std::size_t MostLayers = 4;

    void Prepare(const DrawList& list, const Textures& pictures, const Outlines& outlines, const TileGrid& grid,
                 Executor& executor);

    /// The most entries that any tile has.
    [[nodiscard]] std::size_t GetMostEntries() const { return m_mostEntries; }
    /// Whether a row of tiles holds nothing but up to MostLayers boxes on whole pixels, each as wide as the frame.
    [[nodiscard]] bool HoldsOnlyLayers(int row) const { return m_rowHoldsOnlyLayers[row]; }
    /// A tile's entries, from back to front. They may be put in `scratch`.
    [[nodiscard]] std::span<const BinEntry> GetEntries(int tile, Buffer<BinEntry>& scratch) const;

private:
    /// The lists of one batch of commands, one for each tile.
    struct alignas(64) Batch {
        std::vector<Buffer<BinEntry>> Tiles;
    };

    void FillBatch(const DrawList& list, const Outlines& outlines, const TileGrid& grid, int batchIndex);
    void CountEntries(const DrawList& list, const TileGrid& grid);

    std::vector<std::uint32_t> m_blitIndices;  ///< For each blit style, its entries' IndexAndFlags.
    int m_batchCount = 0;
    std::vector<Batch> m_batches;
    std::size_t m_mostEntries = 0;
    std::vector<bool> m_rowHoldsOnlyLayers;
};

}  // namespace rostrum
