#include "render/bin/TriangleBins.h"

#include <numeric>
#include <tuple>
#include <utility>

namespace rostrum {

void TriangleBins::Start(const DrawList& list) {
    m_columns = (list.Width - 1) / TileWidth + 1;
    m_tileCount = m_columns * ((list.Height - 1) / TileHeight + 1);
    Order(list.Triangles);

    // A draw costs about as much as so many indices. A batch is worth waking a thread for, and there are never many.
    constexpr std::size_t DrawCost = 64, LeastBatchCost = 16384, MostBatches = 64;
    const auto getCost = [&](const Turn& turn) {
        return DrawCost + list.Triangles.Draws[turn.Draw].Set->Indices.size();
    };
    const std::size_t total =
        std::transform_reduce(m_turns.begin(), m_turns.end(), std::size_t{0}, std::plus(), getCost);
    const std::size_t batchCost = std::max(LeastBatchCost, total / MostBatches);
    m_batchStarts.assign(1, 0);
    std::size_t cost = 0;
    for (std::uint32_t turn = 0; turn < m_turns.size(); ++turn) {
        cost += getCost(m_turns[turn]);
        if (cost < batchCost && turn + 1 < m_turns.size()) continue;
        m_batchStarts.push_back(turn + 1);
        cost = 0;
    }
    if (std::ssize(m_batches) < GetBatchCount()) m_batches.resize(GetBatchCount());
}

void TriangleBins::Order(const TriangleDraws& triangles) {
    m_turns.clear();
    for (std::uint32_t number = 0; number < triangles.Passes.size(); ++number) {
        const TrianglePass& pass = triangles.Passes[number];
        const auto isSolid = [&](const TriangleDraw& draw) {
            const TextureData* picture = triangles.Surfaces[pass.FirstSurface + draw.Settings.Surface].Picture;
            return pass.OpaqueHides && draw.Set->Opaque && draw.Settings.Tint >> 24 == 255 &&
                   (picture == nullptr || picture->Levels[0].Opaque);
        };
        const auto addAll = [&](bool solid) {
            for (std::uint32_t draw = pass.FirstDraw; draw < pass.EndDraw; ++draw)
                if (isSolid(triangles.Draws[draw]) == solid) m_turns.push_back({draw, number, solid, 0});
        };
        addAll(true);
        const std::size_t solidEnd = m_turns.size();
        addAll(false);
        std::ranges::sort(std::span(m_turns).subspan(solidEnd), {}, [&](const Turn& turn) {
            return std::tuple(-triangles.Draws[turn.Draw].Distance, turn.Draw);
        });
    }
}

void TriangleBins::Fill(const DrawList& list, int batchIndex, TriangleAssembler& assembler) {
    Batch& batch = m_batches[batchIndex];
    assembler.Start(batch.Vertices);
    for (std::uint32_t i = m_batchStarts[batchIndex]; i < m_batchStarts[batchIndex + 1]; ++i) {
        Turn& turn = m_turns[i];
        turn.FirstVertex = batch.Vertices.Count;
        assembler.Add(list.Triangles.Draws[turn.Draw], list.Triangles.Passes[turn.Pass].Bounds);
    }
    SortByTile(assembler.GetTriangles(), batch);
}

// A counting sort. Summing the counts gives where each tile's triangles end;
// placing them from the last leaves where they start.
void TriangleBins::SortByTile(std::span<const KeptTriangle> triangles, Batch& batch) const {
    const auto forEachTile = [columns = m_columns](TileRange tiles, const auto& action) {
        if (tiles.Left == tiles.Right && tiles.Top == tiles.Bottom) [[likely]]
            return action(tiles.Top * columns + tiles.Left);
        for (int row = tiles.Top; row <= tiles.Bottom; ++row)
            for (int column = tiles.Left; column <= tiles.Right; ++column) action(row * columns + column);
    };
    std::vector<std::uint32_t>& starts = batch.TileStarts;
    starts.assign(m_tileCount + 1, 0);
    for (const KeptTriangle& triangle : triangles) forEachTile(triangle.Tiles, [&](int tile) { ++starts[tile]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (batch.Triangles.size() < starts.back()) batch.Triangles.resize(starts.back());
    for (std::size_t i = triangles.size(); i-- > 0;)
        forEachTile(triangles[i].Tiles, [&](int tile) { batch.Triangles[--starts[tile]] = triangles[i].Triangle; });
}

/// Calls `action` with the triangles that some turns have on a tile, in order.
template <class Action>
void TriangleBins::ForEachList(int tile, std::uint32_t firstTurn, std::uint32_t endTurn, const Action& action) const {
    auto index = std::ranges::upper_bound(m_batchStarts, firstTurn) - m_batchStarts.begin() - 1;
    for (; firstTurn < endTurn; firstTurn = m_batchStarts[++index]) {
        const Batch& batch = m_batches[index];
        const ScreenTriangle* first = batch.Triangles.data() + batch.TileStarts[tile];
        const ScreenTriangle* end = batch.Triangles.data() + batch.TileStarts[tile + 1];
        const auto findStart = [&](std::uint32_t turn) {
            return std::partition_point(first, end, [&](const ScreenTriangle& triangle) {
                return triangle.Corners[0] < m_turns[turn].FirstVertex;
            });
        };
        if (firstTurn > m_batchStarts[index]) first = findStart(firstTurn);
        if (endTurn < m_batchStarts[index + 1]) end = findStart(endTurn);
        if (first != end) action(TriangleList{batch.Vertices.Places.data(), batch.Vertices.Looks.data(), {first, end}});
    }
}

void TriangleBins::Paint(const DrawList& list, const Command& command, std::span<const PaintPass> passes,
                         TriangleTile& tile) const {
    const TrianglePass& pass = list.Triangles.Passes[command.Geometry];
    const auto turns = std::span(m_turns).subspan(pass.FirstDraw, pass.EndDraw - pass.FirstDraw);
    const auto solidEnd = static_cast<std::uint32_t>(
        pass.FirstDraw + (std::ranges::partition_point(turns, &Turn::Solid) - turns.begin()));
    const int number = tile.Top / TileHeight * m_columns + tile.Left / TileWidth;
    tile.Mode = command.Blend;
    tile.Surfaces = list.Triangles.Surfaces.data() + pass.FirstSurface;

    bool started = false;
    const auto draw = [&](void (*kernel)(TriangleTile&, const TriangleList&), std::uint32_t first, std::uint32_t end) {
        ForEachList(number, first, end, [&](const TriangleList& triangles) {
            if (!std::exchange(started, true)) StartTriangles(tile, passes);
            kernel(tile, triangles);
        });
    };
    draw(StoreSolidTriangles, pass.FirstDraw, solidEnd);
    if (started) ShadeSolidTriangles(tile);
    draw(BlendTriangles, solidEnd, pass.EndDraw);
}

}  // namespace rostrum
