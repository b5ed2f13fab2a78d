// Where a tile's collision shapes lie when the tile is in a cell.
#pragma once

#include "tilemap/Lattice.h"
#include "tilemap/ObjectGeometry.h"

namespace rostrum {

/// From a tile's own picture to its cell. Both count from their top left corners, with +Y up.
[[nodiscard]] Matrix3x3 GetCellFromTile(const Lattice& lattice, const Tileset& tileset, TileId tile);

/// The outline of one of TileDetails::Shapes, from the tile's top left corner.
[[nodiscard]] Path OutlineTileShape(const MapObject& shape);

}  // namespace rostrum
