// Finds the pixels that triangles cover and win. Compiled once for each SIMD target.
#if defined(ROSTRUM_TRIANGLE_COVER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_TRIANGLE_COVER_INL_H
#undef ROSTRUM_TRIANGLE_COVER_INL_H
#else
#define ROSTRUM_TRIANGLE_COVER_INL_H
#endif

#include <hwy/cache_control.h>

#include <utility>

#include "raster/triangles/TriangleSetup-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// Pixels of one block that belong to one triangle of a setup.
struct CoveredBlock {
    BlockIndex Block;
    PixelMask Mask;
    std::int32_t Triangle;
};

HWY_INLINE hn::Mask<decltype(pixels)> GetLanes(PixelMask mask, int part) {
    alignas(64) static constexpr std::uint32_t Bits[] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                         256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return hn::TestBit(hn::Set(pixels, mask), hn::Load(pixels, Bits + part * LaneCount));
}

/// The pixels of a part of a block, counted from a triangle's corner 0.
struct Offsets {
    HWY_INLINE Offsets(const TriangleSetup& setup, int triangle, BlockIndex block, int part)
        : X(GetPixelX(0) + GetBlockStart(GetColumn(block)) - All(setup.OriginX[triangle])),
          Y(GetPixelY(0, part) + GetBlockStart(GetRow(block)) - All(setup.OriginY[triangle])) {}

    Floats X, Y;
};

/// A sliver's slopes are so steep that rounding could carry it far out of its own range.
HWY_INLINE Floats GetDepth(const TriangleSetup& setup, int triangle, Offsets at) {
    const Floats depth = All(setup.Depth[triangle]) + setup.DepthSlopes.Rise(triangle, at.X, at.Y);
    return hn::Min(hn::Max(depth, All(setup.Farthest[triangle])), All(setup.Nearest[triangle]));
}

/// Turns triangles into covered blocks, in order, and hands them to `sink.Take(setup, coveredBlocks)`.
/// Only the pixels that are at least as near as the depth buffer count. If `WritesDepth`, they replace it.
template <bool WritesDepth, class Sink>
class TriangleRasterizer {
public:
    HWY_INLINE TriangleRasterizer(TriangleTile& tile, const Sink& sink) : m_tile(tile), m_sink(sink) {}

    void Find(const TriangleList& list) {
        for (std::size_t done = 0; done < list.Triangles.size(); done += SetupCount) {
            const auto some =
                list.Triangles.subspan(done, std::min<std::size_t>(SetupCount, list.Triangles.size() - done));
            SetUpAll(list, some);
            const auto later = list.Triangles.subspan(done + some.size());
            int queued = 0;
            for (int triangle = 0; triangle < std::ssize(some); ++triangle) {
                if (triangle < std::ssize(later)) Prefetch(list, later[triangle]);
                const int columns = m_setup.Right[triangle] - m_setup.Left[triangle];
                const int rows = m_setup.Bottom[triangle] - m_setup.Top[triangle];
                if (columns <= SmallColumns && columns * rows <= SmallBlocks && m_setup.Extent[triangle] <= SmallExtent)
                    [[likely]] {
                    QueueBlocks(triangle, columns, columns * rows, m_queue + queued);
                    queued += columns * rows;
                } else {
                    TestQueued(std::exchange(queued, 0));
                    TestLarge(triangle, list.Positions, some[triangle]);
                }
            }
            TestQueued(queued);
            HandOver();
        }
    }

private:
    /// A triangle is small if it touches few blocks of this tile, and its edge functions fit 32 bits near them.
    static constexpr int SmallColumns = 8;
    static constexpr int SmallBlocks = 32;
    static constexpr int SmallExtent = 512 * VertexSteps;
    static constexpr int MaxQueued = SetupCount * SmallBlocks;

    /// The vertices were written a stage ago, perhaps by another thread, so they are asked for a whole setup ahead.
    static HWY_INLINE void Prefetch(const TriangleList& list, const ScreenTriangle& triangle) {
        hwy::Prefetch(&triangle + std::min<std::ptrdiff_t>(SetupCount, &list.Triangles.back() - &triangle));
        for (const std::uint32_t corner : triangle.Corners) {
            hwy::Prefetch(list.Positions + corner);
            hwy::Prefetch(list.Attributes + corner);
        }
    }

    HWY_INLINE void SetUpAll(const TriangleList& list, std::span<const ScreenTriangle> triangles) {
        ScreenTriangle padded[LaneCount];
        for (int first = 0; first < std::ssize(triangles); first += LaneCount) {
            const std::span<const ScreenTriangle> rest = triangles.subspan(first);
            const bool isShort = rest.size() < LaneCount;
            if (isShort) std::fill(std::ranges::copy(rest, padded).out, std::end(padded), rest.back());
            SetUp(m_tile, list, isShort ? padded : rest.data(), first, m_setup);
        }
    }

    // Loops of one, two or three turns would be mispredicted for every small triangle. So its blocks are copied from a
    // table onto one list, which is then tested with no branch.
    HWY_INLINE void QueueBlocks(int triangle, int columns, int count, std::int32_t* queue) const {
        alignas(64) static constexpr auto Boxes = [] {
            std::array<std::array<std::int32_t, SmallBlocks>, SmallColumns> boxes{};
            for (int width = 1; width <= SmallColumns; ++width)
                for (int i = 0; i < SmallBlocks; ++i) boxes[width - 1][i] = GetBlockIndex(i % width, i / width);
            return boxes;
        }();
        const Ints first = All(triangle << 16 | GetBlockIndex(m_setup.Left[triangle], m_setup.Top[triangle]));
        for (int i = 0; i < (count <= SmallBlocks / 2 ? SmallBlocks / 2 : SmallBlocks); i += LaneCount)
            hn::StoreU(first + hn::Load(ints, &Boxes[columns - 1][i]), ints, queue + i);
    }

    HWY_INLINE void TestQueued(int queued) {
        if (m_count + queued > MaxQueued) HandOver();
        int count = m_count;
        for (const std::int32_t entry : std::span(m_queue, queued)) {
            const int triangle = entry >> 16;
            const auto block = static_cast<BlockIndex>(entry);
            const std::int32_t starts[] = {m_setup.EdgeStart[0][triangle], m_setup.EdgeStart[1][triangle],
                                           m_setup.EdgeStart[2][triangle]};
            count += Test(triangle, block, starts, block, m_covered[count]);
        }
        m_count = count;
    }

    /// Works in 64 bits from block to block, and in each row visits only the blocks that no edge rules out.
    HWY_NOINLINE void TestLarge(int triangle, const VertexPosition* positions, const ScreenTriangle& corners) {
        std::int64_t start[3], perColumn[3], perRow[3], most[3];
        double columnsPerUnit[3];
        for (int k = 0; k < 3; ++k) {
            const VertexPosition a = positions[corners.Corners[(k + 1) % 3]];
            const std::int32_t perX = m_setup.EdgePerX[k][triangle];
            const std::int32_t perY = m_setup.EdgePerY[k][triangle];
            const std::int64_t x = m_tile.Left * VertexSteps + VertexSteps / 2 - a.X;
            const std::int64_t y = m_tile.Top * VertexSteps + VertexSteps / 2 - a.Y;
            start[k] = (perX * x + perY * y + hn::GetLane(GetEdgeBias(All(perX), All(perY)))) >> VertexBits;
            perColumn[k] = std::int64_t{perX} * BlockSide;
            perRow[k] = std::int64_t{perY} * BlockSide;
            most[k] = start[k] + (BlockSide - 1) * (std::max(perX, 0) + std::max(perY, 0));
            columnsPerUnit[k] = perX == 0 ? 0 : -1 / static_cast<double>(perColumn[k]);
        }
        for (int row = m_setup.Top[triangle]; row < m_setup.Bottom[triangle]; ++row) {
            double first = m_setup.Left[triangle];
            double end = m_setup.Right[triangle];
            for (int k = 0; k < 3; ++k) {
                const double crossing = static_cast<double>(most[k] + row * perRow[k]) * columnsPerUnit[k];
                if (perColumn[k] > 0) first = std::max(first, crossing + 0.999);
                if (perColumn[k] < 0) end = std::min(end, crossing + 1.001);
            }
            if (first >= end) continue;
            if (m_count + TileColumns > MaxQueued) HandOver();
            int count = m_count;
            for (int column = static_cast<int>(first); column < static_cast<int>(end); ++column) {
                // Within a block an edge function changes by less than 2^29, so beyond 2^30 only its sign matters.
                std::int32_t starts[3];
                for (int k = 0; k < 3; ++k)
                    starts[k] = static_cast<std::int32_t>(std::clamp<std::int64_t>(
                        start[k] + column * perColumn[k] + row * perRow[k], -(1 << 30), 1 << 30));
                count += Test(triangle, GetBlockIndex(column, row), starts, 0, m_covered[count]);
            }
            m_count = count;
        }
    }

    /// `starts` are the edge functions at a pixel from which `block` lies as far as `offset` does from the tile's
    /// first. Writes `covered`, and returns whether it has any pixels.
    HWY_INLINE bool Test(int triangle, BlockIndex block, const std::int32_t (&starts)[3], BlockIndex offset,
                         CoveredBlock& covered) {
        std::uint64_t won = 0;
        for (int part = 0; part < Parts; ++part) {
            const Ints x = Truncate(GetPixelX(0) + GetBlockStart(GetColumn(offset)));
            const Ints y = Truncate(GetPixelY(0, part) + GetBlockStart(GetRow(offset)));
            Ints signs = All(0);
            for (int k = 0; k < 3; ++k)
                signs = signs | (All(starts[k]) + x * All(m_setup.EdgePerX[k][triangle]) +
                                 y * All(m_setup.EdgePerY[k][triangle]));

            float* depths = m_tile.Depths[GetSlot(block)].Depth + part * LaneCount;
            const Floats before = hn::Load(floats, depths);
            const Floats depth = GetDepth(m_setup, triangle, {m_setup, triangle, block, part});
            const auto wins = hn::And(hn::RebindMask(floats, signs > All(-1)), depth >= before);
            if constexpr (WritesDepth) hn::Store(hn::IfThenElse(wins, depth, before), floats, depths);
            won |= GetBits(floats, wins) << part * LaneCount;
        }
        covered = {block, static_cast<PixelMask>(won), triangle};
        return won != 0;
    }

    HWY_INLINE void HandOver() {
        m_sink.Take(m_setup, std::span<const CoveredBlock>(m_covered, std::exchange(m_count, 0)));
    }

    TriangleSetup m_setup;
    TriangleTile& m_tile;
    const Sink& m_sink;
    std::int32_t m_queue[MaxQueued];
    CoveredBlock m_covered[MaxQueued];
    int m_count = 0;
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
