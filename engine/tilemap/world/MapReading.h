// One map of a world on its way into memory. All here may run on any thread, since it shares nothing with the world.
#pragma once

#include <rostrum/tilemap/TileWorld.h>

#include "tilemap/MapContent.h"
#include "tilemap/world/Thumbnail.h"

namespace rostrum {

/// What is kept of a map once it has been read. It is small, and never dropped.
struct MapOutline {
    MapGrid Grid;
    // These four are in the world.
    Rect Bounds;       ///< Of its cells.
    Rect Frame;        ///< What is worth looking at.
    Rect Extent;       ///< All that it can draw, parallax aside.
    Rect GroundReach;  ///< Empty if it needs no backing; see Ground.h.
    Color Background;
    bool HasParallax = false;
    std::vector<WorldObject> NamedObjects = {};
};

struct MapRequest {
    /// A level above 0 asks for a thumbnail that has been halved so often.
    static constexpr int WholeMap = 0;
    static constexpr int OutlineOnly = -1;

    int Index = 0;
    int Level = WholeMap;
    ThumbnailLook Look;
    double Seconds = 0;        ///< The time that a thumbnail shows.
    std::int64_t Version = 0;  ///< The answer is of no use if the map has been reloaded since.
    WorldMap Place;
    std::shared_ptr<const ReadOptions> Options;
    std::shared_ptr<ObjectFonts> Fonts;
};

struct MapReading {
    int Index = 0;
    std::int64_t Version = 0;
    std::optional<MapOutline> Outline = {};  ///< Nothing if it failed, and then the one fault says why.
    std::shared_ptr<TileMap> Map = {};
    std::vector<PictureBytes> Pictures = {};
    Thumbnail Small = {};
    std::vector<WorldLayer> Layers = {};
    std::vector<std::string> Faults = {};
    std::vector<std::string> Warnings = {};
    std::vector<std::filesystem::path> Files = {};
};

/// `renderer` is the calling thread's own, and is made when a thumbnail first needs it. A new one for each would strew
/// the heap with holes of ten times the thumbnails' size.
[[nodiscard]] MapReading ReadWorldMap(const MapSource& source, const MapRequest& request, const Parallelism& threads,
                                      std::optional<Renderer>& renderer);

/// Shows or hides the layers with that name. Showing one shows its groups.
void ChooseLayers(TileMap& map, std::string_view name, bool visible);

}  // namespace rostrum
