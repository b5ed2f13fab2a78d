#include "tilemap/TileArt.h"

#include <algorithm>

#include "core/Fail.h"

namespace rostrum {

TileClock::TileClock(std::span<const TileFrame> frames) {
    for (const TileFrame& frame : frames) {
        m_loops = frame.Milliseconds > 0;
        if (!m_loops) break;
        m_ends.push_back((m_ends.empty() ? 0 : m_ends.back()) + frame.Milliseconds);
    }
}

std::int64_t TileClock::GetElapsed(double seconds) const {
    const std::int64_t elapsed = seconds > 0 ? std::llround(std::min(seconds, 1e15) * 1000) - 1 : -1;
    return m_loops ? elapsed % m_ends.back() : elapsed;
}

std::size_t TileClock::GetFrameAt(double seconds) const {
    if (m_ends.empty()) return 0;
    return std::upper_bound(m_ends.begin(), m_ends.end(), GetElapsed(seconds)) - m_ends.begin();
}

double TileClock::GetStillSeconds(double seconds) const {
    const std::size_t frame = GetFrameAt(seconds);
    if (frame == m_ends.size() || (m_loops && m_ends.size() == 1)) return MM::Infinity;
    return static_cast<double>(m_ends[frame] - GetElapsed(seconds)) / 1000;
}

void CheckTilePart(int number, const Image& picture, Region part) {
    const int width = picture.GetWidth();
    const int height = picture.GetHeight();
    if (std::min(part.X, part.Y) < 0 || std::min(part.Width, part.Height) < 1 || part.Width > width - part.X ||
        part.Height > height - part.Y)
        Fail("tile {} is the {} x {} pixels at ({}, {}), but its image is {} x {}; keep the tile inside the image",
             number, part.Width, part.Height, part.X, part.Y, width, height);
}

const Tileset* FindTilesetOf(std::span<const Tileset> tilesets, TileId tile) {
    const auto after = std::upper_bound(tilesets.begin(), tilesets.end(), tile & ~flips::All,
                                        [](TileId id, const Tileset& tileset) { return id < tileset.FirstId; });
    if (after == tilesets.begin()) return nullptr;
    const Tileset& tileset = *(after - 1);
    return tileset.FindPixels(GetTileNumber(tileset, tile)) ? &tileset : nullptr;
}

TileArt::TileArt(std::span<const Tileset> tilesets, TileId tile) {
    const Tileset* tileset = FindTilesetOf(tilesets, tile);
    if (tileset == nullptr)
        Fail("tile {} is in no tileset; erase it, or restore the tileset that had it", tile & ~flips::All);
    const int number = GetTileNumber(*tileset, tile);
    const TileSource own = *tileset->FindPixels(number);
    TilesetIndex = tileset - tilesets.data();
    Size = {own.Part.Width, own.Part.Height};

    const auto details = tileset->Details.find(number);
    if (details == tileset->Details.end() || details->second.Animation.empty()) {
        Frames = {own};
        return;
    }
    Clock = TileClock(details->second.Animation);
    for (const TileFrame& frame : details->second.Animation) {
        std::optional<TileSource> pixels = tileset->FindPixels(frame.Number);
        if (!pixels)
            Fail("tile {} of tileset \"{:.60}\" is animated with tile {}, which does not exist; remove that frame",
                 number, tileset->Name, frame.Number);
        Frames.push_back(std::move(*pixels));
    }
}

Matrix3x3 PlaceTile(const Tileset& tileset, TileId tile, Region frame, Vector2D size, bool hexagonal) {
    Vector2D scale{size.X / frame.Width, size.Y / frame.Height};
    if (tileset.KeepAspect) scale.X = scale.Y = std::min(scale.X, scale.Y);
    const Matrix3x3 stretch = Matrix3x3::Scale(scale);
    const Matrix3x3 mirror =
        Matrix3x3::Scale({(tile & flips::Horizontal) != 0 ? -1 : 1, (tile & flips::Vertical) != 0 ? -1 : 1});
    const bool diagonal = (tile & flips::Diagonal) != 0;
    // The offset is scaled with the tile, but not flipped with it.
    const auto centreIn = [&](Vector2D box) { return Matrix3x3::Translation(box / 2 + stretch * tileset.Offset); };

    if (hexagonal) {
        const int clockwise = (diagonal ? 60 : 0) + ((tile & flips::Turn120) != 0 ? 120 : 0);
        return centreIn(size) * Matrix3x3::Rotation(-clockwise) * mirror * stretch;
    }
    if (!diagonal) return centreIn(size) * mirror * stretch;
    // Swapping right with down, in a world where +Y is up. The box swaps its sides too, and keeps its corner.
    return centreIn({size.Y, size.X}) * mirror * Matrix3x3::FromAxes({0, -1}, {-1, 0}) * stretch;
}

void CopyTilePixels(const TileSource& pixels, PixelView target) {
    for (int y = 0; y < target.Height; ++y)
        std::copy_n(&pixels.Picture->GetRow(pixels.Part.Y + y)[pixels.Part.X], target.Width, target.GetRow(y));
}

Texture MakeTileTexture(const TileSource& pixels) {
    return Texture::Deferred(pixels.Part.Width, pixels.Part.Height,
                             [pixels](PixelView target) { CopyTilePixels(pixels, target); });
}

std::size_t MeasureTexture(const Texture& texture) {
    return sizeof(Pixel) * texture.GetWidth() * texture.GetHeight() * 4 / 3;
}

TileSourceKey GetKey(const TileSource& pixels) {
    return {pixels.Picture.get(), pixels.Part.X, pixels.Part.Y, pixels.Part.Width, pixels.Part.Height};
}

}  // namespace rostrum
