// Coverage for any polygon, by exact signed area.
//
// An edge that runs down adds 1 to the winding number of all that lies to its right, and one that runs up takes 1 away.
// So each edge notes two sums in the pixels that it crosses: *cover*, how much of the pixel's height it spans, and
// *area*, how much of that lies on its left. A running total of cover along the row, less the pixel's own area, is the
// mean winding number in the pixel. For one row of a rectangle from x = 1.25 to x = 4.5:
//
//     pixel       0     1     2     3     4     5
//     cover       0     1     0     0    -1     0
//     area        0    .25    0     0   -.5     0
//     coverage    0    .75    1     1    .5     0
//
// Only the blocks that an edge enters are read. Those between are all like the last one's right side.
#pragma once

#include <span>

#include "primitives/FixedPoint.h"
#include "primitives/Shapes.h"
#include "raster/coverage/Supersample.h"

namespace rostrum {

/// A stretch of up to MaxRunEdges edges of an outline, and the box round it, so that a tile can pass over those that
/// lie elsewhere. A longer one is a summary of the runs that follow it, so that a tile can pass over all those at once.
struct EdgeRun {
    std::uint32_t FirstPoint;
    int EdgeCount;  ///< One fewer than its points.
    FixedBox Box;

    [[nodiscard]] bool IsSummary() const { return EdgeCount > MaxRunEdges; }
};

/// Runs that together form closed loops.
struct EdgeList {
    const FixedPoint* Points;  ///< Read a vector at a time, so MaxRunEdges more must follow the last.
    std::span<const EdgeRun> Runs;
};

/// The edges of a polygon, and how to fill it.
struct Contours {
    EdgeList First;
    bool EvenOdd;
    EdgeStyle Style;
    bool MayOverlap = false;  ///< Whether to look for contours that run along one another; see Supersample.h.
    std::span<const EdgeList> More = {};  ///< A long path may have been outlined by several threads.
};

/// A winding number of 1, in the sums. They are whole numbers, so the order in which edges are added changes nothing.
inline constexpr int OneWinding = 1 << 16;

/// The accumulation buffer for CoverPolygon, which leaves it zeroed.
struct WindingBuffer {
    /// What the edges in a block add to the winding number, times OneWinding.
    struct alignas(64) Block {
        std::int32_t Cover[BlockPixels];  ///< For this pixel and all to its right.
        std::int32_t Area[BlockPixels];   ///< How much of that this pixel lacks, as part of it is left of the edge.
        std::int32_t Width[BlockPixels];  ///< Half of how far they run across this pixel, if contours may overlap.
    };

    /// Zeroes the blocks that a box will use, the first time. A small picture then never touches most of them.
    void Reserve(BlockBox box) {
        const int needed = std::min((box.GetWidth() + 1) * (box.GetHeight() + 1), TileBlocks);
        for (; ZeroedCount < needed; ++ZeroedCount) Blocks[ZeroedCount] = {};
    }

    Block Blocks[TileBlocks];
    int ZeroedCount = 0;
    TileMask Touched = {};
    SampleBuffer Samples;  ///< Not zeroed.
};

/// Covers the blocks of `box` that are in `visible`. `corner` is the tile's top left.
void CoverPolygon(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                  WindingBuffer& buffer, Coverage& coverage);

}  // namespace rostrum
