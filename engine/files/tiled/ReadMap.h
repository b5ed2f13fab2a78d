#pragma once

#include <rostrum/tilemap/TileMap.h>

#include "files/tiled/Sources.h"

namespace rostrum::tiled {

/// Reads a map, with all the files that it names, from `sources`.
[[nodiscard]] TileMap ReadMap(const std::filesystem::path& file, Sources& sources);

struct MapMeasures {
    Rect Cells;
    Rect Content;  ///< Roughly, where its layers and objects lie.
};

/// It opens no other file, and unpacks no layer.
[[nodiscard]] MapMeasures MeasureMap(const std::filesystem::path& file, Sources& sources);

}  // namespace rostrum::tiled
