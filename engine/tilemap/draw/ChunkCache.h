#pragma once

#include <rostrum/image/Texture.h>

#include <list>

#include "tilemap/draw/Overview.h"

namespace rostrum {

/// A tile layer as it goes into a picture.
struct TintedLayer {
    int Index = 0;
    Color Tint;
    RowNudges Nudges;

    friend bool operator==(const TintedLayer&, const TintedLayer&) = default;
};

/// The cells of all layers.
struct MapCells {
    explicit MapCells(const MapGrid& grid) : Layout(grid), Palette(Layout) {}

    Lattice Layout;
    TilePalette Palette;
    std::vector<CellStore> Layers;  ///< By layer index.
};

/// The picture that some tile layers make together, cut at each level into chunks that are made as they are needed.
class LayerPicture {
public:
    /// In texels. A chunk's texture has one more on every side, for filters to read.
    static constexpr int ChunkSide = 256;
    /// By this many levels beyond the cell level, any map is a few texels.
    static constexpr int MaxHalvings = 26;

    LayerPicture(MapCells& cells, std::span<const TintedLayer> layers)
        : m_cells(cells), m_layers(layers.begin(), layers.end()) {}

    /// A box round the chunks that can hold anything.
    [[nodiscard]] GridBox GetChunks(int level) const;
    /// An empty texture where there are no tiles.
    [[nodiscard]] const Texture& GetChunk(int level, std::int64_t x, std::int64_t y);

private:
    friend class ChunkCache;

    static constexpr int PageLevel = -1;  ///< Overview pages are kept among the chunks, as if at this level.
    struct Key {
        int Level;
        std::int64_t X;
        std::int64_t Y;

        friend auto operator<=>(const Key&, const Key&) = default;
    };
    struct Piece {
        Texture Chunk = {};
        std::shared_ptr<OverviewPage> Page = {};
        AnimationMask Animations = 0;
        std::uint64_t LastDraw = 0;

        [[nodiscard]] std::size_t GetBytes() const;
    };

    [[nodiscard]] const Piece& GetPiece(const Key& key);
    [[nodiscard]] Piece MakePiece(const Key& key);
    [[nodiscard]] Piece MakeOverviewChunk(int level, const GridBox& texels);
    [[nodiscard]] Composition Compose(int level, const GridBox& texels) const;
    void Forget(int layer, const GridBox& slots);

    MapCells& m_cells;
    std::vector<TintedLayer> m_layers;
    std::map<Key, Piece> m_pieces;
    std::uint64_t m_draw = 0;
    bool m_grown = false;
};

/// The pictures that were drawn lately. A picture is known by its layers and their tints, so changing those finds
/// another one, and only cells and animations make pieces stale.
class ChunkCache {
public:
    [[nodiscard]] LayerPicture& GetPicture(MapCells& cells, std::span<const TintedLayer> layers);

    /// Drops the pieces that these slots, or these animations, show in.
    void Forget(int layer, const GridBox& slots);
    void Forget(AnimationMask animations);
    /// Drops the pieces that have gone unused for longest, until the rest fit.
    void EndDraw(std::size_t budgetBytes);

private:
    std::list<LayerPicture> m_pictures;
    std::uint64_t m_draw = 0;
};

}  // namespace rostrum
