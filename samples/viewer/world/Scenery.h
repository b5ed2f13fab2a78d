#pragma once

#include <rostrum/tilemap/TileMap.h>

namespace rostrum::viewer {

/// Adds a layer of all that stands still: buildings, trees, rocks and sheep.
void AddScenery(TileMap& map);

}  // namespace rostrum::viewer
