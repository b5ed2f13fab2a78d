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

/// The same for a text.
[[nodiscard]] inline Rect GetTextObjectBox(const MapObject& object) {
    return Rect::FromCorners({}, {object.Size.X, -object.Size.Y});
}

/// Sets `outShape` to an object's outline in coordinates of its own, and returns the matrix from those to the world.
[[nodiscard]] Matrix3x3 OutlineObject(const MapGrid& grid, std::span<const Tileset> tilesets, const MapObject& object,
                                      Path& outShape);

}  // namespace rostrum
