#include "tilemap/draw/MapEdge.h"

#include <vector>

#include "core/Assert.h"

namespace rostrum {

MapEdge::MapEdge(const Lattice& lattice, const GridBox& cells, const GridBox& extent, int level)
    : m_lattice(lattice), m_cells(cells), m_level(level) {
    const Vector2D cell = lattice.GetStepInTexels(level);
    m_inside = cells.ToRect().Transformed(Matrix3x3::Scale(cell));

    // A tile may lie as far from its cell as its extent says, and a filter looks two texels further.
    const GridBox reach = Unite(extent, lattice.GetCellBox());
    const Vector2D step = lattice.GetStep();
    const double across = static_cast<double>(reach.GetWidth()) / step.X + 2 / cell.X;
    const double down = static_cast<double>(reach.GetHeight()) / step.Y + 2 / cell.Y;
    m_innerCells = cells.Grown(-std::llround(std::ceil(std::max(across, down))));
}

bool MapEdge::IsNear(std::int64_t x, std::int64_t y) const {
    const Vector2D texel = m_lattice.GetTexelSize(m_level);
    const Vector2D fromOrigin = Matrix3x3::Scale({texel.X, -texel.Y}) * Vector2D{x, y};
    const Cell cell = m_lattice.GetGrid().WorldToCell(m_lattice.GetOrigin() + fromOrigin);
    return !m_innerCells.Contains(MakeUnitBox(cell.X, cell.Y));
}

bool MapEdge::Concerns(const GridBox& texels) const {
    if (!m_lattice.HasShiftedRows()) return !GetWholeTexels(m_inside).Contains(texels);
    return IsNear(texels.Left, texels.Top) || IsNear(texels.Right, texels.Top) || IsNear(texels.Left, texels.Bottom) ||
           IsNear(texels.Right, texels.Bottom);
}

GridBox MapEdge::GetWholeTexels(const Rect& area) {
    return {std::llround(std::ceil(area.Min.X)), std::llround(std::ceil(area.Min.Y)),
            std::llround(std::floor(area.Max.X)), std::llround(std::floor(area.Max.Y))};
}

std::array<Rect, 9> MapEdge::Cut(const Rect& area) const {
    ROSTRUM_ASSERT(IsCut());
    const auto cut = [](double min, double first, double second, double max) {
        return std::array{min, std::clamp(first, min, max), std::clamp(second, min, max), max};
    };
    const std::array xs = cut(area.Min.X, m_inside.Min.X, m_inside.Max.X, area.Max.X);
    const std::array ys = cut(area.Min.Y, m_inside.Min.Y, m_inside.Max.Y, area.Max.Y);
    std::array<Rect, 9> parts;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            parts[3 * row + column] = {{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
    return parts;
}

void MapEdge::MakeUnderlay(const GridBox& texels, PixelView view) const {
    // The edge is where opaque texels meet others. Count the opaque ones among each texel and its eight neighbours.
    const int pitch = view.Width + 2;
    std::vector<std::uint8_t> opaque(static_cast<std::size_t>(pitch) * (view.Height + 2));
    for (int y = 0; y < view.Height; ++y)
        for (int x = 0; x < view.Width; ++x) opaque[(y + 1) * pitch + x + 1] = view.GetRow(y)[x] >> 24 == 255 ? 1 : 0;

    for (int y = 0; y < view.Height; ++y)
        for (int x = 0; x < view.Width; ++x) {
            int count = 0;
            for (int row = y; row < y + 3; ++row)
                count += opaque[row * pitch + x] + opaque[row * pitch + x + 1] + opaque[row * pitch + x + 2];
            // Above level 0, a texel on the edge is partly this map's and partly its neighbour's. Both claim it.
            Pixel& texel = view.GetRow(y)[x];
            const bool isSolid = m_level > 0 ? texel != 0 : texel >> 24 == 255;
            const bool onEdge = isSolid && count > 0 && count < 9 && IsNear(texels.Left + x, texels.Top + y);
            texel = onEdge ? Color::FromPixel(texel).WithAlpha(255).ToPixel() : 0;
        }
}

}  // namespace rostrum
