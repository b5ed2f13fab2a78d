#include "render/bin/TriangleBins.h"

#include <numeric>
#include <tuple>

namespace rostrum {

void TriangleBins::Prepare(const DrawList& list, const Textures& textures, const TileGrid& grid, Executor& executor) {
    const TriangleDraws& triangles = list.Triangles;
    if (triangles.Commands.empty()) return;
    m_grid = grid;
    FindMaterials(triangles, textures);
    OrderDraws(triangles);
    CutIntoBatches(triangles);
    m_assemblers.resize(executor.GetThreadCount());
    executor.ForEach(static_cast<int>(m_batchStarts.size()) - 1,
                     [&](int batch, int thread) { FillBatch(triangles, batch, m_assemblers[thread]); });
}

void TriangleBins::FindMaterials(const TriangleDraws& triangles, const Textures& textures) {
    m_materials.clear();
    for (const RecordedMaterial& material : triangles.Materials) {
        PreparedTexture* picture = material.Picture ? &textures[*material.Picture] : nullptr;
        m_materials.push_back({picture, material.Sampling, material.Beyond, material.Flat});
    }
}

void TriangleBins::OrderDraws(const TriangleDraws& triangles) {
    m_order.clear();
    for (std::uint32_t number = 0; number < triangles.Commands.size(); ++number) {
        const TriangleCommand& owner = triangles.Commands[number];
        const auto isSolid = [&](const TriangleDraw& draw) {
            PreparedTexture* picture = m_materials[owner.FirstMaterial + draw.Settings.Material].Picture;
            return owner.OpaqueOccludes && draw.Set->Opaque && draw.Settings.Tint >> 24 == 255 &&
                   (picture == nullptr || picture->GetLevel({}).Opaque);
        };
        const auto addAll = [&](bool solid) {
            for (std::uint32_t draw = owner.FirstDraw; draw < owner.EndDraw; ++draw)
                if (isSolid(triangles.Draws[draw]) == solid) m_order.push_back({draw, number, solid, 0});
        };
        addAll(true);
        const std::size_t solidEnd = m_order.size();
        addAll(false);
        std::ranges::sort(std::span(m_order).subspan(solidEnd), {}, [&](const OrderedDraw& draw) {
            return std::tuple(-triangles.Draws[draw.Draw].Distance, draw.Draw);
        });
    }
}

void TriangleBins::CutIntoBatches(const TriangleDraws& triangles) {
    // Cost is counted in indices. A batch must be worth waking a thread for, and there are never many.
    constexpr std::size_t DrawCost = 64;
    constexpr std::size_t LeastBatchCost = 16384;
    constexpr std::size_t MostBatches = 64;
    const auto getCost = [&](const OrderedDraw& draw) {
        return DrawCost + triangles.Draws[draw.Draw].Set->Indices.size();
    };
    const std::size_t total =
        std::transform_reduce(m_order.begin(), m_order.end(), std::size_t{0}, std::plus(), getCost);
    const std::size_t batchCost = std::max(LeastBatchCost, total / MostBatches);
    m_batchStarts.assign(1, 0);
    std::size_t cost = 0;
    for (std::uint32_t draw = 0; draw < m_order.size(); ++draw) {
        cost += getCost(m_order[draw]);
        if (cost < batchCost && draw + 1 < m_order.size()) continue;
        m_batchStarts.push_back(draw + 1);
        cost = 0;
    }
    if (m_batches.size() < m_batchStarts.size() - 1) m_batches.resize(m_batchStarts.size() - 1);
}

void TriangleBins::FillBatch(const TriangleDraws& triangles, int batchIndex, TriangleAssembler& assembler) {
    Batch& batch = m_batches[batchIndex];
    assembler.Start(batch.Vertices);
    for (std::uint32_t i = m_batchStarts[batchIndex]; i < m_batchStarts[batchIndex + 1]; ++i) {
        OrderedDraw& draw = m_order[i];
        draw.FirstVertex = batch.Vertices.Count;
        assembler.Add(triangles.Draws[draw.Draw], triangles.Commands[draw.Owner].Bounds);
    }
    SortByTile(assembler.GetTriangles(), batch);
}

// A counting sort. Summing the counts gives where each tile's triangles end;
// placing them from the last leaves where they start.
void TriangleBins::SortByTile(std::span<const KeptTriangle> triangles, Batch& batch) const {
    const auto forEachTile = [columns = m_grid.Columns](TileBox tiles, const auto& action) {
        if (tiles.GetWidth() == 1 && tiles.GetHeight() == 1) [[likely]]
            return action(tiles.Top * columns + tiles.Left);
        for (int row = tiles.Top; row < tiles.Bottom; ++row)
            for (int column = tiles.Left; column < tiles.Right; ++column) action(row * columns + column);
    };
    std::vector<std::uint32_t>& starts = batch.TileStarts;
    starts.assign(m_grid.GetCount() + 1, 0);
    for (const KeptTriangle& triangle : triangles) forEachTile(triangle.Tiles, [&](int tile) { ++starts[tile]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (batch.Triangles.size() < starts.back()) batch.Triangles.resize(starts.back());
    for (std::size_t i = triangles.size(); i-- > 0;)
        forEachTile(triangles[i].Tiles, [&](int tile) { batch.Triangles[--starts[tile]] = triangles[i].Triangle; });
}

/// Calls `action` with the triangles that some draws have on a tile, in order.
template <class Action>
void TriangleBins::ForEachList(int tile, std::uint32_t firstDraw, std::uint32_t endDraw, const Action& action) const {
    auto index = std::ranges::upper_bound(m_batchStarts, firstDraw) - m_batchStarts.begin() - 1;
    for (; firstDraw < endDraw; ++index, firstDraw = m_batchStarts[index]) {
        const Batch& batch = m_batches[index];
        const ScreenTriangle* first = batch.Triangles.data() + batch.TileStarts[tile];
        const ScreenTriangle* end = batch.Triangles.data() + batch.TileStarts[tile + 1];
        const auto findStart = [&](std::uint32_t draw) {
            return std::partition_point(first, end, [&](const ScreenTriangle& triangle) {
                return triangle.Corners[0] < m_order[draw].FirstVertex;
            });
        };
        if (firstDraw > m_batchStarts[index]) first = findStart(firstDraw);
        if (endDraw < m_batchStarts[index + 1]) end = findStart(endDraw);
        if (first != end)
            action(TriangleList{batch.Vertices.Positions.data(), batch.Vertices.Attributes.data(), {first, end}});
    }
}

void TriangleBins::Paint(const DrawList& list, const Command& command, std::span<const PaintPass> passes,
                         TriangleTile& tile) const {
    const TriangleCommand& owner = list.Triangles.Commands[command.Geometry];
    const auto draws = std::span(m_order).subspan(owner.FirstDraw, owner.EndDraw - owner.FirstDraw);
    const auto solidEnd = static_cast<std::uint32_t>(
        owner.FirstDraw + (std::ranges::partition_point(draws, &OrderedDraw::Solid) - draws.begin()));
    const int number = tile.Top / TileHeight * m_grid.Columns + tile.Left / TileWidth;
    tile.Mode = command.Blend;
    tile.Materials = m_materials.data() + owner.FirstMaterial;

    bool started = false;
    const auto draw = [&](void (*kernel)(TriangleTile&, const TriangleList&), std::uint32_t first, std::uint32_t end) {
        ForEachList(number, first, end, [&](const TriangleList& triangles) {
            if (!started) StartTriangles(tile, passes);
            started = true;
            kernel(tile, triangles);
        });
    };
    draw(StoreSolidTriangles, owner.FirstDraw, solidEnd);
    if (started) ShadeSolidTriangles(tile);
    if (owner.Space == TriangleSpace::Flat) return draw(BlendTriangles, solidEnd, owner.EndDraw);
    draw(SortTriangles, solidEnd, owner.EndDraw);
    if (started && solidEnd < owner.EndDraw) BlendSortedTriangles(tile);
}

}  // namespace rostrum
