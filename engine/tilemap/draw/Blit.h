#pragma once

#include "tilemap/draw/Composition.h"

namespace rostrum {

/// Blends the tiles of all the composition's layers onto `target`, from their bitmaps at `level`. `texels` says which
/// part of that level the target is, and lies within the area of the composition.
void BlitLayers(const Composition& composition, int level, const GridBox& texels, PixelView target);

}  // namespace rostrum
