// A map's *ground* is its fullest tile layer. It is what meets the next map's, so it says where seams could open.
#pragma once

#include "tilemap/MapContent.h"

namespace rostrum {

/// Both boxes are in the map's coordinates, and empty if it shows no tile.
struct Ground {
    Rect Box = Rect::Empty();    ///< Round the cells that show a tile, moved by the ground's offset.
    Rect Reach = Rect::Empty();  ///< That, and as far as the ground's tiles may hang over it.
    /// It fills a zigzag edge, which has an underlay. The boxes of such maps overlap though their cells do not.
    bool IsWholeZigzag = false;
};

[[nodiscard]] Ground FindGround(const TileMap& map, LayerRange layers = {});

/// The ground of one map of a world.
struct GroundOverlap {
    int Map = 0;
    Rect Reach;
    Rect Shared = Rect::Empty();  ///< The box round all that it has in common with others. To touch is not enough.
};

/// Sets each one's Shared, and leaves them in the order of their maps.
void FindOverlaps(std::span<GroundOverlap> grounds);

}  // namespace rostrum
