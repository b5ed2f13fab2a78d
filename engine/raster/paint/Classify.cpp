#include "raster/paint/Classify.h"

#include <limits>

#include "raster/Targets.h"
#include "raster/paint/TextureLevels.h"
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

/// The silhouette's cells under the centres of neighbouring blocks, along one axis.
struct CellsUnderBlocks {
    HWY_INLINE CellsUnderBlocks(const SamplerAxis& axis, Floats x, float y, int shift) {
        const Floats place = x * All(axis.Coordinate.PerX) + All(axis.Coordinate.Start + y * axis.Coordinate.PerY);
        const Floats inside = ClampTo(place, axis.Last);
        Cells = hn::ShiftRightSame(Truncate(inside) + All(axis.First), shift);
        Overshoot = hn::Abs(place - inside);
    }

    Ints Cells;
    Floats Overshoot;  ///< In texels, past the start of the first or the last.
};

}  // namespace

void ClassifyBlocksKernel(const Sampler& sampler, const Silhouette& shape, TileMask& visible, TileMask& opaque) {
    const float texelReach = GetReach(sampler);
    const Ints reach = All(((static_cast<int>(std::min(texelReach, 4096.0F)) >> shape.Shift) + 1) << 24);
    // Outside the picture its border goes on for ever.
    const Floats clearBeyond = All(shape.ClearBorder > 0 ? texelReach : std::numeric_limits<float>::infinity());
    const auto* cells = reinterpret_cast<const std::int32_t*>(shape.Cells.get());
    const Floats centres = hn::Iota(floats, 0.5F) * All(float{BlockSide});
    for (int row = sampler.Box.Top; row < sampler.Box.Bottom; ++row) {
        const float y = (static_cast<float>(row) + 0.5F) * BlockSide;
        RowMask clear = 0, solid = 0;
        for (RowMask rest = visible[row]; rest != 0;) {
            const int column = std::countr_zero(rest);
            const Floats x = centres + GetBlockStart(column);
            const CellsUnderBlocks across(sampler.U, x, y, shape.Shift), down(sampler.V, x, y, shape.Shift);
            const Ints offsets = down.Cells * All(shape.Columns) + across.Cells;
            const Ints cell = hn::ShiftLeft<24>(hn::GatherOffset(ints, cells, offsets));  // the first of four bytes
            const auto outside = hn::RebindMask(ints, hn::Max(across.Overshoot, down.Overshoot) > clearBeyond);
            solid |= GetBits(ints, cell > reach) << column;
            clear |= GetBits(ints, hn::Or(cell < hn::Neg(reach), outside)) << column;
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
    const int pixelCount = (box.Right - box.Left) * (box.Bottom - box.Top) * BlockPixels;
    const Silhouette* shape = worthLooking ? FindSilhouette(sampler.Level, pixelCount) : nullptr;
    if (shape == nullptr) {
        opaque.fill(sampler.Level.Opaque ? ~RowMask{0} : 0);
        return false;
    }
    HWY_DYNAMIC_DISPATCH(ClassifyBlocksKernel)(sampler, *shape, visible, opaque);
    // The outline fades the pixels within half a pixel of it, and a filter reads half a texel further in.
    const float room = 2 * static_cast<float>(shape->ClearBorder) - 1.03F;
    const auto isClear = [room](Plane p) { return p.PerX * p.PerX + p.PerY * p.PerY < room * room; };
    return room > 0 && isClear(sampler.U.Coordinate) && isClear(sampler.V.Coordinate);
}

}  // namespace rostrum
#endif
