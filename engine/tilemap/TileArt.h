// What a tile id looks like, and where its pixels go. Cells and objects follow the same rules.
#pragma once

#include <rostrum/image/Texture.h>
#include <rostrum/math/Matrix3x3.h>
#include <rostrum/tilemap/Tileset.h>

#include <span>

namespace rostrum {

/// Without flips.
inline constexpr int MaxTileId = ~flips::All;

/// Which frame of an animation shows when.
class TileClock {
public:
    explicit TileClock(std::span<const TileFrame> frames);

    /// Time starts at 0. A frame gives way only when the time exceeds its end, as in Tiled.
    [[nodiscard]] std::size_t GetFrameAt(double seconds) const;
    /// The time from `seconds` to the next frame; infinity if there is none.
    [[nodiscard]] double GetStillSeconds(double seconds) const;

private:
    /// The last whole millisecond that has passed, counted within one round of the frames. -1 at the very start.
    [[nodiscard]] std::int64_t GetElapsed(double seconds) const;

    std::vector<std::int64_t> m_ends;  ///< In milliseconds.
    bool m_loops = true;
};

/// The pixels of one tile, without its flips.
struct TileArt {
    /// Throws an Error if the tile, or a frame of its animation, does not exist.
    TileArt(std::span<const Tileset> tilesets, TileId tile);

    std::size_t TilesetIndex = 0;
    Vector2D Size;                   ///< The tile's own. Every frame is stretched to it.
    std::vector<TileSource> Frames;  ///< One, unless it is animated.
    TileClock Clock{{}};
};

/// Throws an Error unless `part` has pixels, and lies inside the `picture` of the tile with that number.
void CheckTilePart(int number, const Image& picture, Region part);

/// The tileset with the highest first id that is not above `tile`, if it has that tile.
[[nodiscard]] const Tileset* FindTilesetOf(std::span<const Tileset> tilesets, TileId tile);
[[nodiscard]] inline int GetTileNumber(const Tileset& tileset, TileId tile) {
    return static_cast<int>((tile & ~flips::All) - tileset.FirstId);
}

/// Places a frame, centred as for Canvas::DrawImage, in a box of `size` whose bottom left corner is the origin.
[[nodiscard]] Matrix3x3 PlaceTile(const Tileset& tileset, TileId tile, Region frame, Vector2D size, bool hexagonal);

/// Copies a frame's pixels to a target of the same size.
void CopyTilePixels(const TileSource& pixels, PixelView target);

/// A texture that costs nothing until it is drawn.
[[nodiscard]] Texture MakeTileTexture(const TileSource& pixels);
/// About how much memory a texture takes once it has been drawn, with its mip levels.
[[nodiscard]] std::size_t MeasureTexture(const Texture& texture);

/// Tells sources apart, for as long as their pictures live.
using TileSourceKey = std::tuple<const Image*, int, int, int, int>;
[[nodiscard]] TileSourceKey GetKey(const TileSource& pixels);

}  // namespace rostrum
