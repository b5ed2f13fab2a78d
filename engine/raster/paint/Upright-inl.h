// Sampling a picture that is not turned. A pixel's column of texels then depends on its x alone, and its row on its y,
// so both are looked up in tables. Compiled once for each SIMD target.
#if defined(ROSTRUM_UPRIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_UPRIGHT_INL_H
#undef ROSTRUM_UPRIGHT_INL_H
#else
#define ROSTRUM_UPRIGHT_INL_H
#endif

#include "raster/paint/Sample-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// How many texels each of `columns` lies to the right of `first`, going round if the picture repeats.
HWY_INLINE Ints CountColumnsFrom(Ints first, Ints columns, const SamplerAxis& axis) {
    const Ints difference = columns - first;
    return difference + hn::IfThenElseZero(difference < All(0), All(static_cast<int>(axis.Period)));
}

/// Nearest, for a picture that is neither turned nor narrowed. A row of a block then reads among four neighbouring
/// texels: one load and a shuffle, both known from the column alone.
class UprightShader {
public:
    explicit UprightShader(const Sampler& sampler) : m_texels(GetFirstTexel(sampler)), m_ahead(sampler.Ahead) {
        for (int x = sampler.Box.Left * BlockSide; x < sampler.Box.Right * BlockSide; x += LaneCount) {
            const Ints columns = FindColumns(sampler, x);
            const Ints first = sampler.U.Coordinate.PerX < 0 ? hn::Broadcast<3>(columns) : hn::Broadcast<0>(columns);
            const Ints steps = hn::Min(CountColumnsFrom(first, columns, sampler.U), All(3));
            hn::StoreU(first, ints, m_firstColumns + x);
            hn::StoreU(steps * All(0x04040404) + All(0x03020100), ints, m_shuffles + x);
        }
        for (int y = sampler.Box.Top * BlockSide; y < sampler.Box.Bottom * BlockSide; y += LaneCount) {
            hn::StoreU(FindRows(sampler, y) * All(sampler.Level.GetPitch()), ints, m_rowOffsets + y);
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

private:
    const Pixel* m_texels;
    std::ptrdiff_t m_ahead;
    alignas(64) std::int32_t m_firstColumns[TileWidth + BlockPixels];
    alignas(64) std::int32_t m_shuffles[TileWidth + BlockPixels];
    alignas(64) std::int32_t m_rowOffsets[TileHeight + BlockPixels];
};

/// Linear or sharp, for a picture that is not turned, and is shown at half size or more. Two pixels side by side then
/// read among four neighbouring texels, and all that depends on the column or on the row is worked out once.
class UprightLinearShader {
public:
    explicit UprightLinearShader(const Sampler& sampler)
        : m_texels(GetFirstTexel(sampler)), m_pitch(sampler.Level.GetPitch()), m_ahead(sampler.Ahead) {
        const LinearAxis<true, true> u(sampler.U, sampler.Sampling);
        const LinearAxis<true, true> v(sampler.V, sampler.Sampling);
        const auto getPixels = [](int first)
                                   HWY_ATTR { return hn::Iota(floats, 0.0F) + All(static_cast<float>(first)); };
        for (int x = sampler.Box.Left * BlockSide; x < sampler.Box.Right * BlockSide; x += LaneCount)
            NoteColumns(x, u.At(getPixels(x), All(0.0F)), sampler.U);
        for (int y = sampler.Box.Top * BlockSide; y < sampler.Box.Bottom * BlockSide; y += LaneCount) {
            const Ints places = v.At(All(0.0F), getPixels(y));
            hn::StoreU(hn::ShiftRight<FractionBits>(places) * All(m_pitch), ints, m_rowOffsets + y);
            // The 15-bit weight of a fraction f is 256 f.
            hn::StoreU((places & All(FractionSteps - 1)) * All(0x01000100), ints, m_downWeights + y);
        }
    }

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        constexpr int Lines = LaneCount / BlockSide;
        for (int i = 0; i < count; ++i) {
            const std::size_t x = GetColumn(blocks[i]) * BlockSide;
            const std::size_t top = GetRow(blocks[i]) * BlockSide;
            PrefetchLine(m_texels + (m_firstColumns[x] + m_rowOffsets[top + i % BlockSide]), m_ahead);
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                const std::size_t y = top + part * Lines;
                const auto eachLine = hn::IndicesFromVec(ints, hn::ShiftRight<2>(hn::Iota(ints, 0)));
                const Shorts down =
                    hn::BitCast(shorts, hn::TableLookupLanes(hn::LoadU(ints, m_downWeights + y), eachLine));
                StorePart(PackPairs(MixPair(0, x, y, down), MixPair(1, x, y, down)), result, part);
            }
        }
    }

private:
    HWY_INLINE void NoteColumns(int x, Ints places, const SamplerAxis& axis) {
        alignas(16) static constexpr std::uint8_t Steps[2][16] = {
            {0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 4}, {8, 8, 8, 8, 8, 8, 8, 8, 12, 12, 12, 12, 12, 12, 12, 12}};
        const Ints columns = hn::ShiftRight<FractionBits>(places);
        const Ints first = axis.Coordinate.PerX < 0 ? hn::DupOdd(columns) : hn::DupEven(columns);
        hn::StoreU(first, ints, m_firstColumns + x);
        // At half size, rounding can put a pair's second pixel just past the four texels. It stops short of that.
        const Ints fromFirst =
            hn::ShiftLeft<FractionBits>(CountColumnsFrom(first, columns, axis)) + (places & All(FractionSteps - 1));
        const Ints inReach = hn::Min(fromFirst, All(3 * FractionSteps - 1));
        const Ints steps = hn::ShiftLeft<2>(hn::ShiftRight<FractionBits>(inReach));
        const Ints weights = All(FractionSteps) - (inReach & All(FractionSteps - 1)) * All(255);  // see SampleLinear
        const Bytes pairsByChannel = hn::BitCast(bytes, hn::OddEven(All(0x07030602), All(0x05010400)));
        for (int half = 0; half < 2; ++half) {
            hn::StoreU(ShuffleBytes(steps, Steps[half]) + pairsByChannel, bytes, m_shuffles[half] + 4 * x);
            hn::StoreU(ShuffleBytes(weights, AcrossOfPairs[half]), bytes, m_acrossWeights[half] + 4 * x);
        }
    }

    /// The first or the second two pixels in each line of a part.
    [[nodiscard]] HWY_INLINE Shorts MixPair(std::size_t half, std::size_t x, std::size_t y, Shorts down) const {
        const Bytes shuffle = hn::LoadDup128(bytes, m_shuffles[half] + 4 * x);
        const Bytes weights = hn::LoadDup128(bytes, m_acrossWeights[half] + 4 * x);
        const auto mixAcross = [&](const Pixel* column) HWY_ATTR {
            const Pixels fours = LoadPieces<BlockSide>(OffsetTexels<>{column, m_rowOffsets + y});
            return MultiplyAddPairs(hn::TableLookupBytes(hn::BitCast(bytes, fours), shuffle), weights);
        };
        const Pixel* const column = m_texels + m_firstColumns[x + 2 * half];
        return MixDown(mixAcross(column), mixAcross(column + m_pitch), down);
    }

    static constexpr int Columns = TileWidth + BlockPixels;

    const Pixel* m_texels;
    int m_pitch;
    std::ptrdiff_t m_ahead;
    alignas(64) std::int32_t m_firstColumns[Columns];
    alignas(64) std::uint8_t m_shuffles[2][4 * Columns];
    alignas(64) std::uint8_t m_acrossWeights[2][4 * Columns];
    alignas(64) std::int32_t m_rowOffsets[TileHeight + BlockPixels];
    alignas(64) std::int32_t m_downWeights[TileHeight + BlockPixels];
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
