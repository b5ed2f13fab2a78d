// Tiled blends each tile with all that is behind it. If the mode is associative, it comes to the same to blend a
// layer's tiles with each other first, and then their one picture with the rest. Other modes differ where tiles
// overlap:
//
//     Difference, tiles of 50 and 20 on a ground of 200:    ||200 - 50| - 20| = 130,  but  |200 - |50 - 20|| = 170
//
// Such a layer is peeled into plies, each a picture. The first holds the lowest tile at each pixel, the second the tile
// above that one, and so on. Blending the plies in turn gives every pixel its tiles in Tiled's order.
#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Image.h>

#include <vector>

#include "tilemap/Lattice.h"

namespace rostrum {

struct Ply {
    int Depth = 0;
    bool IsLast = true;  ///< It holds all the tiles from its depth up, blended with each other.

    friend bool operator==(Ply, Ply) = default;
};

/// How many plies a layer needs. `extent` is the pixels that any of its tiles may cover, from the cell's corner.
[[nodiscard]] int CountPlies(const Lattice& lattice, const GridBox& extent, BlendMode mode);

/// Picks one ply's texels out of the rows of tiles, which must come in the order of drawing.
class PlyPeeler {
public:
    /// `texels` is the box that the rows will lie in.
    PlyPeeler(Ply ply, const GridBox& texels);

    /// The row that starts at (x, y), with the texels of other plies made clear. It is good until the next call.
    [[nodiscard]] const Pixel* Peel(const Pixel* row, std::int64_t x, std::int64_t y, int count);

private:
    Ply m_ply;
    GridBox m_texels;
    std::vector<int> m_depths;  ///< How many tiles have covered each texel so far.
    std::vector<Pixel> m_row;
};

}  // namespace rostrum
