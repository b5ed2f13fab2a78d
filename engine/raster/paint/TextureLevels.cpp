#include "raster/paint/TextureLevels.h"

#include <algorithm>
#include <numeric>

#include "raster/paint/Rows.h"

namespace rostrum {
namespace {

void Halve(const TextureLevel& source, TextureLevel& half) {
    half.Resize((source.Width + 1) / 2, (source.Height + 1) / 2);
    const PixelView from = source.GetView(), to = half.GetView();
    for (int y = 0; y < to.Height; ++y)
        HalveRows(from.GetRow(2 * y), from.GetRow(std::min(2 * y + 1, from.Height - 1)), to.GetRow(y), from.Width);
}

void Finish(TextureLevel& level) {
    const PixelView view = level.GetView();
    level.Opaque = true;
    for (int y = 0; y < view.Height; ++y) {
        Pixel* row = view.GetRow(y);
        level.Opaque = level.Opaque && std::accumulate(row, row + view.Width, ~Pixel{0}, std::bit_and()) >> 24 == 255;
        row[view.Width] = row[0];
    }
    std::copy_n(view.GetRow(0), level.GetPitch(), view.GetRow(view.Height));
    // Tracing costs about as much as drawing the picture twice, and each cell ten times more.
    level.Shape.PixelsUntilWorthwhile =
        std::int64_t{2} * view.Width * view.Height + 10 * level.Shape.Columns * level.Shape.Rows;
}

constexpr std::int8_t Farthest = 127;

/// Marks each cell as opaque, clear or mixed.
void ClassifyCells(const TextureLevel& level, Silhouette& shape) {
    const PixelView view = level.GetView();
    const int side = 1 << shape.Shift;
    for (int row = 0; row < shape.Rows; ++row) {
        for (int column = 0; column < shape.Columns; ++column) {
            Pixel all = ~Pixel{0}, any = 0;
            for (int y = row * side; y < std::min(row * side + side, view.Height); ++y) {
                for (int x = column * side; x < std::min(column * side + side, view.Width); ++x) {
                    all &= view.GetRow(y)[x];
                    any |= view.GetRow(y)[x];
                }
            }
            shape.Cells[row * shape.Columns + column] = all >> 24 == 255 ? Farthest : any == 0 ? -Farthest : 0;
        }
    }
}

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

/// One half of a distance transform: no cell reaches more than one step further than a neighbour already visited.
/// `step` is 1 to go from the top left, and -1 to go from the bottom right.
void LimitReach(Silhouette& shape, int step) {
    const int columns = shape.Columns, rows = shape.Rows;
    for (int j = 0; j < rows; ++j) {
        std::int8_t* row = &shape.Cells[(step > 0 ? j : rows - 1 - j) * columns];
        const std::int8_t* previous = j > 0 ? row - step * columns : row;
        for (int i = 0; i < columns; ++i) {
            const int x = step > 0 ? i : columns - 1 - i;
            const int behind = i > 0 ? x - step : x, ahead = i + 1 < columns ? x + step : x;
            const int sign = row[x] < 0 ? -1 : 1;
            const int nearest =
                std::min({sign * row[behind], sign * previous[behind], sign * previous[x], sign * previous[ahead]});
            row[x] = static_cast<std::int8_t>(sign * std::min(sign * row[x], std::max(nearest, 0) + 1));
        }
    }
}

}  // namespace

void PrepareTexture(TextureData& texture, int level) {
    if (texture.ReadyLevels > level) return;
    const std::lock_guard lock(texture.Preparing);
    for (int next = texture.ReadyLevels; next <= level; next = ++texture.ReadyLevels) {
        if (next > 0) {
            Halve(texture.Levels[next - 1], texture.Levels[next]);
        } else if (texture.PaintLater) {
            texture.Levels[0].Resize(texture.Width, texture.Height);
            texture.PaintLater(texture.Levels[0].GetView());
            texture.PaintLater = nullptr;
        }
        Finish(texture.Levels[next]);
    }
}

const Silhouette* FindSilhouette(const TextureLevel& level, int pixelCount) {
    Silhouette& shape = level.Shape;
    if (shape.Ready) return &shape;
    // Only the thread that takes the count past zero traces it. The others do without until it is ready.
    const std::int64_t before = shape.PixelsUntilWorthwhile.fetch_sub(pixelCount);
    if (before <= 0 || before > pixelCount) return nullptr;
    shape.ClearBorder = MeasureClearBorder(level.GetView());
    ClassifyCells(level, shape);
    LimitReach(shape, 1);
    LimitReach(shape, -1);
    shape.Ready = true;
    return &shape;
}

}  // namespace rostrum
