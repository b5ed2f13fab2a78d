#include "raster/paint/Classify.h"

#include <limits>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Classify.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Sample-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// How many texels from the centre of a block its pixels can read.
HWY_INLINE float GetReach(const Sampler& sampler) {
    // Pixel centres lie 1.5 pixels from the block's, and a filter reads half a texel further. The rest is for rounding.
    return 1.51F * std::max(sampler.U.Coordinate.GetSpread(), sampler.V.Coordinate.GetSpread()) +
           (sampler.Sampling == Filter::Nearest ? 0.02F : 0.52F);
}

/// The opacity map's squares under the centres of neighbouring blocks, along one axis.
struct SquaresUnderBlocks {
    HWY_INLINE SquaresUnderBlocks(const SamplerAxis& axis, Floats x, float y, int shift) {
        const Floats place = x * All(axis.Coordinate.PerX) + All(axis.Coordinate.Start + y * axis.Coordinate.PerY);
        const Floats inside = ClampTo(place, axis.Last);
        Squares = hn::ShiftRightSame(Truncate(inside) + All(axis.First), shift);
        Overshoot = hn::Abs(place - inside);
    }

    Ints Squares;
    Floats Overshoot;  ///< In texels, past the start of the first or the last.
};

}  // namespace

void ClassifyBlocksKernel(const Sampler& sampler, const OpacityMap& map, TileMask& visible, TileMask& opaque) {
    const float reach = GetReach(sampler);
    // Distances are compared in the top byte of a lane. None is over Farthest, so a wider reach finds no block.
    const int squares = (static_cast<int>(std::min(reach, 4096.0F)) >> map.GetShift()) + 1;
    const Ints needed = All(std::min(squares, OpacityMap::Farthest) << 24);
    // Outside the picture its border goes on for ever.
    const Floats clearBeyond =
        All(sampler.ReadsWholeLevel && map.GetClearBorder() > 0 ? reach : std::numeric_limits<float>::infinity());
    const auto* distances = reinterpret_cast<const std::int32_t*>(map.GetDistances());
    const Floats centres = hn::Iota(floats, 0.5F) * All(float{BlockSide});
    for (int row = sampler.Box.Top; row < sampler.Box.Bottom; ++row) {
        const float y = (static_cast<float>(row) + 0.5F) * BlockSide;
        RowMask clear = 0;
        RowMask solid = 0;
        for (RowMask rest = visible[row]; rest != 0;) {
            const int column = std::countr_zero(rest);
            const Floats x = centres + GetBlockStart(column);
            const SquaresUnderBlocks across(sampler.U, x, y, map.GetShift());
            const SquaresUnderBlocks down(sampler.V, x, y, map.GetShift());
            const Ints offsets = down.Squares * All(map.GetColumns()) + across.Squares;
            const Ints distance =
                hn::ShiftLeft<24>(hn::GatherOffset(ints, distances, offsets));  // the first of four bytes
            const auto outside = hn::RebindMask(ints, hn::Max(across.Overshoot, down.Overshoot) > clearBeyond);
            solid |= GetBits(ints, distance > needed) << column;
            clear |= GetBits(ints, hn::Or(distance < hn::Neg(needed), outside)) << column;
            rest &= ~(ColumnsBefore[LaneCount] << column);
        }
        visible[row] &= ~clear;
        opaque[row] = solid;
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(ClassifyBlocksKernel);

bool ClassifyBlocks(const Sampler& sampler, TileMask& visible, TileMask& opaque) {
    const BlockBox box = sampler.Box;
    const bool worthLooking = !sampler.Level.Opaque && !sampler.Wraps();
    const int pixelCount = box.GetWidth() * box.GetHeight() * BlockPixels;
    OpacityMap& map = sampler.Level.Opacity;
    if (!worthLooking || !map.Request(sampler.Level.View, pixelCount)) {
        opaque.fill(sampler.Level.Opaque ? ~RowMask{0} : 0);
        return false;
    }
    HWY_DYNAMIC_DISPATCH(ClassifyBlocksKernel)(sampler, map, visible, opaque);
    // The outline fades the pixels within half a pixel of it, and a filter reads half a texel further in.
    const float margin = 2 * static_cast<float>(map.GetClearBorder()) - 1.03F;
    const auto isClear = [margin](Plane p) { return p.PerX * p.PerX + p.PerY * p.PerY < margin * margin; };
    return sampler.ReadsWholeLevel && margin > 0 && isClear(sampler.U.Coordinate) && isClear(sampler.V.Coordinate);
}

}  // namespace rostrum
#endif
