// Puts translucent fragments in order of depth, pixel by pixel. Compiled once for each SIMD target.
//
// No order of whole triangles is right where two pass through each other, so each pixel keeps a short list of its
// fragments, nearest first, and blends them at the end. A new one is inserted by carrying it down the list, and
// swapping it for each that is farther:
//
//     list 0.9 0.4      new 0.6      passes 0.9, swaps with 0.4, and 0.4 goes on the end:    0.9 0.6 0.4
//
// When the list is full, its two farthest are blended into one. This is known as multi-layer alpha blending.
#if defined(ROSTRUM_TRANSLUCENCY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_TRANSLUCENCY_INL_H
#undef ROSTRUM_TRANSLUCENCY_INL_H
#else
#define ROSTRUM_TRANSLUCENCY_INL_H
#endif

#include "raster/triangles/TriangleCover-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// Adds the fragments of one block. The pixels that have none must be clear, at a depth of Unreached.
HWY_INLINE void InsertFragments(TriangleTile& tile, BlockIndex block, const SortedFragments& added) {
    const std::size_t slot = GetSlot(block);
    const int count = tile.SortedCounts[block];
    bool isLonger = false;
    for (int part = 0; part < Parts; ++part) {
        Floats depth = hn::Load(floats, added.Depths.Depth + part * LaneCount);
        Pixels color = LoadPart(added.Colors, part);
        for (int rank = 0; rank < count; ++rank) {
            SortedFragments& kept = tile.Sorted[rank][slot];
            const Floats keptDepth = hn::Load(floats, kept.Depths.Depth + part * LaneCount);
            const Pixels keptColor = LoadPart(kept.Colors, part);
            const auto swaps =
                hn::RebindMask(pixels, depth >= keptDepth);  // of two equally near, the later is in front
            hn::Store(hn::Max(depth, keptDepth), floats, kept.Depths.Depth + part * LaneCount);
            StorePart(hn::IfThenElse(swaps, color, keptColor), kept.Colors, part);
            depth = hn::Min(depth, keptDepth);
            color = hn::IfThenElse(swaps, keptColor, color);
        }
        if (count == MaxSortedFragments) {
            PixelBlock& farthest = tile.Sorted[count - 1][slot].Colors;
            StorePart(Blend<BlendMode::Over>(LoadPart(farthest, part), color), farthest, part);
            continue;
        }
        SortedFragments& next = tile.Sorted[count][slot];
        hn::Store(depth, floats, next.Depths.Depth + part * LaneCount);
        StorePart(color, next.Colors, part);
        isLonger |= !hn::AllTrue(floats, depth == All(Unreached));
    }
    tile.SortedCounts[block] = static_cast<std::uint8_t>(count + isLonger);
}

/// Blends a block's fragments from back to front into one colour for each pixel.
HWY_INLINE void FlattenFragments(const TriangleTile& tile, BlockIndex block, PixelBlock& colors) {
    for (int part = 0; part < Parts; ++part) {
        Pixels sum = hn::Zero(pixels);
        for (int rank = tile.SortedCounts[block] - 1; rank >= 0; --rank)
            sum = Blend<BlendMode::Over>(LoadPart(tile.Sorted[rank][GetSlot(block)].Colors, part), sum);
        StorePart(sum, colors, part);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
