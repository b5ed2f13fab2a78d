#include "tilemap/Lattice.h"

#include <rostrum/image/Image.h>

#include "core/Assert.h"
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

GridBox PixelsToTexels(const LatticeAxis& x, const LatticeAxis& y, const GridBox& pixels) {
    if (pixels.IsEmpty()) return {};
    return {DivideDown(pixels.Left * x.HalfTexels, x.HalfPixels), DivideDown(pixels.Top * y.HalfTexels, y.HalfPixels),
            DivideUp(pixels.Right * x.HalfTexels, x.HalfPixels), DivideUp(pixels.Bottom * y.HalfTexels, y.HalfPixels)};
}

GridBox TexelsToPixels(const LatticeAxis& x, const LatticeAxis& y, const GridBox& texels) {
    return PixelsToTexels({x.HalfTexels, x.HalfPixels}, {y.HalfTexels, y.HalfPixels}, texels);
}

Lattice::Lattice(const MapGrid& grid)
    : m_grid(grid),
      m_cellWidth(grid.CellWidth),
      m_cellHeight(grid.CellHeight),
      m_halfPixelsX(m_cellWidth),
      m_halfPixelsY(m_cellHeight) {
    const bool staggered = HasShiftedRows() && grid.Orientation != MapOrientation::Isometric;
    CheckGrid(grid, staggered ? 2 : 1);
    if (staggered) {
        // Along the staggered axis a cell is two slopes and a straight side, and across it two slopes. Tiled rounds a
        // slope down to whole pixels. Neighbours interlock: the next starts after one slope and the side.
        const int side = grid.Orientation == MapOrientation::Hexagonal ? grid.HexSide : 0;
        const auto fit = [](std::int64_t straight, std::int64_t& cell, std::int64_t& halfPixels) {
            const std::int64_t slope = (cell - straight) / 2;
            cell = 2 * slope + straight;
            halfPixels = 2 * (slope + straight);
        };
        fit(grid.StaggerColumns ? side : 0, m_cellWidth, m_halfPixelsX);
        fit(grid.StaggerColumns ? 0 : side, m_cellHeight, m_halfPixelsY);
        m_shiftParity = grid.StaggerEven ? 1 : 0;
    } else if (HasShiftedRows()) {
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
    if (HasShiftedRows() && m_grid.StaggerColumns) return {cell.X >> 1, 2 * cell.Y + ((cell.X + m_shiftParity) & 1)};
    return {cell.X, cell.Y};
}

Cell Lattice::ToCell(Slot slot) const {
    const int across = static_cast<int>(GetStepsAcross(slot.Column, slot.Row));
    if (m_grid.Orientation == MapOrientation::Isometric) return {(slot.Row + across) / 2, (slot.Row - across) / 2};
    if (HasShiftedRows() && m_grid.StaggerColumns) return {across, slot.Row >> 1};
    return {slot.Column, slot.Row};
}

LatticeAxis Lattice::GetAxis(std::int64_t halfPixels, int level) {
    ROSTRUM_ASSERT(level >= FinestLevel);
    if (level <= 0) return {halfPixels, halfPixels << -level};
    const std::int64_t texels = ((halfPixels - 1) >> (level + 1)) + 1;  // halved and rounded up
    return {halfPixels, 2 * texels};
}

Vector2D Lattice::GetTexelSize(int level) const {
    const auto measure = [&](std::int64_t halfPixels) {
        const LatticeAxis axis = GetAxis(halfPixels, std::min(level, m_cellLevel));
        return static_cast<double>(halfPixels * GetFactorPastCellLevel(level)) / static_cast<double>(axis.HalfTexels);
    };
    return {measure(m_halfPixelsX), measure(m_halfPixelsY)};
}

Vector2D Lattice::GetStepInTexels(int level) const {
    const int drawn = std::min(level, m_cellLevel);
    const Vector2D halves{GetAxisX(drawn).HalfTexels, GetAxisY(drawn).HalfTexels};
    return halves / static_cast<double>(2 * GetFactorPastCellLevel(level));
}

GridBox Lattice::PixelsToTexels(const GridBox& pixels, int level) const {
    ROSTRUM_ASSERT(level <= m_cellLevel);
    return rostrum::PixelsToTexels(GetAxisX(level), GetAxisY(level), pixels);
}

GridBox Lattice::GetTexelsTouchedBy(const GridBox& slots, const GridBox& extent, int level) const {
    if (slots.IsEmpty() || extent.IsEmpty()) return {};
    const int drawn = std::min(level, m_cellLevel);
    const int stride = HasShiftedRows() ? 2 : 1;
    const LatticeAxis x = GetAxisX(drawn);
    const LatticeAxis y = GetAxisY(drawn);
    const GridBox tile = PixelsToTexels(extent, drawn);
    const GridBox texels{x.GetTexel(stride * slots.Left) + tile.Left, y.GetTexel(slots.Top) + tile.Top,
                         x.GetTexel(stride * slots.Right - 1) + tile.Right, y.GetTexel(slots.Bottom - 1) + tile.Bottom};
    return Coarsen(texels, GetFactorPastCellLevel(level));
}

GridBox Lattice::GetSlotsTouching(const GridBox& texels, const GridBox& extent, int level) const {
    if (extent.IsEmpty()) return {};
    const int drawn = std::min(level, m_cellLevel);
    const int stride = HasShiftedRows() ? 2 : 1;
    const LatticeAxis x = GetAxisX(drawn);
    const LatticeAxis y = GetAxisY(drawn);
    const GridBox tile = drawn == 0 ? extent : PixelsToTexels(extent, drawn);
    const GridBox area = Refine(texels, GetFactorPastCellLevel(level));
    return {DivideDown(x.GetSteps(area.Left - tile.Right + 1), stride), y.GetSteps(area.Top - tile.Bottom + 1),
            DivideUp(x.GetSteps(area.Right - tile.Left), stride), y.GetSteps(area.Bottom - tile.Top)};
}

}  // namespace rostrum
