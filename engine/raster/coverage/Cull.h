// Drops the triangles that face the wrong way or hold no pixel, and finds the tiles that the others reach.
#pragma once

#include "raster/triangles/Triangles.h"

namespace rostrum {

/// Tiles of the frame, from Left and Top to Right and Bottom, those included.
struct TileRange {
    std::uint16_t Left, Top, Right, Bottom;
};

struct KeptTriangle {
    ScreenTriangle Triangle;
    TileRange Tiles;
};

struct CullSettings {
    bool KeepsClockwise, KeepsCounterClockwise;
    int Left, Top, Right, Bottom;  ///< The pixels that may be painted.
};

/// `indices` come in threes and count from places[firstVertex]; none of those may be outside. `kept` needs room for all
/// the triangles. Returns how many it got, in the same order.
std::size_t CullTriangles(const VertexPlace* places, std::uint32_t firstVertex, std::span<const std::uint32_t> indices,
                          const CullSettings& settings, KeptTriangle* kept);

}  // namespace rostrum
