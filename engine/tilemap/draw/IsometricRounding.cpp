#include "tilemap/draw/IsometricRounding.h"

#include <cmath>

namespace rostrum {

void IsometricRounding::Include(const Tileset& tileset) {
    m_longestSide = std::max({m_longestSide, tileset.TileWidth, tileset.TileHeight});
    m_furthestOffset = {std::max(m_furthestOffset.X, tileset.Offset.X),
                        std::max(m_furthestOffset.Y, -tileset.Offset.Y)};
}

RowNudges IsometricRounding::GetNudges(const MapGrid& grid, const GridBox& cells) const {
    if (!IsNeeded(grid)) return {};
    const double width = grid.CellWidth, height = grid.CellHeight, halfWidth = std::floor(width / 2);

    // The top left corner of all that the layer may cover, in pixels from the top of cell (0, 0), and the cell there.
    const GridBox chunks = RoundOutToTiledChunks(cells);
    const double left =
        static_cast<double>(chunks.Left - chunks.Bottom) * width / 2 - (m_longestSide - width) - m_furthestOffset.X;
    const double top = static_cast<double>(chunks.Left + chunks.Top) * height / 2 - m_furthestOffset.Y;
    const double cellX = std::floor(top / height + left / width), cellY = std::floor(top / height - left / width);

    // That cell is placed exactly, and its neighbour on the corner's side a whole number of pixels from it. Both are
    // then cut to whole pixels, towards the picture's left edge. The lattice always rounds down.
    RowNudges nudges;
    const double steps = cellX - cellY, side = left < steps * width / 2 ? -1 : 1;
    const double origin = std::floor(grid.Rows * width / 2) - halfWidth;
    for (const double away : {0.0, side}) {
        const double drawn = std::trunc(origin + steps * width / 2 + away * halfWidth);
        const double inLattice = origin + std::floor((steps + away) * width / 2);
        nudges[std::llround(steps + away) & 1].X = static_cast<int>(drawn - inLattice);
    }

    // From a cell's upper half, the walk starts a row higher and gains half a pixel. The lattice counts on that.
    const bool inUpperHalf = (cellX + cellY) * height / 2 + height - top > std::floor(height / 2);
    if (!inUpperHalf) nudges[0].Y = -(grid.CellHeight % 2);
    return nudges;
}

}  // namespace rostrum
