// Tile layers that follow each other and move together make one picture. At each level it is cut into chunks of
// 256 x 256 texels, which are made when they first come into view and painted by the renderer's threads.
//
// A chunk is usually one quad: a square with a texture that is a texel larger all round, for the filter to read. It is
// several if the map's edge cuts it (MapEdge.h), or if it is mostly clear, so that memory goes only where tiles are:
//
//     +-----------+      +------+----+      +-----------+
//     |###########|      |######|    |      | [#]       |
//     |###########|      |######|    |      |      [##] |
//     +-----------+      +------+----+      +-----------+
#pragma once

#include <rostrum/image/Texture.h>

#include "tilemap/draw/MapEdge.h"
#include "tilemap/draw/Overview.h"

namespace rostrum {

/// The cells of all layers.
struct MapCells {
    explicit MapCells(const MapGrid& grid) : Layout(grid), Palette(Layout) {}

    /// The whole grid, or on an infinite map the box round its tiles.
    [[nodiscard]] GridBox GetBox();

    Lattice Layout;
    TilePalette Palette;
    std::vector<CellStore> Layers;  ///< By layer index.
};

/// A tile layer as it goes into a picture.
struct MergedLayer {
    int Index = 0;
    Color Tint;
    BlendMode Blend = BlendMode::Over;
    RowOffsets Offsets;
    Ply Part;
    bool AsBacking = false;  ///< The same for all of a picture's layers; see Backing.h.

    friend bool operator==(const MergedLayer&, const MergedLayer&) = default;
};

/// A textured rectangle. Its boxes are in texels, with +Y down.
struct ChunkQuad {
    enum class Role : std::uint8_t {
        Tiles,
        Underlay,  ///< See MapEdge.h.
        Backing,   ///< See Backing.h.
        Fringe,    ///< The opaque texels along a cut edge, which smooth it when it is turned. Its area is a line.
    };

    Role Kind;
    Rect Area;
    /// For an island that goes on in the next chunk: all the part of the chunk that it lies in. Otherwise Area.
    /// Turned rectangles meet exactly only if they share their corners.
    Rect SeamlessArea;
    GridBox Texels;  ///< Where the texture lies. Beyond it, it is clamped.
    Texture Picture;
};

class MergedLayers {
public:
    static constexpr int ChunkSide = 256;

    MergedLayers(MapCells& cells, std::span<const MergedLayer> layers)
        : m_cells(cells), m_layers(layers.begin(), layers.end()) {}

    [[nodiscard]] TileExtent GetExtent() const;
    /// A box round the chunks that can hold anything.
    [[nodiscard]] GridBox GetChunks(int level) const;
    /// The quads of one chunk, from the back to the front. `edge` is the map's at that level.
    [[nodiscard]] std::span<const ChunkQuad> GetQuads(int level, std::int64_t x, std::int64_t y, const MapEdge& edge);

private:
    friend class ChunkCache;

    /// The overview's pyramids are kept among the chunks, as if at this level.
    static constexpr int PyramidLevel = Lattice::FinestLevel - 1;
    struct Key {
        int Level;
        std::int64_t X;
        std::int64_t Y;

        friend auto operator<=>(const Key&, const Key&) = default;
    };
    /// A chunk, or a pyramid.
    struct Entry {
        std::vector<ChunkQuad> Quads = {};
        std::shared_ptr<OverviewPyramid> Pyramid = {};
        AnimationMask Animations = 0;
        GridBox CellBox = {};  ///< The box whose edge it was made for.
        bool AtEdge = false;
        std::uint64_t LastDraw = 0;

        [[nodiscard]] std::size_t GetBytes() const;
    };
    /// Paints some texels later, on any thread. Empty if they are all clear.
    using Painter = std::function<void(PixelView)>;

    [[nodiscard]] bool IsBacking() const { return m_layers.front().AsBacking; }
    [[nodiscard]] Entry MakeChunk(const Key& key, const MapEdge& edge);
    /// Adds the quads that fill `area` from `texels`.
    void AddQuads(int level, const Rect& area, const GridBox& texels, const MapEdge& edge, Entry& chunk);
    void AddFringes(int level, const Rect& area, const MapEdge& edge, Entry& chunk);

    /// These add to the animations of `chunk`.
    [[nodiscard]] Painter MakePainter(int level, const GridBox& texels, Entry& chunk);
    [[nodiscard]] Painter MakePainter(Composition source, Entry& chunk);
    [[nodiscard]] Painter MakeOverviewPainter(int level, const GridBox& texels, Entry& chunk);
    [[nodiscard]] const Entry& GetPyramid(std::int64_t x, std::int64_t y);
    [[nodiscard]] Composition Compose(int level, const GridBox& texels) const;

    [[nodiscard]] bool Holds(int layer) const { return std::ranges::count(m_layers, layer, &MergedLayer::Index) > 0; }
    /// Drops what shows these slots of one layer.
    void Forget(int layer, const GridBox& slots);

    MapCells& m_cells;
    std::vector<MergedLayer> m_layers;
    std::map<Key, Entry> m_entries;
    std::uint64_t m_draw = 0;
    bool m_grown = false;
};

}  // namespace rostrum
