#pragma once

#include "tilemap/MapState.h"

namespace rostrum {

[[nodiscard]] Rect BoundObject(const TileMap& map, const MapObject& object);

/// The box round tiles, pictures and objects, without parallax. `onlyWhatShows` leaves out shapes and what is hidden.
[[nodiscard]] Rect BoundContent(const TileMap& map, bool onlyWhatShows);

/// About how much memory a map takes, less its tilesets, which others may share.
[[nodiscard]] std::size_t MeasureOwnBytes(const TileMap& map);

}  // namespace rostrum
