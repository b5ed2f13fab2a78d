// The last stage of a frame. A tile's steps are painted from back to front, with the bytes of painting everything.
#pragma once

#include "render/tile/FlatTile.h"
#include "render/tile/TilePlanner.h"

namespace rostrum {

/// Paints tiles one after another. It is working memory, one to a thread.
class TilePainter {
public:
    explicit TilePainter(bool occlusion) : m_occlusionOn(occlusion), m_planner(occlusion) {}

    /// Allocates all that Paint needs for a tile of `list` with up to `entryCount` entries.
    void MakeRoom(const DrawList& list, std::size_t entryCount);
    /// `target` is the whole frame.
    void Paint(const DrawList& list, const Bins& bins, int tile, PixelView target);

private:
    /// What a frame, or a group, is painted on.
    struct Layer {
        TilePixels Pixels;
        CoverageMask GivenOut;                      ///< For a tiling.
        std::array<BlockIndex, TileBlocks> Blocks;  ///< Those that go onto the layer below, and how much of each.
        std::array<CoverageBlock, TileBlocks> Amounts;
    };

    void PaintLayer(const TileJob& job, Plan plan, Pixel background);
    void PaintStep(const TileJob& job, const Step& step);
    void PaintGroup(const TileJob& job, Step step, std::span<const PaintPass> passes);
    void PaintTriangles(const TileJob& job, const Step& step, std::span<const PaintPass> passes);

    bool m_occlusionOn;
    Buffer<BinEntry> m_entries;
    std::vector<std::unique_ptr<Layer>> m_layers;
    std::size_t m_layerCount = 0;
    std::unique_ptr<TriangleTile> m_triangles;  ///< Made when first needed.
    TilePlanner m_planner;
    FlatTile m_flat;
};

}  // namespace rostrum
