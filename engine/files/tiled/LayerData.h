// The encodings of a layer's tiles.
#pragma once

#include <rostrum/tilemap/MapObject.h>

#include <memory>

#include "files/tiled/Document.h"

namespace rostrum::tiled {

/// White space is ignored. Errors name `place`.
[[nodiscard]] std::string DecodeBase64(std::string_view text, const Element& place);

/// Exactly `columns` x `rows` tiles, or an Error. `data` names the encoding; `holder` is the same element or a chunk.
[[nodiscard]] std::unique_ptr<TileId[]> DecodeTiles(const Element& data, const Element& holder, int columns, int rows);

}  // namespace rostrum::tiled
