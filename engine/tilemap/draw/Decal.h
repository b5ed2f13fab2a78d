#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "tilemap/draw/Lattice.h"
#include "tilemap/draw/TileArt.h"

namespace rostrum {

/// A decal's texels at one level.
struct DecalImage {
    GridBox Box;  ///< From the top left corner of the cell.
    std::vector<Pixel> Texels;
    bool Opaque = false;

    [[nodiscard]] const Pixel* GetAt(std::int64_t x, std::int64_t y) const {
        return Texels.data() + (y - Box.Top) * Box.GetWidth() + (x - Box.Left);
    }
};

/// One frame of one tile, flipped, scaled and offset as it lies in a cell, so that drawing it is only copying rows.
class Decal {
public:
    Decal(const Lattice& lattice, const Tileset& tileset, TileId tile, TileSource frame, Vector2D tileSize);

    /// The map pixels that it covers, from the top left corner of the cell.
    [[nodiscard]] const GridBox& GetReach() const { return m_reach; }
    /// Made when first asked for, on any thread. `level` is at most the cell level.
    [[nodiscard]] const DecalImage& GetImage(const Lattice& lattice, int level) const;

private:
    [[nodiscard]] DecalImage Cut() const;

    TileSource m_frame;
    Matrix3x3 m_cellFromFrame;  ///< Both in pixels from the top left, +Y down.
    GridBox m_reach;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<DecalImage>> m_levels;
};

/// The decal that each palette index shows at one moment. It never changes, so any thread may paint from it.
class DecalSet {
public:
    struct Level {
        std::vector<const DecalImage*> Images;  ///< By palette index; null for the empty cell.
        /// Where a cell is only a few texels: the part of every decal that lies in its cell, by row, index and column.
        std::vector<Pixel> CellTexels;
    };
    static constexpr int MaxCellTexelsAcross = 4;

    DecalSet(const Lattice& lattice, std::vector<std::shared_ptr<const Decal>> decals);

    [[nodiscard]] const Lattice& GetLattice() const { return m_lattice; }
    [[nodiscard]] const Level& GetLevel(int level) const;

private:
    [[nodiscard]] Level MakeLevel(int level) const;

    Lattice m_lattice;
    std::vector<std::shared_ptr<const Decal>> m_decals;
    mutable std::mutex m_mutex;
    mutable std::vector<Level> m_levels;
};

}  // namespace rostrum
