#include "tilemap/CellStore.h"

namespace rostrum {
namespace {

constexpr int WithinBlock = CellBlock::Side - 1;  ///< A mask, which unlike % also suits negative slots.

bool IsFilled(PaletteIndex index) { return index != 0; }

}  // namespace

PaletteIndex CellStore::Get(Slot slot) const {
    const auto block = m_blocks.find(GetBlockOf(slot));
    return block == m_blocks.end() ? 0 : block->second.Cells->Rows[slot.Row & WithinBlock][slot.Column & WithinBlock];
}

GridBox CellStore::SetRow(const Lattice& lattice, const TilePalette& palette, Cell first,
                          std::span<const PaletteIndex> row) {
    // Neighbouring cells have neighbouring slots, unless the row runs diagonally or in a zigzag.
    const bool straight = lattice.ToSlot({0, 0}).Row == lattice.ToSlot({1, 0}).Row;
    GridBox changed;
    for (std::size_t done = 0, count = 0; done < row.size(); done += count) {
        const Slot slot = lattice.ToSlot({first.X + static_cast<int>(done), first.Y});
        count = straight ? std::min<std::size_t>(row.size() - done, CellBlock::Side - (slot.Column & WithinBlock)) : 1;
        if (SetRun(palette, slot, row.subspan(done, count)))
            changed = changed.Including({slot.Column, slot.Row, slot.Column + static_cast<int>(count), slot.Row + 1});
    }
    m_slots = m_slots.Including(changed);
    const std::int64_t before = std::find_if(row.begin(), row.end(), IsFilled) - row.begin();
    const std::int64_t through = row.rend() - std::find_if(row.rbegin(), row.rend(), IsFilled);
    m_cells = m_cells.Including({first.X + before, first.Y, first.X + through, first.Y + 1});
    return changed;
}

bool CellStore::SetRun(const TilePalette& palette, Slot first, std::span<const PaletteIndex> run) {
    const std::int64_t filled = std::count_if(run.begin(), run.end(), IsFilled);
    if (filled == 0 && !m_blocks.contains(GetBlockOf(first))) return false;
    Owned& block = m_blocks[GetBlockOf(first)];
    if (!block.Cells) block.Cells = std::make_shared<CellBlock>();
    const auto getTarget = [&] { return &block.Cells->Rows[first.Row & WithinBlock][first.Column & WithinBlock]; };
    if (std::equal(run.begin(), run.end(), getTarget())) return false;

    if (block.Shared) block = {std::make_shared<CellBlock>(*block.Cells)};
    m_count += filled - std::count_if(getTarget(), getTarget() + run.size(), IsFilled);
    std::copy(run.begin(), run.end(), getTarget());
    if (palette.HasAnimations())
        for (const PaletteIndex index : run) block.Cells->Animations |= palette[index].Animation;
    if (m_reach != palette.GetReach())
        for (const PaletteIndex index : run) m_reach = m_reach.Including(palette[index].Reach);
    return true;
}

template <class Visit>
void CellStore::ForEachBlock(const GridBox& slots, const Visit& visit) {
    const GridBox wanted = slots.Coarser(CellBlock::Side);
    auto block = m_blocks.lower_bound({wanted.Top, wanted.Left});
    while (block != m_blocks.end() && block->first.first < wanted.Bottom) {
        const auto [row, column] = block->first;
        if (column < wanted.Left || column >= wanted.Right) {
            block = m_blocks.lower_bound({column < wanted.Left ? row : row + 1, wanted.Left});
            continue;
        }
        visit(GridBox::At(column, row).Finer(CellBlock::Side), block->second);
        ++block;
    }
}

std::vector<GridBox> CellStore::ListBlocks(const GridBox& slots) {
    std::vector<GridBox> places;
    ForEachBlock(slots, [&](const GridBox& place, const Owned& /*block*/) { places.push_back(place); });
    return places;
}

std::vector<SharedBlock> CellStore::Share(const GridBox& slots) {
    std::vector<SharedBlock> shared;
    ForEachBlock(slots, [&](const GridBox& place, Owned& block) {
        // With large tiles a block spans many chunks, most of which may be empty and then need no texture.
        const GridBox inside = place.Intersection(slots).Moved(-place.Left, -place.Top);
        const auto hasTile = [&](const auto& row) {
            return std::any_of(row.begin() + inside.Left, row.begin() + inside.Right, IsFilled);
        };
        const auto& rows = block.Cells->Rows;
        const bool whole = inside.GetWidth() == CellBlock::Side && inside.GetHeight() == CellBlock::Side;
        if (!whole && std::none_of(rows.begin() + inside.Top, rows.begin() + inside.Bottom, hasTile)) return;
        block.Shared = true;
        shared.push_back({place, block.Cells});
    });
    return shared;
}

}  // namespace rostrum
