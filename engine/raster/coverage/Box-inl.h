// What an upright box covers. Its share of a pixel is its share of the pixel's width times its share of the height,
// which is exact, and in whole numbers. Compiled once for each SIMD target.
#if defined(ROSTRUM_BOX_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_BOX_INL_H
#undef ROSTRUM_BOX_INL_H
#else
#define ROSTRUM_BOX_INL_H
#endif

#include "primitives/FixedPoint.h"
#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

inline constexpr int SubpixelsPerBlock = BlockSide * SubpixelsPerPixel;

/// Where each pixel of a block in `column` starts across the tile, in subpixels.
HWY_INLINE Ints GetPixelLefts(int column) {
    return hn::ShiftLeft<SubpixelBits>(hn::Iota(ints, 0) & All(BlockSide - 1)) + All(column * SubpixelsPerBlock);
}

/// Where each pixel of a part of a block in `row` starts down the tile.
HWY_INLINE Ints GetPixelTops(int row, int part) {
    const Ints lines = hn::ShiftRight<2>(hn::Iota(ints, part * LaneCount));
    return hn::ShiftLeft<SubpixelBits>(lines) + All(row * SubpixelsPerBlock);
}

/// A box whose sides may lie anywhere.
struct SmoothBox {
    FixedBox Sides;  ///< From the tile's corner.

    /// How many subpixels of each pixel's width, or height, are inside.
    [[nodiscard]] HWY_INLINE Ints GetAcross(int column) const {
        return GetOverlap(GetPixelLefts(column), Sides.Left, Sides.Right);
    }
    [[nodiscard]] HWY_INLINE Ints GetDown(int row, int part) const {
        return GetOverlap(GetPixelTops(row, part), Sides.Top, Sides.Bottom);
    }

    /// Both run to 2^12, so 255 times their product fills 32 bits, and the top byte is the coverage.
    [[nodiscard]] static HWY_INLINE Pixels ToTopByte(Ints area) {
        const Pixels product = hn::BitCast(pixels, area);
        return hn::ShiftLeft<8>(product) - product + hn::Set(pixels, 1U << 23);
    }

private:
    [[nodiscard]] static HWY_INLINE Ints GetOverlap(Ints starts, int min, int max) {
        return hn::Max(hn::Min(starts + All(SubpixelsPerPixel), All(max)) - hn::Max(starts, All(min)), All(0));
    }
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
