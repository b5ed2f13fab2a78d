// A layer's cells are kept in pages of 32 x 32 slots. Only pages that hold a tile exist, so distance costs nothing.
//
// A page is copied on write. A chunk that waits to be painted holds on to the pages that it shows, and an edit then
// goes to a new copy: so what was drawn stays as the map was at the time, and painting needs no lock.
#pragma once

#include <map>
#include <memory_resource>

#include "tilemap/TilePalette.h"

namespace rostrum {

struct CellPage {
    static constexpr int Side = 32;

    std::array<std::array<PaletteIndex, Side>, Side> Rows{};
    std::int64_t TileCount = 0;
    AnimationMask Animations = 0;  ///< All that it has held.
};

/// A page as it was when it was handed out.
struct SharedPage {
    GridBox Slots;
    std::shared_ptr<const CellPage> Cells;
};

/// The cells of one layer, by slot.
class CellStore {
public:
    [[nodiscard]] PaletteIndex Get(Slot slot) const;
    /// The page that holds a slot, or null, until the next edit. It takes constant time for a page that was asked for
    /// before, where Get searches a tree.
    [[nodiscard]] const CellPage* FindPage(Slot slot) {
        const RowAndColumn place = GetPageOf(slot);
        if (m_recent.empty()) MakeRoomForRecentPages();
        RecentPage& recent = GetRecent(place);
        if (recent.Place != place) recent = LookUp(place);
        return recent.Cells;
    }
    /// Sets a row of cells, from `first` to the right. Returns a box round the slots that changed.
    GridBox SetRow(const Lattice& lattice, const TilePalette& palette, Cell first, std::span<const PaletteIndex> row);

    [[nodiscard]] std::int64_t GetTileCount() const { return m_tileCount; }
    /// About how much memory it takes. One page more stands for the pool of nodes.
    [[nodiscard]] std::size_t GetBytes() const { return (m_pages.size() + 1) * sizeof(CellPage); }
    /// The box round the cells that hold a tile.
    [[nodiscard]] const GridBox& GetCells(const Lattice& lattice);
    /// A box round every slot that has held a tile.
    [[nodiscard]] const GridBox& GetSlots() const { return m_slots; }
    /// What the tiles that it has held need, taken together.
    [[nodiscard]] const TileExtent& GetExtent() const { return m_extent; }

    /// Where the pages that touch `slots` lie, row by row.
    [[nodiscard]] std::vector<GridBox> ListPages(const GridBox& slots);
    /// The same pages, less those that have no tile in `slots`.
    [[nodiscard]] std::vector<SharedPage> Share(const GridBox& slots);

private:
    using RowAndColumn = std::pair<std::int64_t, std::int64_t>;
    struct OwnedPage {
        std::shared_ptr<CellPage> Cells;
        bool Shared = false;
    };

    struct RecentPage {
        RowAndColumn Place{INT64_MIN, 0};
        const CellPage* Cells = nullptr;
    };

    void MakeRoomForRecentPages();
    [[nodiscard]] RecentPage LookUp(RowAndColumn place) const;
    [[nodiscard]] RecentPage& GetRecent(RowAndColumn place) {
        return m_recent[static_cast<std::size_t>(place.first * m_recentColumns + place.second) & (m_recent.size() - 1)];
    }
    [[nodiscard]] static RowAndColumn GetPageOf(Slot slot) {
        return {DivideDown(slot.Row, CellPage::Side), DivideDown(slot.Column, CellPage::Side)};
    }
    template <class Visit>
    void ForEachPage(const GridBox& slots, const Visit& visit);
    /// Sets neighbouring slots within one row of one page. Returns whether any changed.
    bool SetInPage(const TilePalette& palette, Slot first, std::span<const PaletteIndex> indices);

    /// Keeps the tree's nodes together. Strewn among the pages, each would be a cache miss.
    std::unique_ptr<std::pmr::memory_resource> m_nodes = std::make_unique<std::pmr::unsynchronized_pool_resource>();
    std::pmr::map<RowAndColumn, OwnedPage> m_pages{m_nodes.get()};
    /// A direct-mapped cache of m_pages, with a power of two of entries. It is empty until FindPage is called.
    std::vector<RecentPage> m_recent;
    std::int64_t m_recentColumns = 0;
    std::int64_t m_tileCount = 0;
    GridBox m_cells = {};
    bool m_cellsMayShrink = false;  ///< A tile on the edge of m_cells may have been erased.
    GridBox m_slots = {};
    TileExtent m_extent;
};

}  // namespace rostrum
