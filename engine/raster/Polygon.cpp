#include "raster/Polygon.h"

#include <utility>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/Polygon.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Winding-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// The second half of filling a polygon: sums the cells from left to right, and turns winding numbers into coverage.
class WindingReader {
public:
    HWY_INLINE WindingReader(const Contours& polygon, Coverage& coverage)
        : m_evenOdd(polygon.EvenOdd),
          m_rounding(All(polygon.Style == EdgeStyle::Generous ? 0.9F : 0.5F)),
          m_edges(coverage.Edges),
          m_amounts(coverage.EdgeCoverage) {}

    [[nodiscard]] int GetEdgeCount() const { return m_count; }

    HWY_INLINE void StartRow() {
        for (Floats& winding : m_winding) winding = All(0.0F);
    }

    /// Reads and clears the next touched block. It is always written out, but counted only if it is visible.
    HWY_INLINE void ReadBlock(WindingCells::Block& cell, BlockIndex block, bool visible) {
        for (int part = 0; part < Parts; ++part) {
            Floats sums = Take(cell.Step + part * LaneCount);
            sums = sums + hn::ShiftLeftLanes<1>(floats, sums);
            sums = sums + hn::ShiftLeftLanes<2>(floats, sums);
            const Floats winding = m_winding[part] + sums - Take(cell.Shortfall + part * LaneCount);
            StoreCoverage(ToCoverage(winding), m_amounts[m_count], part);
            m_winding[part] = m_winding[part] + hn::Broadcast<3>(sums);
        }
        m_edges[m_count] = block;
        m_count += visible;
    }

    /// Reads blocks that no edge touched, all of which are like the right side of the last. Returns those filled.
    HWY_INLINE RowMask ReadGap(RowMask gap, int row) {
        Ints amounts[Parts];
        bool allFull = true, allEmpty = true;
        for (int part = 0; part < Parts; ++part) {
            amounts[part] = ToCoverage(m_winding[part]);
            allFull &= hn::AllTrue(ints, amounts[part] == All(255));
            allEmpty &= hn::AllTrue(ints, amounts[part] == All(0));
        }
        if (allFull | allEmpty) [[likely]]
            return gap & (0 - RowMask{allFull});
        // A level edge runs through them. It winds round nothing, so it touched no block.
        for (; gap != 0; gap &= gap - 1) {
            for (int part = 0; part < Parts; ++part) StoreCoverage(amounts[part], m_amounts[m_count], part);
            m_edges[m_count++] = GetBlockIndex(std::countr_zero(gap), row);
        }
        return 0;
    }

private:
    static HWY_INLINE Floats Take(float* sums) {
        const Floats value = hn::Load(floats, sums);
        hn::Store(All(0.0F), floats, sums);
        return value;
    }

    /// Non-zero coverage rises with the winding number and stays at 1. Even-odd coverage falls again towards 2.
    [[nodiscard]] HWY_INLINE Ints ToCoverage(Floats winding) const {
        if (m_evenOdd) winding = winding - All(510.0F) * hn::Round(winding * All(1.0F / 510));
        return Truncate(hn::Min(hn::Abs(winding), All(255.0F)) + m_rounding);
    }

    bool m_evenOdd;
    Floats m_rounding;
    Floats m_winding[Parts];  ///< Times 255, at the right of the last block read.
    BlockIndex* m_edges;
    CoverageBlock* m_amounts;
    int m_count = 0;
};

/// In a box no wider than this, reading the few blocks inside a shape costs less than telling them apart.
constexpr int NarrowColumns = 8;

}  // namespace

void CoverPolygonKernel(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                        WindingCells& cells, Coverage& coverage) {
    constexpr int BlockSubpixels = BlockSide * SubpixelsPerPixel;
    const int columns = box.Right - box.Left, rows = box.Bottom - box.Top;
    const FixedPoint origin{corner.X + box.Left * BlockSubpixels, corner.Y + box.Top * BlockSubpixels};
    WindingWriter writer(cells, columns, rows);
    if (polygon.Style == EdgeStyle::Hard)
        writer.AddRuns<false>(polygon, origin);
    else
        writer.AddRuns<true>(polygon, origin);

    WindingReader reader(polygon, coverage);
    RowMask anyFull = 0;
    for (int i = 0, row = box.Top; i < rows; ++i, ++row) {
        RowMask touched = std::exchange(cells.Touched[i], 0), full = 0;
        if (touched != 0) {
            const int end = writer.IsOpenOnRight() ? columns : static_cast<int>(std::bit_width(touched));
            const RowMask span = GetColumns(std::countr_zero(touched), end), wanted = visible[row] >> box.Left;
            if (columns <= NarrowColumns) touched = span;
            const RowMask gaps = span & ~touched & wanted;
            reader.StartRow();
            do {
                const int column = std::countr_zero(touched);
                reader.ReadBlock(cells.Blocks[i * columns + column], GetBlockIndex(box.Left + column, row),
                                 wanted >> column & 1);
                const RowMask passed = touched ^ (touched - 1);
                touched &= ~passed;
                const RowMask gap = gaps & ~passed & ~touched & (touched - 1);  // up to the next touched block
                if (gap != 0) full |= reader.ReadGap(gap << box.Left, row);
            } while (touched != 0);
        }
        coverage.Full[row] = full;
        anyFull |= full;
    }
    coverage.AnyFull = anyFull != 0;
    coverage.EdgeCount = reader.GetEdgeCount();
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CoverPolygonKernel);

void CoverPolygon(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                  WindingCells& cells, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverPolygonKernel)(polygon, corner, box, visible, cells, coverage);
}

}  // namespace rostrum
#endif
