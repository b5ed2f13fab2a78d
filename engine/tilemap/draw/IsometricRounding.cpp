#include "tilemap/draw/IsometricRounding.h"

#include <cmath>

#include "core/Assert.h"

namespace rostrum {

void IsometricRounding::Include(const Tileset& tileset) {
    m_longestSide = std::max({m_longestSide, tileset.TileWidth, tileset.TileHeight});
    m_furthestOffset = {std::max(m_furthestOffset.X, tileset.Offset.X),
                        std::max(m_furthestOffset.Y, -tileset.Offset.Y)};
}

RowOffsets IsometricRounding::GetOffsets(const Lattice& lattice, const GridBox& cells) const {
    ROSTRUM_ASSERT(lattice.HasHalfPixelSteps());
    const MapGrid& grid = lattice.GetGrid();
    const double width = grid.CellWidth;
    const double height = grid.CellHeight;
    const double halfWidth = std::floor(width / 2);

    // The top left corner of all that the layer may cover, in pixels from the top of cell (0, 0), and the cell there.
    const GridBox bounds = RoundOutAsTiled(cells);
    const double overhang = std::max(m_longestSide + m_furthestOffset.X - width, 0.0);
    const double left = static_cast<double>(bounds.Left - bounds.Bottom) * width / 2 - overhang;
    const double top = static_cast<double>(bounds.Left + bounds.Top) * height / 2 - m_furthestOffset.Y;
    const double cellX = std::floor(top / height + left / width), cellY = std::floor(top / height - left / width);

    // That cell is placed exactly, and its neighbour on the corner's side a whole number of pixels from it. Both are
    // then cut to whole pixels, towards the picture's left edge. The lattice always rounds down.
    RowOffsets offsets;
    const double steps = cellX - cellY, side = left < steps * width / 2 ? -1 : 1;
    const double origin = std::floor(grid.Rows * width / 2) - halfWidth;
    for (const double away : {0.0, side}) {
        const double drawn = std::trunc(origin + steps * width / 2 + away * halfWidth);
        const double inLattice = origin + std::floor((steps + away) * width / 2);
        offsets[std::llround(steps + away) & 1].X = static_cast<int>(drawn - inLattice);
    }

    // From a cell's upper half, the walk starts a row higher and gains half a pixel. The lattice counts on that.
    const bool inUpperHalf = (cellX + cellY) * height / 2 + height - top > std::floor(height / 2);
    if (!inUpperHalf) offsets[0].Y = -(grid.CellHeight % 2);
    return offsets;
}

}  // namespace rostrum
