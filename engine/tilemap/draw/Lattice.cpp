#include "tilemap/draw/Lattice.h"

#include <rostrum/image/Image.h>

#include "core/Fail.h"

namespace rostrum {
namespace {

void CheckGrid(const MapGrid& grid, int leastCellSide) {
    if (std::min(grid.Columns, grid.Rows) < 0 || std::max(grid.Columns, grid.Rows) > MaxCellDistance)
        Fail("a map cannot be {} x {} cells; keep each side from 0 to {}", grid.Columns, grid.Rows, MaxCellDistance);
    if (std::min(grid.CellWidth, grid.CellHeight) < leastCellSide ||
        std::max(grid.CellWidth, grid.CellHeight) > MaxImageSide)
        Fail("a cell cannot be {} x {} pixels; keep each side from {} to {}", grid.CellWidth, grid.CellHeight,
             leastCellSide, MaxImageSide);
    if (grid.HexSide < 0 || grid.HexSide > MaxImageSide)
        Fail("a hexagon's side cannot be {} pixels; keep it from 0 to {}", grid.HexSide, MaxImageSide);
}

}  // namespace

Lattice::Lattice(const MapGrid& grid)
    : m_grid(grid),
      m_cellWidth(grid.CellWidth),
      m_cellHeight(grid.CellHeight),
      m_halfPixelsX(m_cellWidth),
      m_halfPixelsY(m_cellHeight) {
    const bool staggered = IsBricked() && grid.Orientation != MapOrientation::Isometric;
    CheckGrid(grid, staggered ? 2 : 1);
    if (staggered) {
        m_halfPixelsX = m_cellWidth &= ~1;  // as Tiled 1.8 does
        m_halfPixelsY = m_cellHeight &= ~1;
        // Along the staggered axis neighbours interlock: the next starts after one slope and one straight side.
        const int side = grid.Orientation == MapOrientation::Hexagonal ? grid.HexSide : 0;
        std::int64_t& along = grid.StaggerColumns ? m_halfPixelsX : m_halfPixelsY;
        along = 2 * ((along - side) / 2 + side);
        m_shiftParity = grid.StaggerEven ? 1 : 0;
    } else if (IsBricked()) {
        // The last row's first cell touches x = 0. Tiled draws the tiles a pixel lower if the cells' height is odd.
        const std::int64_t left = grid.Rows * m_cellWidth / 2 - m_cellWidth / 2;
        m_origin = {left, -(m_cellHeight % 2)};
    } else {
        m_halfPixelsX *= 2;
        m_halfPixelsY *= 2;
    }
    while (GetAxisX(m_cellLevel).HalfTexels > 2 && GetAxisY(m_cellLevel).HalfTexels > 2) ++m_cellLevel;
}

Slot Lattice::ToSlot(Cell cell) const {
    if (m_grid.Orientation == MapOrientation::Isometric) return {(cell.X - cell.Y) >> 1, cell.X + cell.Y};
    if (IsBricked() && m_grid.StaggerColumns) return {cell.X >> 1, 2 * cell.Y + ((cell.X + m_shiftParity) & 1)};
    return {cell.X, cell.Y};
}

Cell Lattice::ToCell(Slot slot) const {
    const int across = static_cast<int>(GetStepsAcross(slot.Column, slot.Row));
    if (m_grid.Orientation == MapOrientation::Isometric) return {(slot.Row + across) / 2, (slot.Row - across) / 2};
    if (IsBricked() && m_grid.StaggerColumns) return {across, slot.Row >> 1};
    return {slot.Column, slot.Row};
}

LatticeAxis Lattice::GetAxis(std::int64_t halfPixels, int level) {
    return {halfPixels, level == 0 ? halfPixels : 2 * (((halfPixels - 1) >> (level + 1)) + 1)};
}

Vector2D Lattice::GetTexelSize(int level) const {
    const LatticeAxis x = GetAxisX(std::min(level, m_cellLevel)), y = GetAxisY(std::min(level, m_cellLevel));
    const auto measure = [&](const LatticeAxis& axis) {
        return static_cast<double>(axis.HalfPixels * GetFactorPastCellLevel(level)) /
               static_cast<double>(axis.HalfTexels);
    };
    return {measure(x), measure(y)};
}

GridBox Lattice::PixelsToTexels(const GridBox& pixels, int level) const {
    const LatticeAxis x = GetAxisX(level), y = GetAxisY(level);
    return {DivideDown(pixels.Left * x.HalfTexels, x.HalfPixels), DivideDown(pixels.Top * y.HalfTexels, y.HalfPixels),
            DivideUp(pixels.Right * x.HalfTexels, x.HalfPixels), DivideUp(pixels.Bottom * y.HalfTexels, y.HalfPixels)};
}

GridBox Lattice::GetTexelsTouchedBy(const GridBox& slots, const GridBox& reach, int level) const {
    if (slots.IsEmpty() || reach.IsEmpty()) return {};
    const int drawn = std::min(level, m_cellLevel), stride = IsBricked() ? 2 : 1;
    const LatticeAxis x = GetAxisX(drawn), y = GetAxisY(drawn);
    const GridBox tile = PixelsToTexels(reach, drawn);
    const GridBox texels{x.GetTexel(stride * slots.Left) + tile.Left, y.GetTexel(slots.Top) + tile.Top,
                         x.GetTexel(stride * slots.Right - 1) + tile.Right, y.GetTexel(slots.Bottom - 1) + tile.Bottom};
    return texels.Coarser(GetFactorPastCellLevel(level));
}

GridBox Lattice::GetSlotsTouching(const GridBox& texels, const GridBox& reach, int level) const {
    if (reach.IsEmpty()) return {};
    const int drawn = std::min(level, m_cellLevel), stride = IsBricked() ? 2 : 1;
    const LatticeAxis x = GetAxisX(drawn), y = GetAxisY(drawn);
    const GridBox tile = PixelsToTexels(reach, drawn), area = texels.Finer(GetFactorPastCellLevel(level));
    return {DivideDown(x.GetSteps(area.Left - tile.Right + 1), stride), y.GetSteps(area.Top - tile.Bottom + 1),
            DivideUp(x.GetSteps(area.Right - tile.Left), stride), y.GetSteps(area.Bottom - tile.Top)};
}

}  // namespace rostrum
