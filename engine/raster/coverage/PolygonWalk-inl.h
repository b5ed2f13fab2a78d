// Finds the blocks that each edge of a batch enters, with no branch that depends on an edge's direction.
// Compiled once for each SIMD target.
#if defined(ROSTRUM_POLYGON_WALK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_POLYGON_WALK_INL_H
#undef ROSTRUM_POLYGON_WALK_INL_H
#else
#define ROSTRUM_POLYGON_WALK_INL_H
#endif

#include "raster/coverage/PolygonEdges-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// An edge of a batch, in a block of the box.
struct Visit {
    std::uint8_t Column, Row;
    std::uint16_t Edge;
};

/// Edges turned to run from left to right, so that two contours which share one agree on every number.
struct RightwardEdges {
    HWY_INLINE explicit RightwardEdges(const Edges& edges)
        : WereLeftward(edges.ToX < edges.FromX),
          X(hn::Min(edges.FromX, edges.ToX)),
          Y(hn::IfThenElse(WereLeftward, edges.ToY, edges.FromY)),
          EndX(hn::Max(edges.FromX, edges.ToX)),
          EndY(hn::IfThenElse(WereLeftward, edges.FromY, edges.ToY)) {}

    hn::Mask<decltype(ints)> WereLeftward;
    Ints X, Y, EndX, EndY;
};

HWY_INLINE Floats ToPixels(Ints subpixels) { return hn::ConvertTo(floats, subpixels) * All(1.0F / SubpixelsPerPixel); }

/// Lists the visits of one vector of edges.
class VisitLister {
public:
    /// The box may be one column wider than a tile.
    static constexpr int MostVisits = LaneCount * (TileColumns + TileRows + 1);

    /// `first` is the number of the first edge in its batch. Returns the list's new end.
    HWY_INLINE Visit* List(const RightwardEdges& edges, int first, int count, Visit* end) {
        const Ints column = hn::ShiftRight<BlockBits>(edges.X);
        const Ints row = hn::ShiftRight<BlockBits>(edges.Y);
        const Ints lastColumn = hn::ShiftRight<BlockBits>(edges.EndX);
        const Ints lastRow = hn::ShiftRight<BlockBits>(edges.EndY);
        const Ints columnSteps = lastColumn - column;
        const Ints rowSteps = hn::Abs(lastRow - row);
        const Ints steps = hn::IfThenElseZero(hn::FirstN(ints, count), columnSteps + rowSteps);
        const Ints edge = hn::ShiftLeft<16>(hn::Iota(ints, 0) + All(first));

        // A coastline or a letter has edges so short that most are only in the blocks of their two ends.
        const Ints firstVisits = column | hn::ShiftLeft<8>(row) | edge;
        StoreVisits(firstVisits, end);
        end += count;
        StoreVisits(hn::Compress(lastColumn | hn::ShiftLeft<8>(lastRow) | edge, steps > All(0)), end);
        end += hn::CountTrue(ints, steps > All(0));

        std::uint64_t longEdges = GetBits(ints, steps > All(1));
        if (longEdges == 0) return end;
        hn::Store(firstVisits, ints, m_firstVisit);
        hn::Store(columnSteps, ints, m_columnSteps);
        hn::Store(rowSteps, ints, m_rowSteps);
        SetUpLongEdges(edges);
        for (; longEdges != 0; longEdges &= longEdges - 1) end = ListBetweenEnds(std::countr_zero(longEdges), end);
        return end;
    }

private:
    static HWY_INLINE void StoreVisits(Ints packed, Visit* visits) {
        hn::StoreU(hn::BitCast(bytes, packed), bytes, reinterpret_cast<std::uint8_t*>(visits));
    }

    HWY_INLINE void SetUpLongEdges(const RightwardEdges& edges) {
        const auto toBlocks = [](Ints subpixels) HWY_ATTR { return ToPixels(subpixels) * All(1.0F / BlockSide); };
        const Ints side = All(1 << BlockBits);
        const auto upward = edges.EndY < edges.Y;
        const Ints intoRow = edges.Y & (side - All(1));
        const Floats toNextColumn = toBlocks(side - (edges.X & (side - All(1))));
        const Floats toNextRow = toBlocks(hn::IfThenElse(upward, intoRow, side - intoRow));
        const Floats run = toBlocks(edges.EndX - edges.X) + All(0x1p-26F);
        hn::Store(run / (run + toBlocks(hn::Abs(edges.EndY - edges.Y))), floats, m_acrossShare);
        hn::Store(toNextColumn, floats, m_toNextColumn);
        hn::Store(toNextColumn + toNextRow - All(1.0F), floats, m_toDiagonal);
        hn::Store(hn::IfThenElse(upward, All(-256), All(256)), ints, m_rowStride);
    }

    // The blocks that are k steps from the first, across or down, lie corner to corner on a diagonal, and the edge
    // enters just the one where it crosses that. So every step is known without taking those before it.
    HWY_INLINE Visit* ListBetweenEnds(int edge, Visit* visits) const {
        const int count = m_columnSteps[edge] + m_rowSteps[edge] - 1;
        int done = 0;
        Ints steps = hn::Iota(ints, 1);
        do {
            const Floats travelled =
                (hn::ConvertTo(floats, steps) + All(m_toDiagonal[edge])) * All(m_acrossShare[edge]);
            Ints across = Truncate(hn::Floor(travelled - All(m_toNextColumn[edge]))) + All(1);
            // Rounding may pick the wrong side of a corner, which is harmless, but must not leave the edge's box.
            across = hn::Max(hn::Max(across, All(0)), steps - All(m_rowSteps[edge]));
            across = hn::Min(hn::Min(across, steps), All(m_columnSteps[edge]));
            StoreVisits(All(m_firstVisit[edge]) + across + (steps - across) * All(m_rowStride[edge]), visits + done);
            steps = steps + All(LaneCount);
            done += LaneCount;
        } while (done < count);
        return visits + count;
    }

    // Each edge's way through the blocks, in blocks.
    alignas(64) float m_acrossShare[LaneCount], m_toNextColumn[LaneCount], m_toDiagonal[LaneCount];
    alignas(64) std::int32_t m_columnSteps[LaneCount], m_rowSteps[LaneCount], m_rowStride[LaneCount];
    alignas(64) std::int32_t m_firstVisit[LaneCount];
};

constexpr int EnoughVisits = 512;
constexpr int MostVisitsAtOnce = EnoughVisits + VisitLister::MostVisits;

/// Calls `visitor.SetUp(edges, first)` for each vector of the batch, and later `visitor.Add(visits)` with theirs.
/// The order of the visits differs between targets, so what the visitor makes of them must not depend on it.
template <class Visitor>
HWY_INLINE void WalkEdges(const EdgeBatch& batch, Visitor& visitor) {
    Visit visits[MostVisitsAtOnce + LaneCount];
    VisitLister lister;
    for (int first = 0; first < batch.Count;) {
        Visit* end = visits;
        for (; first < batch.Count && end - visits < EnoughVisits; first += LaneCount) {
            const RightwardEdges edges(batch.Load(first));
            visitor.SetUp(edges, first);
            end = lister.List(edges, first, std::min(batch.Count - first, LaneCount), end);
        }
        visitor.Add(std::span(visits, end));
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
