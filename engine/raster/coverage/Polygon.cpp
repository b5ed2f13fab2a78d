#include "raster/coverage/Polygon.h"

#include <algorithm>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/coverage/Polygon.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/coverage/Supersample-inl.h"
#include "raster/coverage/WindingReader-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

HWY_NOINLINE void AddHardEdges(const Contours& polygon, const EdgeWindow& window, BoxWindings windings) {
    const auto addEdge = [&](FixedPoint from, FixedPoint to) HWY_ATTR { AddHardEdge(from, to, window.Last, windings); };
    const auto addRun = [&](const FixedPoint* points, int count, FixedBox /*box*/) HWY_ATTR {
        for (int i = 0; i < count; ++i) addEdge(window.ToLocal(points[i]), window.ToLocal(points[i + 1]));
    };
    window.ForEachRun(polygon, addRun, addEdge);
}

template <bool MayOverlap>
HWY_NOINLINE void CoverByArea(const Contours& polygon, FixedPoint origin, BlockBox box, const TileMask& visible,
                              WindingBuffer& buffer, Coverage& coverage, TileMask& overlapping) {
    const BoxWindings windings{buffer, static_cast<std::size_t>(box.GetWidth())};
    const EdgeWindow window(origin, box.GetWidth(), box.GetHeight());
    EdgeCutter<MayOverlap> cutter(window);
    if (polygon.Style == EdgeStyle::Hard) {
        AddHardEdges(polygon, window, windings);
        cutter.IsOpenOnRight = true;
    } else {
        cutter.Cut(
            polygon, [](FixedBox) { return true; },
            [&](const EdgeBatch& batch) HWY_ATTR { AddSmoothEdges<MayOverlap>(batch, windings); });
    }
    if (polygon.EvenOdd)
        ReadWindings<true, MayOverlap>(windings, cutter.Left, cutter.IsOpenOnRight, polygon.Style, box, visible,
                                       coverage, overlapping);
    else
        ReadWindings<false, MayOverlap>(windings, cutter.Left, cutter.IsOpenOnRight, polygon.Style, box, visible,
                                        coverage, overlapping);
}

}  // namespace

void CoverPolygonKernel(const Contours& polygon, FixedPoint corner, BlockBox box, const TileMask& visible,
                        WindingBuffer& buffer, Coverage& coverage) {
    ROSTRUM_ASSERT(!box.IsEmpty() && WholeTile.Contains(box));
    const FixedPoint origin{corner.X + (box.Left << BlockBits), corner.Y + (box.Top << BlockBits)};
    TileMask overlapping;
    if (!polygon.MayOverlap) return CoverByArea<false>(polygon, origin, box, visible, buffer, coverage, overlapping);

    overlapping = {};
    CoverByArea<true>(polygon, origin, box, visible, buffer, coverage, overlapping);
    RowMask any = 0;
    for (int row = box.Top; row < box.Bottom; ++row) any |= overlapping[row];
    if (any != 0) SupersampleBlocks(polygon, origin, box, overlapping, buffer.Samples, coverage);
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
