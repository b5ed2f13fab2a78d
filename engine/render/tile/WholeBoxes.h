// Boxes and blits are so quick to paint that planning them costs more than it saves, until they are several layers
// deep. So they are painted whole, with no steps and no lists; see raster/paint/Boxes.h. If a tile holds little else,
// they go straight into the frame, and only what the rest reaches ever becomes blocks.
#pragma once

#include "render/tile/TileJob.h"

namespace rostrum {

/// How many of `entries`, from the back, are boxes and blits that are not worth hiding.
[[nodiscard]] std::size_t CountShallowBoxes(const TileJob& job, std::span<const BinEntry> entries);

/// Paints entries of CommandRole::DrawBox into a tile's blocks.
void PaintWholeBoxes(const TileJob& job, std::span<const BinEntry> entries, TilePixels& target);

/// Whether the boxes and blits of a tile of these pixels can be painted in the frame.
[[nodiscard]] bool CanPaintInFrame(PixelBox pixels);
/// Paints those, background and all, into the tile's part of the frame.
void PaintInFrame(const TileJob& job, std::span<const BinEntry> entries, PixelView target);

}  // namespace rostrum
