#pragma once

#include <rostrum/tilemap/TileMap.h>

#include "tilemap/draw/DrawChunks.h"

namespace rostrum {

/// TileMap::Draw, for a world, which also knows where the zoom is heading.
void DrawMap(const TileMap& map, Canvas& canvas, const MapDrawOptions& options, MapRole role,
             const ZoomForecast& forecast = {});

}  // namespace rostrum
