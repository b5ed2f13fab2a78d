#pragma once

#include "tilemap/CellStore.h"

namespace rostrum {

/// Calls `visit` with each index of [first, end), or with the same ones backwards.
template <class Visit>
void Sweep(std::int64_t first, std::int64_t end, bool backwards, const Visit& visit) {
    for (std::int64_t i = first; i < end; ++i) visit(backwards ? first + end - 1 - i : i);
}

/// Calls `visit(column, row, index)` for each of `slots` that is not empty, in the order of drawing.
/// `pages` lie row by row, as CellStore::Share gives them.
template <class Visit>
void ForEachTile(std::span<const SharedPage> pages, const GridBox& slots, const Lattice& lattice, const Visit& visit) {
    const bool leftwards = !lattice.HasShiftedRows() && lattice.GetGrid().RightToLeft;
    const bool upwards = !lattice.HasShiftedRows() && lattice.GetGrid().BottomToTop;
    const auto getTop = [](const SharedPage& page) { return page.Slots.Top; };
    while (!pages.empty()) {
        // A row of slots passes through all the pages that lie side by side.
        const GridBox rows = (upwards ? pages.back() : pages.front()).Slots;
        const auto band = std::ranges::equal_range(pages, rows.Top, {}, getTop);
        Sweep(std::max(rows.Top, slots.Top), std::min(rows.Bottom, slots.Bottom), upwards, [&](std::int64_t row) {
            Sweep(0, std::ssize(band), leftwards, [&](std::int64_t place) {
                const SharedPage& page = band[place];
                const GridBox inside = page.Slots.Intersection(slots);
                const auto& indices = page.Cells->Rows[row - rows.Top];
                Sweep(inside.Left, inside.Right, leftwards, [&](std::int64_t column) {
                    const PaletteIndex index = indices[column - page.Slots.Left];
                    if (index != 0) visit(column, row, index);
                });
            });
        });
        pages = upwards ? pages.first(pages.size() - band.size()) : pages.subspan(band.size());
    }
}

}  // namespace rostrum
