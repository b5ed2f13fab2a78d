// All four orientations as one layout, and the levels of detail that it is drawn at.
//
// Seen on the screen, a map's cells lie in rows that are drawn from the top down. On an orthogonal map the rows are
// aligned. On all the others they lie like bricks, every other row shifted by half a cell:
//
//     orthogonal   o o o o o o       the others   o   o   o         A "step" is the distance between
//                  o o o o o o                      o   o   o       neighbouring places in this figure,
//                  o o o o o o                    o   o   o         used or not.
//
// A slot is a cell's column and row in that order. Cells are stored by slot, so drawing knows no orientation.
//
// At level 0 a texel is a map pixel. Each further level halves the texels in a step, rounding up, so that a cell
// always starts on a whole texel and one shrunken copy of a tile serves every cell. At the "cell level" a step is down
// to one texel. Beyond it, each level halves the picture of the one before. Each level below 0 doubles it.
//
//     level                    -1    0    1    2    3    4    5    6       An orthogonal cell of 24 pixels.
//     texels in a step         48   24   12    6    3    2    1    1/2     Its cell level is 5.
#pragma once

#include <rostrum/tilemap/MapGrid.h>

#include "tilemap/GridBox.h"

namespace rostrum {

struct Slot {
    int Column = 0;
    int Row = 0;
};

/// Tiled keeps cells in squares of 16 x 16, and measures a layer by those that hold something.
[[nodiscard]] constexpr GridBox RoundOutAsTiled(const GridBox& cells) { return Refine(Coarsen(cells, 16), 16); }

/// One direction of the lattice at one level, up to the cell level.
struct LatticeAxis {
    std::int64_t HalfPixels = 2;  ///< A step, counted in halves: half an isometric cell need not be whole pixels.
    std::int64_t HalfTexels = 2;

    /// The texel at which a cell that lies `steps` from the origin starts. A half is dropped, as in Tiled.
    [[nodiscard]] std::int64_t GetTexel(std::int64_t steps) const { return steps * HalfTexels >> 1; }
    /// The fewest steps that reach `texel`.
    [[nodiscard]] std::int64_t GetSteps(std::int64_t texel) const { return DivideUp(2 * texel, HalfTexels); }
};

/// The texels that some pixels touch, and the pixels that some texels touch. Only each axis's ratio matters.
[[nodiscard]] GridBox PixelsToTexels(const LatticeAxis& x, const LatticeAxis& y, const GridBox& pixels);
[[nodiscard]] GridBox TexelsToPixels(const LatticeAxis& x, const LatticeAxis& y, const GridBox& texels);

class Lattice {
public:
    static constexpr int FinestLevel = -6;

    /// Throws an Error for an impossible grid.
    explicit Lattice(const MapGrid& grid);

    [[nodiscard]] const MapGrid& GetGrid() const { return m_grid; }
    [[nodiscard]] bool HasShiftedRows() const { return m_grid.Orientation != MapOrientation::Orthogonal; }
    /// True of an isometric grid whose cells have an odd width or height.
    [[nodiscard]] bool HasHalfPixelSteps() const { return m_halfPixelsX % 2 != 0 || m_halfPixelsY % 2 != 0; }
    /// A cell's box in map pixels, from its own top left corner.
    [[nodiscard]] GridBox GetCellBox() const { return {0, 0, m_cellWidth, m_cellHeight}; }
    /// The world point at which texel (0, 0) starts.
    [[nodiscard]] Vector2D GetOrigin() const { return m_origin; }
    [[nodiscard]] Vector2D GetStep() const { return Vector2D{m_halfPixelsX, m_halfPixelsY} / 2; }

    [[nodiscard]] Slot ToSlot(Cell cell) const;
    [[nodiscard]] Cell ToCell(Slot slot) const;
    /// How many steps from the left a slot lies. From the top it is its row.
    [[nodiscard]] std::int64_t GetStepsAcross(std::int64_t column, std::int64_t row) const {
        return HasShiftedRows() ? 2 * column + ((row + m_shiftParity) & 1) : column;
    }

    [[nodiscard]] int GetCellLevel() const { return m_cellLevel; }
    /// By this level, any map is a few texels.
    [[nodiscard]] int GetCoarsestLevel() const { return m_cellLevel + 26; }
    [[nodiscard]] LatticeAxis GetAxisX(int level) const { return GetAxis(m_halfPixelsX, level); }
    [[nodiscard]] LatticeAxis GetAxisY(int level) const { return GetAxis(m_halfPixelsY, level); }
    /// In map pixels.
    [[nodiscard]] Vector2D GetTexelSize(int level) const;
    /// Beyond the cell level it is less than one.
    [[nodiscard]] Vector2D GetStepInTexels(int level) const;

    /// The texels under some map pixels, both counted from a cell's corner. Up to the cell level.
    [[nodiscard]] GridBox PixelsToTexels(const GridBox& pixels, int level) const;
    /// These two take the pixels that a tile may cover, from its cell's corner, as `extent`.
    [[nodiscard]] GridBox GetTexelsTouchedBy(const GridBox& slots, const GridBox& extent, int level) const;
    [[nodiscard]] GridBox GetSlotsTouching(const GridBox& texels, const GridBox& extent, int level) const;

private:
    [[nodiscard]] static LatticeAxis GetAxis(std::int64_t halfPixels, int level);
    [[nodiscard]] std::int64_t GetFactorPastCellLevel(int level) const {
        return std::int64_t{1} << std::max(level - m_cellLevel, 0);
    }

    MapGrid m_grid;
    std::int64_t m_cellWidth;
    std::int64_t m_cellHeight;
    std::int64_t m_halfPixelsX;
    std::int64_t m_halfPixelsY;
    Vector2D m_origin;
    int m_shiftParity = 0;
    int m_cellLevel = 0;
};

}  // namespace rostrum
