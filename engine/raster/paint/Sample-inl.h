// Reading a texture at given texels. Compiled once for each SIMD target.
#if defined(ROSTRUM_SAMPLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_SAMPLE_INL_H
#undef ROSTRUM_SAMPLE_INL_H
#else
#define ROSTRUM_SAMPLE_INL_H
#endif

#include <cmath>

#include "core/Prefetch.h"
#include "raster/paint/Blend-inl.h"
#include "raster/paint/Sample.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// Positions between texels are kept to 7 bits, the most that a byte-wise multiply can weigh.
constexpr int FractionBits = 7;
constexpr int FractionSteps = 1 << FractionBits;

/// Where the pixels of a block read a texture. Sampling is in two loops, one that writes these and one that reads
/// them, because a load needs its address in an ordinary register and the way there from a vector is through memory.
struct alignas(64) Taps {
    std::int32_t Offsets[BlockPixels];    ///< The texel, or the top left of the four to be mixed.
    std::int32_t Fractions[BlockPixels];  ///< Across in the low half and down in the high, from 0 to FractionSteps - 1.
};

/// `u` and `v` count FractionSteps to a texel, from the centre of the first.
HWY_INLINE void StoreLinearTaps(Ints u, Ints v, int pitch, Taps& taps, int part) {
    hn::Store(hn::ShiftRight<FractionBits>(v) * All(pitch) + hn::ShiftRight<FractionBits>(u), ints,
              taps.Offsets + part * LaneCount);
    const Ints both = hn::BitCast(ints, hn::OddEven(hn::BitCast(shorts, hn::ShiftLeft<16>(v)), hn::BitCast(shorts, u)));
    hn::Store(both & All((FractionSteps - 1) * 0x10001), ints, taps.Fractions + part * LaneCount);
}

/// The first two, or the last two, of every four pixels.
struct TexelPairs {
    const Pixel* Texels;
    const std::int32_t* Offsets;

    [[nodiscard]] HWY_INLINE const Pixel* Get(int i) const { return Texels + Offsets[i / 2 * 4 + i % 2]; }
};

/// Mixes each texel with the one to its right. The weights are negated, because -128 fits in a byte and 128 does not.
HWY_INLINE Shorts MixAcross(TexelPairs pairs, Bytes weights) {
    alignas(16) static constexpr std::uint8_t ByChannel[] = {0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15};
    return MultiplyAddPairs(ShuffleBytes(LoadPieces<2>(pairs), ByChannel), weights);
}

/// Spreads the low 16 bits of the first two, or the last two, of every four pixels over their four channels.
alignas(16) inline constexpr std::uint8_t AcrossOfPairs[2][16] = {
    {0, 1, 0, 1, 0, 1, 0, 1, 4, 5, 4, 5, 4, 5, 4, 5}, {8, 9, 8, 9, 8, 9, 8, 9, 12, 13, 12, 13, 12, 13, 12, 13}};

/// Mixes two results of MixAcross, and scales them back to channels from 0 to 255.
HWY_INLINE Shorts MixDown(Shorts upper, Shorts lower, Shorts weight) {
    return hn::MulFixedPoint15(Lerp(upper, lower, weight), hn::Set(shorts, -32768 / FractionSteps));
}

HWY_INLINE Pixels SampleLinear(const Pixel* texels, int pitch, const Taps& taps, int part) {
    alignas(16) static constexpr std::uint8_t Down[2][16] = {
        {2, 3, 2, 3, 2, 3, 2, 3, 6, 7, 6, 7, 6, 7, 6, 7},
        {10, 11, 10, 11, 10, 11, 10, 11, 14, 15, 14, 15, 14, 15, 14, 15}};
    // Across, the bytes (f - 128, -f) are the 16 bits 128 - 255 f. Down, the 15-bit weight is 256 f.
    const Shorts fractions = hn::BitCast(shorts, hn::Load(ints, taps.Fractions + part * LaneCount));
    const Shorts weights = fractions * hn::BitCast(shorts, All(0x0100FF01)) + hn::BitCast(shorts, All(FractionSteps));
    Shorts mixed[2];
    for (int half = 0; half < 2; ++half) {
        const std::int32_t* offsets = taps.Offsets + part * LaneCount + 2 * half;
        const Bytes across = ShuffleBytes(weights, AcrossOfPairs[half]);
        mixed[half] = MixDown(MixAcross({texels, offsets}, across), MixAcross({texels + pitch, offsets}, across),
                              hn::BitCast(shorts, ShuffleBytes(weights, Down[half])));
    }
    return PackPairs(mixed[0], mixed[1]);
}

template <int Stride = 1>
struct OffsetTexels {
    const Pixel* Texels;
    const std::int32_t* Offsets;

    [[nodiscard]] HWY_INLINE const Pixel* Get(int i) const { return Texels + Offsets[i * Stride]; }
};

HWY_INLINE Pixels SampleNearest(const Pixel* texels, const Taps& taps, int part) {
    return LoadPieces<1>(OffsetTexels<>{texels, taps.Offsets}, part * LaneCount);
}

/// A block's diagonal meets each of its rows and each of its columns, so it finds the cache lines at any angle.
HWY_INLINE void PrefetchTexels(const Pixel* texels, const Taps& taps, std::ptrdiff_t ahead) {
    if (ahead == 0) return;
    for (int i = 0; i < BlockPixels; i += BlockSide + 1) PrefetchLine(texels + taps.Offsets[i], ahead);
}

/// Reads the texel that each pixel of `count` blocks taps.
HWY_INLINE void SampleNearest(const Pixel* texels, const Taps* taps, int count, ColorBlocks colors,
                              std::ptrdiff_t ahead = 0) {
    for (int i = 0; i < count; ++i) {
        PrefetchTexels(texels, taps[i], ahead);
        PixelBlock& result = colors[i];
        for (int part = 0; part < Parts; ++part) StorePart(SampleNearest(texels, taps[i], part), result, part);
    }
}

HWY_INLINE Floats ClampTo(Floats value, float last) { return Clamp(value, All(0.0F), All(last)); }

/// Squeezes the change from one texel to the next into the one pixel that straddles their border. `place` is in
/// FractionSteps from a texel's centre, and `sharpness` is the pixels to a texel.
HWY_INLINE Floats Sharpen(Floats place, Floats sharpness) {
    const Floats half = All(FractionSteps / 2.0F);
    const Floats border = hn::Floor(place * All(1.0F / FractionSteps)) * All(float{FractionSteps}) + half;
    return border + Clamp((place - border) * sharpness, hn::Neg(half), half);
}

/// The part of `value` past a whole number of periods.
HWY_INLINE Floats Wrap(Floats value, float period) { return value - hn::Floor(value * All(1 / period)) * All(period); }

/// `value` folded back and forth between 0 and `size`.
HWY_INLINE Floats Reflect(Floats value, float size) { return All(size) - hn::Abs(Wrap(value, 2 * size) - All(size)); }

HWY_INLINE const Pixel* GetFirstTexel(const Sampler& sampler) {
    return sampler.Level.View.GetRow(sampler.V.First) + sampler.U.First;
}

/// The texel that holds `coordinate`.
template <bool MayWrap = true>
HWY_INLINE Ints FindNearest(Floats coordinate, SamplerAxis axis) {
    if (MayWrap && axis.Period > 0)
        coordinate = axis.Reflects ? Reflect(coordinate, axis.Period) : Wrap(coordinate, axis.Period);
    return Truncate(ClampTo(coordinate, axis.Last));
}

HWY_INLINE Plane AddBias(Plane plane) {
    plane.Start += plane.GetSpread() * NearestBias;
    return plane;
}

/// One axis of a linear filter: finds each pixel's place between two texel centres, in FractionSteps to a texel.
template <bool MayWrap, bool MaySharpen>
class LinearAxis {
public:
    HWY_INLINE LinearAxis(const SamplerAxis& axis, Filter filter)
        : m_sharpness(GetSharpness(axis.Coordinate, filter)),
          m_period(axis.Period * FractionSteps),
          m_reflects(axis.Reflects),
          // A repeating picture goes on from its last texel towards the copy of its first.
          m_last(axis.Last * FractionSteps + (axis.Period > 0 && !axis.Reflects ? FractionSteps - 0.5F : 0)),
          m_plane({(axis.Coordinate.Start - 0.5F) * FractionSteps + 0.5F / m_sharpness,
                   axis.Coordinate.PerX * FractionSteps, axis.Coordinate.PerY * FractionSteps}) {}

    [[nodiscard]] HWY_INLINE Ints At(BlockIndex block, int part) const { return Settle(m_plane.At(block, part)); }
    [[nodiscard]] HWY_INLINE Ints At(Floats x, Floats y) const { return Settle(m_plane.At(x, y)); }

private:
    [[nodiscard]] HWY_INLINE Ints Settle(Floats place) const {
        const Floats halfTexel =
            All(FractionSteps / 2.0F);  // places count from a texel's centre, and mirrors lie between
        if (MayWrap && m_period > 0)
            place = m_reflects ? Reflect(place + halfTexel, m_period) - halfTexel : Wrap(place, m_period);
        if (MaySharpen && m_sharpness > 1) place = Sharpen(place, All(m_sharpness));
        return Truncate(ClampTo(place, m_last));
    }

    /// Pixels to a texel for the sharp filter, which is the linear one until the picture is magnified.
    static float GetSharpness(Plane plane, Filter filter) {
        if (filter != Filter::Sharp) return 1;
        return 1 / std::clamp(std::sqrt(plane.PerX * plane.PerX + plane.PerY * plane.PerY), 1e-12F, 1.0F);
    }

    float m_sharpness;
    float m_period;
    bool m_reflects;
    float m_last;
    BlockPlane m_plane;
};

HWY_INLINE Floats GetCentres(int first) { return hn::Iota(floats, 0.5F) + All(static_cast<float>(first)); }

/// The columns of an upright picture that the tile's pixels read, from pixel `x` on.
HWY_INLINE Ints FindColumns(const Sampler& sampler, int x) {
    const Plane u = AddBias(sampler.U.Coordinate);
    return FindNearest(All(u.Start) + GetCentres(x) * All(u.PerX), sampler.U);
}

/// Likewise its rows, from pixel `y` down.
HWY_INLINE Ints FindRows(const Sampler& sampler, int y) {
    const Plane v = AddBias(sampler.V.Coordinate);
    return FindNearest(All(v.Start) + GetCentres(y) * All(v.PerY), sampler.V);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
