// The first half of filling a polygon: each edge notes how it changes the winding number in the blocks that it enters.
// Compiled once for each SIMD target.
#if defined(ROSTRUM_WINDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_WINDING_INL_H
#undef ROSTRUM_WINDING_INL_H
#else
#define ROSTRUM_WINDING_INL_H
#endif

#include <algorithm>
#include <cmath>

#include "raster/Lanes-inl.h"
#include "raster/Polygon.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// Takes the edges of a polygon that matter to one box of blocks. Points count from the box's top left, and its cells
/// lie row after row with no gaps, so that small shapes keep using the same few cache lines.
class WindingWriter {
public:
    HWY_INLINE WindingWriter(WindingCells& cells, int columns, int rows)
        : m_cells(cells), m_columns(columns), m_last{(columns << BlockBits) - 1, (rows << BlockBits) - 1} {}

    /// Whether the polygon may go on past the right of the box.
    [[nodiscard]] bool IsOpenOnRight() const { return m_openOnRight; }

    template <bool Smooth>
    HWY_INLINE void AddRuns(const Contours& polygon, FixedPoint origin) {
        const auto local = [origin](FixedPoint p) { return FixedPoint{p.X - origin.X, p.Y - origin.Y}; };
        for (const EdgeRun& run : polygon.Runs) {
            const FixedPoint min = local(run.Min), max = local(run.Max);
            if (max.Y <= 0 || min.Y > m_last.Y) continue;
            m_openOnRight |= max.X > m_last.X;
            if (min.X > m_last.X) continue;
            // From the left of the box, all that counts is which rows a run crosses, so one edge can stand for it.
            const int stride = max.X < 0 ? run.EdgeCount : 1;
            const bool inside = min.X >= 0 && min.Y >= 0 && max.X <= m_last.X && max.Y <= m_last.Y;
            const FixedPoint* points = polygon.Points + run.FirstPoint;
            for (int i = 0; i < run.EdgeCount; i += stride) {
                FixedPoint from = local(points[i]), to = local(points[i + stride]);
                if constexpr (!Smooth) {
                    AddHardEdge(from, to);
                } else if (inside || Clip(from, to)) {
                    AddSmoothEdge(from, to);
                }
            }
        }
    }

private:
    static constexpr int BlockBits = SubpixelBits + 2;
    static_assert(1 << (BlockBits - SubpixelBits) == BlockSide);

    [[nodiscard]] HWY_INLINE bool IsInside(FixedPoint p) const {
        return static_cast<unsigned>(p.X) <= static_cast<unsigned>(m_last.X) &&
               static_cast<unsigned>(p.Y) <= static_cast<unsigned>(m_last.Y);
    }

    /// Cuts an edge down to the box, and returns whether any is left. What lies above, below or to the right changes
    /// no pixel in it. What lies to the left changes whole rows, just as it would from the box's left side.
    HWY_INLINE bool Clip(FixedPoint& from, FixedPoint& to) {
        if (IsInside(from) && IsInside(to)) return true;
        const FixedPoint start = from;
        const double dx = to.X - from.X, dy = to.Y - from.Y;
        const int fromY = std::clamp(from.Y, 0, m_last.Y), toY = std::clamp(to.Y, 0, m_last.Y);
        if (fromY == toY) return false;
        const double xPerY = dx / dy;
        from = {from.X + static_cast<int>((fromY - from.Y) * xPerY), fromY};
        to = {to.X + static_cast<int>((toY - to.Y) * xPerY), toY};
        if (std::min(from.X, to.X) > m_last.X) return false;
        if (std::max(from.X, to.X) <= 0) {
            from.X = to.X = 0;
            return true;
        }
        const auto moveToSide = [&](FixedPoint p) {
            const int x = std::clamp(p.X, 0, m_last.X);
            if (x == p.X) return p;
            const double y = start.Y + (x - start.X) / xPerY;
            return FixedPoint{x, static_cast<int>(std::clamp<double>(y, std::min(fromY, toY), std::max(fromY, toY)))};
        };
        const FixedPoint newFrom = moveToSide(from), newTo = moveToSide(to);
        if (from.X < 0) AddLeftSide(fromY, newFrom.Y);
        if (to.X < 0) AddLeftSide(newTo.Y, toY);
        from = newFrom;
        to = newTo;
        return true;
    }

    HWY_NOINLINE void AddLeftSide(int fromY, int toY) { AddSmoothEdge({0, fromY}, {0, toY}); }

    // Within one pixel, an edge enters at height `in` and leaves at height `out`. Every pixel further right gains
    // out - in. This one lacks the trapezoid to the edge's left: out - in, times the mean distance from its left side.
    // Both heights are the line's at the pixel's two sides, clamped to the pixel's row and to the edge's own extent,
    // which also makes them equal in every pixel that the edge misses. So a whole block is done with no test.
    HWY_INLINE void AddSmoothEdge(FixedPoint from, FixedPoint to) {
        if (from.Y == to.Y) return;
        // Always walk to the right. An edge that ran to the left counts the other way.
        const int leftward = (to.X - from.X) >> 31;
        const int dx = std::abs(to.X - from.X), dy = ((to.Y - from.Y) ^ leftward) - leftward;
        const FixedPoint start{std::min(from.X, to.X), from.Y + ((to.Y - from.Y) & leftward)};
        const Floats sign = All(static_cast<float>((leftward | 1) * 255));

        constexpr float PerSubpixel = 1.0F / SubpixelsPerPixel;
        const float run = static_cast<float>(dx) + 0x1p-12F, rise = static_cast<float>(dy);  // never quite upright
        const Floats yPerX = All(rise / run), halfXPerY = All(0.5F * run / rise);
        const Floats top = hn::Min(All(rise * PerSubpixel), All(0.0F)),
                     bottom = hn::Max(All(rise * PerSubpixel), All(0.0F));
        const Floats startX = All(static_cast<float>(start.X) * PerSubpixel),
                     startY = All(static_cast<float>(start.Y) * PerSubpixel);

        // Step from block to block. `lead` says on which side of the edge the corner ahead lies.
        int column = start.X >> BlockBits, row = start.Y >> BlockBits;
        const int rowStep = dy >> 31 | 1;
        const int lastColumn = (start.X + dx) >> BlockBits, lastRow = (start.Y + dy) >> BlockBits;
        const std::int64_t width = dx, height = std::abs(dy);
        const int cornerX = (column + 1) << BlockBits, cornerY = (row + (dy > 0)) << BlockBits;
        std::int64_t lead = (cornerX - start.X) * height - std::abs(cornerY - start.Y) * width - 1;
        for (int steps = lastColumn - column + std::abs(lastRow - row); steps >= 0; --steps) {
            WindingCells::Block& cell = m_cells.Blocks[row * m_columns + column];
            m_cells.Touched[row] |= RowMask{1} << column;
            const Floats left = (GetLaneX(0) - startX) + GetBlockStart(column);
            const Floats atLeft = left * yPerX, atRight = (left + All(1.0F)) * yPerX;
            for (int part = 0; part < Parts; ++part) {
                const Floats above = (GetLaneY(part) - startY) + GetBlockStart(row);
                const Floats min = hn::Max(above, top), max = hn::Min(above + All(1.0F), bottom);
                const Floats in = hn::Min(hn::Max(atLeft, min), max), out = hn::Min(hn::Max(atRight, min), max);
                const Floats step = (out - in) * sign;
                Accumulate(cell.Step + part * LaneCount, step);
                Accumulate(cell.Shortfall + part * LaneCount, step * ((in + out) * halfXPerY - left));
            }
            const std::int64_t across = lead >> 63;  // all ones to step right; a branch here could not be predicted
            column -= static_cast<int>(across);
            row += rowStep & ~static_cast<int>(across);
            lead += ((height & across) - (width & ~across)) * (1 << BlockBits);
        }
    }

    /// Each pixel row whose centre the edge crosses steps at the first centre on or past the edge. The sums run from
    /// the edge's upper end whichever way it points, so two shapes that share it agree on every pixel.
    HWY_INLINE void AddHardEdge(FixedPoint from, FixedPoint to) {
        const float step = from.Y < to.Y ? 255 : -255;
        if (from.Y > to.Y) std::swap(from, to);
        const int firstY = std::max(GetPixelFrom(from.Y), 0),
                  endY = std::min(GetPixelFrom(to.Y), GetPixelFrom(m_last.Y));
        if (firstY >= endY) return;
        const double xPerY = static_cast<double>(to.X - from.X) / (to.Y - from.Y);
        for (int y = firstY; y < endY; ++y) {
            const int centreY = y * SubpixelsPerPixel + SubpixelsPerPixel / 2;
            const unsigned x = std::max(GetPixelFrom(from.X + static_cast<int>((centreY - from.Y) * xPerY)), 0);
            const int column = static_cast<int>(x / BlockSide), row = y >> 2;
            if (column >= m_columns) {
                m_openOnRight = true;
                continue;
            }
            m_cells.Blocks[row * m_columns + column].Step[(y & 3) * BlockSide + x % BlockSide] += step;
            m_cells.Touched[row] |= RowMask{1} << column;
        }
    }

    static HWY_INLINE void Accumulate(float* sums, Floats value) {
        hn::Store(hn::Load(floats, sums) + value, floats, sums);
    }

    WindingCells& m_cells;
    int m_columns;
    FixedPoint m_last;  ///< The last subpixel inside the box.
    bool m_openOnRight = false;
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
