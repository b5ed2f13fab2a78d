#include "raster/coverage/Polygon.h"

#include <algorithm>
#include <utility>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/coverage/Polygon.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/coverage/Winding-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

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
    /// of pixels, times 255.
    template <class Visit>
    HWY_INLINE void ForEachRow(const Visit& visit) const {
        std::int64_t sum = 0;
        for (int top = 0; m_used && top < m_pixelRows; top += BlockSide) {
            float windings[BlockSide];
            std::int64_t any = 0;
            for (int y = 0; y < BlockSide; ++y) {
                sum += m_changes[top + y];
                any |= sum;
                windings[y] = static_cast<float>(sum) * (255.0F / SubpixelsPerPixel);
            }
            if (any != 0) visit(top / BlockSide, windings);
        }
    }

private:
    int m_pixelRows;
    bool m_used = false;
    std::int64_t m_changes[TileHeight + 1];  ///< From each row of pixels to the next, in subpixels.
};

/// Picks the edges of a polygon that matter to one box of blocks. What lies above, below or to the right changes no
/// pixel in it.
template <bool MayOverlap>
class WindingWriter {
public:
    HWY_INLINE WindingWriter(BoxWindings buffer, LeftSide& left, FixedPoint origin, int rows)
        : m_buffer(buffer),
          m_left(left),
          m_origin(origin),
          m_last{(static_cast<int>(buffer.Columns) << BlockBits) - 1, (rows << BlockBits) - 1} {}

    /// Returns whether the polygon may go on past the right of the box.
    HWY_INLINE bool Add(const Contours& polygon) {
        const bool hard = polygon.Style == EdgeStyle::Hard;
        m_openOnRight = hard;
        for (const EdgeRun& run : polygon.Runs) {
            const FixedPoint min = ToLocal({run.Box.Left, run.Box.Top});
            const FixedPoint max = ToLocal({run.Box.Right, run.Box.Bottom});
            if (max.Y <= 0 || min.Y > m_last.Y) continue;
            if (min.X > m_last.X) {
                m_openOnRight = true;
                continue;
            }
            const FixedPoint* points = polygon.Points + run.FirstPoint;
            if (hard) {
                for (int i = 0; i < run.EdgeCount; ++i) AddHardEdge(ToLocal(points[i]), ToLocal(points[i + 1]));
            } else if (max.X < 0) {
                // From the left, all that counts is which rows a run crosses, so one edge can stand for it.
                m_left.AddEdge(ToRows(points[0].Y - m_origin.Y), ToRows(points[run.EdgeCount].Y - m_origin.Y));
            } else {
                for (int i = 0; i < run.EdgeCount; i += LaneCount)
                    AddSmoothEdges(points + i, std::min(run.EdgeCount - i, LaneCount));
            }
            if (m_cutCount >= CutBatch) AddCutEdges();
        }
        if (m_cutCount > 0) AddCutEdges();
        return m_openOnRight;
    }

private:
    /// Edges that had to be cut wait until there are this many. They are then added in the same order on every target.
    static constexpr int CutBatch = BlockPixels;
    static constexpr int CutCapacity = CutBatch + MaxRunEdges + LaneCount;

    [[nodiscard]] HWY_INLINE FixedPoint ToLocal(FixedPoint p) const { return {p.X - m_origin.X, p.Y - m_origin.Y}; }

    [[nodiscard]] HWY_INLINE int ToRows(int y) const { return std::clamp(y, 0, m_last.Y); }

    /// Reads little beyond the `count` points that are wanted, since what follows them is seldom in the cache.
    HWY_INLINE void LoadPoints(const FixedPoint* points, int count, Ints& x, Ints& y) const {
        const Ints low = count <= LaneCount / 4
                             ? hn::ZeroExtendVector(ints, hn::LoadU(hn::Half<decltype(ints)>(), &points[0].X))
                             : hn::LoadU(ints, &points[0].X);
        const Ints high = count <= LaneCount / 2 ? low : hn::LoadU(ints, &points[LaneCount / 2].X);
        x = hn::ConcatEven(ints, high, low) - All(m_origin.X);
        y = hn::ConcatOdd(ints, high, low) - All(m_origin.Y);
    }

    HWY_INLINE void AddSmoothEdges(const FixedPoint* points, int count) {
        Edges edges;
        LoadPoints(points, count, edges.FromX, edges.FromY);
        LoadPoints(points + 1, count, edges.ToX, edges.ToY);
        const Ints minX = hn::Min(edges.FromX, edges.ToX);
        const Ints maxX = hn::Max(edges.FromX, edges.ToX);
        const Ints minY = hn::Min(edges.FromY, edges.ToY);
        const Ints maxY = hn::Max(edges.FromY, edges.ToY);
        const Ints lastX = All(m_last.X);
        const Ints lastY = All(m_last.Y);
        const Ints zero = All(0);
        const Ints top = hn::Max(minY, zero);
        const Ints bottom = hn::Min(maxY, lastY);
        const std::uint64_t crossesRows =
            GetBits(ints, top < (MayOverlap ? bottom + All(1) : bottom)) & ColumnsBefore[count];
        const std::uint64_t sticksOut = GetBits(ints, (minX | minY | (lastX - maxX) | (lastY - maxY)) < zero);
        if ((crossesRows & ~sticksOut) != 0) Walk(edges, crossesRows & ~sticksOut);
        for (std::uint64_t rest = crossesRows & sticksOut; rest != 0; rest &= rest - 1)
            Cut(ToLocal(points[std::countr_zero(rest)]), ToLocal(points[std::countr_zero(rest) + 1]));
    }

    HWY_NOINLINE void Walk(const Edges& edges, std::uint64_t chosen) const {
        EdgeWalker<MayOverlap> walker;
        walker.Add(edges, chosen, m_buffer);
    }

    /// Cuts an edge down to the box, and keeps what is left for AddCutEdges.
    HWY_NOINLINE void Cut(FixedPoint from, FixedPoint to) {
        const int fromY = ToRows(from.Y);
        const int toY = ToRows(to.Y);
        if (MayOverlap && from.Y == to.Y)
            return KeepCut({std::clamp(from.X, 0, m_last.X), fromY}, {std::clamp(to.X, 0, m_last.X), toY});
        if (fromY == toY) return;
        const double xPerY = static_cast<double>(to.X - from.X) / (to.Y - from.Y);
        const FixedPoint start{from.X + static_cast<int>((fromY - from.Y) * xPerY), fromY};
        const FixedPoint end{to.X + static_cast<int>((toY - to.Y) * xPerY), toY};
        m_openOnRight |= std::max(start.X, end.X) > m_last.X;
        if (std::min(start.X, end.X) > m_last.X) return;
        if (std::max(start.X, end.X) <= 0) return m_left.AddEdge(fromY, toY);
        const auto moveToSide = [&](FixedPoint p) {
            const int x = std::clamp(p.X, 0, m_last.X);
            if (x == p.X) return p;
            const double y = from.Y + (x - from.X) / xPerY;
            return FixedPoint{x, static_cast<int>(std::clamp<double>(y, std::min(fromY, toY), std::max(fromY, toY)))};
        };
        const FixedPoint newStart = moveToSide(start);
        const FixedPoint newEnd = moveToSide(end);
        if (start.X < 0) m_left.AddEdge(fromY, newStart.Y);
        KeepCut(newStart, newEnd);
        if (end.X < 0) m_left.AddEdge(newEnd.Y, toY);
    }

    HWY_INLINE void KeepCut(FixedPoint from, FixedPoint to) {
        if (from.Y == to.Y && (!MayOverlap || from.X == to.X)) return;
        m_cut[0][m_cutCount] = from.X;
        m_cut[1][m_cutCount] = from.Y;
        m_cut[2][m_cutCount] = to.X;
        m_cut[3][m_cutCount] = to.Y;
        ++m_cutCount;
    }

    HWY_NOINLINE void AddCutEdges() {
        for (int i = 0; i < m_cutCount; i += LaneCount) {
            const auto load = [&](int field) HWY_ATTR { return hn::LoadU(ints, m_cut[field] + i); };
            Walk({load(0), load(1), load(2), load(3)}, ColumnsBefore[std::min(m_cutCount - i, LaneCount)]);
        }
        m_cutCount = 0;
    }

    /// Each pixel row whose centre the edge crosses steps at the first centre on or past the edge. The sums run from
    /// the edge's upper end whichever way it points, so two shapes that share it agree on every pixel.
    HWY_NOINLINE void AddHardEdge(FixedPoint from, FixedPoint to) {
        const float step = from.Y < to.Y ? 255 : -255;
        if (from.Y > to.Y) std::swap(from, to);
        const int firstY = std::max(GetPixelFrom(from.Y), 0);
        const int endY = std::min(GetPixelFrom(to.Y), GetPixelFrom(m_last.Y));
        if (firstY >= endY || std::min(from.X, to.X) > m_last.X) return;
        const double xPerY = static_cast<double>(to.X - from.X) / (to.Y - from.Y);
        const BoxWindings buffer = m_buffer;
        for (int y = firstY; y < endY; ++y) {
            const int centreY = y * SubpixelsPerPixel + SubpixelsPerPixel / 2;
            const unsigned x = std::max(GetPixelFrom(from.X + static_cast<int>((centreY - from.Y) * xPerY)), 0);
            if (x / BlockSide < buffer.Columns)
                buffer.Touch(x / BlockSide, y >> 2).Cover[(y & 3) * BlockSide + x % BlockSide] += step;
        }
    }

    BoxWindings m_buffer;
    LeftSide& m_left;
    FixedPoint m_origin;
    FixedPoint m_last;  ///< The last subpixel inside the box.
    bool m_openOnRight = false;
    int m_cutCount = 0;
    std::int32_t m_cut[4][CutCapacity];  ///< As in Edges.
};

/// The second half of filling a polygon: sums the cover from left to right, and turns winding numbers into coverage.
template <bool EvenOdd, bool MayOverlap>
class WindingReader {
public:
    HWY_INLINE WindingReader(EdgeStyle style, Coverage& coverage, TileMask& overlapping)
        : m_rounding(All(style == EdgeStyle::RoundedUp ? 0.9F : 0.5F)),
          m_coverage(coverage),
          m_overlapping(overlapping),
          m_edges(coverage.EdgeBlocks),
          m_amounts(coverage.EdgeCoverage) {}

    /// Reads the blocks of each row that come before the first that was touched, and hands the winding on to that.
    HWY_INLINE void ReadLeftSide(const LeftSide& left, BoxWindings buffer, BlockBox box, const TileMask& visible) {
        left.ForEachRow([&](int row, const float(&windings)[BlockSide]) HWY_ATTR {
            const int end = std::min<int>(std::countr_zero(buffer.Buffer.Touched[row]), box.Right - box.Left);
            if (box.Left + end < box.Right)
                HandOn(windings, buffer.Touch(end, row), GetBlockIndex(box.Left + end, box.Top + row));
            for (int part = 0; part < Parts; ++part) {
                m_winding[part] = All(0.0F);
                for (int y = part * LaneCount / BlockSide; y < (part + 1) * LaneCount / BlockSide; ++y)
                    m_winding[part] = hn::IfThenElse(GetPixelY(0, part) == All(static_cast<float>(y)), All(windings[y]),
                                                     m_winding[part]);
            }
            ReadGap(GetColumns(box.Left, box.Left + end) & visible[box.Top + row], box.Top + row);
        });
    }

    /// `touched` lists blocks in order, counted from the box's top left, and ends with one in no row of it.
    HWY_INLINE void Read(const BlockIndex* touched, int count, BoxWindings buffer, BlockBox box,
                         const TileMask& visible) {
        const std::size_t first = GetBlockIndex(box.Left, box.Top);
        const std::size_t skipped = TileColumns - buffer.Columns;
        WindingBuffer::Block* const blocks = buffer.Buffer.Blocks;
        const RowMask* const visibleRows = visible.data() + box.Top;
        for (Floats& winding : m_winding) winding = All(0.0F);
        for (std::size_t i = 0, here = touched[0]; i < static_cast<std::size_t>(count); ++i) {
            const std::size_t next = touched[i + 1];
            const std::size_t row = here / TileColumns;
            const std::size_t block = first + here;
            const int sameRow = -static_cast<int>(next / TileColumns == row);  // all ones or none
            const bool overlaps = ReadBlock(blocks[here - row * skipped], All(sameRow));
            if (overlaps) [[unlikely]]
                Insert(m_overlapping, static_cast<BlockIndex>(block));
            // The block is always written out, but counted only if it is visible.
            m_edges[m_count] = static_cast<BlockIndex>(block);
            m_count += visibleRows[row] >> block % TileColumns & 1;
            if (const int gap = static_cast<int>(next - here - 1) & sameRow; gap != 0) {
                const int column = static_cast<int>(block % TileColumns) + 1;
                ReadGap(GetColumns(column, column + gap) & visibleRows[row], box.Top + static_cast<int>(row));
            }
            here = next;
        }
        m_coverage.EdgeBlockCount = static_cast<int>(m_count);
    }

private:
    /// One side of a pixel, times 255, and a tenth more for rounding.
    static constexpr float OverlapLength = 1.1F * 255;

    /// Adds the winding number on the left of a block to its first column.
    HWY_INLINE void HandOn(const float (&windings)[BlockSide], WindingBuffer::Block& sums, BlockIndex block) {
        for (int y = 0; y < BlockSide; ++y) {
            float* const cover = sums.Cover + y * BlockSide;
            // Afterwards ReadBlock could not tell what the column's own edges came to.
            if (MayOverlap && std::max(std::abs(cover[0]), std::abs(cover[0] + cover[1])) > OverlapLength)
                Insert(m_overlapping, block);
            cover[0] += windings[y];
        }
    }

    // Turns one block's sums into coverage, and zeroes them.
    //
    // Edges that cross a pixel the same way add up, and those that cross it the other way cancel. So if the sum is over
    // one pixel's height, or width, two edges run along one another there. Returns whether that is so in this block.
    HWY_INLINE bool ReadBlock(WindingBuffer::Block& sums, Ints carryOn) {
        Floats longest = All(0.0F);
        for (int part = 0; part < Parts; ++part) {
            // A prefix sum along each row of four pixels, in two steps.
            const Floats own = Take(sums.Cover + part * LaneCount);
            const Floats pairs = own + hn::ShiftLeftLanes<1>(floats, own);
            const Floats cover = pairs + hn::ShiftLeftLanes<2>(floats, pairs);
            StoreCoverage(ToCoverage(m_winding[part] + (cover - Take(sums.Area + part * LaneCount))),
                          m_amounts[m_count], part);
            m_winding[part] = (m_winding[part] + hn::Broadcast<3>(cover)) & hn::BitCast(floats, carryOn);
            if constexpr (MayOverlap) {
                // A diagonal edge shares its height between two pixels, so pairs of them are tested too.
                const Floats halfWidth = hn::Abs(Take(sums.Width + part * LaneCount));
                longest = hn::Max(hn::Max(longest, halfWidth + halfWidth), hn::Max(hn::Abs(own), hn::Abs(pairs)));
            }
        }
        return MayOverlap && !hn::AllFalse(floats, longest > All(OverlapLength));
    }

    /// Reads blocks that no edge touched, all of which are like the right side of the last.
    HWY_INLINE void ReadGap(RowMask gap, int row) {
        Ints amounts[Parts];
        bool allFull = true;
        bool allEmpty = true;
        for (int part = 0; part < Parts; ++part) {
            amounts[part] = ToCoverage(m_winding[part]);
            allFull &= hn::AllTrue(ints, amounts[part] == All(255));
            allEmpty &= hn::AllTrue(ints, amounts[part] == All(0));
        }
        const RowMask full = gap & (0 - RowMask{allFull});
        m_coverage.Full[row] |= full;
        m_coverage.AnyFull |= full != 0;
        if (allFull | allEmpty) [[likely]]
            return;
        // A horizontal edge runs through them. It winds round nothing, so it touched no block.
        for (; gap != 0; gap &= gap - 1) {
            for (int part = 0; part < Parts; ++part) StoreCoverage(amounts[part], m_amounts[m_count], part);
            m_edges[m_count++] = GetBlockIndex(std::countr_zero(gap), row);
        }
    }

    static HWY_INLINE Floats Take(float* sums) {
        const Floats value = hn::Load(floats, sums);
        hn::Store(All(0.0F), floats, sums);
        return value;
    }

    /// Non-zero coverage rises with the winding number and stays at 1. Even-odd coverage falls again towards 2.
    [[nodiscard]] HWY_INLINE Ints ToCoverage(Floats winding) const {
        if constexpr (EvenOdd) winding = winding - All(510.0F) * hn::Round(winding * All(1.0F / 510));
        return Truncate(hn::Min(hn::Abs(winding), All(255.0F)) + m_rounding);
    }

    Floats m_rounding;
    Floats m_winding[Parts];  ///< Times 255, at the right of the last block read.
    Coverage& m_coverage;
    TileMask& m_overlapping;  ///< The blocks in which signed area may be wrong.
    BlockIndex* m_edges;
    CoverageBlock* m_amounts;
    std::size_t m_count = 0;
};

/// In a box no wider than this, reading the few blocks inside a shape costs less than telling them apart.
constexpr std::size_t NarrowColumns = 8;

template <bool EvenOdd, bool MayOverlap>
HWY_INLINE void ReadWindings(BoxWindings buffer, const LeftSide& left, bool openOnRight, EdgeStyle style, BlockBox box,
                             const TileMask& visible, Coverage& coverage, TileMask& overlapping) {
    coverage.Full = {};
    coverage.AnyFull = false;
    WindingReader<EvenOdd, MayOverlap> reader(style, coverage, overlapping);
    reader.ReadLeftSide(left, buffer, box, visible);

    // If the polygon leaves by the right, reading the last column too makes what lies before it an ordinary gap.
    const RowMask lastColumn = RowMask{openOnRight} << (buffer.Columns - 1);
    BlockIndex touched[TileBlocks + ListSlack];
    BlockIndex* end = touched;
    for (int row = 0; row < box.Bottom - box.Top; ++row) {
        RowMask mask = std::exchange(buffer.Buffer.Touched[row], 0);
        if (mask == 0) continue;
        mask |= lastColumn;
        if (buffer.Columns <= NarrowColumns)
            mask = GetColumns(std::countr_zero(mask), static_cast<int>(std::bit_width(mask)));
        end = AppendBlocks(mask, row, end);
    }
    *end = TileBlocks;
    reader.Read(touched, static_cast<int>(end - touched), buffer, box, visible);
}

/// The blocks of a mask, and those that share a side with them.
TileMask AddNeighbours(const TileMask& mask) {
    TileMask grown;
    for (int row = 0; row < TileRows; ++row)
        grown[row] = mask[row] | mask[row] << 1 | mask[row] >> 1 | mask[std::max(row - 1, 0)] |
                     mask[std::min(row + 1, TileRows - 1)];
    return grown;
}

template <bool MayOverlap>
HWY_NOINLINE void CoverByArea(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                              WindingBuffer& buffer, Coverage& coverage, TileMask& overlapping) {
    const BoxWindings windings{buffer, static_cast<std::size_t>(box.GetWidth())};
    const FixedPoint origin{corner.X + (box.Left << BlockBits), corner.Y + (box.Top << BlockBits)};
    LeftSide left(box.GetHeight());
    WindingWriter<MayOverlap> writer(windings, left, origin, box.GetHeight());
    const bool openOnRight = writer.Add(polygon);
    if (polygon.EvenOdd) {
        ReadWindings<true, MayOverlap>(windings, left, openOnRight, polygon.Style, box, visible, coverage, overlapping);
    } else {
        ReadWindings<false, MayOverlap>(windings, left, openOnRight, polygon.Style, box, visible, coverage,
                                        overlapping);
    }
}

}  // namespace

void CoverPolygonKernel(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                        WindingBuffer& buffer, Coverage& coverage) {
    ROSTRUM_ASSERT(!box.IsEmpty() && WholeTile.Contains(box));
    TileMask overlapping;
    if (!polygon.MayOverlap) return CoverByArea<false>(polygon, corner, box, visible, buffer, coverage, overlapping);

    overlapping = {};
    CoverByArea<true>(polygon, corner, box, visible, buffer, coverage, overlapping);
    RowMask any = 0;
    for (int row = box.Top; row < box.Bottom; ++row) any |= overlapping[row];
    // Edges that only cut the corner of a block are too short there to be noticed, but they are in a neighbour.
    if (any != 0) SupersampleBlocks(polygon, corner, AddNeighbours(overlapping), buffer.Samples, coverage);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CoverPolygonKernel);

void CoverPolygon(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                  WindingBuffer& buffer, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverPolygonKernel)(polygon, corner, box, visible, buffer, coverage);
}

}  // namespace rostrum
#endif
