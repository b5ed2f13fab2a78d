#include "raster/coverage/SimpleShapes.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/coverage/SimpleShapes.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/coverage/Formulas-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// The first column of blocks whose centre is past `x`, kept within the box.
HWY_INLINE Ints GetColumnAfter(Floats x, BlockBox box) {
    const Floats column = x * All(1.0F / BlockSide) + All(0.5F);
    return Truncate(Clamp(column, All(static_cast<float>(box.Left)), All(static_cast<float>(box.Right))));
}

template <class Shape>
HWY_INLINE void CoverShape(const Shape& shape, BlockBox box, const TileMask& visible, Coverage& coverage) {
    ROSTRUM_ASSERT(WholeTile.Contains(box));
    BlockIndex* const edges = coverage.EdgeBlocks;
    BlockIndex* end = edges;
    RowMask anyFull = 0;
    for (int top = box.Top; top < box.Bottom; top += LaneCount) {
        const Floats y = hn::Iota(floats, 0.5F) * All(float{BlockSide}) + GetBlockStart(top);
        const Spans touched = shape.GetSpans(y, 1);
        const Spans filled = shape.GetSpans(y, -1);
        enum { FirstTouched, EndTouched, FirstFilled, EndFilled };
        alignas(64) std::int32_t columns[4][LaneCount];
        hn::Store(GetColumnAfter(touched.From, box), ints, columns[FirstTouched]);
        hn::Store(GetColumnAfter(touched.To, box), ints, columns[EndTouched]);
        hn::Store(GetColumnAfter(filled.From, box), ints, columns[FirstFilled]);
        hn::Store(GetColumnAfter(filled.To, box), ints, columns[EndFilled]);
        for (int i = 0, row = top; i < std::min(LaneCount, box.Bottom - top); ++i, ++row) {
            const RowMask full = GetColumns(columns[FirstFilled][i], columns[EndFilled][i]) & visible[row];
            end = AppendBlocks(GetColumns(columns[FirstTouched][i], columns[EndTouched][i]) & visible[row] & ~full, row,
                               end);
            coverage.Full[row] = full;
            anyFull |= full;
        }
    }
    const int count = static_cast<int>(end - edges);
    CoverageBlock* const amounts = coverage.EdgeCoverage;
    for (int i = 0; i < count; ++i) {
        const BlockIndex block = edges[i];
        for (int part = 0; part < Parts; ++part)
            StoreCoverage(Truncate(shape.GetCoverage(block, part) + All(0.5F)), amounts[i], part);
    }
    coverage.AnyFull = anyFull != 0;
    coverage.EdgeBlockCount = count;
}

}  // namespace

void CoverStripsKernel(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible,
                       Coverage& coverage) {
    CoverShape(CrossedStrips{BlockStrip(first), BlockStrip(second)}, box, visible, coverage);
}

void CoverRotatedRectKernel(const Strip& length, const Strip& width, float radius, BlockBox box,
                            const TileMask& visible, Coverage& coverage) {
    ROSTRUM_ASSERT(radius == 0 || radius >= MinFormulaRadius - 0.001);
    if (radius > 0) return CoverShape(RotatedRect<true>(length, width, radius), box, visible, coverage);
    CoverShape(RotatedRect<false>(length, width, 0), box, visible, coverage);
}

void CoverTriangleKernel(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage) {
    CoverShape(SmallTriangle(corners), box, visible, coverage);
}

void CoverCircleKernel(float centreX, float centreY, float radius, BlockBox box, const TileMask& visible,
                       Coverage& coverage) {
    ROSTRUM_ASSERT(radius >= MinFormulaRadius - 0.001 && radius <= MaxFormulaRadius);
    CoverShape(Disc{centreX, centreY, radius}, box, visible, coverage);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CoverStripsKernel);
HWY_EXPORT(CoverRotatedRectKernel);
HWY_EXPORT(CoverTriangleKernel);
HWY_EXPORT(CoverCircleKernel);

void CoverStrips(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverStripsKernel)(first, second, box, visible, coverage);
}

void CoverRotatedRect(const Strip& length, const Strip& width, float radius, BlockBox box, const TileMask& visible,
                      Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverRotatedRectKernel)(length, width, radius, box, visible, coverage);
}

void CoverTriangle(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverTriangleKernel)(corners, box, visible, coverage);
}

void CoverCircle(float centreX, float centreY, float radius, BlockBox box, const TileMask& visible,
                 Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverCircleKernel)(centreX, centreY, radius, box, visible, coverage);
}

}  // namespace rostrum
#endif
