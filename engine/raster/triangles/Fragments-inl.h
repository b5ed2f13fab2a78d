// Makes the fragments of a covered block, and turns fragments into colours. Compiled once for each SIMD target.
#if defined(ROSTRUM_FRAGMENTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_FRAGMENTS_INL_H
#undef ROSTRUM_FRAGMENTS_INL_H
#else
#define ROSTRUM_FRAGMENTS_INL_H
#endif

#include "raster/paint/Sample-inl.h"
#include "raster/triangles/TriangleCover-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// How far a footprint's float is shifted to fit in a key.
constexpr int FootprintShift = 31 - FootprintBits;

/// No footprint's bits reach this. From here up, a key's low bits are instead a mip level: its X, and 5 bits of its Y.
constexpr int LevelCode = 3 << (FootprintBits - 2);
constexpr float LargestFootprint = 0x1p40F;

/// Mixes three colours' channels, with 7 bits to spare so that it rounds only once.
HWY_INLINE Shorts MixCorners(Shorts first, Shorts second, Shorts third, Shorts secondWeight, Shorts thirdWeight) {
    const Shorts rise = hn::MulFixedPoint15(hn::ShiftLeft<7>(second - first), secondWeight) +
                        hn::MulFixedPoint15(hn::ShiftLeft<7>(third - first), thirdWeight);
    return first + hn::MulFixedPoint15(rise, hn::Set(shorts, 256));
}

/// A texture coordinate at some pixels, and how fast it changes there.
struct Coordinate {
    // It rises by weighted / total, so by the quotient rule its slope is (weighted' - rise total') / total.
    HWY_INLINE Coordinate(const TriangleSetup& setup, const Interpolant& interpolant, int t, Floats secondShare,
                          Floats thirdShare, Floats perTotal) {
        const Floats rise = secondShare * All(interpolant.ToSecond[t]) + thirdShare * All(interpolant.ToThird[t]);
        Value = All(interpolant.AtFirst[t]) + rise;
        PerX = (All(interpolant.Weighted.PerX[t]) - rise * All(setup.TotalWeight.PerX[t])) * perTotal;
        PerY = (All(interpolant.Weighted.PerY[t]) - rise * All(setup.TotalWeight.PerY[t])) * perTotal;
    }

    Floats Value, PerX, PerY;
};

/// How many times to halve a side of a flat picture. Half a footprint's exponent is log2 of texels to a pixel.
HWY_INLINE Ints CountHalvings(const Coordinate& coordinate) {
    const Floats footprint =
        hn::Min(coordinate.PerX * coordinate.PerX + coordinate.PerY * coordinate.PerY, All(LargestFootprint));
    const Ints exponent = hn::ShiftRight<23>(hn::BitCast(ints, footprint * All(MipLeeway))) - All(127);
    return hn::IfThenElseZero(hn::RebindMask(ints, footprint > All(FirstLevelFootprint)), hn::ShiftRight<1>(exponent));
}

/// The low bits of the keys of fragments with these texture coordinates.
HWY_INLINE Pixels EncodeFootprint(const Coordinate& u, const Coordinate& v, bool flat) {
    // A hair less, so that a picture at exactly half size is not speckled between two levels.
    const Floats footprint =
        hn::Max(u.PerX * u.PerX + v.PerX * v.PerX, u.PerY * u.PerY + v.PerY * v.PerY) * All(0.999F);
    const Floats limited = hn::Min(footprint, All(flat ? 1.0F : LargestFootprint));
    const Ints bits = hn::BitCast(ints, hn::ShiftRight<FootprintShift>(hn::BitCast(pixels, limited)));
    if (!flat) return hn::BitCast(pixels, bits);
    const Ints level = hn::ShiftLeft<5>(CountHalvings(u)) | CountHalvings(v);
    return hn::BitCast(pixels, hn::IfThenElse(level == All(0), bits, All(LevelCode) | level));
}

HWY_INLINE void StoreWhere(hn::Mask<decltype(pixels)> lanes, Floats values, float* stored) {
    hn::Store(hn::IfThenElse(hn::RebindMask(floats, lanes), values, hn::Load(floats, stored)), floats, stored);
}

/// Writes the fragments of the covered pixels, and leaves the others as they are.
HWY_INLINE void StoreFragments(const TriangleSetup& setup, const Material* materials, CoveredBlock covered,
                               FragmentBlock& fragments) {
    const int t = covered.Triangle;
    const Material& material = materials[static_cast<std::uint32_t>(setup.MaterialKey[t]) >> FootprintBits];
    const Pixels tints[] = {hn::BitCast(pixels, All(setup.Tints[0][t])), hn::BitCast(pixels, All(setup.Tints[1][t])),
                            hn::BitCast(pixels, All(setup.Tints[2][t]))};
    for (int part = 0; part < Parts; ++part) {
        // Rounding must not take a weight below 0, nor their sum to it.
        const Offsets at(setup, t, covered.Block, part);
        const Floats first = hn::Max(All(setup.FirstWeight[t]) + setup.Weights[0].Rise(t, at.X, at.Y), All(1e-30F));
        const Floats second = hn::Max(setup.Weights[1].Rise(t, at.X, at.Y), All(0.0F));
        const Floats third = hn::Max(setup.Weights[2].Rise(t, at.X, at.Y), All(0.0F));
        const Floats perTotal = All(1.0F) / (first + second + third);
        const Floats secondShare = second * perTotal;
        const Floats thirdShare = third * perTotal;

        const auto lanes = GetLanes(covered.Mask, part);
        Pixels key = hn::BitCast(pixels, All(setup.MaterialKey[t]));
        if (material.Picture != nullptr) {
            const Coordinate u(setup, setup.U, t, secondShare, thirdShare, perTotal);
            const Coordinate v(setup, setup.V, t, secondShare, thirdShare, perTotal);
            StoreWhere(lanes, u.Value, fragments.U + part * LaneCount);
            StoreWhere(lanes, v.Value, fragments.V + part * LaneCount);
            key = key | EncodeFootprint(u, v, material.Flat);
        }

        const Shorts secondWeight = ShareToWeight(secondShare);
        const Shorts thirdWeight = ShareToWeight(thirdShare);
        const Pixels tint = Join(
            MixCorners(GetBlueRed(tints[0]), GetBlueRed(tints[1]), GetBlueRed(tints[2]), secondWeight, thirdWeight),
            MixCorners(GetGreenAlpha(tints[0]), GetGreenAlpha(tints[1]), GetGreenAlpha(tints[2]), secondWeight,
                       thirdWeight));

        StorePart(hn::IfThenElse(lanes, tint, LoadPart(fragments.Tints, part)), fragments.Tints, part);
        StorePart(hn::IfThenElse(lanes, key, LoadPart(fragments.Keys, part)), fragments.Keys, part);
    }
}

/// One axis of one mip level, for coordinates in texels of the full picture.
class LevelAxis {
public:
    HWY_INLINE LevelAxis(int fullSize, int halvings, Extend beyond)
        : m_size(static_cast<float>(GetLevelSize(fullSize, halvings))),
          // A level's size is rounded up, but a repeating picture must still repeat after the same distance.
          m_scale(beyond != Extend::Clamp ? m_size / static_cast<float>(fullSize)
                                          : 1 / static_cast<float>(1 << halvings)),
          m_repeats(beyond == Extend::Repeat),
          m_reflects(beyond == Extend::Reflect) {}

    /// A pixel's centre often lies exactly between two texels. A small bias keeps rounding from choosing.
    [[nodiscard]] HWY_INLINE Ints FindNearest(Floats coordinate, Floats texelsPerPixel) const {
        const Floats place = ToLevel(coordinate) + texelsPerPixel * All(1.0F / 1024);
        return Truncate(ClampTo(m_repeats ? Wrap(place, m_size) : place, m_size - 1));
    }

    /// In FractionSteps from the first texel's centre. `sharpness` is null for the plain linear filter.
    [[nodiscard]] HWY_INLINE Ints FindLinear(Floats coordinate, const Floats* sharpness) const {
        Floats place = ToLevel(coordinate) * All(float{FractionSteps}) - All(FractionSteps / 2.0F);
        if (sharpness) place = Sharpen(place, *sharpness);
        place = place + All(0.5F);
        const float period = m_size * FractionSteps;
        return Truncate(m_repeats ? ClampTo(Wrap(place, period), period - 0.5F)
                                  : ClampTo(place, period - FractionSteps));
    }

private:
    [[nodiscard]] HWY_INLINE Floats ToLevel(Floats coordinate) const {
        const Floats place = coordinate * All(m_scale);
        return m_reflects ? Reflect(place, m_size) : place;
    }

    float m_size, m_scale;
    bool m_repeats;
    bool m_reflects;
};

/// The mip level that each fragment reads: its X, and 5 bits of its Y. In 3D both sides are halved alike.
HWY_INLINE Ints GetLevels(Pixels keys) {
    const Ints low = hn::BitCast(ints, keys) & All((1 << FootprintBits) - 1);
    const Ints halvings = hn::ShiftRight<1>(hn::Max(hn::ShiftRight<23 - FootprintShift>(low) - All(127), All(0)));
    return hn::IfThenElse(low < All(LevelCode), hn::ShiftLeft<5>(halvings) | halvings, low - All(LevelCode));
}

/// Where the fragments of a block read one level of one material.
HWY_INLINE void FindTaps(const FragmentBlock& fragments, const Material& material, MipLevel level, int pitch,
                         Taps& taps) {
    const LevelAxis across(material.Picture->GetPicture().Width, level.X, material.Beyond);
    const LevelAxis down(material.Picture->GetPicture().Height, level.Y, material.Beyond);
    for (int part = 0; part < Parts; ++part) {
        const Floats u = hn::Load(floats, fragments.U + part * LaneCount);
        const Floats v = hn::Load(floats, fragments.V + part * LaneCount);
        if (material.Sampling == Filter::Linear) {
            StoreLinearTaps(across.FindLinear(u, nullptr), down.FindLinear(v, nullptr), pitch, taps, part);
            continue;
        }
        const Floats footprint =
            hn::Abs(hn::BitCast(floats, hn::ShiftLeft<FootprintShift>(LoadPart(fragments.Keys, part))));
        const Floats texelsPerPixel = hn::Sqrt(hn::Max(hn::Min(footprint, All(1.0F)), All(1e-24F)));
        if (material.Sampling == Filter::Sharp) {
            const Floats sharpness = All(1.0F) / texelsPerPixel;
            StoreLinearTaps(across.FindLinear(u, &sharpness), down.FindLinear(v, &sharpness), pitch, taps, part);
        } else {
            hn::Store(down.FindNearest(v, texelsPerPixel) * All(pitch) + across.FindNearest(u, texelsPerPixel), ints,
                      taps.Offsets + part * LaneCount);
        }
    }
}

/// Colours fragments. The pixels of a block may want several materials and levels, so it is read once for each.
class FragmentShader {
public:
    HWY_INLINE explicit FragmentShader(const Material* materials) : m_materials(materials) {}

    /// The pixels in `mask` have their colours after the next Finish. Both blocks must last until then.
    HWY_INLINE void Add(const FragmentBlock& fragments, PixelMask mask, PixelBlock& colors) {
        if (m_count + BlockPixels > MaxReads) Finish();
        colors = fragments.Tints;
        alignas(64) std::int32_t wanted[BlockPixels];  // a material's number, and a level in the low bits
        for (int part = 0; part < Parts; ++part) {
            const Pixels keys = LoadPart(fragments.Keys, part);
            hn::Store(hn::ShiftLeft<10>(hn::BitCast(ints, hn::ShiftRight<FootprintBits>(keys))) | GetLevels(keys), ints,
                      wanted + part * LaneCount);
        }
        for (std::uint64_t left = mask; left != 0;) {
            const std::int32_t next = wanted[std::countr_zero(left)];
            std::uint64_t alike = 0;
            for (int part = 0; part < Parts; ++part)
                alike |= GetBits(ints, hn::Load(ints, wanted + part * LaneCount) == All(next)) << part * LaneCount;
            left &= ~alike;

            const Material& material = m_materials[next >> 10];
            if (material.Picture == nullptr) continue;
            const int deepest = material.Picture->GetPicture().GetDeepestLevel();
            const MipLevel name{static_cast<std::uint8_t>(std::min(next >> 5 & 31, deepest)),
                                static_cast<std::uint8_t>(std::min(next & 31, deepest))};
            const TextureLevel& level = material.Picture->GetLevel(name);
            FindTaps(fragments, material, name, level.GetPitch(), m_taps[m_count]);
            m_reads[m_count] = {&level, &colors, static_cast<PixelMask>(alike), material.Sampling == Filter::Nearest};
            ++m_count;
        }
    }

    HWY_NOINLINE void Finish() {
        const int count = std::exchange(m_count, 0);
        for (int i = 0; i < count; ++i) {
            const auto [level, colors, mask, nearest] = m_reads[i];
            for (int part = 0; part < Parts; ++part) {
                const Pixels texels = nearest ? SampleNearest(level->View.Pixels, m_taps[i], part)
                                              : SampleLinear(level->View.Pixels, level->GetPitch(), m_taps[i], part);
                const Pixels tints = LoadPart(*colors, part);
                StorePart(hn::IfThenElse(GetLanes(mask, part), Tint(texels, tints), tints), *colors, part);
            }
        }
    }

private:
    static constexpr int MaxReads = BatchBlocks + BlockPixels;

    struct Read {
        const TextureLevel* Level;
        PixelBlock* Colors;
        PixelMask Mask;
        bool Nearest;
    };

    Taps m_taps[MaxReads];
    const Material* m_materials;
    Read m_reads[MaxReads];
    int m_count = 0;
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
