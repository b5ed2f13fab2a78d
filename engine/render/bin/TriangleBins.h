// The binning stage for triangles. They go through the camera, and each tile gets a list of those that reach it.
//
// The draws of one command are first put in order: the solid ones, whose order the depth buffer makes harmless, and
// then the others from far to near. Threads take batches of neighbouring draws, as they do of commands.
#pragma once

#include "render/Textures.h"
#include "render/TileGrid.h"
#include "render/bin/TriangleAssembler.h"

namespace rostrum {

class TriangleBins {
public:
    void Prepare(const DrawList& list, const Textures& textures, const TileGrid& grid, Executor& executor);

    /// Draws what falls on a tile of a command's triangles, within `passes`. `tile` must know its pixels and position.
    void Paint(const DrawList& list, const Command& command, std::span<const PaintPass> passes,
               TriangleTile& tile) const;

private:
    /// A draw, at its place in the order of painting.
    struct OrderedDraw {
        std::uint32_t Draw;  ///< In TriangleDraws::Draws.
        std::uint32_t Owner;
        bool Solid;
        /// In its batch. Later draws have later vertices, which tells their triangles apart.
        std::uint32_t FirstVertex;
    };

    struct alignas(64) Batch {
        ScreenVertices Vertices;
        std::vector<ScreenTriangle> Triangles;  ///< Tile by tile, and in order within each.
        std::vector<std::uint32_t> TileStarts;
    };

    void FindMaterials(const TriangleDraws& triangles, const Textures& textures);
    void OrderDraws(const TriangleDraws& triangles);
    void CutIntoBatches(const TriangleDraws& triangles);
    void FillBatch(const TriangleDraws& triangles, int batchIndex, TriangleAssembler& assembler);
    void SortByTile(std::span<const KeptTriangle> triangles, Batch& batch) const;
    template <class Action>
    void ForEachList(int tile, std::uint32_t firstDraw, std::uint32_t endDraw, const Action& action) const;

    TileGrid m_grid;
    std::vector<Material> m_materials;  ///< One for each of TriangleDraws::Materials.
    std::vector<OrderedDraw> m_order;
    std::vector<std::uint32_t> m_batchStarts;  ///< In m_order, with the end as the last.
    std::vector<Batch> m_batches;
    std::vector<TriangleAssembler> m_assemblers;  ///< One for each thread.
};

}  // namespace rostrum
