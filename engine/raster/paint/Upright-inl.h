// Reading the nearest texels of a picture that stands upright. Compiled once for each SIMD target.
#if defined(ROSTRUM_UPRIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_UPRIGHT_INL_H
#undef ROSTRUM_UPRIGHT_INL_H
#else
#define ROSTRUM_UPRIGHT_INL_H
#endif

#include "raster/paint/Sample-inl.h"
#include "raster/paint/Sample.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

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

/// Nearest, for a picture that is neither turned nor narrowed. A row of a block then reads among four neighbouring
/// texels: one load and a shuffle, both known from the column alone.
class UprightShader {
public:
    explicit UprightShader(const Sampler& sampler) : m_texels(GetFirstTexel(sampler)), m_ahead(sampler.Ahead) {
        const Plane u = AddBias(sampler.U.Coordinate), v = AddBias(sampler.V.Coordinate);
        for (int x = sampler.Box.Left * BlockSide; x < sampler.Box.Right * BlockSide; x += LaneCount) {
            const Ints columns = FindNearest(All(u.Start) + GetCentres(x) * All(u.PerX), sampler.U);
            const Ints first = hn::Min(hn::Broadcast<0>(columns), hn::Broadcast<3>(columns));
            hn::StoreU(first, ints, m_firstColumns + x);
            hn::StoreU(hn::Min(columns - first, All(3)) * All(0x04040404) + All(0x03020100), ints, m_shuffles + x);
        }
        for (int y = sampler.Box.Top * BlockSide; y < sampler.Box.Bottom * BlockSide; y += LaneCount) {
            const Ints rows = FindNearest(All(v.Start) + GetCentres(y) * All(v.PerY), sampler.V);
            hn::StoreU(rows * All(sampler.Level.GetPitch()), ints, m_rowOffsets + y);
        }
    }

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const Pixel* const picture = m_texels;
        const std::ptrdiff_t ahead = m_ahead;
        for (int i = 0; i < count; ++i) {
            const std::size_t x = GetColumn(blocks[i]) * BlockSide;
            const std::size_t y = GetRow(blocks[i]) * BlockSide;
            const Pixel* const column = picture + m_firstColumns[x];
            PrefetchLine(column + m_rowOffsets[y + i % BlockSide], ahead);  // four blocks share their four cache lines
            const Bytes shuffle = hn::BitCast(bytes, hn::LoadDup128(ints, m_shuffles + x));
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                const OffsetTexels<> rows{column, m_rowOffsets + y + part * LaneCount / BlockSide};
                const Bytes texels = hn::BitCast(bytes, LoadPieces<BlockSide>(rows));
                StorePart(hn::BitCast(pixels, hn::TableLookupBytes(texels, shuffle)), result, part);
            }
        }
    }

    /// A vector of the tile's row `y`, from pixel `x` on.
    [[nodiscard]] HWY_INLINE Pixels ShadeRow(int x, int y) const {
        const OffsetTexels<BlockSide> fours{m_texels + m_rowOffsets[y], m_firstColumns + x};
        const Bytes shuffle = hn::BitCast(bytes, hn::LoadU(ints, m_shuffles + x));
        return hn::BitCast(pixels, hn::TableLookupBytes(hn::BitCast(bytes, LoadPieces<BlockSide>(fours)), shuffle));
    }

    [[nodiscard]] HWY_INLINE const Pixel* GetTexel(int x, int y) const {
        return m_texels + (m_rowOffsets[y] + GetColumnAt(x));
    }
    /// The column of texels that the tile's pixel `x` reads.
    [[nodiscard]] HWY_INLINE int GetColumnAt(int x) const { return m_firstColumns[x] + (m_shuffles[x] & 255) / 4; }

private:
    static HWY_INLINE Floats GetCentres(int first) { return hn::Iota(floats, 0.5F) + All(static_cast<float>(first)); }

    const Pixel* m_texels;
    std::ptrdiff_t m_ahead;
    alignas(64) std::int32_t m_firstColumns[TileWidth + BlockPixels];
    alignas(64) std::int32_t m_shuffles[TileWidth + BlockPixels];
    alignas(64) std::int32_t m_rowOffsets[TileHeight + BlockPixels];
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
