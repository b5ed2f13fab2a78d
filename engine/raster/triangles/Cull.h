// Drops the triangles that face the wrong way or hold no pixel, and finds the tiles that the others reach.
#pragma once

#include "primitives/FixedPoint.h"
#include "raster/triangles/Triangles.h"

namespace rostrum {

/// A box of the frame's tiles.
using TileBox = IntBox<std::uint16_t>;

struct KeptTriangle {
    ScreenTriangle Triangle;
    TileBox Tiles;
};

struct CullSettings {
    bool KeepsClockwise, KeepsCounterClockwise;
    PixelBox Bounds;  ///< The pixels that may be painted.
};

/// `indices` come in threes and count from positions[firstVertex]; none of those may be outside. `kept` needs memory
/// for all the triangles. Returns how many it got, in the same order.
std::size_t CullTriangles(const VertexPosition* positions, std::uint32_t firstVertex,
                          std::span<const std::uint32_t> indices, const CullSettings& settings, KeptTriangle* kept);

}  // namespace rostrum
