#pragma once

#include "render/tile/TileJob.h"

namespace rostrum {

/// A map or a photograph seen square-on is a few opaque, upright pictures side by side, and copying them is all the
/// work there is. If the last of `entries` are such pictures and fill the tile, this writes them straight to `target`,
/// the tile's part of the frame, and returns true.
bool TryCopyTile(const TileJob& job, std::span<const BinEntry> entries, PixelView target);

}  // namespace rostrum
