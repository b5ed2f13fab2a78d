// Tells from a texture's opacity map which blocks it would paint clear, and which opaque.
#pragma once

#include "raster/paint/Sample.h"

namespace rostrum {

/// Removes from `visible` the blocks that would come out clear, and sets `opaque` to those that would be opaque.
/// Only the rows of the sampler's box are touched. It may miss blocks of either kind, but never names a wrong one.
/// Returns true if the picture is also clear all along its edge and beyond, and few such blocks are left in `visible`.
/// Painting those whole then gives the same pixels as cutting them to the picture's outline.
bool ClassifyBlocks(const Sampler& sampler, TileMask& visible, TileMask& opaque);

}  // namespace rostrum
