#pragma once

#include <map>
#include <memory_resource>

#include "tilemap/TilePalette.h"

namespace rostrum {

/// A square of slots. Only squares that hold something exist, so distance costs nothing.
struct CellBlock {
    static constexpr int Side = 32;

    std::array<std::array<PaletteIndex, Side>, Side> Rows{};
    AnimationMask Animations = 0;  ///< All that it has held.
};

/// A block as it was when it was handed out. Later edits go to a copy.
struct SharedBlock {
    GridBox Slots;
    std::shared_ptr<const CellBlock> Cells;
};

/// The cells of one layer, by slot.
class CellStore {
public:
    [[nodiscard]] PaletteIndex Get(Slot slot) const;
    /// Sets a row of cells, from `first` to the right. Returns a box round the slots that changed.
    GridBox SetRow(const Lattice& lattice, const TilePalette& palette, Cell first, std::span<const PaletteIndex> row);

    [[nodiscard]] std::int64_t GetCount() const { return m_count; }
    /// Boxes round all that it has ever held: the cells, their slots, and the tiles' pixels from a cell's corner.
    [[nodiscard]] const GridBox& GetCells() const { return m_cells; }
    [[nodiscard]] const GridBox& GetSlots() const { return m_slots; }
    [[nodiscard]] const GridBox& GetReach() const { return m_reach; }

    /// Where the blocks that touch `slots` lie, row by row.
    [[nodiscard]] std::vector<GridBox> ListBlocks(const GridBox& slots);
    /// The same blocks, less those at the edge that have no tile in `slots`.
    [[nodiscard]] std::vector<SharedBlock> Share(const GridBox& slots);

private:
    using RowAndColumn = std::pair<std::int64_t, std::int64_t>;
    struct Owned {
        std::shared_ptr<CellBlock> Cells;
        bool Shared = false;
    };

    [[nodiscard]] static RowAndColumn GetBlockOf(Slot slot) {
        return {DivideDown(slot.Row, CellBlock::Side), DivideDown(slot.Column, CellBlock::Side)};
    }
    template <class Visit>
    void ForEachBlock(const GridBox& slots, const Visit& visit);
    /// Sets neighbouring slots within one row of one block. Returns whether any changed.
    bool SetRun(const TilePalette& palette, Slot first, std::span<const PaletteIndex> run);

    /// Keeps the tree's nodes together. Strewn among the blocks, each would be a cache miss.
    std::unique_ptr<std::pmr::memory_resource> m_nodes = std::make_unique<std::pmr::monotonic_buffer_resource>();
    std::pmr::map<RowAndColumn, Owned> m_blocks{m_nodes.get()};
    std::int64_t m_count = 0;
    GridBox m_cells;
    GridBox m_slots;
    GridBox m_reach;
};

}  // namespace rostrum
