#include "raster/paint/OpacityMap.h"

#include <algorithm>
#include <bit>

#include "primitives/MipLevel.h"

namespace rostrum {
namespace {

int MeasureClearBorder(PixelView view) {
    for (int depth = 0; depth < 2; ++depth) {
        if (2 * depth >= std::min(view.Width, view.Height)) return depth;
        Pixel any = 0;
        for (int x = 0; x < view.Width; ++x) any |= view.GetRow(depth)[x] | view.GetRow(view.Height - 1 - depth)[x];
        for (int y = 0; y < view.Height; ++y) any |= view.GetRow(y)[depth] | view.GetRow(y)[view.Width - 1 - depth];
        if (any != 0) return depth;
    }
    return 2;
}

}  // namespace

void OpacityMap::Reset(int width, int height) {
    m_ready = false;
    // Up to 128 x 128 texels have a square each. Larger pictures have larger squares, up to 8 x 8.
    const auto areaBits = static_cast<int>(std::bit_width(static_cast<unsigned>(width * height - 1)));
    m_shift = std::clamp((areaBits - 13) / 2, 0, 3);
    m_columns = GetLevelSize(width, m_shift);
    m_rows = GetLevelSize(height, m_shift);
    m_distances.resize(static_cast<std::size_t>(m_columns) * m_rows + 3);
    // Filling it in costs about as much as drawing the picture twice, and each square ten times more.
    m_pixelsUntilWorthwhile = std::int64_t{2} * width * height + std::int64_t{10} * m_columns * m_rows;
}

bool OpacityMap::Request(PixelView texels, int pixelCount) {
    if (m_ready) return true;
    // Only the thread that takes the count past zero fills it in. The others do without until it is ready.
    const std::int64_t before = m_pixelsUntilWorthwhile.fetch_sub(pixelCount);
    if (before <= 0 || before > pixelCount) return false;
    m_clearBorder = MeasureClearBorder(texels);
    ClassifySquares(texels);
    LimitDistances(1);
    LimitDistances(-1);
    m_ready = true;
    return true;
}

/// Marks each square as opaque, clear or mixed.
void OpacityMap::ClassifySquares(PixelView texels) {
    const int side = 1 << m_shift;
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            Pixel all = ~Pixel{0};
            Pixel any = 0;
            for (int y = row * side; y < std::min(row * side + side, texels.Height); ++y) {
                for (int x = column * side; x < std::min(column * side + side, texels.Width); ++x) {
                    all &= texels.GetRow(y)[x];
                    any |= texels.GetRow(y)[x];
                }
            }
            const int sign = all >> 24 == 255 ? 1 : any == 0 ? -1 : 0;
            m_distances[row * m_columns + column] = static_cast<std::int8_t>(sign * Farthest);
        }
    }
}

/// One half of a distance transform: no square is more than one step further than a neighbour already visited.
/// `step` is 1 to go from the top left, and -1 to go from the bottom right.
void OpacityMap::LimitDistances(int step) {
    const int columns = m_columns;
    for (int j = 0; j < m_rows; ++j) {
        std::int8_t* row = &m_distances[(step > 0 ? j : m_rows - 1 - j) * columns];
        const std::int8_t* previous = j > 0 ? row - step * columns : row;
        for (int i = 0; i < columns; ++i) {
            const int x = step > 0 ? i : columns - 1 - i;
            const int behind = i > 0 ? x - step : x;
            const int ahead = i + 1 < columns ? x + step : x;
            const int sign = row[x] < 0 ? -1 : 1;
            const int nearest =
                std::min({sign * row[behind], sign * previous[behind], sign * previous[x], sign * previous[ahead]});
            row[x] = static_cast<std::int8_t>(sign * std::min(sign * row[x], std::max(nearest, 0) + 1));
        }
    }
}

}  // namespace rostrum
