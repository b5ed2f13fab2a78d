// Coverage by counting samples, for the few blocks where signed area gives the wrong answer.
//
// The mean winding number of a pixel is its coverage only while the winding number takes no more than two neighbouring
// values there. Where two contours run along one another it takes more. In a pixel that is
//
//     half outside, and half inside both contours        the mean of 0 and 2 is 1, but the coverage is 1/2
//     half in a shape, and half in its mirror image      the mean of 1 and -1 is 0, but the coverage is 1
//
// CoverPolygon notices such blocks. Each of their pixels is then sampled at 16 x 16 points. If those show that it is
// such a pixel, its coverage becomes the share of them that the fill rule takes to be inside.
#pragma once

#include "primitives/FixedPoint.h"
#include "raster/Tile.h"

namespace rostrum {

struct Contours;

/// Scratch memory for SupersampleBlocks.
struct SampleBuffer {
    static constexpr int SamplesPerPixel = 16;  ///< Across, and likewise down.
    static constexpr int SamplesPerBlock = SamplesPerPixel * BlockSide;

    /// For one column of samples through a row of blocks, how the winding number differs from the column before.
    using Column = std::array<std::int16_t, SamplesPerBlock>;

    /// Those of the blocks of one row that are sampled, one after the other. One more takes what lies to their right.
    std::array<Column, TileColumns * SamplesPerBlock + 1> Columns;
};

/// Corrects the coverage of the edge blocks that are in `blocks`. `corner` is the tile's top left.
void SupersampleBlocks(const Contours& polygon, FixedPoint corner, const TileMask& blocks, SampleBuffer& buffer,
                       Coverage& coverage);

}  // namespace rostrum
