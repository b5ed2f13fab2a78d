// The first stage of a frame for its triangles: they go through the camera, and each tile gets a list of its own.
#pragma once

#include "render/bin/TriangleAssembler.h"

namespace rostrum {

/// Draws are binned in batches of neighbours, as commands are.
class TriangleBins {
public:
    /// Readies for a frame whose textures are prepared. Each batch is then filled by one call of Fill, on any thread.
    void Start(const DrawList& list);
    [[nodiscard]] int GetBatchCount() const { return static_cast<int>(m_batchStarts.size()) - 1; }
    void Fill(const DrawList& list, int batchIndex, TriangleAssembler& assembler);

    /// Draws what falls on a tile of a command's triangles, within `passes`. `tile` must know its pixels and place.
    void Paint(const DrawList& list, const Command& command, std::span<const PaintPass> passes,
               TriangleTile& tile) const;

private:
    /// A draw, at its place in the order of painting: in each pass the solid ones, then the others from far to near.
    struct Turn {
        std::uint32_t Draw;
        std::uint32_t Pass;
        bool Solid;
        /// In its batch. Later turns have later vertices, which tells their triangles apart.
        std::uint32_t FirstVertex;
    };

    struct alignas(64) Batch {
        ScreenVertices Vertices;
        std::vector<ScreenTriangle> Triangles;  ///< Tile by tile, and in order within each.
        std::vector<std::uint32_t> TileStarts;
    };

    void Order(const TriangleDraws& triangles);
    void SortByTile(std::span<const KeptTriangle> triangles, Batch& batch) const;
    template <class Action>
    void ForEachList(int tile, std::uint32_t firstTurn, std::uint32_t endTurn, const Action& action) const;

    int m_columns = 0;
    int m_tileCount = 0;
    std::vector<Turn> m_turns;
    std::vector<std::uint32_t> m_batchStarts;  ///< In m_turns, with the end as the last.
    std::vector<Batch> m_batches;
};

}  // namespace rostrum
