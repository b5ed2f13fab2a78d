// Each step here allocates before it changes anything, so the tree is whole even if memory runs out.
#include <rostrum/geometry/SpatialIndex.h>

#include <algorithm>
#include <cmath>

#include "core/Assert.h"
#include "core/Prefetch.h"

namespace rostrum {
namespace {

/// Reading a node's boxes one after another is so much quicker than walking the tree that nodes can be this full.
constexpr std::size_t BoxesPerNode = 96;
constexpr Rect IndexedWorld = Rect{}.Grown(1e30);

/// Rect::Overlaps for boxes that are not empty, with one branch where that has one for each side.
bool Touch(const Rect& a, const Rect& b) {
    return int{a.Max.X >= b.Min.X} + int{a.Min.X <= b.Max.X} + int{a.Max.Y >= b.Min.Y} + int{a.Min.Y <= b.Max.Y} == 4;
}

}  // namespace

int SpatialIndex::Area::GetQuadrantOf(Vector2D point) const {
    return (point.X >= Centre.X ? 1 : 0) + (point.Y >= Centre.Y ? 2 : 0);
}

SpatialIndex::Area SpatialIndex::Area::GetQuadrant(int quadrant) const {
    const Vector2D offset{Half.X * ((quadrant & 1) - 0.5), Half.Y * ((quadrant >> 1) - 0.5)};
    return {Centre + offset, Half / 2};
}

SpatialIndex::Area SpatialIndex::Area::GetChild(int child) const {
    if (child < FirstRow) return GetQuadrant(child);
    if (child < FirstColumn) return {{Centre.X, Centre.Y + Half.Y * (child - FirstRow - 0.5)}, {Half.X, Half.Y / 2}};
    return {{Centre.X + Half.X * (child - FirstColumn - 0.5), Centre.Y}, {Half.X / 2, Half.Y}};
}

int SpatialIndex::Node::ChooseChild(const Rect& bounds) const {
    if (!IsSplit) return NoChild;
    const int quadrant = Covered.GetQuadrantOf(bounds.GetCentre());
    const Rect loose = Covered.GetQuadrant(quadrant).GetLooseBounds();
    const bool fitsX = bounds.Min.X >= loose.Min.X && bounds.Max.X <= loose.Max.X;
    const bool fitsY = bounds.Min.Y >= loose.Min.Y && bounds.Max.Y <= loose.Max.Y;
    if (fitsX && fitsY) return quadrant;
    if (fitsY) return FirstRow + (quadrant >> 1);
    if (fitsX) return FirstColumn + (quadrant & 1);
    return NoChild;
}

void SpatialIndex::Set(std::uint32_t id, const Rect& bounds) {
    if (id < m_places.size() && m_places[id].InNode > Unbounded && !bounds.IsEmpty()) {
        Node& node = m_nodes[m_places[id].InNode];
        if (node.Covered.GetLooseBounds().Contains(bounds) && node.ChooseChild(bounds) == NoChild) {
            node.Entries[m_places[id].Slot].Bounds = bounds;
            node.Reach = node.Reach.Including(bounds);
            return;
        }
    }
    Remove(id);
    if (bounds.IsEmpty()) return;

    if (m_nodes.empty()) {
        m_root = Unbounded + 1;
        m_firstFree = NoNode;
        m_nodes.resize(m_root + 1);
    }
    if (id >= m_places.size()) m_places.resize(std::size_t{id} + 1);
    const bool inTree = IndexedWorld.Contains(bounds);
    if (inTree) GrowToHold(bounds);
    Insert({bounds, id}, inTree ? m_root : Unbounded);
}

// An id leads to its place, that to its node, and that to its box. Each is prefetched for a whole burst in turn.
void SpatialIndex::Set(std::span<const Entry> entries) {
    const auto getPlace = [&](const Entry& entry) { return entry.Id < m_places.size() ? m_places[entry.Id] : Place{}; };
    InBursts(entries.size(), [&](std::size_t first, std::size_t end) {
        const std::span burst = entries.subspan(first, end - first);
        if (!m_nodes.empty() && AreAllNew(burst)) {
            AddNew(burst);
            return;
        }
        for (const Entry& entry : burst)
            if (entry.Id < m_places.size()) Prefetch(&m_nodes[m_places[entry.Id].InNode]);
        for (const Entry& entry : burst) {
            const Place place = getPlace(entry);
            if (place.InNode != NoNode) Prefetch(&m_nodes[place.InNode].Entries[place.Slot]);
        }
        for (const Entry& entry : burst) Set(entry.Id, entry.Bounds);
    });
}

/// Whether the entries are boxes for the tree, with rising ids above all that it has seen, as when a world is built.
bool SpatialIndex::AreAllNew(std::span<const Entry> entries) const {
    const auto suitsTree = [](const Entry& entry) {
        return !entry.Bounds.IsEmpty() && IndexedWorld.Contains(entry.Bounds);
    };
    return entries.front().Id >= m_places.size() && std::ranges::all_of(entries, suitsTree) &&
           std::ranges::adjacent_find(entries, std::greater_equal{}, &Entry::Id) == entries.end();
}

// The boxes go down the tree side by side, a level at a time, so that their cache misses overlap.
void SpatialIndex::AddNew(std::span<const Entry> burst) {
    ROSTRUM_ASSERT(burst.size() <= BurstLength);
    m_places.resize(std::size_t{burst.back().Id} + 1);
    for (const Entry& entry : burst) GrowToHold(entry.Bounds);
    std::array<NodeIndex, BurstLength> reached;
    reached.fill(m_root);
    for (bool moved = true; moved;) {
        moved = false;
        for (std::size_t i = 0; i < burst.size(); ++i) {
            const Node& node = m_nodes[reached[i]];
            const int child = node.ChooseChild(burst[i].Bounds);
            if (child == NoChild || node.Children[child] == NoNode) continue;
            reached[i] = node.Children[child];
            Prefetch(&m_nodes[reached[i]]);
            moved = true;
        }
    }
    for (const NodeIndex index : std::span(reached).first(burst.size()))
        Prefetch(m_nodes[index].Entries.data() + m_nodes[index].Entries.size());
    for (std::size_t i = 0; i < burst.size(); ++i) Insert(burst[i], reached[i]);
}

void SpatialIndex::Remove(std::uint32_t id) {
    if (id >= m_places.size() || m_places[id].InNode == NoNode) return;
    const Place place = m_places[id];
    EraseEntry(place);
    m_places[id] = {};
    PruneFrom(place.InNode);
}

void SpatialIndex::Find(const Rect& area, std::vector<Entry>& found) const {
    found.clear();
    if (m_nodes.empty() || area.IsEmpty()) return;
    Collect(Unbounded, area, found);
    Collect(m_root, area, found);
}

// The old root becomes one quadrant of a new one, which lies towards the box.
void SpatialIndex::GrowToHold(const Rect& bounds) {
    ROSTRUM_ASSERT(IndexedWorld.Contains(bounds));
    const Vector2D centre = bounds.GetCentre();
    const auto holdsBox = [&](const Area& area) {
        return Rect{area.Centre - area.Half, area.Centre + area.Half}.Contains(centre) &&
               area.GetLooseBounds().Contains(bounds);
    };
    while (!holdsBox(m_nodes[m_root].Covered)) {
        const Area old = m_nodes[m_root].Covered;
        const int towards = old.GetQuadrantOf(centre);
        const Vector2D corner = Area{old.Centre, 2 * old.Half}.GetQuadrant(towards).Centre;
        const NodeIndex root = MakeNode({corner, 2 * old.Half}, NoNode);
        m_nodes[root].IsSplit = true;
        m_nodes[root].Children[3 - towards] = m_root;
        m_nodes[m_root].Parent = root;
        m_root = root;
    }
}

void SpatialIndex::Insert(const Entry& entry, NodeIndex index) {
    index = Descend(index, entry.Bounds);
    AddEntry(index, entry);
    SplitIfCrowded(index);
}

/// The node at or below `index` where a box belongs. It is made if need be.
SpatialIndex::NodeIndex SpatialIndex::Descend(NodeIndex index, const Rect& bounds) {
    while (true) {
        const int child = m_nodes[index].ChooseChild(bounds);
        if (child == NoChild) return index;
        if (m_nodes[index].Children[child] == NoNode) {
            const NodeIndex made = MakeNode(m_nodes[index].Covered.GetChild(child), index);
            m_nodes[index].Children[child] = made;
        }
        index = m_nodes[index].Children[child];
    }
}

void SpatialIndex::AddEntry(NodeIndex index, Entry entry) {
    std::vector<Entry>& entries = m_nodes[index].Entries;
    const std::size_t count = entries.size();
    if (count == entries.capacity()) entries.reserve(count + count / 8 + 8);  // doubling wastes too much
    entries.push_back(entry);
    m_nodes[index].Reach = count == 0 ? entry.Bounds : m_nodes[index].Reach.Including(entry.Bounds);
    m_places[entry.Id] = {index, static_cast<std::uint32_t>(count)};
}

/// The node's last entry fills the gap.
void SpatialIndex::EraseEntry(Place place) {
    std::vector<Entry>& entries = m_nodes[place.InNode].Entries;
    if (place.Slot + 1 < entries.size()) {
        entries[place.Slot] = entries.back();
        m_places[entries.back().Id] = place;
    }
    entries.pop_back();
}

void SpatialIndex::SplitIfCrowded(NodeIndex index) {
    if (m_nodes[index].Entries.size() <= BoxesPerNode || m_nodes[index].IsSplit || index == Unbounded) return;
    // No split can part points that coincide, so stop well before the children's centres would be lost in rounding.
    const auto [centre, half] = m_nodes[index].Covered;
    if (half.X < 1e-12 * std::max(std::abs(centre.X), 1.0) || half.Y < 1e-12 * std::max(std::abs(centre.Y), 1.0))
        return;

    m_nodes[index].IsSplit = true;
    for (auto slot = static_cast<std::uint32_t>(m_nodes[index].Entries.size()); slot > 0; --slot) {
        const Entry entry = m_nodes[index].Entries[slot - 1];
        const NodeIndex child = Descend(index, entry.Bounds);
        if (child == index) continue;
        AddEntry(child, entry);
        EraseEntry({index, slot - 1});
    }
    m_nodes[index].Entries.shrink_to_fit();
    const auto children = m_nodes[index].Children;  // a copy, as splitting moves the nodes
    for (const NodeIndex child : children)
        if (child != NoNode) SplitIfCrowded(child);
}

SpatialIndex::NodeIndex SpatialIndex::MakeNode(Area area, NodeIndex parent) {
    if (m_firstFree == NoNode) {
        m_nodes.emplace_back();
        m_firstFree = static_cast<NodeIndex>(m_nodes.size() - 1);
    }
    const NodeIndex index = m_firstFree;
    Node& node = m_nodes[index];
    m_firstFree = node.Parent;
    node.Covered = area;
    node.Parent = parent;
    node.IsSplit = false;
    return index;
}

// An empty node goes on the free list with its memory, so boxes that wander for ever leave no trail.
void SpatialIndex::PruneFrom(NodeIndex index) {
    while (m_nodes[index].Parent != NoNode && m_nodes[index].Entries.empty() &&
           m_nodes[index].Children == std::array<NodeIndex, ChildCount>{}) {
        const NodeIndex parent = m_nodes[index].Parent;
        std::ranges::replace(m_nodes[parent].Children, index, NoNode);
        m_nodes[index].Parent = m_firstFree;
        m_firstFree = index;
        index = parent;
    }
}

void SpatialIndex::Collect(NodeIndex index, const Rect& area, std::vector<Entry>& found) const {
    const Node& node = m_nodes[index];
    std::array<NodeIndex, ChildCount> touched{};
    std::size_t count = 0;
    for (const NodeIndex child : node.Children) {
        if (child == NoNode || !Touch(area, m_nodes[child].Covered.GetLooseBounds())) continue;
        touched[count++] = child;
        const std::span entries = m_nodes[child].Entries;
        if (Touch(area, m_nodes[child].Reach))
            Prefetch(entries.data(), std::min(entries.size(), BoxesPerNode) * sizeof(Entry));
    }
    if (Touch(area, node.Reach)) {
        for (const Entry& entry : node.Entries)
            if (Touch(area, entry.Bounds)) found.push_back(entry);
    }
    for (const NodeIndex child : std::span(touched).first(count)) Collect(child, area, found);
}

}  // namespace rostrum
