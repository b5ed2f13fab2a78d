// Reading and writing ordinary rows of pixels. Compiled once for each SIMD target.
#if defined(ROSTRUM_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_ROWS_INL_H
#undef ROSTRUM_ROWS_INL_H
#else
#define ROSTRUM_ROWS_INL_H
#endif

#include <algorithm>

#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

// The end of a row is shorter than a vector, and what lies beyond it is not ours, so it goes through a buffer.
HWY_INLINE Pixels LoadUpTo(const Pixel* source, int count) {
    if (count >= LaneCount) return hn::LoadU(pixels, source);
    Pixel buffer[LaneCount] = {};
    std::copy_n(source, std::max(count, 0), buffer);
    return hn::LoadU(pixels, buffer);
}

HWY_INLINE void StoreUpTo(Pixels value, Pixel* target, int count) {
    if (count >= LaneCount) return hn::StoreU(value, pixels, target);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    hn::BlendedStore(value, hn::FirstN(pixels, count), pixels, target);  // elsewhere, this would rewrite the rest too
#else
    Pixel buffer[LaneCount];
    hn::StoreU(value, pixels, buffer);
    std::copy_n(buffer, count, target);
#endif
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
