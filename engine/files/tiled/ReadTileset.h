#pragma once

#include <rostrum/tilemap/Tileset.h>

#include "files/tiled/Faults.h"
#include "files/tiled/Sources.h"

namespace rostrum::tiled {

/// The <tileset> that has the tiles: `reference` itself, or the root of the file that it names.
[[nodiscard]] Element OpenTileset(const Element& reference, Sources& sources);

/// Everything but the first id, which belongs to the reference. An image that cannot be read gets a stand-in.
[[nodiscard]] Tileset ReadTileset(const Element& element, Sources& sources, Faults& faults);

[[nodiscard]] TileId ReadFirstId(const Element& reference);

}  // namespace rostrum::tiled
