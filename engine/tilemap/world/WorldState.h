// What a world knows of each of its maps, and which of them it keeps in memory.
//
// A world file's sizes are often stale, and tiles and objects hang over a map's edge. So until a map has been read, it
// is taken to reach as far again as its stated size on every side. That margin also has it read before it is in view.
// A map that may draw further out is found by measuring it; see Measuring.h.
//
//     +-----------------+
//     |   its reach     |       Once it has been read, its outline says where it really draws.
//     |    +-------+    |
//     |    |stated |    |
//     |    +-------+    |
//     +-----------------+
#pragma once

#include <rostrum/geometry/SpatialIndex.h>

#include <set>

#include "tilemap/world/Ground.h"
#include "tilemap/world/MapLoader.h"
#include "tilemap/world/Measuring.h"

namespace rostrum {

struct WorldEntry {
    Rect Stated;  ///< Its bounds as they were first given. Unlike the true ones, they never change.
    std::optional<MapOutline> Outline = {};
    std::vector<std::string> Faults = {};
    std::vector<std::string> Warnings = {};

    std::shared_ptr<TileMap> Map = {};
    std::vector<PictureBytes> Pictures = {};
    std::size_t MapBytes = 0;
    Thumbnail Small = {};

    std::optional<std::uintmax_t> FileBytes = {};
    bool IsMeasured = false;  ///< Its Overhang is known, or cannot be.

    // After a reload, what is stale is still drawn until the new has come.
    std::int64_t Version = 0;
    bool IsSurveyed = false;  ///< This version has been read, or has failed.
    bool IsMapFresh = false;
    bool IsSmallFresh = false;

    // These count the world's draws.
    std::int64_t MapUsed = 0;
    std::int64_t SmallUsed = 0;
    std::int64_t Wanted = 0;
    int WantedLevel = 0;
    double Remoteness = 0;  ///< Of the wanted maps, the least remote is read first.
    bool IsListedAsWanted = false;
    bool IsListedAsHeld = false;
};

struct WorldState {
    /// A frame may draw a world several times, for views or ranges of layers. What any of so many draws used is in use.
    static constexpr std::int64_t RecentDraws = 8;

    WorldState(std::vector<WorldMap> maps, MapSource source, const ReadOptions& options);
    [[nodiscard]] static WorldState& Of(TileWorld& world) { return *world.m_state; }

    void CheckIndex(int map) const;
    /// Where it draws; before it has been read, the box of its cells.
    [[nodiscard]] const Rect& GetExtent(int map) const {
        return Entries[map].Outline ? Entries[map].Outline->Extent : Maps[map].Bounds;
    }
    /// Sets `outMaps` to those whose reach touches `area`, from the bottom up.
    void FindNear(const Rect& area, std::vector<int>& outMaps);
    /// Whether it is in memory in that form, or is known to fail. `orFiner` lets a larger thumbnail do.
    [[nodiscard]] bool Has(int map, int level, bool orFiner = false) const;
    [[nodiscard]] MapRequest MakeRequest(int map, int level, double seconds = 0) const;

    /// Widens the reach of the maps round `view` to all that their files state, if it has a Measurer.
    void MeasureAround(const Rect& view);
    /// Reads on all threads, a few at a time, keeping to the budget in between.
    void ReadNow(std::span<const MapRequest> requests);
    /// Takes in what has been read in the background.
    void CollectReadings();
    /// Notes that a map should be read in the background.
    void Want(int map, int level, double remoteness);
    /// Hands the most urgent of those, and then some of a survey, to the loader.
    void QueueWanted();

    /// Forgets that the map has been read, but keeps its pictures.
    void MarkStale(int map);
    /// Also discards whatever is being read.
    void MarkThumbnailsStale();
    void HoldMap(int map, std::shared_ptr<TileMap> tiles, std::vector<PictureBytes> pictures);
    void HoldThumbnail(int map, Thumbnail thumbnail);
    /// A map's chunks come and go as it is drawn.
    void Remeasure(int map);
    /// Drops what has gone unused for longest, until the rest fits the budget or is in use.
    void Trim();

    WorldSettings Settings;
    std::vector<WorldMap> Maps;
    std::vector<WorldEntry> Entries;
    std::shared_ptr<const ReadOptions> Options;
    MapMeasurer Measurer;  ///< It may be empty.
    ThumbnailLook Look;
    std::vector<WorldLayer> Layers;
    std::vector<std::filesystem::path> SharedFiles;
    std::int64_t Draws = RecentDraws + 1;  ///< So that 0 is long ago.
    std::int64_t ReadCount = 0;
    std::size_t Bytes = 0;
    double LastScale = MM::Infinity;  ///< Of the last Draw.
    std::optional<int> SurveyFrom;    ///< While a survey goes on in the background: all maps before this are done.
    std::vector<int> Wanted;
    std::vector<int> Near;               ///< Working memory of Draw.
    std::vector<GroundOverlap> Grounds;  ///< Likewise.
    std::vector<int> Drawn;              ///< By the last Draw.

private:
    void Accept(MapReading reading);
    void UpdateReach(int map);
    void ListAsHeld(int map);

    SpatialIndex m_reaches;
    std::vector<SpatialIndex::Entry> m_found;
    std::vector<int> m_held;  ///< Those that have a map or a thumbnail in memory.
    std::map<PictureBytes, int> m_pictureUses;
    std::set<std::string> m_layerNames;
    std::set<std::filesystem::path::string_type> m_fileNames;
    std::shared_ptr<ObjectFonts> m_fonts = std::make_shared<ObjectFonts>();
    Rect m_measuredView = Rect::Empty();
    std::vector<std::pair<double, int>> m_byDistance;  ///< Working memory of MeasureAround.
    MapLoader m_loader;
};

}  // namespace rostrum
