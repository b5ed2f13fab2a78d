#include <rostrum/core/Error.h>

#include <ranges>

#include "tilemap/world/WorldState.h"

namespace rostrum {
namespace {

/// Each different line once, in the order of the maps.
std::vector<std::string> GatherLines(const WorldState& state, std::vector<std::string> WorldEntry::* lines) {
    std::vector<std::string> all;
    std::set<std::string_view> seen;
    for (const WorldEntry& entry : state.Entries)
        for (const std::string& line : entry.*lines)
            if (seen.insert(line).second) all.push_back(line);
    return all;
}

bool HasCellAt(const WorldState& state, int map, Vector2D point) {
    const WorldMap& place = state.Maps[map];
    const Rect& box = place.Bounds;
    // As with a cell, the left and the top edge are its own.
    if (!box.Contains(point) || point.X == box.Max.X || point.Y == box.Min.Y) return false;
    const std::optional<MapOutline>& outline = state.Entries[map].Outline;
    return !outline || outline->Grid.Contains(outline->Grid.WorldToCell(point - place.Origin));
}

}  // namespace

TileWorld::TileWorld(std::vector<WorldMap> maps, MapSource source, const ReadOptions& options)
    : m_state(std::make_unique<WorldState>(std::move(maps), std::move(source), options)) {}
TileWorld::~TileWorld() = default;
TileWorld::TileWorld(TileWorld&& other) noexcept = default;
TileWorld& TileWorld::operator=(TileWorld&& other) noexcept = default;

const WorldSettings& TileWorld::GetSettings() const { return m_state->Settings; }
WorldSettings& TileWorld::GetSettings() { return m_state->Settings; }
std::span<const WorldMap> TileWorld::GetMaps() const { return m_state->Maps; }
std::span<const WorldLayer> TileWorld::GetLayers() const { return m_state->Layers; }
std::span<const std::filesystem::path> TileWorld::GetSharedFiles() const { return m_state->SharedFiles; }
std::vector<std::string> TileWorld::GetFaults() const { return GatherLines(*m_state, &WorldEntry::Faults); }
std::vector<std::string> TileWorld::GetWarnings() const { return GatherLines(*m_state, &WorldEntry::Warnings); }
std::int64_t TileWorld::GetReadCount() const { return m_state->ReadCount; }
std::size_t TileWorld::GetMemoryBytes() const { return m_state->Bytes; }
bool TileWorld::IsReading() const { return !m_state->Wanted.empty() || m_state->SurveyFrom; }

Rect TileWorld::GetBounds() const {
    Rect bounds = Rect::Empty();
    for (const WorldMap& map : m_state->Maps) bounds = bounds.Including(map.Bounds);
    return bounds;
}

Rect TileWorld::GetContentBounds() const {
    Rect bounds = Rect::Empty();
    for (const WorldEntry& entry : m_state->Entries)
        bounds = bounds.Including(entry.Outline ? entry.Outline->Frame : entry.Stated);
    return bounds.IsEmpty() ? GetBounds() : bounds;
}

std::optional<int> TileWorld::FindMap(std::string_view name) const {
    const auto map = std::ranges::find(m_state->Maps, name, &WorldMap::Name);
    if (map == m_state->Maps.end()) return std::nullopt;
    return static_cast<int>(map - m_state->Maps.begin());
}

std::optional<int> TileWorld::FindMapAt(Vector2D point) {
    WorldState& state = *m_state;
    if (!point.IsFinite()) return std::nullopt;
    state.FindNear({point, point}, state.Near);
    std::vector<MapRequest> requests;
    for (const int map : state.Near)
        if (!state.Entries[map].IsSurveyed) requests.push_back(state.MakeRequest(map, MapRequest::WholeMap));
    state.ReadNow(requests);
    for (const int map : std::views::reverse(state.Near))
        if (HasCellAt(state, map, point)) return map;
    return std::nullopt;
}

std::vector<int> TileWorld::FindMapsIn(const Rect& area) const {
    std::vector<int> maps;
    m_state->FindNear(area, maps);
    std::erase_if(maps, [&](int map) { return !m_state->GetExtent(map).Overlaps(area); });
    return maps;
}

std::shared_ptr<TileMap> TileWorld::GetMap(int map) {
    WorldState& state = *m_state;
    state.CheckIndex(map);
    WorldEntry& entry = state.Entries[map];
    // It is in use until it has been handed out, and no longer: a loop over all maps must keep to the budget.
    const std::int64_t used = std::exchange(entry.MapUsed, state.Draws);
    if (!state.Has(map, MapRequest::WholeMap)) state.ReadNow(std::array{state.MakeRequest(map, MapRequest::WholeMap)});
    entry.MapUsed = std::max(used, state.Draws - WorldState::RecentDraws - 1);
    if (!entry.IsMapFresh) throw Error(state.Maps[map].Failure);
    return entry.Map;
}

std::shared_ptr<TileMap> TileWorld::FindInMemory(int map) const {
    m_state->CheckIndex(map);
    return m_state->Entries[map].Map;
}

void TileWorld::Survey() {
    WorldState& state = *m_state;
    std::vector<MapRequest> requests;
    for (int map = 0; map < std::ssize(state.Maps); ++map)
        if (!state.Entries[map].IsSurveyed) requests.push_back(state.MakeRequest(map, MapRequest::WholeMap));
    state.ReadNow(requests);
    state.SurveyFrom.reset();
}

void TileWorld::StartSurvey() {
    if (!m_state->SurveyFrom && !IsSurveyed()) m_state->SurveyFrom = 0;
}

bool TileWorld::IsSurveyed() const { return std::ranges::all_of(m_state->Entries, &WorldEntry::IsSurveyed); }

std::span<const WorldObject> TileWorld::GetNamedObjects(int map) const {
    m_state->CheckIndex(map);
    const std::optional<MapOutline>& outline = m_state->Entries[map].Outline;
    return outline ? outline->NamedObjects : std::span<const WorldObject>();
}

void TileWorld::SetLayerVisible(std::string_view name, bool visible) {
    WorldState& state = *m_state;
    ReadOptions options = *state.Options;
    std::vector<std::string>& chosen = visible ? options.ShownLayers : options.HiddenLayers;
    if (std::ranges::count(chosen, name) > 0) return;
    chosen.emplace_back(name);
    std::erase(visible ? options.HiddenLayers : options.ShownLayers, name);
    state.Options = std::make_shared<ReadOptions>(std::move(options));
    state.MarkThumbnailsStale();
    for (const WorldEntry& entry : state.Entries)
        if (entry.Map) ChooseLayers(*entry.Map, name, visible);
}

void TileWorld::Reload(int map) {
    m_state->CheckIndex(map);
    m_state->MarkStale(map);
}

void TileWorld::TakeOver(TileWorld older) {
    WorldState& state = *m_state;
    WorldState& old = *older.m_state;
    state.Settings.MemoryBytes = old.Settings.MemoryBytes;
    for (const std::string& name : old.Options->ShownLayers) SetLayerVisible(name, true);
    for (const std::string& name : old.Options->HiddenLayers) SetLayerVisible(name, false);

    std::map<std::filesystem::path, WorldEntry*> byFile;
    for (std::size_t map = 0; map < old.Maps.size(); ++map)
        if (old.Entries[map].IsListedAsHeld) byFile[old.Maps[map].File] = &old.Entries[map];
    for (int map = 0; map < std::ssize(state.Maps); ++map) {
        const auto found = byFile.extract(state.Maps[map].File);
        if (!found || state.Entries[map].IsListedAsHeld) continue;
        WorldEntry& entry = *found.mapped();
        state.HoldMap(map, std::move(entry.Map), std::move(entry.Pictures));
        state.HoldThumbnail(map, std::move(entry.Small));
    }
}

double TileWorld::GetStillSeconds(double seconds) const {
    double still = MM::Infinity;
    for (const int map : m_state->Drawn)
        if (const std::shared_ptr<TileMap>& tiles = m_state->Entries[map].Map)
            still = std::min(still, tiles->GetStillSeconds(seconds));
    return still;
}

}  // namespace rostrum
