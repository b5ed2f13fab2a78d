// How a block maps onto vectors, and the few operations that Highway 1.0 lacks. Compiled once for each SIMD target.
#if defined(ROSTRUM_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_LANES_INL_H
#undef ROSTRUM_LANES_INL_H
#else
#define ROSTRUM_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "raster/Tile.h"

#undef ROSTRUM_X86
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
#define ROSTRUM_X86(operation) _mm512_##operation
#elif HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
#define ROSTRUM_X86(operation) _mm256_##operation
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
#define ROSTRUM_X86(operation) _mm_##operation
#endif

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// One lane is one pixel. A vector holds one, two or all four rows of a block, so a block is so many "parts". Every
// lane goes through the same operations on every target, which is why the bytes come out the same.
constexpr hn::CappedTag<std::uint32_t, BlockPixels> pixels;
constexpr hn::Rebind<std::int32_t, decltype(pixels)> ints;
constexpr hn::Rebind<float, decltype(pixels)> floats;
constexpr hn::Repartition<std::int16_t, decltype(pixels)> shorts;
constexpr hn::Repartition<std::uint16_t, decltype(pixels)> unsignedShorts;
constexpr hn::Repartition<std::uint8_t, decltype(pixels)> bytes;
using Pixels = hn::Vec<decltype(pixels)>;
using Ints = hn::Vec<decltype(ints)>;
using Floats = hn::Vec<decltype(floats)>;
using Shorts = hn::Vec<decltype(shorts)>;
using Bytes = hn::Vec<decltype(bytes)>;
constexpr int LaneCount = static_cast<int>(hn::MaxLanes(pixels));
constexpr int Parts = BlockPixels / LaneCount;

HWY_INLINE Floats All(float value) { return hn::Set(floats, value); }
HWY_INLINE Ints All(int value) { return hn::Set(ints, value); }

HWY_INLINE Floats Clamp(Floats value, Floats min, Floats max) { return hn::Min(hn::Max(value, min), max); }

/// The x in a tile of each pixel of a block in `column`, which is the same for all its parts.
HWY_INLINE Floats GetPixelX(std::size_t column) {
    alignas(64) static constexpr auto Table = [] {
        std::array<float, TileWidth> table{};
        for (int x = 0; x < TileWidth; ++x) table[x] = static_cast<float>(x);
        return table;
    }();
    return hn::LoadDup128(floats, &Table[column * BlockSide]);
}

/// The y in a tile of each pixel of a part of a block in `row`.
HWY_INLINE Floats GetPixelY(std::size_t row, int part) {
    alignas(64) static constexpr auto Table = [] {
        std::array<float, TileHeight * BlockSide> table{};
        for (int y = 0; y < TileHeight; ++y) std::fill_n(&table[y * BlockSide], BlockSide, static_cast<float>(y));
        return table;
    }();
    return hn::Load(floats, &Table[row * BlockPixels + part * LaneCount]);
}

/// The first pixel of a column or a row of blocks, in every lane. Loading it is cheaper than converting it.
HWY_INLINE Floats GetBlockStart(std::size_t columnOrRow) {
    static constexpr auto Starts = [] {
        std::array<float, TileColumns> starts{};
        for (int i = 0; i < TileColumns; ++i) starts[i] = static_cast<float>(i * BlockSide);
        return starts;
    }();
    return All(Starts[columnOrRow]);
}

/// A plane, ready to be read at the pixel centres of any block.
class BlockPlane {
public:
    HWY_INLINE explicit BlockPlane(Plane plane)
        : m_first(All(plane.Start + 0.5F * (plane.PerX + plane.PerY))),
          m_perX(All(plane.PerX)),
          m_perY(All(plane.PerY)) {}

    [[nodiscard]] HWY_INLINE Floats At(BlockIndex block, int part) const {
        return At(GetPixelX(GetColumn(block)), GetPixelY(GetRow(block), part));
    }
    /// At the centres of the pixels (x, y).
    [[nodiscard]] HWY_INLINE Floats At(Floats x, Floats y) const { return (m_first + x * m_perX) + y * m_perY; }

private:
    Floats m_first, m_perX, m_perY;
};

/// Rounds towards zero. The value must fit, which spares the test that ConvertTo makes on x86.
HWY_INLINE Ints Truncate(Floats value) {
#ifdef ROSTRUM_X86
    return Ints{ROSTRUM_X86(cvttps_epi32)(value.raw)};
#else
    return hn::ConvertTo(ints, value);
#endif
}

/// Multiplies unsigned bytes by signed ones and adds each pair of products. The sums must fit.
HWY_INLINE Shorts MultiplyAddPairs(Bytes values, Bytes signedWeights) {
#ifdef ROSTRUM_X86
    return Shorts{ROSTRUM_X86(maddubs_epi16)(values.raw, signedWeights.raw)};
#else
    const auto v = hn::BitCast(unsignedShorts, values);
    const Shorts w = hn::BitCast(shorts, signedWeights);
    return hn::BitCast(shorts, v & hn::Set(unsignedShorts, 255)) * hn::ShiftRight<8>(hn::ShiftLeft<8>(w)) +
           hn::BitCast(shorts, hn::ShiftRight<8>(v)) * hn::ShiftRight<8>(w);
#endif
}

/// Narrows channels from 0 to 255 into bytes. Each 128 bits get two pixels of `first` and then two of `second`.
HWY_INLINE Pixels PackPairs(Shorts first, Shorts second) {
#ifdef ROSTRUM_X86
    return Pixels{ROSTRUM_X86(packus_epi16)(first.raw, second.raw)};
#else
    static_assert(LaneCount == BlockSide, "ConcatEven works across the whole vector");
    return hn::BitCast(pixels, hn::ConcatEven(bytes, hn::BitCast(bytes, second), hn::BitCast(bytes, first)));
#endif
}

/// Rearranges the bytes within each 128 bits: byte i of the result is byte order[i].
template <class Vector>
HWY_INLINE Bytes ShuffleBytes(Vector value, const std::uint8_t (&order)[16]) {
    return hn::TableLookupBytes(hn::BitCast(bytes, value), hn::LoadDup128(bytes, order));
}

/// `Count` pixels, over and over.
template <int Count>
HWY_INLINE Pixels LoadRepeated(const Pixel* source) {
    if constexpr (Count == 1) return hn::Set(pixels, *source);
    if constexpr (Count == 4) return hn::LoadDup128(pixels, source);
    std::uint64_t pair = 0;
    std::memcpy(&pair, source, sizeof pair);
    return hn::BitCast(pixels, hn::Set(hn::Repartition<std::uint64_t, decltype(pixels)>(), pair));
}

/// Takes `Count` lanes from `even`, the next `Count` from `odd`, and so on.
template <int Count>
HWY_INLINE Pixels Alternate(Pixels even, Pixels odd) {
    constexpr hn::Repartition<std::uint64_t, decltype(pixels)> pairs;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    if constexpr (Count == 4) return hn::IfThenElse(hn::Mask<decltype(pixels)>{0xF0F0}, odd, even);
    if constexpr (Count == 8) return hn::IfThenElse(hn::Mask<decltype(pixels)>{0xFF00}, odd, even);
#endif
    if constexpr (Count == 1) return hn::OddEven(odd, even);
    if constexpr (Count == 2)
        return hn::BitCast(pixels, hn::OddEven(hn::BitCast(pairs, odd), hn::BitCast(pairs, even)));
    return hn::OddEvenBlocks(odd, even);
}

/// Builds a vector from pieces of `Count` pixels, of which piece i is read from source.Get(i). Loading each into every
/// lane and then choosing moves nothing between lanes, and is two or three times as fast as a gather instruction.
template <int Count, int Lanes = LaneCount, class Source>
HWY_INLINE Pixels LoadPieces(const Source& source, int first = 0) {
    if constexpr (Lanes == Count) {
        return LoadRepeated<Count>(source.Get(first));
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    } else if constexpr (Count == 4) {
        // As quick as choosing, which at some levels of optimisation crashes GCC 12.
        const auto load = [&](int i) HWY_ATTR { return hn::LoadU(hn::Full128<Pixel>(), source.Get(first + i)).raw; };
        const __m512i two = _mm512_inserti32x4(LoadRepeated<4>(source.Get(first)).raw, load(1), 1);
        return Pixels{_mm512_inserti32x4(_mm512_inserti32x4(two, load(2), 2), load(3), 3)};
#endif
    } else {
        return Alternate<Lanes / 2>(LoadPieces<Count, Lanes / 2>(source, first),
                                    LoadPieces<Count, Lanes / 2>(source, first + Lanes / 2 / Count));
    }
}

/// A source for LoadPieces: the rows of a picture, from one of its pixels down.
struct PitchedRows {
    const Pixel* First;
    std::ptrdiff_t Pitch;

    [[nodiscard]] HWY_INLINE const Pixel* Get(int row) const { return First + row * Pitch; }
};

/// Bit i is set if lane i of the mask is.
template <class Tag>
HWY_INLINE std::uint64_t GetBits(Tag tag, hn::Mask<Tag> mask) {
    static_assert(std::endian::native == std::endian::little, "so is the order of a pixel's channels");
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// Stores a part of a block's coverage, given as whole numbers from 0 to 255.
HWY_INLINE void StoreCoverage(Ints amounts, CoverageBlock& block, int part) {
    constexpr hn::Rebind<std::uint8_t, decltype(pixels)> narrow;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    const hn::Vec<decltype(narrow)> packed{_mm512_maskz_cvtepi32_epi8(0xFFFF, amounts.raw)};
#else
    const auto packed = hn::U8FromU32(hn::BitCast(pixels, amounts));
#endif
    hn::StoreU(packed, narrow, block.Bytes + part * LaneCount);
}

/// Appends the blocks of one row of a mask to a list, eight columns at a time. Returns the list's new end.
HWY_INLINE BlockIndex* AppendBlocks(RowMask mask, int row, BlockIndex* end) {
    alignas(16) static constexpr auto SetBits = [] {
        std::array<std::array<BlockIndex, 8>, 256> table{};
        for (int byte = 0; byte < 256; ++byte)
            for (BlockIndex bit = 0, count = 0; bit < 8; ++bit)
                if ((byte >> bit & 1) != 0) table[byte][count++] = bit;
        return table;
    }();
    constexpr hn::Full128<BlockIndex> indices;
    while (mask != 0) {
        const int column = std::countr_zero(mask);
        const RowMask byte = mask >> column & 255;
        hn::StoreU(hn::Load(indices, SetBits[byte].data()) + hn::Set(indices, GetBlockIndex(column, row)), indices,
                   end);
        end += std::popcount(byte);
        mask ^= byte << column;
    }
    return end;
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
