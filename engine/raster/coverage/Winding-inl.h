// The first half of filling a polygon: each edge notes how it changes the winding number in the blocks that it enters.
// Compiled once for each SIMD target.
#if defined(ROSTRUM_WINDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_WINDING_INL_H
#undef ROSTRUM_WINDING_INL_H
#else
#define ROSTRUM_WINDING_INL_H
#endif

#include "raster/Lanes-inl.h"
#include "raster/coverage/Polygon.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

constexpr int BlockBits = SubpixelBits + 2;
static_assert(1 << (BlockBits - SubpixelBits) == BlockSide);

/// The accumulation buffer of one box of blocks. Its rows have no gaps between them, so small shapes reuse the same
/// cache lines.
struct BoxWindings {
    WindingBuffer& Buffer;
    std::size_t Columns;

    HWY_INLINE WindingBuffer::Block& Touch(std::size_t column, std::size_t row) const {
        ROSTRUM_ASSERT(column < Columns && row < TileRows);
        Buffer.Touched[row] |= RowMask{1} << column;
        return Buffer.Blocks[row * Columns + column];
    }
};

/// A vector of edges, in subpixels from the top left of a box.
struct Edges {
    Ints FromX, FromY, ToX, ToY;
};

/// Adds edges to the buffer in three loops, none with a branch that depends on the shape: one over edges that finds
/// their lines, one that lists the blocks that each enters, and one over that list.
template <bool MayOverlap>
class EdgeWalker {
public:
    /// Adds the edges whose bits are set in `chosen`. They must lie inside the box. A horizontal edge winds round
    /// nothing, so it is given only if contours may overlap.
    HWY_INLINE void Add(const Edges& edges, std::uint64_t chosen, BoxWindings buffer) {
        const std::uint64_t longEdges = SetUp(edges) & chosen;
        int count = 0;
        if (2 * std::popcount(longEdges) > std::popcount(chosen)) {
            for (; chosen != 0; chosen &= chosen - 1) count += ListVisits(std::countr_zero(chosen), m_visits + count);
        } else {
            count = ListMostlyShort(chosen, longEdges);
        }
        for (int i = 0; i < count; ++i) AddVisit(m_visits[i], buffer);
    }

private:
    /// An edge in a block.
    struct Visit {
        std::uint8_t Column, Row;
        std::uint16_t Edge;
    };

    /// Returns the edges that enter more than two blocks.
    HWY_INLINE std::uint64_t SetUp(const Edges& edges) {
        // Always walk to the right. An edge that ran to the left counts the other way.
        const auto leftward = edges.ToX < edges.FromX;
        const Ints x = hn::Min(edges.FromX, edges.ToX);
        const Ints y = hn::IfThenElse(leftward, edges.ToY, edges.FromY);
        const Ints endX = hn::Max(edges.FromX, edges.ToX);
        const Ints endY = hn::IfThenElse(leftward, edges.FromY, edges.ToY);
        const auto toPixels = [](Ints subpixels)
                                  HWY_ATTR { return hn::ConvertTo(floats, subpixels) * All(1.0F / SubpixelsPerPixel); };
        const Floats run = toPixels(endX - x) + All(0x1p-24F);  // never quite upright
        Floats rise = toPixels(endY - y);
        if constexpr (MayOverlap) rise = hn::IfThenElse(rise == All(0.0F), All(0x1p-24F), rise);  // nor quite level
        hn::Store(toPixels(x), floats, m_startX);
        hn::Store(toPixels(y), floats, m_startY);
        hn::Store(rise / run, floats, m_yPerX);
        hn::Store(run / (rise + rise), floats, m_halfXPerY);
        hn::Store(hn::Min(rise, All(0.0F)), floats, m_top);
        hn::Store(hn::Max(rise, All(0.0F)), floats, m_bottom);
        hn::Store(hn::ConvertTo(floats, hn::IfThenElse(leftward, All(-255), All(255))), floats, m_sign);

        const auto upward = endY < y;
        const Ints column = hn::ShiftRight<BlockBits>(x);
        const Ints row = hn::ShiftRight<BlockBits>(y);
        const Ints side = All(1 << BlockBits);
        const Ints intoRow = y - hn::ShiftLeft<BlockBits>(row);
        const Floats toNextColumn = toPixels(side - (x - hn::ShiftLeft<BlockBits>(column))) * All(1.0F / BlockSide);
        const Floats toNextRow = toPixels(hn::IfThenElse(upward, intoRow, side - intoRow)) * All(1.0F / BlockSide);
        hn::Store(run / (run + hn::Abs(rise)), floats, m_acrossShare);
        hn::Store(toNextColumn, floats, m_toNextColumn);
        hn::Store(toNextColumn + toNextRow - All(1.0F), floats, m_toDiagonal);
        const Ints lastColumn = hn::ShiftRight<BlockBits>(endX);
        const Ints lastRow = hn::ShiftRight<BlockBits>(endY);
        const Ints columnSteps = lastColumn - column;
        const Ints rowSteps = hn::Abs(lastRow - row);
        const Ints edge = hn::ShiftLeft<16>(hn::Iota(ints, 0));
        hn::Store(columnSteps, ints, m_columnSteps);
        hn::Store(rowSteps, ints, m_rowSteps);
        hn::Store(columnSteps + rowSteps + All(1), ints, m_visitCount);
        hn::Store(hn::IfThenElse(upward, All(-256), All(256)), ints, m_rowStride);
        hn::Store(column | hn::ShiftLeft<8>(row) | edge, ints, m_firstVisit);
        hn::Store(lastColumn | hn::ShiftLeft<8>(lastRow) | edge, ints, m_lastVisit);
        return GetBits(ints, columnSteps + rowSteps > All(1));
    }

    /// The same list as ListVisits gives. A coastline or a letter has edges so short that most are only in the blocks
    /// of their two ends.
    HWY_INLINE int ListMostlyShort(std::uint64_t chosen, std::uint64_t longEdges) {
        if (longEdges != 0) {
            int count = 0;
            int starts[LaneCount];
            for (int edge = 0; edge < LaneCount; ++edge) {
                starts[edge] = count;
                count += m_visitCount[edge] & -static_cast<int>(chosen >> edge & 1);
            }
            for (; longEdges != 0; longEdges &= longEdges - 1)
                ListVisits(std::countr_zero(longEdges), m_visits + starts[std::countr_zero(longEdges)]);
        }
        int count = 0;
        for (; chosen != 0; chosen &= chosen - 1) {
            const int edge = std::countr_zero(chosen);
            m_visits[count] = std::bit_cast<Visit>(m_firstVisit[edge]);
            count += m_visitCount[edge];
            m_visits[count - 1] = std::bit_cast<Visit>(m_lastVisit[edge]);
        }
        return count;
    }

    // The blocks that are k steps from the first, across or down, lie corner to corner on a diagonal, and the edge
    // enters just the one where it crosses that. So every step is known without taking those before it.
    HWY_INLINE int ListVisits(int edge, Visit* visits) const {
        const int count = m_visitCount[edge];
        int done = 0;
        Ints steps = hn::Iota(ints, 0);
        do {
            const Floats travelled =
                (hn::ConvertTo(floats, steps) + All(m_toDiagonal[edge])) * All(m_acrossShare[edge]);
            Ints across = Truncate(hn::Floor(travelled - All(m_toNextColumn[edge]))) + All(1);
            // Rounding may pick the wrong side of a corner, which is harmless, but must not leave the edge's box.
            across = hn::Max(hn::Max(across, All(0)), steps - All(m_rowSteps[edge]));
            across = hn::Min(hn::Min(across, steps), All(m_columnSteps[edge]));
            const Ints packed = All(m_firstVisit[edge]) + across + (steps - across) * All(m_rowStride[edge]);
            hn::StoreU(hn::BitCast(bytes, packed), bytes, reinterpret_cast<std::uint8_t*>(visits + done));
            steps = steps + All(LaneCount);
            done += LaneCount;
        } while (done < count);
        return count;
    }

    // Within one pixel, an edge enters at height `in` and leaves at height `out`. Every pixel further right gains
    // out - in. This one lacks the trapezoid to the edge's left: out - in, times the mean distance from its left side.
    // Both heights are the line's at the pixel's two sides, clamped to the pixel's row and to the edge's own extent,
    // which also makes them equal in every pixel that the edge misses. So a whole block is done with no test.
    HWY_INLINE void AddVisit(const Visit& visit, BoxWindings buffer) const {
        const std::size_t edge = visit.Edge;
        const std::size_t column = visit.Column;
        const std::size_t row = visit.Row;
        WindingBuffer::Block& sums = buffer.Touch(column, row);
        const Floats left = GetPixelX(column) - All(m_startX[edge]);
        const Floats atLeft = left * All(m_yPerX[edge]);
        const Floats atRight = (left + All(1.0F)) * All(m_yPerX[edge]);
        for (int part = 0; part < Parts; ++part) {
            const Floats above = GetPixelY(row, part) - All(m_startY[edge]);
            const Floats min = hn::Max(above, All(m_top[edge]));
            const Floats max = hn::Min(above + All(1.0F), All(m_bottom[edge]));
            const Floats in = Clamp(atLeft, min, max);
            const Floats out = Clamp(atRight, min, max);
            const Floats cover = (out - in) * All(m_sign[edge]);
            Accumulate(sums.Cover + part * LaneCount, cover);
            Accumulate(sums.Area + part * LaneCount, cover * ((in + out) * All(m_halfXPerY[edge]) - left));
            if constexpr (MayOverlap) Accumulate(sums.Width + part * LaneCount, cover * All(m_halfXPerY[edge]));
        }
    }

    static HWY_INLINE void Accumulate(float* sums, Floats value) {
        hn::Store(hn::Load(floats, sums) + value, floats, sums);
    }

    // Each edge's line, in pixels. Its top and bottom count from its start.
    alignas(64) float m_startX[LaneCount], m_startY[LaneCount], m_yPerX[LaneCount], m_halfXPerY[LaneCount];
    alignas(64) float m_top[LaneCount], m_bottom[LaneCount], m_sign[LaneCount];
    // Its way through the blocks, in blocks.
    alignas(64) float m_acrossShare[LaneCount], m_toNextColumn[LaneCount], m_toDiagonal[LaneCount];
    alignas(64) std::int32_t m_columnSteps[LaneCount], m_rowSteps[LaneCount], m_rowStride[LaneCount];
    alignas(64) std::int32_t m_visitCount[LaneCount], m_firstVisit[LaneCount], m_lastVisit[LaneCount];
    Visit m_visits[LaneCount * (TileColumns + TileRows + 1)];
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
