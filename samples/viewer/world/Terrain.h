#pragma once

#include <rostrum/tilemap/TileMap.h>

namespace rostrum::viewer {

/// A map of the sea and the ground, with tiles that are painted to suit.
[[nodiscard]] TileMap MakeTerrain();

}  // namespace rostrum::viewer
