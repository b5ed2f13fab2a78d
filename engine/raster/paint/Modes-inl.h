// The blend modes that are seldom used, in one function that picks among them as it runs. The common ones each have a
// loop of their own; see Blend-inl.h. Compiled once for each SIMD target.
#if defined(ROSTRUM_MODES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_MODES_INL_H
#undef ROSTRUM_MODES_INL_H
#else
#define ROSTRUM_MODES_INL_H
#endif

#include "raster/paint/Blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// One channel of some pixels, from 0 to 1. Blue is channel 0, and alpha 3.
HWY_INLINE Floats GetChannel(Pixels p, int channel) {
    const Ints byte = hn::BitCast(ints, hn::ShiftRightSame(p, 8 * channel)) & All(255);
    return hn::ConvertTo(floats, byte) * All(1.0F / 255);
}

/// Pixels that are all zeros but for one channel.
HWY_INLINE Pixels FromChannel(Floats value, int channel) {
    const Ints byte = Truncate(Clamp(value, All(0.0F), All(1.0F)) * All(255.0F) + All(0.5F));
    return hn::ShiftLeftSame(hn::BitCast(pixels, byte), 8 * channel);
}

HWY_INLINE Floats Unpremultiply(Floats channel, Floats alpha) {
    return hn::Min(channel / hn::Max(alpha, All(1e-6F)), All(1.0F));
}

HWY_INLINE Floats ApplyHardLight(Floats s, Floats d) {
    const Floats one = All(1.0F);
    return hn::IfThenElse(s <= All(0.5F), (s + s) * d, one - All(2.0F) * (one - s) * (one - d));
}

HWY_INLINE Floats ApplySoftLight(Floats s, Floats d) {
    const Floats one = All(1.0F);
    const Floats lightest =
        hn::IfThenElse(d <= All(0.25F), ((All(16.0F) * d - All(12.0F)) * d + All(4.0F)) * d, hn::Sqrt(d));
    return d + (s + s - one) * hn::IfThenElse(s <= All(0.5F), d * (one - d), lightest - d);
}

/// What a separable mode makes of one channel of two opaque colours: the source's s and the destination's d.
HWY_INLINE Floats MixChannel(BlendMode mode, Floats s, Floats d) {
    const Floats one = All(1.0F);
    const Floats tiny = All(1e-6F);
    switch (mode) {
        using enum BlendMode;
        case Overlay: return ApplyHardLight(d, s);  // NOLINT(readability-suspicious-call-argument): they change roles
        case Darken: return hn::Min(s, d);
        case Lighten: return hn::Max(s, d);
        case ColorDodge: return hn::Min(d / hn::Max(one - s, tiny), one);
        case ColorBurn: return one - hn::Min((one - d) / hn::Max(s, tiny), one);
        case HardLight: return ApplyHardLight(s, d);
        case SoftLight: return ApplySoftLight(s, d);
        case Difference: return hn::Abs(s - d);
        default: ROSTRUM_ASSERT(mode == Exclusion); return s + d - All(2.0F) * s * d;
    }
}

// Of a pixel's area, the share sa da has both colours, and gets their mix. The rest has one of the two, or neither.
HWY_INLINE Pixels BlendSeparable(BlendMode mode, Pixels source, Pixels destination) {
    const Floats one = All(1.0F);
    const Floats sa = GetChannel(source, 3);
    const Floats da = GetChannel(destination, 3);
    const Floats alpha = sa + da - sa * da;
    Pixels result = FromChannel(alpha, 3);
    for (int channel = 0; channel < 3; ++channel) {
        const Floats s = GetChannel(source, channel);
        const Floats d = GetChannel(destination, channel);
        const Floats mix = MixChannel(mode, Unpremultiply(s, sa), Unpremultiply(d, da));
        result = result | FromChannel(hn::Min(s * (one - da) + d * (one - sa) + sa * da * mix, alpha), channel);
    }
    return result;
}

/// Source s onto destination d, for a mode from Overlay on.
HWY_INLINE Pixels BlendUncommon(BlendMode mode, Pixels s, Pixels d) {
    if (mode == BlendMode::Erase) return Scale(d, OneMinus(ToWeight(SpreadAlpha(s))));
    if (mode == BlendMode::Keep) return Scale(d, ToWeight(SpreadAlpha(s)));
    if (mode == BlendMode::Within) return Scale(s, ToWeight(SpreadAlpha(d)));
    return BlendSeparable(mode, s, d);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
