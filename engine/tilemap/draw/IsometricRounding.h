// On an isometric map with an odd cell size, every other row of cells lies between pixels. Tiled walks the rows in
// steps of whole pixels, from a first cell that depends on the layer's extent and on its largest tile, so those decide
// which way each half goes. This retraces that first step, to give a layer the same pixels.
#pragma once

#include <rostrum/tilemap/Tileset.h>

#include <array>

#include "tilemap/Lattice.h"

namespace rostrum {

/// How many pixels to the right of and below its place in the lattice a row of cells is drawn: -1, 0 or 1.
struct RowOffset {
    int X = 0;
    int Y = 0;

    friend bool operator==(RowOffset, RowOffset) = default;
};

/// For the even rows of slots, and for the odd ones.
using RowOffsets = std::array<RowOffset, 2>;

/// Which way the halves of one layer go.
class IsometricRounding {
public:
    /// Notes that the layer has a tile of this tileset.
    void Include(const Tileset& tileset);
    /// `cells` is the box round the layer's tiles. The lattice must have steps of half pixels.
    [[nodiscard]] RowOffsets GetOffsets(const Lattice& lattice, const GridBox& cells) const;

private:
    int m_longestSide = 0;
    Vector2D m_furthestOffset;  ///< To the right and down.
};

}  // namespace rostrum
