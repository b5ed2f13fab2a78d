// Picks the edges of a polygon that matter to one box of blocks, and cuts them down to it. What lies above, below or to
// the right changes no pixel in it. What lies to the left changes whole rows. Compiled once for each SIMD target.
#if defined(ROSTRUM_POLYGON_EDGES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_POLYGON_EDGES_INL_H
#undef ROSTRUM_POLYGON_EDGES_INL_H
#else
#define ROSTRUM_POLYGON_EDGES_INL_H
#endif

#include "raster/Lanes-inl.h"
#include "raster/coverage/Polygon.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

constexpr int BlockBits = SubpixelBits + 2;
static_assert(1 << (BlockBits - SubpixelBits) == BlockSide);

/// A vector of edges, in subpixels from the top left of a box.
struct Edges {
    Ints FromX, FromY, ToX, ToY;
};

/// Edges inside a box. They are gathered from many runs, so that the loops over them are long and well predicted.
struct EdgeBatch {
    static constexpr int Enough = 96;
    static constexpr int Capacity = Enough + 2 * MaxRunEdges;

    HWY_INLINE void Add(FixedPoint from, FixedPoint to) {
        FromX[Count] = from.X;
        FromY[Count] = from.Y;
        ToX[Count] = to.X;
        ToY[Count] = to.Y;
        ++Count;
    }
    HWY_INLINE void Add(const Edges& edges, hn::Mask<decltype(ints)> chosen) {
        hn::StoreU(hn::Compress(edges.FromX, chosen), ints, FromX + Count);
        hn::StoreU(hn::Compress(edges.FromY, chosen), ints, FromY + Count);
        hn::StoreU(hn::Compress(edges.ToX, chosen), ints, ToX + Count);
        hn::StoreU(hn::Compress(edges.ToY, chosen), ints, ToY + Count);
        Count += static_cast<int>(hn::CountTrue(ints, chosen));
    }
    [[nodiscard]] HWY_INLINE Edges Load(int first) const {
        return {hn::Load(ints, FromX + first), hn::Load(ints, FromY + first), hn::Load(ints, ToX + first),
                hn::Load(ints, ToY + first)};
    }

    alignas(64) std::int32_t FromX[Capacity], FromY[Capacity], ToX[Capacity], ToY[Capacity];
    int Count = 0;
};

/// What lies to the left of a box changes whole rows of pixels, by the share of each that it crosses.
class LeftSide {
public:
    explicit LeftSide(int rows) : m_pixelRows(rows * BlockSide) {}

    /// Adds an edge by the heights of its ends: subpixels within the box.
    HWY_INLINE void AddEdge(int fromY, int toY) {
        if (fromY == toY) return;
        if (!m_used) std::fill_n(m_changes, m_pixelRows + 1, 0);
        m_used = true;
        // An edge is one that runs down from its start for ever, less one that does so from its end.
        for (const auto& [y, sign] : {std::pair{fromY, 1}, {toY, -1}}) {
            m_changes[y >> SubpixelBits] += sign * (SubpixelsPerPixel - y % SubpixelsPerPixel);
            m_changes[(y >> SubpixelBits) + 1] += sign * (y % SubpixelsPerPixel);
        }
    }

    /// Calls `visit(row, windings)` for each row of blocks that it winds round at all. `windings` has one for each row
    /// of pixels, times OneWinding.
    template <class Visit>
    HWY_INLINE void ForEachRow(const Visit& visit) const {
        std::int64_t sum = 0;
        for (int top = 0; m_used && top < m_pixelRows; top += BlockSide) {
            std::int32_t windings[BlockSide];
            std::int64_t any = 0;
            for (int y = 0; y < BlockSide; ++y) {
                sum += m_changes[top + y];
                any |= sum;
                windings[y] = static_cast<std::int32_t>(sum * (OneWinding / SubpixelsPerPixel));
            }
            if (any != 0) visit(top / BlockSide, windings);
        }
    }

private:
    int m_pixelRows;
    bool m_used = false;
    std::int64_t m_changes[TileHeight + 1];  ///< From each row of pixels to the next, in subpixels.
};

/// A box of blocks, as the edges see it.
struct EdgeWindow {
    EdgeWindow(FixedPoint origin, int columns, int rows)
        : Origin(origin), Last{(columns << BlockBits) - 1, (rows << BlockBits) - 1} {}

    [[nodiscard]] HWY_INLINE FixedPoint ToLocal(FixedPoint p) const { return {p.X - Origin.X, p.Y - Origin.Y}; }
    [[nodiscard]] HWY_INLINE int ToRows(int y) const { return std::clamp(y, 0, Last.Y); }

    /// Calls `onRun(points, edgeCount, box)` for each run that meets the window, with its box counted from the origin.
    /// From the left, all that counts is which rows a run crosses, so `onLeft(from, to)` gets one edge in its place.
    /// Returns whether any run lies to the right.
    template <class OnRun, class OnLeft>
    HWY_INLINE bool ForEachRun(const Contours& polygon, const OnRun& onRun, const OnLeft& onLeft) const {
        bool anyOnRight = false;
        for (std::size_t list = 0; list <= polygon.More.size(); ++list) {
            const EdgeList edges = list == 0 ? polygon.First : polygon.More[list - 1];
            for (std::size_t i = 0; i < edges.Runs.size(); ++i) {
                const EdgeRun& run = edges.Runs[i];
                const FixedBox box = run.Box.Moved(-Origin.X, -Origin.Y);
                const FixedPoint* points = edges.Points + run.FirstPoint;
                if (box.Bottom > 0 && box.Top <= Last.Y) {
                    if (box.Left <= Last.X && box.Right >= 0) {
                        if (!run.IsSummary()) onRun(points, run.EdgeCount, box);
                        continue;
                    }
                    if (box.Right < 0) onLeft(ToLocal(points[0]), ToLocal(points[run.EdgeCount]));
                    anyOnRight |= box.Left > Last.X;
                }
                if (run.IsSummary()) i += DivideUp(run.EdgeCount, MaxRunEdges);
            }
        }
        return anyOnRight;
    }

    FixedPoint Origin;
    FixedPoint Last;  ///< The last subpixel inside it.
};

/// Sorts edges between a batch and the left side. A level edge winds round nothing, so it is kept only on request.
template <bool KeepsLevelEdges>
class EdgeCutter {
public:
    HWY_INLINE explicit EdgeCutter(const EdgeWindow& window)
        : Left((window.Last.Y >> BlockBits) + 1), m_window(window) {}

    /// Calls `walk(batch)` until it has had all the edges of the runs that `isWanted(box)` takes.
    template <class IsWanted, class Walk>
    HWY_INLINE void Cut(const Contours& polygon, const IsWanted& isWanted, const Walk& walk) {
        const auto addRun = [&](const FixedPoint* points, int count, FixedBox box) HWY_ATTR {
            if (!isWanted(box)) return;
            for (int i = 0; i < count; i += LaneCount) AddEdges(points + i, std::min(count - i, LaneCount));
            if (m_batch.Count < EdgeBatch::Enough) return;
            walk(m_batch);
            m_batch.Count = 0;
        };
        const auto addLeft = [&](FixedPoint from, FixedPoint to)
                                 HWY_ATTR { Left.AddEdge(m_window.ToRows(from.Y), m_window.ToRows(to.Y)); };
        const bool anyOnRight = m_window.ForEachRun(polygon, addRun, addLeft);
        IsOpenOnRight |= anyOnRight;
        if (m_batch.Count > 0) walk(m_batch);
    }

    LeftSide Left;
    bool IsOpenOnRight = false;  ///< The polygon may go on past the right of the box.

private:
    /// Reads little beyond the `count` points that are wanted, since what follows them is seldom in the cache.
    HWY_INLINE void LoadPoints(const FixedPoint* points, int count, Ints& x, Ints& y) const {
        const Ints low = count <= LaneCount / 4
                             ? hn::ZeroExtendVector(ints, hn::LoadU(hn::Half<decltype(ints)>(), &points[0].X))
                             : hn::LoadU(ints, &points[0].X);
        const Ints high = count <= LaneCount / 2 ? low : hn::LoadU(ints, &points[LaneCount / 2].X);
        x = hn::ConcatEven(ints, high, low) - All(m_window.Origin.X);
        y = hn::ConcatOdd(ints, high, low) - All(m_window.Origin.Y);
    }

    HWY_INLINE void AddEdges(const FixedPoint* points, int count) {
        Edges edges;
        LoadPoints(points, count, edges.FromX, edges.FromY);
        LoadPoints(points + 1, count, edges.ToX, edges.ToY);
        const Ints minX = hn::Min(edges.FromX, edges.ToX);
        const Ints maxX = hn::Max(edges.FromX, edges.ToX);
        const Ints minY = hn::Min(edges.FromY, edges.ToY);
        const Ints maxY = hn::Max(edges.FromY, edges.ToY);
        const Ints lastX = All(m_window.Last.X);
        const Ints lastY = All(m_window.Last.Y);
        const Ints top = hn::Max(minY, All(0));
        const Ints bottom = hn::Min(maxY, lastY);
        const auto crossesRows = hn::And(top < (KeepsLevelEdges ? bottom + All(1) : bottom), hn::FirstN(ints, count));
        const auto sticksOut = (minX | minY | (lastX - maxX) | (lastY - maxY)) < All(0);
        m_batch.Add(edges, hn::AndNot(sticksOut, crossesRows));
        for (std::uint64_t rest = GetBits(ints, hn::And(sticksOut, crossesRows)); rest != 0; rest &= rest - 1) {
            const FixedPoint* ends = points + std::countr_zero(rest);
            CutEdge(m_window.ToLocal(ends[0]), m_window.ToLocal(ends[1]));
        }
    }

    HWY_NOINLINE void CutEdge(FixedPoint from, FixedPoint to) {
        const int lastX = m_window.Last.X;
        const int fromY = m_window.ToRows(from.Y);
        const int toY = m_window.ToRows(to.Y);
        if (KeepsLevelEdges && from.Y == to.Y)
            return Keep({std::clamp(from.X, 0, lastX), fromY}, {std::clamp(to.X, 0, lastX), toY});
        if (fromY == toY) return;
        const double xPerY = static_cast<double>(to.X - from.X) / (to.Y - from.Y);
        const FixedPoint start{from.X + static_cast<int>((fromY - from.Y) * xPerY), fromY};
        const FixedPoint end{to.X + static_cast<int>((toY - to.Y) * xPerY), toY};
        IsOpenOnRight |= std::max(start.X, end.X) > lastX;
        if (std::min(start.X, end.X) > lastX) return;
        if (std::max(start.X, end.X) <= 0) return Left.AddEdge(fromY, toY);
        const auto moveToSide = [&](FixedPoint p) {
            const int x = std::clamp(p.X, 0, lastX);
            if (x == p.X) return p;
            const double y = from.Y + (x - from.X) / xPerY;
            return FixedPoint{x, static_cast<int>(std::clamp<double>(y, std::min(fromY, toY), std::max(fromY, toY)))};
        };
        const FixedPoint newStart = moveToSide(start);
        const FixedPoint newEnd = moveToSide(end);
        if (start.X < 0) Left.AddEdge(fromY, newStart.Y);
        Keep(newStart, newEnd);
        if (end.X < 0) Left.AddEdge(newEnd.Y, toY);
    }

    HWY_INLINE void Keep(FixedPoint from, FixedPoint to) {
        if (from.Y != to.Y || (KeepsLevelEdges && from.X != to.X)) m_batch.Add(from, to);
    }

    EdgeWindow m_window;
    EdgeBatch m_batch;
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
