#include <rostrum/geometry/SpatialIndex.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/Prefetch.h"

namespace rostrum {
namespace {

/// Reading a cell's boxes one after another is so much quicker than walking the tree that cells can be this full.
constexpr std::size_t BoxesPerCell = 96;
constexpr Rect IndexedWorld = Rect{}.Grown(1e30);

}  // namespace

int SpatialIndex::Square::GetQuadrantOf(Vector2D point) const {
    return (point.X >= Centre.X ? 1 : 0) + (point.Y >= Centre.Y ? 2 : 0);
}

SpatialIndex::Square SpatialIndex::Square::GetQuadrant(int quadrant) const {
    return {Centre + Half * Vector2D{(quadrant & 1) - 0.5, (quadrant >> 1) - 0.5}, Half / 2};
}

bool SpatialIndex::Cell::PassesDown(const Rect& bounds) const {
    return IsSplit && Area.GetQuadrant(Area.GetQuadrantOf(bounds.GetCentre())).GetReach().Contains(bounds);
}

void SpatialIndex::Set(std::uint32_t id, const Rect& bounds) {
    if (id < m_places.size() && m_places[id].InCell > Beyond && !bounds.IsEmpty()) {
        Cell& cell = m_cells[m_places[id].InCell];
        if (cell.Area.GetReach().Contains(bounds) && !cell.PassesDown(bounds)) {
            cell.Entries[m_places[id].Slot].Bounds = bounds;
            return;
        }
    }
    Remove(id);
    if (bounds.IsEmpty()) return;

    if (m_cells.empty()) {
        m_cells.resize(Beyond + 1);
        m_root = MakeCell({}, NoCell);
    }
    if (id >= m_places.size()) m_places.resize(std::size_t{id} + 1);
    const bool inTree = IndexedWorld.Contains(bounds);
    if (inTree) GrowToHold(bounds);
    Insert({bounds, id}, inTree ? m_root : Beyond);
}

// An id leads to its place, that to its cell, and that to its box.
void SpatialIndex::Set(std::span<const Entry> entries) {
    InBursts(entries.size(), [&](std::size_t first, std::size_t end) {
        const std::span burst = entries.subspan(first, end - first);
        if (!m_cells.empty() && AreAllNew(burst)) return AddNew(burst);
        for (const Entry& entry : burst)
            if (entry.Id < m_places.size()) Prefetch(&m_cells[m_places[entry.Id].InCell]);
        for (const Entry& entry : burst)
            if (const Place place = entry.Id < m_places.size() ? m_places[entry.Id] : Place{}; place.InCell != NoCell)
                Prefetch(&m_cells[place.InCell].Entries[place.Slot]);
        for (const Entry& entry : burst) Set(entry.Id, entry.Bounds);
    });
}

/// Whether they are boxes for the tree, with rising ids above all that it has seen, as when a world is being built.
bool SpatialIndex::AreAllNew(std::span<const Entry> entries) const {
    const auto suitsTree = [](const Entry& entry) {
        return !entry.Bounds.IsEmpty() && IndexedWorld.Contains(entry.Bounds);
    };
    return entries.front().Id >= m_places.size() && std::ranges::all_of(entries, suitsTree) &&
           std::ranges::adjacent_find(entries, std::greater_equal{}, &Entry::Id) == entries.end();
}

// They go down the tree side by side, a level at a time, so that none waits for its next cell alone.
void SpatialIndex::AddNew(std::span<const Entry> burst) {
    m_places.resize(std::size_t{burst.back().Id} + 1);
    for (const Entry& entry : burst) GrowToHold(entry.Bounds);
    std::array<CellIndex, BurstLength> reached;
    reached.fill(m_root);
    for (bool moved = true; std::exchange(moved, false);) {
        for (std::size_t i = 0; i < burst.size(); ++i) {
            const Cell& cell = m_cells[reached[i]];
            if (!cell.PassesDown(burst[i].Bounds)) continue;
            const CellIndex child = cell.Children[cell.Area.GetQuadrantOf(burst[i].Bounds.GetCentre())];
            if (child == NoCell) continue;
            Prefetch(&m_cells[reached[i] = child]);
            moved = true;
        }
    }
    for (const CellIndex index : std::span(reached).first(burst.size()))
        Prefetch(m_cells[index].Entries.data() + m_cells[index].Entries.size());
    for (std::size_t i = 0; i < burst.size(); ++i) Insert(burst[i], reached[i]);
}

void SpatialIndex::Remove(std::uint32_t id) {
    if (id >= m_places.size() || m_places[id].InCell == NoCell) return;
    const Place place = m_places[id];
    std::vector<Entry>& entries = m_cells[place.InCell].Entries;
    entries[place.Slot] = entries.back();
    m_places[entries.back().Id] = place;
    entries.pop_back();
    m_places[id] = {};
    PruneFrom(place.InCell);
}

void SpatialIndex::Find(const Rect& area, std::vector<Entry>& found) const {
    found.clear();
    if (m_cells.empty() || area.IsEmpty()) return;
    Collect(Beyond, area, found);
    Collect(m_root, area, found);
}

// The old root becomes one quadrant of a new one, which lies towards the box.
void SpatialIndex::GrowToHold(const Rect& bounds) {
    const Vector2D centre = bounds.GetCentre();
    for (Square area = m_cells[m_root].Area;
         !Rect{area.Centre, area.Centre}.Grown(area.Half).Contains(centre) || !area.GetReach().Contains(bounds);) {
        const int towards = area.GetQuadrantOf(centre);
        area = {Square{area.Centre, 2 * area.Half}.GetQuadrant(towards).Centre, 2 * area.Half};
        const CellIndex root = MakeCell(area, NoCell);
        m_cells[root].IsSplit = true;
        m_cells[root].Children[3 - towards] = m_root;
        m_cells[m_root].Parent = root;
        m_root = root;
    }
}

void SpatialIndex::Insert(const Entry& entry, CellIndex index) {
    while (m_cells[index].PassesDown(entry.Bounds)) {
        const int quadrant = m_cells[index].Area.GetQuadrantOf(entry.Bounds.GetCentre());
        if (m_cells[index].Children[quadrant] == NoCell) {
            const CellIndex child = MakeCell(m_cells[index].Area.GetQuadrant(quadrant), index);
            m_cells[index].Children[quadrant] = child;
        }
        index = m_cells[index].Children[quadrant];
    }
    Cell& cell = m_cells[index];
    const std::size_t count = cell.Entries.size();
    if (count == cell.Entries.capacity()) cell.Entries.reserve(count + count / 8 + 8);  // doubling wastes too much
    cell.Entries.push_back(entry);
    m_places[entry.Id] = {index, static_cast<std::uint32_t>(count)};
    if (count >= BoxesPerCell && !cell.IsSplit && index != Beyond) Split(index);
}

void SpatialIndex::Split(CellIndex index) {
    Cell& cell = m_cells[index];
    // No split can part points that coincide, so stop well before the quadrants' centres would be lost in rounding.
    if (cell.Area.Half < 1e-12 * std::max({std::abs(cell.Area.Centre.X), std::abs(cell.Area.Centre.Y), 1.0})) return;
    cell.IsSplit = true;
    for (const Entry& entry : std::exchange(cell.Entries, {})) Insert(entry, index);
}

SpatialIndex::CellIndex SpatialIndex::MakeCell(const Square& area, CellIndex parent) {
    if (m_freeCells.empty()) {
        m_freeCells.push_back(static_cast<CellIndex>(m_cells.size()));
        m_cells.emplace_back();
    }
    const CellIndex index = m_freeCells.back();
    m_freeCells.pop_back();
    m_cells[index].Area = area;
    m_cells[index].Parent = parent;
    m_cells[index].IsSplit = false;
    return index;
}

// An empty cell is put by with its memory, so boxes that wander for ever leave no trail.
void SpatialIndex::PruneFrom(CellIndex index) {
    while (m_cells[index].Parent != NoCell && m_cells[index].Entries.empty() &&
           m_cells[index].Children == std::array<CellIndex, 4>{}) {
        m_freeCells.push_back(index);
        const CellIndex parent = m_cells[index].Parent;
        std::ranges::replace(m_cells[parent].Children, index, NoCell);
        index = parent;
    }
}

void SpatialIndex::Collect(CellIndex index, const Rect& area, std::vector<Entry>& found) const {
    const Cell& cell = m_cells[index];
    std::array<CellIndex, 4> touched{};
    std::size_t count = 0;
    for (const CellIndex child : cell.Children) {
        if (child == NoCell || !area.Overlaps(m_cells[child].Area.GetReach())) continue;
        touched[count++] = child;
        const std::span entries = m_cells[child].Entries;
        if (!entries.empty()) Prefetch(entries.data(), std::min(entries.size(), BoxesPerCell) * sizeof(Entry));
    }
    for (const Entry& entry : cell.Entries)
        if (area.Overlaps(entry.Bounds)) found.push_back(entry);
    for (const CellIndex child : std::span(touched).first(count)) Collect(child, area, found);
}

}  // namespace rostrum
