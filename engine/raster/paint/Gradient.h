// Painting with a gradient. Each pixel finds its place t along the gradient, and then the *segment* between two stops
// that holds t. With stops at 0, 0.4 and 1, t = 0.7 is half way through the second segment, and gets the mean of its
// two colours. No table stands between, so a gradient is exact however far it is magnified.
#pragma once

#include <rostrum/image/Extend.h>

#include "primitives/Shadings.h"
#include "raster/paint/Blend.h"

namespace rostrum {

/// A gradient as one tile sees it.
struct TileGradient {
    /// `u` and `v` start at the tile's corner. There must be two stops or more, in order, and they must outlive this.
    TileGradient(GradientShape shape, WidePlane u, WidePlane v, Extend beyond, const GradientCircles& circles,
                 std::span<const GradientStop> stops);

    GradientShape Shape;
    Plane U, V;
    Extend Beyond;
    GradientCircles Circles;
    float FocalSlope = 0;  ///< The share of U in a focal gradient.
    /// Places count from here. A float then tells one pixel's place from the next, however close the two are.
    double Origin = 0;
    std::span<const GradientStop> Stops;  ///< Those that the tile can reach.
};

void PaintGradient(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient);

}  // namespace rostrum
