// Where objects lie in the world.
#pragma once

#include <rostrum/geometry/Path.h>
#include <rostrum/tilemap/MapGrid.h>

#include "tilemap/TileArt.h"

namespace rostrum {

/// From the coordinates that Tiled stores for objects to the world. They are map pixels, except on an isometric map:
/// there they run along the grid's axes from its top corner, and a cell is as long as it is high.
[[nodiscard]] Matrix3x3 GetWorldFromStored(const MapGrid& grid);

/// A tile object's box, from its anchor and before it is turned.
[[nodiscard]] Rect GetTileObjectBox(const MapGrid& grid, const Tileset& tileset, const TileArt& art,
                                    const MapObject& object);

[[nodiscard]] Path OutlineObject(const MapGrid& grid, std::span<const Tileset> tilesets, const MapObject& object);

}  // namespace rostrum
