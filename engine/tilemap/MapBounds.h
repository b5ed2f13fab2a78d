#pragma once

#include "tilemap/MapState.h"

namespace rostrum {

/// The world box of the whole-map picture, as Tiled frames it: the cells, grown to hold every image layer, and then
/// on each side by the furthest that a tile layer is offset that way. Objects play no part.
[[nodiscard]] Rect BoundMap(MapState& state);

/// The box of a map's cells alone, as Tiled measures it. `cells` are the whole grid, or those that hold tiles.
[[nodiscard]] Rect BoundGrid(const MapGrid& grid, const GridBox& cells);

/// The world box round exactly these cells, in whole pixels. There must be some.
[[nodiscard]] Rect BoundCells(const MapGrid& grid, const GridBox& cells);

/// The box round the cells that hold a tile of a visible layer. The state's Styles must be up to date.
[[nodiscard]] GridBox BoundShownCells(MapState& state);

}  // namespace rostrum
