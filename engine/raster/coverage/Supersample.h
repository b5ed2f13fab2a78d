// Coverage by counting samples, for the few blocks where signed area gives the wrong answer.
//
// The mean winding number of a pixel is its coverage only while the winding number takes no more than two neighbouring
// values there. Where two contours run along one another it takes more. In a pixel that is
//
//     half outside, and half inside both contours        the mean of 0 and 2 is 1, but the coverage is 1/2
//     half in a shape, and half in its mirror image      the mean of 1 and -1 is 0, but the coverage is 1
//
// CoverPolygon notices such blocks. Each of their pixels is then sampled at 32 points. If those show that it is
// such a pixel, its coverage becomes the share of them that the fill rule takes to be inside.
#pragma once

#include "raster/Tile.h"

namespace rostrum {

/// Scratch memory for sampling.
struct SampleBuffer {
    static constexpr int Layers = 8;      ///< Each holds four samples of every pixel of a block.
    static constexpr int Capacity = 192;  ///< The blocks that are sampled at a time.

    /// What the edges in a block add to the winding number.
    struct alignas(64) Block {
        std::int8_t Samples[Layers][4 * BlockPixels];
        std::int8_t Lines[4 * BlockPixels];  ///< For all the samples at one height.
    };

    Block Blocks[Capacity];
    /// For each of the coverage's edge blocks, what signed area made of its pixels. One more takes those left out.
    alignas(64) std::int32_t MeanWindings[TileBlocks + 1][BlockPixels];
};

}  // namespace rostrum
