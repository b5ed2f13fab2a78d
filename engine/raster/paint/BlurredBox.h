// Painting the shadow of a rounded rectangle, by formula.
//
// Blurring an edge by a Gaussian gives the Gaussian's integral, so a blurred span from -w to w is G(x + w) - G(x - w).
// A square-cornered box is one span times another. Near a round corner the box is cut into a few slices, each a span of
// its own length, and those are summed by how much of the Gaussian falls on each.
#pragma once

#include "primitives/Shadings.h"
#include "raster/paint/Blend.h"

namespace rostrum {

/// `u` and `v` count standard deviations from the box's centre.
void PaintBlurredBox(TilePixels& tile, std::span<const PaintPass> passes, Plane u, Plane v, BlurredBox box,
                     Pixel color);

}  // namespace rostrum
