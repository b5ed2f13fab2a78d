#include "tilemap/draw/Decal.h"

#include <array>

namespace rostrum {
namespace {

/// How a pixel is shared between the texel that it starts in and the next. A whole texel weighs axis.HalfPixels.
struct TexelShare {
    std::int64_t Texel;
    std::uint64_t First;
    std::uint64_t Second;
};

TexelShare ShareOut(const LatticeAxis& axis, std::int64_t pixel) {
    const std::int64_t start = pixel * axis.HalfTexels, texel = DivideDown(start, axis.HalfPixels);
    const std::int64_t first = std::min(axis.HalfTexels, (texel + 1) * axis.HalfPixels - start);
    return {texel, static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(axis.HalfTexels - first)};
}

using ChannelSums = std::array<std::uint64_t, 4>;

void AddWeighted(ChannelSums& sums, const ChannelSums& channels, std::uint64_t weight) {
    for (std::size_t channel = 0; channel < 4; ++channel) sums[channel] += channels[channel] * weight;
}

/// Alpha is rounded up, so that tiles which share a texel never add up to less than they cover. The colour is kept.
Pixel Average(const ChannelSums& sums, std::uint64_t weight) {
    if (sums[3] == 0) return 0;
    const std::uint64_t alpha = (sums[3] + weight - 1) / weight;
    const double factor = static_cast<double>(alpha) / static_cast<double>(sums[3]);
    const auto scale = [&](std::size_t channel) {
        return (static_cast<Pixel>(2 * factor * static_cast<double>(sums[channel])) + 1) / 2 << (8 * channel);
    };
    return static_cast<Pixel>(alpha) << 24 | scale(2) | scale(1) | scale(0);
}

/// Each texel is the mean of the pixels under it, weighted by area.
DecalImage ShrinkDecal(const DecalImage& full, const Lattice& lattice, int level) {
    const LatticeAxis axisX = lattice.GetAxisX(level), axisY = lattice.GetAxisY(level);
    DecalImage shrunk{lattice.PixelsToTexels(full.Box, level)};
    const std::int64_t width = shrunk.Box.GetWidth();
    std::vector<TexelShare> columns;
    for (std::int64_t x = full.Box.Left; x < full.Box.Right; ++x) columns.push_back(ShareOut(axisX, x));

    // One spare column and row take the empty second share of the last pixel.
    std::vector<ChannelSums> row(width + 1), sums(width * (shrunk.Box.GetHeight() + 1));
    for (std::int64_t y = full.Box.Top; y < full.Box.Bottom; ++y) {
        std::fill(row.begin(), row.end(), ChannelSums{});
        const Pixel* pixel = full.GetAt(full.Box.Left, y);
        for (const TexelShare& column : columns) {
            const ChannelSums channels{*pixel & 255, *pixel >> 8 & 255, *pixel >> 16 & 255, *pixel >> 24};
            AddWeighted(row[column.Texel - shrunk.Box.Left], channels, column.First);
            if (column.Second != 0) AddWeighted(row[column.Texel - shrunk.Box.Left + 1], channels, column.Second);
            ++pixel;
        }
        const TexelShare share = ShareOut(axisY, y);
        for (std::int64_t x = 0, start = (share.Texel - shrunk.Box.Top) * width; x < width; ++x) {
            AddWeighted(sums[start + x], row[x], share.First);
            if (share.Second != 0) AddWeighted(sums[start + width + x], row[x], share.Second);
        }
    }
    shrunk.Texels.resize(width * shrunk.Box.GetHeight());
    for (std::size_t i = 0; i < shrunk.Texels.size(); ++i)
        shrunk.Texels[i] = Average(sums[i], axisX.HalfPixels * axisY.HalfPixels);
    return shrunk;
}

bool IsAllOpaque(std::span<const Pixel> texels) {
    Pixel common = 0xFF000000;
    for (const Pixel texel : texels) common &= texel;
    return common == 0xFF000000;
}

}  // namespace

Decal::Decal(const Lattice& lattice, const Tileset& tileset, TileId tile, TileSource frame, Vector2D tileSize)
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
    m_reach = {round(bounds.Min.X), round(bounds.Min.Y), round(bounds.Max.X), round(bounds.Max.Y)};
}

DecalImage Decal::Cut() const {
    if (m_reach.IsEmpty()) return {};
    const int width = static_cast<int>(m_reach.GetWidth()), height = static_cast<int>(m_reach.GetHeight());
    DecalImage image{m_reach, std::vector<Pixel>(static_cast<std::size_t>(width) * height)};
    const Region& part = m_frame.Part;
    if (m_cellFromFrame == Matrix3x3::Translation({m_reach.Left, m_reach.Top})) {
        CopyTilePixels(m_frame, {image.Texels.data(), width, height, width * std::ptrdiff_t{sizeof(Pixel)}});
        return image;
    }
    const Matrix3x3 frameFromCell = m_cellFromFrame.Inverse().value_or(Matrix3x3{});
    constexpr double centre = 0.5 + 1e-6;  // a centre that lies exactly on an edge goes the same way in every row
    Pixel* texel = image.Texels.data();
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x, ++texel) {
            const Vector2D at =
                frameFromCell * (Vector2D{m_reach.Left + x, m_reach.Top + y} + Vector2D{centre, centre});
            if (at.X >= 0 && at.X < part.Width && at.Y >= 0 && at.Y < part.Height)
                *texel = m_frame.Picture->GetRow(part.Y + static_cast<int>(at.Y))[part.X + static_cast<int>(at.X)];
        }
    return image;
}

const DecalImage& Decal::GetImage(const Lattice& lattice, int level) const {
    const std::scoped_lock lock(m_mutex);
    m_levels.resize(lattice.GetCellLevel() + 1);
    for (const int needed : {0, level}) {
        if (m_levels[needed]) continue;
        DecalImage image = needed == 0 ? Cut() : ShrinkDecal(*m_levels[0], lattice, needed);
        image.Opaque = IsAllOpaque(image.Texels);
        m_levels[needed] = std::make_unique<DecalImage>(std::move(image));
    }
    return *m_levels[level];
}

DecalSet::DecalSet(const Lattice& lattice, std::vector<std::shared_ptr<const Decal>> decals)
    : m_lattice(lattice), m_decals(std::move(decals)), m_levels(lattice.GetCellLevel() + 1) {}

const DecalSet::Level& DecalSet::GetLevel(int level) const {
    const std::scoped_lock lock(m_mutex);
    if (m_levels[level].Images.empty()) m_levels[level] = MakeLevel(level);
    return m_levels[level];
}

DecalSet::Level DecalSet::MakeLevel(int level) const {
    Level made;
    for (const auto& decal : m_decals) made.Images.push_back(decal ? &decal->GetImage(m_lattice, level) : nullptr);

    const GridBox cell = m_lattice.PixelsToTexels(m_lattice.GetCellBox(), level);
    if (m_lattice.IsBricked() || cell.Right > MaxCellTexelsAcross || cell.Bottom > 4 * MaxCellTexelsAcross) return made;
    const std::size_t count = m_decals.size();
    made.CellTexels.resize(cell.Bottom * count * cell.Right);
    for (std::size_t index = 1; index < count; ++index) {
        const DecalImage& image = *made.Images[index];
        const GridBox inside = image.Box.Intersection(cell);
        for (std::int64_t y = inside.Top; y < inside.Bottom; ++y)
            for (std::int64_t x = inside.Left; x < inside.Right; ++x)
                made.CellTexels[(y * count + index) * cell.Right + x] = *image.GetAt(x, y);
    }
    return made;
}

}  // namespace rostrum
