#include "tilemap/world/WorldState.h"

#include "core/Fail.h"

namespace rostrum {
namespace {

/// In map pixels: the least margin of a map that has not been read.
constexpr double LeastMargin = 512;
/// More than are read in one frame.
constexpr std::size_t MostQueued = 256;

}  // namespace

WorldState::WorldState(std::vector<WorldMap> maps, MapSource source, const ReadOptions& options)
    : Maps(std::move(maps)),
      Options(std::make_shared<ReadOptions>(options)),
      m_loader(std::move(source), options.Threads) {
    if (std::ssize(Maps) > MaxWorldMaps)
        Fail("a world cannot have {} maps; the limit is {}, so split it", Maps.size(), MaxWorldMaps);
    Entries.reserve(Maps.size());
    for (int map = 0; map < std::ssize(Maps); ++map) {
        const WorldMap& place = Maps[map];
        if (!place.Origin.IsFinite() || !place.Bounds.IsFinite() || place.Bounds.IsEmpty())
            Fail("map {} of the world has no place; give it a finite origin and bounds", map);
        WorldEntry& entry = Entries.emplace_back(WorldEntry{.Stated = place.Bounds});
        entry.IsMeasured = !place.Overhang.IsEmpty();
        entry.IsSurveyed = !place.Failure.empty();
        if (entry.IsSurveyed) entry.Faults = {place.Failure};
        UpdateReach(map);
    }
}

void WorldState::CheckIndex(int map) const {
    if (map < 0 || map >= std::ssize(Maps))
        Fail("there is no map {}: the world has {}, counted from 0", map, Maps.size());
}

void WorldState::UpdateReach(int map) {
    const WorldEntry& entry = Entries[map];
    const Vector2D size = Maps[map].Bounds.GetSize();
    const double margin = entry.IsSurveyed ? LeastMargin / 2 : std::max({size.X, size.Y, LeastMargin});
    const bool mayOverhang = !entry.IsSurveyed && Maps[map].Overhang.IsFinite();
    const Rect extent = mayOverhang ? GetExtent(map).Including(Maps[map].Overhang) : GetExtent(map);
    m_reaches.Set(map, extent.Grown(margin).Including(entry.Stated));
}

void WorldState::FindNear(const Rect& area, std::vector<int>& outMaps) {
    m_reaches.Find(area, m_found);
    outMaps.clear();
    for (const SpatialIndex::Entry& found : m_found) outMaps.push_back(static_cast<int>(found.Id));
    std::ranges::sort(outMaps);
}

bool WorldState::Has(int map, int level, bool orFiner) const {
    const WorldEntry& entry = Entries[map];
    if (entry.IsSurveyed && (level == MapRequest::OutlineOnly || !Maps[map].Failure.empty())) return true;
    if (level <= MapRequest::WholeMap) return entry.IsMapFresh;
    const int held = entry.Small.GetLevel();
    return entry.IsSmallFresh && (orFiner && entry.Small.CanShrink() ? held <= level : held == level);
}

MapRequest WorldState::MakeRequest(int map, int level, double seconds) const {
    return {map, level, Look, seconds, Entries[map].Version, Maps[map], Options, m_fonts};
}

void WorldState::ReadNow(std::span<const MapRequest> requests) {
    const std::size_t batch = std::size_t{8} * m_loader.GetExecutor().GetThreadCount();
    for (std::size_t first = 0; first < requests.size(); first += batch) {
        for (MapReading& reading : m_loader.ReadNow(requests.subspan(first, std::min(batch, requests.size() - first))))
            Accept(std::move(reading));
        Trim();
    }
}

void WorldState::CollectReadings() {
    for (MapReading& reading : m_loader.Collect()) Accept(std::move(reading));
}

void WorldState::Accept(MapReading reading) {
    ++ReadCount;
    const int map = reading.Index;
    for (std::size_t i = 1; i < reading.Files.size(); ++i)  // the first is the map's own
        if (m_fileNames.insert(reading.Files[i].native()).second) SharedFiles.push_back(std::move(reading.Files[i]));
    WorldEntry& entry = Entries[map];
    if (reading.Version != entry.Version) return;

    for (WorldLayer& layer : reading.Layers)
        if (m_layerNames.insert(layer.Name).second) Layers.push_back(std::move(layer));
    Maps[map].Failure = reading.Outline ? "" : reading.Faults.front();
    entry.Faults = std::move(reading.Faults);
    entry.Warnings = std::move(reading.Warnings);
    entry.IsSurveyed = true;
    if (reading.Outline) {
        entry.Outline = std::move(reading.Outline);
        Maps[map].Bounds = entry.Outline->Bounds;
    }
    UpdateReach(map);
    if (reading.Map && !entry.IsMapFresh) {  // one that is fresh may be in the user's hands
        HoldMap(map, std::move(reading.Map), std::move(reading.Pictures));
        entry.IsMapFresh = true;
    }
    if (!reading.Small.IsEmpty()) {
        HoldThumbnail(map, std::move(reading.Small));
        entry.IsSmallFresh = true;
    }
}

void WorldState::Want(int map, int level, double remoteness) {
    WorldEntry& entry = Entries[map];
    if (!std::exchange(entry.IsListedAsWanted, true)) Wanted.push_back(map);
    entry.Wanted = Draws;
    entry.WantedLevel = level;
    entry.Remoteness = remoteness;
}

void WorldState::QueueWanted() {
    std::erase_if(Wanted, [&](int map) {
        WorldEntry& entry = Entries[map];
        entry.IsListedAsWanted = entry.Wanted + RecentDraws >= Draws && !Has(map, entry.WantedLevel, true);
        return !entry.IsListedAsWanted;
    });
    const std::size_t count = std::min(Wanted.size(), MostQueued);
    std::partial_sort(Wanted.begin(), Wanted.begin() + static_cast<std::ptrdiff_t>(count), Wanted.end(),
                      [&](int a, int b) { return Entries[a].Remoteness < Entries[b].Remoteness; });
    std::vector<MapRequest> requests;
    for (const int map : std::span(Wanted).first(count)) requests.push_back(MakeRequest(map, Entries[map].WantedLevel));

    const int end = static_cast<int>(Maps.size());
    while (SurveyFrom && *SurveyFrom < end && Entries[*SurveyFrom].IsSurveyed) ++*SurveyFrom;
    if (SurveyFrom == end) SurveyFrom.reset();
    for (int map = SurveyFrom.value_or(end); map < end && requests.size() < MostQueued; ++map)
        if (!Entries[map].IsSurveyed && !Entries[map].IsListedAsWanted)
            requests.push_back(MakeRequest(map, MapRequest::OutlineOnly));

    std::ranges::reverse(requests);
    m_loader.Queue(std::move(requests));
}

void WorldState::MarkThumbnailsStale() {
    for (WorldEntry& entry : Entries) {
        ++entry.Version;
        entry.IsSmallFresh = false;
    }
}

void WorldState::MarkStale(int map) {
    WorldEntry& entry = Entries[map];
    ++entry.Version;
    entry.IsSurveyed = false;
    entry.IsMapFresh = false;
    entry.IsSmallFresh = false;
    if (SurveyFrom) SurveyFrom = std::min(*SurveyFrom, map);
    UpdateReach(map);
}

}  // namespace rostrum
