// A tile is flipped, scaled and offset once, into a bitmap that lies as it would in a cell. Drawing it in any number
// of cells is then a blit: copying or blending rows.
//
//     A 16 x 24 tile on a 16 x 16 grid stands on the cell's bottom left corner, so its bitmap's box, counted from the
//     cell's top left corner, is (0, -8) to (16, 16). At level 2 the same bitmap is 4 x 6 texels, from (0, -2).
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "tilemap/Lattice.h"
#include "tilemap/TileArt.h"

namespace rostrum {

/// How far a tile, or any of several, reaches: out from its cell, and into the levels below 0.
struct TileExtent {
    GridBox Pixels = {};  ///< From the top left corner of the cell.
    int FinestLevel = 0;  ///< Below 0 for a tile that is scaled or turned, and so has more detail than map pixels hold.

    void Include(const TileExtent& other) {
        Pixels = Unite(Pixels, other.Pixels);
        FinestLevel = std::min(FinestLevel, other.FinestLevel);
    }
    friend bool operator==(const TileExtent&, const TileExtent&) = default;
};

/// A sprite's texels at one level.
struct TileBitmap {
    GridBox Box = {};  ///< From the top left corner of the cell.
    std::vector<Pixel> Texels = {};
    bool Opaque = false;
    bool HidesContrast = false;  ///< The pixels under a texel differ much from their mean.

    [[nodiscard]] const Pixel* GetAt(std::int64_t x, std::int64_t y) const {
        return Texels.data() + (y - Box.Top) * Box.GetWidth() + (x - Box.Left);
    }
    [[nodiscard]] PixelView GetView() {
        return {Texels.data(), static_cast<int>(Box.GetWidth()), static_cast<int>(Box.GetHeight()),
                static_cast<std::ptrdiff_t>(Box.GetWidth() * sizeof(Pixel))};
    }
};

[[nodiscard]] bool IsAllOpaque(std::span<const Pixel> texels);

/// One frame of one tile, as it lies in a cell.
class TileSprite {
public:
    TileSprite(const Lattice& lattice, const Tileset& tileset, TileId tile, TileSource frame, Vector2D tileSize);

    [[nodiscard]] const TileExtent& GetExtent() const { return m_extent; }
    /// The bitmap at a level from 0 to the cell level. It is made when first asked for, on any thread.
    [[nodiscard]] const TileBitmap& GetBitmap(const Lattice& lattice, int level) const;
    /// Makes the part `box` of the bitmap at level 0 or below. Each texel is the frame's pixel under its centre.
    [[nodiscard]] TileBitmap Sample(const GridBox& box, int level) const;

private:
    TileSource m_frame;
    Matrix3x3 m_cellFromFrame;  ///< Both in pixels from the top left, +Y down.
    GridBox m_box = {};         ///< Of the bitmap at level 0.
    TileExtent m_extent;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<TileBitmap>> m_levels;
};

/// The sprite that each palette index shows at one moment. It never changes, so any thread may paint from it.
class SpriteTable {
public:
    struct Level {
        std::vector<const TileBitmap*> Bitmaps;  ///< By palette index; null for the empty cell.
        bool AnyOpaqueHidesContrast = false;
        /// Where a cell is only a few texels: the part of every bitmap that lies in its cell, by row, index and column.
        std::vector<Pixel> CellTexels;
    };
    static constexpr int MaxCellTexelsAcross = 4;

    SpriteTable(const Lattice& lattice, std::vector<std::shared_ptr<const TileSprite>> sprites);

    [[nodiscard]] const Lattice& GetLattice() const { return m_lattice; }
    [[nodiscard]] const TileSprite& operator[](std::size_t index) const { return *m_sprites[index]; }
    /// `level` is from 0 to the cell level.
    [[nodiscard]] const Level& GetLevel(int level) const;

private:
    [[nodiscard]] Level MakeLevel(int level) const;

    Lattice m_lattice;
    std::vector<std::shared_ptr<const TileSprite>> m_sprites;
    mutable std::mutex m_mutex;
    mutable std::vector<Level> m_levels;
};

}  // namespace rostrum
