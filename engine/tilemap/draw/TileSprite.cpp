#include "tilemap/draw/TileSprite.h"

#include "core/Assert.h"
#include "tilemap/draw/BoxFilter.h"

namespace rostrum {
namespace {

/// The coarsest level that holds all of a frame that is placed so: where each of its pixels is whole texels, or else,
/// as for a turn of 60 degrees, at least four.
int FindFinestLevel(const Matrix3x3& cellFromFrame) {
    const auto isWhole = [](Vector2D axis) { return axis == Vector2D{std::round(axis.X), std::round(axis.Y)}; };
    int level = 0;
    for (; level > Lattice::FinestLevel; --level) {
        const Vector2D across = std::ldexp(1.0, -level) * cellFromFrame.GetXAxis();
        const Vector2D down = std::ldexp(1.0, -level) * cellFromFrame.GetYAxis();
        if ((isWhole(across) && isWhole(down)) || std::min(across.Length(), down.Length()) > 3.99) break;
    }
    return level;
}

double GetMeanSquare(std::span<const Pixel> texels, int shift) {
    std::uint64_t sum = 0;
    for (const Pixel texel : texels) sum += std::uint64_t{texel >> shift & 255} * (texel >> shift & 255);
    return static_cast<double>(sum) / static_cast<double>(texels.size());
}

// Whatever covers a part of a texel takes away that part's colour, not the mean. The two differ, over the whole texel,
// by at most half the pixels' standard deviation. So up to a deviation of 16 the mean will do, within 8 of 255.
// The variance inside texels is the mean square of the pixels less that of the texels.
bool HidesContrast(const TileBitmap& full, const TileBitmap& shrunk) {
    constexpr double mostDeviation = 16;
    return std::ranges::any_of(std::array{0, 8, 16}, [&](int shift) {
        return GetMeanSquare(full.Texels, shift) - GetMeanSquare(shrunk.Texels, shift) > mostDeviation * mostDeviation;
    });
}

TileBitmap ShrinkBitmap(const TileBitmap& full, const Lattice& lattice, int level) {
    if (full.Box.IsEmpty()) return {};
    const LatticeAxis axisX = lattice.GetAxisX(level);
    const LatticeAxis axisY = lattice.GetAxisY(level);
    TileBitmap shrunk{PixelsToTexels(axisX, axisY, full.Box)};
    shrunk.Texels.resize(shrunk.Box.GetWidth() * shrunk.Box.GetHeight());
    BoxFilter filter;
    filter.Start(axisX, axisY, shrunk.Box);
    filter.Add(full.Box, full.Texels);
    filter.Finish(shrunk.GetView());
    shrunk.Opaque = full.Opaque && IsAllOpaque(shrunk.Texels);
    shrunk.HidesContrast = shrunk.Opaque && HidesContrast(full, shrunk);
    return shrunk;
}

}  // namespace

bool IsAllOpaque(std::span<const Pixel> texels) {
    Pixel common = 0xFF000000;
    for (const Pixel texel : texels) common &= texel;
    return common == 0xFF000000;
}

TileSprite::TileSprite(const Lattice& lattice, const Tileset& tileset, TileId tile, TileSource frame, Vector2D tileSize)
    : m_frame(std::move(frame)) {
    const MapGrid& grid = lattice.GetGrid();
    const Vector2D size = tileset.FitToCell ? Vector2D{grid.CellWidth, grid.CellHeight} : tileSize;
    const Vector2D frameSize{m_frame.Part.Width, m_frame.Part.Height};
    m_cellFromFrame = Matrix3x3::FromAxes({1, 0}, {0, -1}, {0, lattice.GetCellBox().Bottom}) *
                      PlaceTile(tileset, tile, m_frame.Part, size, grid.Orientation == MapOrientation::Hexagonal) *
                      Matrix3x3::FromAxes({1, 0}, {0, -1}, {-frameSize.X / 2, frameSize.Y / 2});
    // It covers the pixels whose centres it holds.
    const Rect bounds = Rect{{}, frameSize}.Transformed(m_cellFromFrame);
    const auto round = [](double value) { return static_cast<std::int64_t>(std::floor(value + 0.5)); };
    m_box = {round(bounds.Min.X), round(bounds.Min.Y), round(bounds.Max.X), round(bounds.Max.Y)};
    // Rounding a cell to whole pixels, and then its row's offset, may each move it by one.
    m_extent = {lattice.HasHalfPixelSteps() ? m_box.Grown(2) : m_box, FindFinestLevel(m_cellFromFrame)};
}

TileBitmap TileSprite::Sample(const GridBox& box, int level) const {
    ROSTRUM_ASSERT(level <= 0);
    if (box.IsEmpty()) return {};
    TileBitmap bitmap{box, std::vector<Pixel>(box.GetWidth() * box.GetHeight())};
    if (level == 0 && box == m_box && m_cellFromFrame == Matrix3x3::Translation({box.Left, box.Top})) {
        CopyTilePixels(m_frame, bitmap.GetView());
    } else {
        const Region& part = m_frame.Part;
        const Matrix3x3 frameFromTexel =
            m_cellFromFrame.Inverse().value_or(Matrix3x3{}) * Matrix3x3::Scale(std::ldexp(1.0, level));
        constexpr double centre = 0.5 + 1e-6;  // a centre that lies exactly on an edge goes the same way in every row
        Pixel* texel = bitmap.Texels.data();
        for (std::int64_t y = box.Top; y < box.Bottom; ++y)
            for (std::int64_t x = box.Left; x < box.Right; ++x, ++texel) {
                const Vector2D at = frameFromTexel * (Vector2D{x, y} + Vector2D{centre, centre});
                if (at.X >= 0 && at.X < part.Width && at.Y >= 0 && at.Y < part.Height)
                    *texel = m_frame.Picture->GetRow(part.Y + static_cast<int>(at.Y))[part.X + static_cast<int>(at.X)];
            }
    }
    bitmap.Opaque = IsAllOpaque(bitmap.Texels);
    return bitmap;
}

const TileBitmap& TileSprite::GetBitmap(const Lattice& lattice, int level) const {
    ROSTRUM_ASSERT(level >= 0 && level <= lattice.GetCellLevel());
    const std::scoped_lock lock(m_mutex);
    m_levels.resize(lattice.GetCellLevel() + 1);
    if (!m_levels[0]) m_levels[0] = std::make_unique<TileBitmap>(Sample(m_box, 0));
    if (!m_levels[level]) m_levels[level] = std::make_unique<TileBitmap>(ShrinkBitmap(*m_levels[0], lattice, level));
    return *m_levels[level];
}

SpriteTable::SpriteTable(const Lattice& lattice, std::vector<std::shared_ptr<const TileSprite>> sprites)
    : m_lattice(lattice), m_sprites(std::move(sprites)), m_levels(lattice.GetCellLevel() + 1) {}

const SpriteTable::Level& SpriteTable::GetLevel(int level) const {
    ROSTRUM_ASSERT(level >= 0 && level < std::ssize(m_levels));
    const std::scoped_lock lock(m_mutex);
    if (m_levels[level].Bitmaps.empty()) m_levels[level] = MakeLevel(level);
    return m_levels[level];
}

SpriteTable::Level SpriteTable::MakeLevel(int level) const {
    Level made;
    made.Bitmaps.push_back(nullptr);
    for (const auto& sprite : std::span(m_sprites).subspan(1)) {
        made.Bitmaps.push_back(&sprite->GetBitmap(m_lattice, level));
        made.AnyOpaqueHidesContrast |= made.Bitmaps.back()->HidesContrast;
    }

    const GridBox cell = m_lattice.PixelsToTexels(m_lattice.GetCellBox(), level);
    const bool tinyCells = cell.Right <= MaxCellTexelsAcross && cell.Bottom <= std::int64_t{4} * MaxCellTexelsAcross;
    if (m_lattice.HasShiftedRows() || !tinyCells) return made;
    const std::size_t count = m_sprites.size();
    made.CellTexels.resize(cell.Bottom * count * cell.Right);
    for (std::size_t index = 1; index < count; ++index) {
        const TileBitmap& bitmap = *made.Bitmaps[index];
        const GridBox inside = bitmap.Box.Intersection(cell);
        for (std::int64_t y = inside.Top; y < inside.Bottom; ++y)
            for (std::int64_t x = inside.Left; x < inside.Right; ++x)
                made.CellTexels[(y * count + index) * cell.Right + x] = *bitmap.GetAt(x, y);
    }
    return made;
}

}  // namespace rostrum
