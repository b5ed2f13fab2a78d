// Arithmetic on premultiplied pixels, and the blend modes. Compiled once for each SIMD target.
#if defined(ROSTRUM_BLEND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_BLEND_INL_H
#undef ROSTRUM_BLEND_INL_H
#else
#define ROSTRUM_BLEND_INL_H
#endif

#include "image/BlendTraits.h"
#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

// Channels need room to be multiplied, so a pixel is taken apart into two pairs of 16 bits.
HWY_INLINE Shorts GetBlueRed(Pixels p) { return hn::BitCast(shorts, p) & hn::Set(shorts, 255); }
HWY_INLINE Shorts GetGreenAlpha(Pixels p) {
    return hn::BitCast(shorts, hn::ShiftRight<8>(hn::BitCast(unsignedShorts, p)));
}
HWY_INLINE Pixels Join(Shorts blueRed, Shorts greenAlpha) {
    return hn::BitCast(pixels, blueRed | hn::ShiftLeft<8>(greenAlpha));
}

// A weight is a fraction of 1 in 15 bits, so that applying it, with rounding, is one instruction.
// A byte b beside a copy of itself is 257 b, which runs to 65535; half of that runs to 32767.
HWY_INLINE Shorts ToWeight(Bytes doubled) {
    return hn::BitCast(shorts, hn::ShiftRight<1>(hn::BitCast(unsignedShorts, doubled)));
}
HWY_INLINE Shorts OneMinus(Shorts weight) { return weight ^ hn::Set(shorts, 32767); }

HWY_INLINE Bytes SpreadAlpha(Pixels p) {
    alignas(16) static constexpr std::uint8_t Alphas[] = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    return ShuffleBytes(p, Alphas);
}

/// One part of a block's coverage, as weights.
HWY_INLINE Shorts LoadCoverage(const CoverageBlock& block, int part) {
    const Bytes eachFourTimes = hn::BitCast(bytes, hn::Iota(ints, part * LaneCount) * All(0x01010101));
    return ToWeight(hn::TableLookupBytes(hn::LoadDup128(bytes, block.Bytes), eachFourTimes));
}

/// A share from 0 to 1 as a 15-bit weight, for both halves of its pixel.
HWY_INLINE Shorts ShareToWeight(Floats share) {
    alignas(16) static constexpr std::uint8_t LowTwice[] = {0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13};
    return hn::BitCast(shorts, ShuffleBytes(Truncate(share * All(32767.0F)), LowTwice));
}

HWY_INLINE Pixels Scale(Pixels p, Shorts weight) {
    return Join(hn::MulFixedPoint15(GetBlueRed(p), weight), hn::MulFixedPoint15(GetGreenAlpha(p), weight));
}

/// Multiplies channel by channel.
HWY_INLINE Pixels Tint(Pixels p, Pixels tint) {
    alignas(16) static constexpr std::uint8_t BlueRed[] = {0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14, 14};
    alignas(16) static constexpr std::uint8_t GreenAlpha[] = {1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15, 15};
    return Join(hn::MulFixedPoint15(GetBlueRed(p), ToWeight(ShuffleBytes(tint, BlueRed))),
                hn::MulFixedPoint15(GetGreenAlpha(p), ToWeight(ShuffleBytes(tint, GreenAlpha))));
}

HWY_INLINE Shorts Lerp(Shorts from, Shorts to, Shorts weight) { return from + hn::MulFixedPoint15(to - from, weight); }

HWY_INLINE Pixels Lerp(Pixels from, Pixels to, Shorts weight) {
    return Join(Lerp(GetBlueRed(from), GetBlueRed(to), weight), Lerp(GetGreenAlpha(from), GetGreenAlpha(to), weight));
}

/// Adds channel by channel, stopping at 255.
HWY_INLINE Pixels Sum(Pixels a, Pixels b) {
    return hn::BitCast(pixels, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
}

/// Source s onto destination d, whose alphas are sa and da, in the common modes. Modes-inl.h has the others.
template <BlendMode Mode>
HWY_INLINE Pixels Blend(Pixels s, Pixels d) {
    if constexpr (Mode == BlendMode::Copy) return s;
    // s + d (1 - sa)
    if constexpr (Mode == BlendMode::Over) return Sum(s, Scale(d, OneMinus(ToWeight(SpreadAlpha(s)))));
    if constexpr (Mode == BlendMode::Add) return Sum(s, d);
    // s + d (1 - s)
    if constexpr (Mode == BlendMode::Screen) return Sum(s, Tint(d, hn::Not(s)));
    // s (1 - da) + d (s + 1 - sa)
    if constexpr (Mode == BlendMode::Multiply)
        return Sum(Scale(s, OneMinus(ToWeight(SpreadAlpha(d)))),
                   Tint(d, Sum(s, hn::Not(hn::BitCast(pixels, SpreadAlpha(s))))));
}

/// The same where the source covers only part of each pixel. That is a lerp from d to the blend; and for every mode
/// that leaves d alone under a clear source, it equals blending a fainter source.
template <BlendMode Mode>
HWY_INLINE Pixels Blend(Pixels s, Pixels d, Shorts coverage) {
    if constexpr (!ClearChangesNothing(Mode)) return Lerp(d, Blend<Mode>(s, d), coverage);
    return Blend<Mode>(Scale(s, coverage), d);
}

HWY_INLINE Pixels LoadPart(const PixelBlock& block, int part) {
    return hn::Load(pixels, block.Pixels + part * LaneCount);
}
HWY_INLINE void StorePart(Pixels p, PixelBlock& block, int part) {
    hn::Store(p, pixels, block.Pixels + part * LaneCount);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
