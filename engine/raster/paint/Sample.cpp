#include "raster/paint/Sample.h"

#include <cmath>

#include "core/Prefetch.h"
#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Sample.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Upright-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

template <bool MayWrap>
class NearestShader {
public:
    explicit NearestShader(const Sampler& sampler) : m_sampler(sampler) {}

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const SamplerAxis across = m_sampler.U, down = m_sampler.V;
        const BlockPlane u(AddBias(across.Coordinate));
        const BlockPlane v(AddBias(down.Coordinate));
        const Ints pitch = All(m_sampler.Level.GetPitch());
        Taps taps[BatchBlocks];
        for (int i = 0; i < count; ++i) {
            const BlockIndex block = blocks[i];
            for (int part = 0; part < Parts; ++part) {
                const Ints offsets = FindNearest<MayWrap>(v.At(block, part), down) * pitch +
                                     FindNearest<MayWrap>(u.At(block, part), across);
                hn::Store(offsets, ints, taps[i].Offsets + part * LaneCount);
            }
        }
        SampleNearest(GetFirstTexel(m_sampler), taps, count, colors, m_sampler.Ahead);
    }

private:
    const Sampler& m_sampler;
};

/// Nearest, for a picture that is magnified enough for a block to lie within 4 x 4 texels at whatever angle it has.
/// Four loads fetch those texels, and a shuffle deals them out. Vectors of four lanes would need a shuffle for each
/// row.
class MagnifiedShader {
public:
    explicit MagnifiedShader(const Sampler& sampler) : m_sampler(sampler) {}

    [[nodiscard]] static bool Suits(const Sampler& sampler) {
        const auto isNarrow = [](Plane plane) { return plane.GetSpread() < 0.999F; };
        return Parts <= 2 && isNarrow(sampler.U.Coordinate) && isNarrow(sampler.V.Coordinate) &&
               sampler.V.First + static_cast<int>(sampler.V.Last) >= BlockSide - 1;
    }

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const SamplerAxis across = m_sampler.U, down = m_sampler.V;
        const BlockPlane u(AddBias(across.Coordinate));
        const BlockPlane v(AddBias(down.Coordinate));
        const auto leftmost = hn::IndicesFromVec(ints, All(GetLeastLane(across.Coordinate)));
        const auto topmost = hn::IndicesFromVec(ints, All(GetLeastLane(down.Coordinate)));
        const std::ptrdiff_t pitch = m_sampler.Level.GetPitch();
        const std::ptrdiff_t ahead = m_sampler.Ahead;
        alignas(64) std::int32_t places[BatchBlocks][BlockPixels];
        std::int32_t corners[BatchBlocks];
        for (int i = 0; i < count; ++i) {
            Ints x[Parts], y[Parts];
            for (int part = 0; part < Parts; ++part) {
                x[part] = FindNearest<false>(u.At(blocks[i], part), across);
                y[part] = FindNearest<false>(v.At(blocks[i], part), down);
            }
            const Ints left = hn::TableLookupLanes(hn::Min(x[0], x[Parts - 1]), leftmost);
            const Ints top = hn::Min(hn::TableLookupLanes(hn::Min(y[0], y[Parts - 1]), topmost),
                                     All(static_cast<int>(down.Last) - (BlockSide - 1)));  // all four rows must exist
            corners[i] = hn::GetLane(top * All(static_cast<int>(pitch)) + left);
            for (int part = 0; part < Parts; ++part)
                hn::Store(hn::ShiftLeft<2>(y[part] - top) + (x[part] - left), ints, places[i] + part * LaneCount);
        }
        const Pixel* const texels = GetFirstTexel(m_sampler);
        for (int i = 0; i < count; ++i) {
            const PitchedRows rows{texels + corners[i], pitch};
            for (int row = 0; row < BlockSide; ++row) PrefetchLine(rows.Get(row), ahead);
            const Pixels upper = LoadPieces<BlockSide>(rows);
            const Pixels lower = Parts == 1 ? upper : LoadPieces<BlockSide>(rows, BlockSide / 2);
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                const Ints place = hn::Load(ints, places[i] + part * LaneCount);
                const auto lanes = hn::IndicesFromVec(pixels, place & All(LaneCount - 1));
                const Pixels first = hn::TableLookupLanes(upper, lanes);
                const auto isLower = hn::RebindMask(pixels, place > All(LaneCount - 1));
                StorePart(Parts == 1 ? first : hn::IfThenElse(isLower, hn::TableLookupLanes(lower, lanes), first),
                          result, part);
            }
        }
    }

private:
    /// The lane of a part in which a plane is least.
    static int GetLeastLane(Plane plane) {
        return (plane.PerX < 0 ? BlockSide - 1 : 0) + (plane.PerY < 0 ? LaneCount - BlockSide : 0);
    }

    const Sampler& m_sampler;
};

template <bool MayWrap, bool MaySharpen>
class LinearShader {
public:
    explicit LinearShader(const Sampler& sampler)
        : m_u(sampler.U, sampler.Sampling),
          m_v(sampler.V, sampler.Sampling),
          m_texels(GetFirstTexel(sampler)),
          m_pitch(sampler.Level.GetPitch()),
          m_ahead(sampler.Ahead) {}

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const Pixel* texels = m_texels;
        const int pitch = m_pitch;
        Taps taps[BatchBlocks];
        for (int i = 0; i < count; ++i)
            for (int part = 0; part < Parts; ++part)
                StoreLinearTaps(m_u.At(blocks[i], part), m_v.At(blocks[i], part), pitch, taps[i], part);
        for (int i = 0; i < count; ++i) {
            PrefetchTexels(texels, taps[i], m_ahead);
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part)
                StorePart(SampleLinear(texels, pitch, taps[i], part), result, part);
        }
    }

private:
    LinearAxis<MayWrap, MaySharpen> m_u, m_v;
    const Pixel* m_texels;
    int m_pitch;
    std::ptrdiff_t m_ahead;
};

}  // namespace

void PaintTextureKernel(TilePixels& tile, std::span<const PaintPass> passes, const Sampler& sampler,
                        ColorChange change) {
    const auto paint = [&](const auto& shader) HWY_ATTR { PaintShaded(tile, passes, shader, change); };
    const bool nearest = sampler.Sampling == Filter::Nearest;
    if (sampler.IsUpright(nearest ? 1 : 2))
        return nearest ? paint(UprightShader(sampler)) : paint(UprightLinearShader(sampler));
    if (sampler.Wraps())
        return nearest ? paint(NearestShader<true>(sampler)) : paint(LinearShader<true, true>(sampler));
    if (nearest)
        return MagnifiedShader::Suits(sampler) ? paint(MagnifiedShader(sampler)) : paint(NearestShader<false>(sampler));
    if (sampler.Sampling == Filter::Sharp) return paint(LinearShader<false, true>(sampler));
    paint(LinearShader<false, false>(sampler));
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
namespace {

/// When a texel is far larger than a tile, a float cannot tell one pixel's place in it from the next. But all that
/// the nearest and sharp filters show of it is its closest border, so steepen the plane about that.
WidePlane Steepen(WidePlane plane, Filter filter) {
    constexpr double LeastSlope = 1e-3;
    const double slope = plane.GetSpread();
    if (slope >= LeastSlope || slope == 0 || filter == Filter::Linear) [[likely]]
        return plane;
    const double toCentre = (plane.PerX * TileWidth + plane.PerY * TileHeight) / 2;
    const double gain = LeastSlope / slope;
    const double centre = plane.Start + toCentre;
    const double border = std::round(centre);
    return {border + std::clamp(gain * (centre - border), -0.3, 0.3) - gain * toCentre, gain * plane.PerX,
            gain * plane.PerY};
}

SamplerAxis FitToTile(WidePlane plane, TexelRange texels, Extend beyond) {
    // The least that the tile reads, with half a texel for the filter.
    double least = plane.Start + std::min(plane.PerX * TileWidth, 0.0) + std::min(plane.PerY * TileHeight, 0.0) - 0.5;
    if (beyond != Extend::Clamp) {
        ROSTRUM_ASSERT(texels.First == 0);
        const int size = texels.End;
        const bool reflects = beyond == Extend::Reflect;
        const int period = reflects ? 2 * size : size;
        const double wrapped = std::clamp<double>(least - period * std::floor(least / period), 0, period);
        plane.Start += wrapped - least;
        least = wrapped;
        if (least + std::abs(plane.PerX) * TileWidth + std::abs(plane.PerY) * TileHeight + 1 > size)
            return {Narrow(plane), 0, static_cast<float>(size - 1), static_cast<float>(size), reflects};
    }
    const int first = static_cast<int>(std::clamp<double>(least, texels.First, texels.End - 1));
    plane.Start -= first;
    return {Narrow(plane), first, static_cast<float>(texels.End - 1 - first), 0};
}

}  // namespace

Sampler::Sampler(const TextureLevel& level, PixelBox source, WidePlane u, WidePlane v, Filter filter, Extend beyond,
                 BlockBox box)
    : Level(level),
      U(FitToTile(Steepen(u, filter), {source.Left, source.Right}, beyond)),
      V(FitToTile(Steepen(v, filter), {source.Top, source.Bottom}, beyond)),
      Sampling(filter),
      ReadsWholeLevel(source == PixelBox{0, 0, level.View.Width, level.View.Height}),
      Box(box) {
    constexpr int CachedTexels = 128 * 128;
    constexpr double RowsAhead = 3 * BlockSide;
    const auto texelsAhead = [](WidePlane plane) {
        return static_cast<std::ptrdiff_t>(std::clamp(RowsAhead * plane.PerY, -1e3, 1e3));
    };
    if (level.View.Width * level.View.Height > CachedTexels)
        Ahead = (texelsAhead(v) * level.GetPitch() + texelsAhead(u)) * std::ptrdiff_t{sizeof(Pixel)};
}

HWY_EXPORT(PaintTextureKernel);

void PaintTexture(TilePixels& tile, std::span<const PaintPass> passes, const Sampler& sampler, ColorChange change) {
    HWY_DYNAMIC_DISPATCH(PaintTextureKernel)(tile, passes, sampler, change);
}

}  // namespace rostrum
#endif
