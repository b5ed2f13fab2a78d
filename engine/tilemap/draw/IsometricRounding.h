// On an isometric map with an odd cell size, every other row of cells lies between pixels. Tiled walks the rows in
// steps of whole pixels, from a first cell that depends on the layer's extent and on its largest tile, so those decide
// which way each half goes. This retraces that first step, to give a layer the same pixels.
#pragma once

#include <rostrum/tilemap/Tileset.h>

#include <array>

#include "tilemap/draw/Lattice.h"

namespace rostrum {

/// How many pixels to the right of and below its place in the lattice a row of cells is drawn: -1, 0 or 1.
struct RowNudge {
    int X = 0;
    int Y = 0;

    friend bool operator==(RowNudge, RowNudge) = default;
};

/// For the even rows of slots, and for the odd ones.
using RowNudges = std::array<RowNudge, 2>;

/// Which way the halves of one layer go.
class IsometricRounding {
public:
    [[nodiscard]] static bool IsNeeded(const MapGrid& grid) {
        return grid.Orientation == MapOrientation::Isometric && (grid.CellWidth % 2 != 0 || grid.CellHeight % 2 != 0);
    }

    /// Notes that the layer has a tile of this tileset.
    void Include(const Tileset& tileset);
    /// `cells` is a box round the layer's tiles.
    [[nodiscard]] RowNudges GetNudges(const MapGrid& grid, const GridBox& cells) const;

private:
    int m_longestSide = 0;
    Vector2D m_furthestOffset;  ///< To the right and down.
};

}  // namespace rostrum
