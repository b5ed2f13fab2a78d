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

/// How a vector's lanes lie on pixels: `Width` across, and then the next line.
template <int Width>
HWY_INLINE Ints GetLaneColumns() {
    return hn::Iota(ints, 0) & All(Width - 1);
}
template <int Width>
HWY_INLINE Ints GetLaneLines() {
    return hn::ShiftRight<std::countr_zero(unsigned{Width})>(hn::Iota(ints, 0));
}

/// A box whose sides may lie anywhere.
struct SmoothBox {
    FixedBox Sides;

    /// How many subpixels of the width of each pixel `x`, or the height of each pixel `y`, are inside.
    [[nodiscard]] HWY_INLINE Ints GetAcross(Ints x) const { return GetOverlap(x, Sides.Left, Sides.Right); }
    [[nodiscard]] HWY_INLINE Ints GetDown(Ints y) const { return GetOverlap(y, Sides.Top, Sides.Bottom); }

    /// Both run to 2^12, so 255 times their product fills 32 bits, and the top byte is the coverage.
    [[nodiscard]] static HWY_INLINE Pixels ToTopByte(Ints area) {
        const Pixels product = hn::BitCast(pixels, area);
        return hn::ShiftLeft<8>(product) - product + hn::Set(pixels, 1U << 23);
    }

private:
    [[nodiscard]] static HWY_INLINE Ints GetOverlap(Ints pixel, int min, int max) {
        const Ints starts = hn::ShiftLeft<SubpixelBits>(pixel);
        return hn::Max(hn::Min(starts + All(SubpixelsPerPixel), All(max)) - hn::Max(starts, All(min)), All(0));
    }
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
