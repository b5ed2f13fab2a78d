// Coverage for any polygon, by exact signed area.
#pragma once

#include <span>

#include "raster/Tile.h"

namespace rostrum {

inline constexpr int SubpixelBits = 12;
inline constexpr int SubpixelsPerPixel = 1 << SubpixelBits;

/// The first pixel whose centre is at or past a coordinate in subpixels.
constexpr int GetPixelFrom(int subpixels) { return (subpixels + SubpixelsPerPixel / 2 - 1) >> SubpixelBits; }

/// A point of the frame, in subpixels. Whole numbers let the rasterizer tell exactly which blocks an edge enters.
struct FixedPoint {
    std::int32_t X, Y;
};

inline constexpr int MaxRunEdges = 16;

/// A stretch of an outline, and the box round it, so that a tile can pass over those that lie elsewhere.
struct EdgeRun {
    std::uint32_t FirstPoint;
    int EdgeCount;  ///< One fewer than its points.
    FixedPoint Min, Max;
};

/// How the pixels that an outline passes through are covered.
enum class EdgeStyle : std::uint8_t {
    Smooth,    ///< By the area inside.
    Generous,  ///< The same, rounded up, so that shapes which share a pixel leave none of it over.
    Hard,      ///< Wholly if the centre is inside, else not at all.
};

struct Contours {
    const FixedPoint* Points;       ///< Read a vector at a time, so MaxRunEdges more must follow the last.
    std::span<const EdgeRun> Runs;  ///< Together they form closed loops.
    bool EvenOdd;
    EdgeStyle Style;
};

/// Working memory for CoverPolygon, which leaves it zeroed.
struct WindingCells {
    /// What the edges in a block add to the winding number, times 255.
    struct alignas(64) Block {
        float Step[BlockPixels];       ///< For this pixel and all to its right.
        float Shortfall[BlockPixels];  ///< How much of that this pixel lacks, since part of it is left of the edge.
    };

    Block Blocks[TileBlocks] = {};
    TileMask Touched = {};
};

/// Covers the blocks of `box` that are in `visible`. `corner` is the tile's top left.
void CoverPolygon(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                  WindingCells& cells, Coverage& coverage);

}  // namespace rostrum
