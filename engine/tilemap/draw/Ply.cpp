#include "tilemap/draw/Ply.h"

#include "core/Assert.h"

namespace rostrum {

int CountPlies(const Lattice& lattice, const GridBox& extent, BlendMode mode) {
    constexpr std::int64_t mostPlies = 8;  // each costs as much as a layer
    using enum BlendMode;
    if (mode == Over || mode == Add || mode == Multiply || mode == Screen) return 1;  // the associative ones

    const GridBox reach = extent.Grown(lattice.HasHalfPixelSteps() ? 1 : 0);  // there, rounding moves the tiles
    const std::int64_t stepsPerColumn = lattice.GetStepsAcross(1, 0) - lattice.GetStepsAcross(0, 0);
    const std::int64_t columns = DivideUp(lattice.GetAxisX(0).GetSteps(reach.GetWidth()), stepsPerColumn);
    const std::int64_t rows = lattice.GetAxisY(0).GetSteps(reach.GetHeight());
    return static_cast<int>(std::clamp<std::int64_t>(columns * rows, 1, mostPlies));
}

PlyPeeler::PlyPeeler(Ply ply, const GridBox& texels)
    : m_ply(ply), m_texels(texels), m_depths(texels.GetWidth() * texels.GetHeight()) {}

const Pixel* PlyPeeler::Peel(const Pixel* row, std::int64_t x, std::int64_t y, int count) {
    ROSTRUM_ASSERT(m_texels.Contains(GridBox{x, y, x + count, y + 1}));
    int* depths = &m_depths[(y - m_texels.Top) * m_texels.GetWidth() + (x - m_texels.Left)];
    m_row.resize(count);
    for (int i = 0; i < count; ++i) {
        const bool isOurs = m_ply.IsLast ? depths[i] >= m_ply.Depth : depths[i] == m_ply.Depth;
        m_row[i] = isOurs ? row[i] : 0;
        if (row[i] != 0) ++depths[i];
    }
    return m_row.data();
}

}  // namespace rostrum
