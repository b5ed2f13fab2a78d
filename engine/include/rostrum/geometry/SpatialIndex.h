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
// A loose quadtree. A node takes the boxes whose centres it holds, and they may hang over its sides by half its size.
// So no small box is ever stuck high up for lying on a border, and one that moves a little stays where it is.
// A crowded node passes its boxes down to its children, and the root doubles until it holds everything.
//
// A box as long as the world would fit no quadrant, and every search would have to look at it. So a node has four more
// children, which are halved on one axis only:
//
//     +---+---+     +-------+     +---+---+
//     | 2 | 3 |     |   5   |     |   |   |      A coin goes to a quadrant,
//     +---+---+     +-------+     | 6 | 7 |      a long floor to a row,
//     | 0 | 1 |     |   4   |     |   |   |      and a tall wall to a column.
//     +---+---+     +-------+     +---+---+
class SpatialIndex {
public:
    struct Entry {
        Rect Bounds;
        std::uint32_t Id = 0;
    };

    /// Adds a box, or moves it. A side may be infinite. An empty box removes it.
    /// If memory runs out, that box may be missing until it is set again. The others are unharmed.
    void Set(std::uint32_t id, const Rect& bounds);
    /// The same for many, and quicker in a large index.
    void Set(std::span<const Entry> entries);
    /// Does nothing if it is not there.
    void Remove(std::uint32_t id);

    /// Replaces the contents of `found` with the boxes that touch `area`, in no particular order.
    void Find(const Rect& area, std::vector<Entry>& found) const;

private:
    using NodeIndex = std::uint32_t;
    static constexpr NodeIndex NoNode = 0;
    static constexpr NodeIndex Unbounded = 1;  ///< Not in the tree: it holds the boxes that no root could.

    // Children are numbered as in the picture above.
    static constexpr int FirstRow = 4;
    static constexpr int FirstColumn = 6;
    static constexpr int ChildCount = 8;
    static constexpr int NoChild = -1;

    struct Area {
        Vector2D Centre;
        Vector2D Half{1, 1};  ///< From the centre to the sides.

        /// All that its boxes, and its descendants', can touch.
        [[nodiscard]] Rect GetLooseBounds() const { return {Centre - 2 * Half, Centre + 2 * Half}; }
        /// Bit 0 is set for the right half and bit 1 for the top.
        [[nodiscard]] int GetQuadrantOf(Vector2D point) const;
        [[nodiscard]] Area GetQuadrant(int quadrant) const;
        [[nodiscard]] Area GetChild(int child) const;
    };
    struct Node {
        Area Covered;
        std::vector<Entry> Entries;
        Rect Reach = Rect::Empty();  ///< Holds every box that has been in Entries since that was last empty.
        std::array<NodeIndex, ChildCount> Children{};  ///< Each is made when it gets its first box.
        NodeIndex Parent = NoNode;                     ///< For a free node, the next free one.
        bool IsSplit = false;

        /// The child that takes a box, or NoChild if it stays here.
        [[nodiscard]] int ChooseChild(const Rect& bounds) const;
    };
    struct Place {
        NodeIndex InNode = NoNode;
        std::uint32_t Slot = 0;
    };

    [[nodiscard]] bool AreAllNew(std::span<const Entry> entries) const;
    void AddNew(std::span<const Entry> burst);
    void GrowToHold(const Rect& bounds);
    void Insert(const Entry& entry, NodeIndex index);
    [[nodiscard]] NodeIndex Descend(NodeIndex index, const Rect& bounds);
    void AddEntry(NodeIndex index, Entry entry);
    void EraseEntry(Place place);
    void SplitIfCrowded(NodeIndex index);
    [[nodiscard]] NodeIndex MakeNode(Area area, NodeIndex parent);
    void PruneFrom(NodeIndex index);
    void Collect(NodeIndex index, const Rect& area, std::vector<Entry>& found) const;

    std::vector<Node> m_nodes;
    std::vector<Place> m_places;  ///< By id.
    NodeIndex m_root = NoNode;
    NodeIndex m_firstFree = NoNode;
};

}  // namespace rostrum
