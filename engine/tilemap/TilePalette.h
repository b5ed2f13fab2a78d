#pragma once

#include <array>
#include <unordered_map>

#include "tilemap/draw/TileSprite.h"

namespace rostrum {

/// What a cell holds: a place in its map's palette. 0 is the empty cell.
using PaletteIndex = std::uint32_t;

/// A set of animations, a bit for each. Past 64 they share bits, which only repaints more than is needed.
using AnimationMask = std::uint64_t;

/// The different tile ids, flips included, that a map's cells have held. Each is checked and prepared only once.
class TilePalette {
public:
    struct Entry {
        TileId Tile = 0;
        std::size_t TilesetIndex = 0;
        TileExtent Extent = {};  ///< Of all its frames.
        AnimationMask Animation = 0;
        std::vector<std::shared_ptr<const TileSprite>> Frames = {};
        TileClock Clock{{}};
        std::size_t Shown = 0;
    };

    explicit TilePalette(const Lattice& lattice) : m_lattice(lattice) {}

    /// Adds the tile if it is new. Throws an Error if it is unknown.
    [[nodiscard]] PaletteIndex GetIndex(std::span<const Tileset> tilesets, TileId tile) {
        Recent& recent = m_recent[(tile ^ tile >> 20) % m_recent.size()];
        if (recent.Tile != tile) recent = {tile, FindOrAdd(tilesets, tile)};
        return recent.Index;
    }
    [[nodiscard]] const Entry& operator[](PaletteIndex index) const { return m_entries[index]; }
    [[nodiscard]] std::size_t GetCount() const { return m_entries.size(); }
    [[nodiscard]] bool HasAnimations() const { return !m_animated.empty(); }
    /// Of all entries together.
    [[nodiscard]] const TileExtent& GetExtent() const { return m_extent; }
    /// The highest tile id in use, without flips.
    [[nodiscard]] TileId GetHighestTile() const { return m_highest; }

    /// About how much memory its sprites take, with their shrunken copies.
    [[nodiscard]] std::size_t GetBytes() const {
        return static_cast<std::size_t>(m_spritePixels * sizeof(Pixel) * 4 / 3);
    }

    /// Returns the animations that now show another frame.
    AnimationMask SetTime(double seconds);
    /// The time from `seconds` until any entry shows another frame.
    [[nodiscard]] double GetStillSeconds(double seconds) const;
    [[nodiscard]] const std::shared_ptr<const SpriteTable>& GetSprites();

private:
    struct Recent {
        TileId Tile = 0;
        PaletteIndex Index = 0;
    };

    [[nodiscard]] PaletteIndex FindOrAdd(std::span<const Tileset> tilesets, TileId tile);

    Lattice m_lattice;
    std::vector<Entry> m_entries{Entry{}};
    std::unordered_map<TileId, PaletteIndex> m_indices;
    std::array<Recent, 4096> m_recent;  ///< In front of m_indices, since loading asks once for every cell.
    std::vector<PaletteIndex> m_animated;
    TileExtent m_extent;
    TileId m_highest = 0;
    double m_spritePixels = 0;
    double m_seconds = 0;
    std::shared_ptr<const SpriteTable> m_sprites;  ///< Null when out of date.
};

}  // namespace rostrum
