// Shrinks a picture by any ratio: each texel is the mean of the pixels under it, weighted by area.
//
//     3 pixels to 2 texels    | a | b | c |      Counted in sixths of the row, a pixel is 2 long and a texel 3.
//                             |  A  |  B  |      So A = (2a + b) / 3 and B = (b + 2c) / 3.
#pragma once

#include <rostrum/image/Image.h>

#include <array>
#include <vector>

#include "tilemap/Lattice.h"

namespace rostrum {

/// Keep one for many pictures, so that it keeps its memory.
class BoxFilter {
public:
    /// Starts on some texels, all clear. On each axis, pixel 0 and texel 0 start at the same place.
    void Start(const LatticeAxis& axisX, const LatticeAxis& axisY, const GridBox& texels);
    /// Adds the picture's pixels in `box`, which lie row by row. What is never added is clear.
    void Add(const GridBox& box, std::span<const Pixel> pixels);
    /// `target` has the size of the texels.
    void Finish(PixelView target) const;

private:
    using ChannelSums = std::array<std::uint64_t, 4>;

    /// Shares out m_columnSums, which start at the pixel `left`, among one row of texels.
    void AddAcross(std::int64_t left, ChannelSums* outRow) const;

    LatticeAxis m_axisX;
    LatticeAxis m_axisY;
    GridBox m_texels = {};
    std::vector<ChannelSums> m_sums;          ///< By texel.
    std::vector<std::uint32_t> m_columnSums;  ///< For one row of texels, by column of pixels and channel.
};

}  // namespace rostrum
