#pragma once

#include <rostrum/math/Rect.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace rostrum {

/// Finds the boxes that touch an area without looking at the others. They may be of any size, lie anywhere, and move.
/// You number them: memory follows the largest id, so count from 0.
//
// A loose quadtree. A square cell takes the boxes whose centres it holds, and they may hang over its sides by half its
// width. So no small box is ever stuck high up for lying on a border, and one that moves a little stays where it is.
// A crowded cell splits in four, and the root doubles until it holds everything.
class SpatialIndex {
public:
    struct Entry {
        Rect Bounds;
        std::uint32_t Id = 0;
    };

    /// Adds a box, or moves it. A side may be infinite. An empty box removes it.
    void Set(std::uint32_t id, const Rect& bounds);
    /// The same for many, and quicker in a large index.
    void Set(std::span<const Entry> entries);
    /// Does nothing if it is not there.
    void Remove(std::uint32_t id);

    /// Replaces the contents of `found` with the boxes that touch `area`, in no particular order.
    void Find(const Rect& area, std::vector<Entry>& found) const;

private:
    using CellIndex = std::uint32_t;
    static constexpr CellIndex NoCell = 0;
    static constexpr CellIndex Beyond = 1;  ///< Not in the tree: it holds the boxes that no square could.

    struct Square {
        Vector2D Centre;
        double Half = 1;  ///< From the centre to a side.

        /// All that its boxes, and its descendants', can touch.
        [[nodiscard]] Rect GetReach() const { return Rect{Centre, Centre}.Grown(2 * Half); }
        /// Bit 0 is set for the right half and bit 1 for the top.
        [[nodiscard]] int GetQuadrantOf(Vector2D point) const;
        [[nodiscard]] Square GetQuadrant(int quadrant) const;
    };
    struct Cell {
        Square Area;
        std::vector<Entry> Entries;
        std::array<CellIndex, 4> Children{};  ///< Each is made when it gets its first box.
        CellIndex Parent = NoCell;
        bool IsSplit = false;

        [[nodiscard]] bool PassesDown(const Rect& bounds) const;
    };
    struct Place {
        CellIndex InCell = NoCell;
        std::uint32_t Slot = 0;
    };

    [[nodiscard]] bool AreAllNew(std::span<const Entry> entries) const;
    void AddNew(std::span<const Entry> burst);
    void GrowToHold(const Rect& bounds);
    void Insert(const Entry& entry, CellIndex index);
    void Split(CellIndex index);
    [[nodiscard]] CellIndex MakeCell(const Square& area, CellIndex parent);
    void PruneFrom(CellIndex index);
    void Collect(CellIndex index, const Rect& area, std::vector<Entry>& found) const;

    std::vector<Cell> m_cells;
    std::vector<CellIndex> m_freeCells;
    std::vector<Place> m_places;  ///< By id.
    CellIndex m_root = NoCell;
};

}  // namespace rostrum
