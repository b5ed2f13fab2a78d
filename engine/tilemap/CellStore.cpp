#include "tilemap/CellStore.h"

#include <bit>

#include "core/Assert.h"

namespace rostrum {
namespace {

constexpr int WithinPage = CellPage::Side - 1;  ///< A mask, which unlike % also suits negative slots.

bool IsFilled(PaletteIndex index) { return index != 0; }

/// Grows `cells` to hold the tiles of the page that lies at `slots`.
GridBox IncludeTiles(GridBox cells, const Lattice& lattice, const GridBox& slots, const CellPage& page) {
    const auto locate = [&](int column, int row) {
        const Cell cell = lattice.ToCell({static_cast<int>(slots.Left) + column, static_cast<int>(slots.Top) + row});
        return MakeUnitBox(cell.X, cell.Y);
    };
    constexpr int last = CellPage::Side - 1;
    const GridBox corners =
        locate(0, 0).Including(locate(last, 0)).Including(locate(0, last)).Including(locate(last, last));
    if (cells.Contains(corners.Grown(lattice.HasShiftedRows() ? 1 : 0))) return cells;
    for (int row = 0; row < CellPage::Side; ++row)
        for (int column = 0; column < CellPage::Side; ++column)
            if (IsFilled(page.Rows[row][column])) cells = Unite(cells, locate(column, row));
    return cells;
}

}  // namespace

PaletteIndex CellStore::Get(Slot slot) const {
    const auto page = m_pages.find(GetPageOf(slot));
    return page == m_pages.end() ? 0 : page->second.Cells->Rows[slot.Row & WithinPage][slot.Column & WithinPage];
}

// Laid out as the pages are, so that no two of a layer of up to 8192 x 8192 cells share an entry.
void CellStore::MakeRoomForRecentPages() {
    const GridBox pages = Coarsen(m_slots, CellPage::Side);
    m_recentColumns = pages.GetWidth() | 1;
    const std::int64_t count = std::clamp<std::int64_t>(m_recentColumns * pages.GetHeight(), 1, 1 << 17);
    m_recent.resize(std::bit_ceil(static_cast<std::size_t>(count)));
}

CellStore::RecentPage CellStore::LookUp(RowAndColumn place) const {
    const auto page = m_pages.find(place);
    return {place, page == m_pages.end() ? nullptr : page->second.Cells.get()};
}

GridBox CellStore::SetRow(const Lattice& lattice, const TilePalette& palette, Cell first,
                          std::span<const PaletteIndex> row) {
    // Neighbouring cells have neighbouring slots, unless the row goes diagonally or in a zigzag.
    const bool straight = lattice.ToSlot({0, 0}).Row == lattice.ToSlot({1, 0}).Row;
    GridBox changed{};
    for (std::size_t done = 0; done < row.size();) {
        const Slot slot = lattice.ToSlot({first.X + static_cast<int>(done), first.Y});
        const std::size_t restOfPage = CellPage::Side - (slot.Column & WithinPage);
        const std::size_t count = straight ? std::min(row.size() - done, restOfPage) : 1;
        if (SetInPage(palette, slot, row.subspan(done, count)))
            changed = Unite(changed, {slot.Column, slot.Row, slot.Column + static_cast<int>(count), slot.Row + 1});
        done += count;
    }
    const GridBox slots = Unite(m_slots, changed);
    if (!m_recent.empty() && Coarsen(slots, CellPage::Side) != Coarsen(m_slots, CellPage::Side)) m_recent.clear();
    m_slots = slots;

    const std::int64_t before = std::find_if(row.begin(), row.end(), IsFilled) - row.begin();
    const std::int64_t through = row.rend() - std::find_if(row.rbegin(), row.rend(), IsFilled);
    const GridBox filled{first.X + before, first.Y, first.X + through, first.Y + 1};
    const GridBox written{first.X, first.Y, first.X + std::ssize(row), first.Y + 1};
    if (!changed.IsEmpty() && filled != written && !m_cells.Grown(-1).Contains(written)) m_cellsMayShrink = true;
    m_cells = Unite(m_cells, filled);
    return changed;
}

bool CellStore::SetInPage(const TilePalette& palette, Slot first, std::span<const PaletteIndex> indices) {
    ROSTRUM_ASSERT((first.Column & WithinPage) + indices.size() <= CellPage::Side);
    const RowAndColumn place = GetPageOf(first);
    const std::int64_t filled = std::count_if(indices.begin(), indices.end(), IsFilled);
    if (filled == 0 && !m_pages.contains(place)) return false;
    if (!m_recent.empty()) GetRecent(place) = {};
    auto entry = m_pages.find(place);
    if (entry == m_pages.end()) entry = m_pages.emplace(place, OwnedPage{std::make_shared<CellPage>()}).first;
    OwnedPage& page = entry->second;
    const auto getTarget = [&] { return &page.Cells->Rows[first.Row & WithinPage][first.Column & WithinPage]; };
    if (std::equal(indices.begin(), indices.end(), getTarget())) return false;

    if (page.Shared) page = {std::make_shared<CellPage>(*page.Cells)};
    const std::int64_t gained = filled - std::count_if(getTarget(), getTarget() + indices.size(), IsFilled);
    m_tileCount += gained;
    page.Cells->TileCount += gained;
    std::copy(indices.begin(), indices.end(), getTarget());
    if (palette.HasAnimations())
        for (const PaletteIndex index : indices) page.Cells->Animations |= palette[index].Animation;
    if (m_extent != palette.GetExtent())
        for (const PaletteIndex index : indices) m_extent.Include(palette[index].Extent);
    if (page.Cells->TileCount == 0) m_pages.erase(entry);
    return true;
}

template <class Visit>
void CellStore::ForEachPage(const GridBox& slots, const Visit& visit) {
    const GridBox wanted = Coarsen(slots, CellPage::Side);
    auto page = m_pages.lower_bound({wanted.Top, wanted.Left});
    while (page != m_pages.end() && page->first.first < wanted.Bottom) {
        const auto [row, column] = page->first;
        if (column < wanted.Left || column >= wanted.Right) {
            page = m_pages.lower_bound({column < wanted.Left ? row : row + 1, wanted.Left});
            continue;
        }
        visit(Refine(MakeUnitBox(column, row), CellPage::Side), page->second);
        ++page;
    }
}

const GridBox& CellStore::GetCells(const Lattice& lattice) {
    if (!m_cellsMayShrink) return m_cells;
    m_cells = {};
    ForEachPage(m_slots, [&](const GridBox& place, const OwnedPage& page) {
        m_cells = IncludeTiles(m_cells, lattice, place, *page.Cells);
    });
    m_cellsMayShrink = false;
    return m_cells;
}

std::vector<GridBox> CellStore::ListPages(const GridBox& slots) {
    std::vector<GridBox> places;
    ForEachPage(slots, [&](const GridBox& place, const OwnedPage& /*page*/) { places.push_back(place); });
    return places;
}

std::vector<SharedPage> CellStore::Share(const GridBox& slots) {
    std::vector<SharedPage> shared;
    ForEachPage(slots, [&](const GridBox& place, OwnedPage& page) {
        // With large tiles a page spans many chunks, most of which may be empty and then need no texture.
        const GridBox inside = place.Intersection(slots).Moved(-place.Left, -place.Top);
        const auto hasTile = [&](const auto& row) {
            return std::any_of(row.begin() + inside.Left, row.begin() + inside.Right, IsFilled);
        };
        const auto& rows = page.Cells->Rows;
        if (!slots.Contains(place) && std::none_of(rows.begin() + inside.Top, rows.begin() + inside.Bottom, hasTile))
            return;
        page.Shared = true;
        shared.push_back({place, page.Cells});
    });
    return shared;
}

}  // namespace rostrum
