#include "raster/triangles/Cull.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/triangles/Cull.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/triangles/Records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// The X and Y of one corner of each triangle.
struct CornerPoints {
    const VertexPosition* Positions;
    const std::uint32_t* Indices;

    [[nodiscard]] HWY_INLINE const std::uint32_t* Get(int i) const {
        return reinterpret_cast<const std::uint32_t*>(Positions + Indices[3 * i]);
    }
};

/// Cross(b - a, c - a), which is positive if the corners run clockwise on the screen. Doubles hold it exactly.
HWY_INLINE Floats GetDoubleAreas(const Ints (&x)[3], const Ints (&y)[3]) {
    constexpr hn::CappedTag<double, LaneCount> doubles;
    constexpr hn::Rebind<std::int32_t, decltype(doubles)> fewInts;
    constexpr hn::Rebind<float, decltype(doubles)> fewFloats;
    const Ints sides[] = {x[1] - x[0], y[2] - y[0], y[1] - y[0], x[2] - x[0]};
    hn::Vec<decltype(doubles)> low[4], high[4];
    for (int i = 0; i < 4; ++i) {
        low[i] = hn::PromoteTo(doubles, hn::LowerHalf(fewInts, sides[i]));
        high[i] = hn::PromoteTo(doubles, hn::UpperHalf(fewInts, sides[i]));
    }
    return hn::Combine(floats, hn::DemoteTo(fewFloats, high[0] * high[1] - high[2] * high[3]),
                       hn::DemoteTo(fewFloats, low[0] * low[1] - low[2] * low[3]));
}

/// Along one axis, the pixels whose centres lie between the corners and within the limits.
struct PixelSpan {
    HWY_INLINE PixelSpan(const Ints (&corners)[3], int lowLimit, int highLimit)
        : First(hn::Max(GetNextCentre(hn::Min(hn::Min(corners[0], corners[1]), corners[2])), All(lowLimit))),
          End(hn::Min(GetNextCentre(hn::Max(hn::Max(corners[0], corners[1]), corners[2])), All(highLimit))) {}

    static HWY_INLINE Ints GetNextCentre(Ints steps) {
        return hn::ShiftRight<VertexBits>(steps + All(VertexSteps / 2 - 1));
    }

    Ints First, End;
};

/// A pixel's tile, with the column in the low half and the row in the high.
HWY_INLINE Pixels GetTiles(Ints x, Ints y) {
    return hn::BitCast(pixels, hn::ShiftRight<std::countr_zero(unsigned{TileWidth})>(x) |
                                   hn::ShiftLeft<16>(hn::ShiftRight<std::countr_zero(unsigned{TileHeight})>(y)));
}

}  // namespace

std::size_t CullTrianglesKernel(const VertexPosition* positions, std::uint32_t firstVertex,
                                std::span<const std::uint32_t> indices, const CullSettings& settings,
                                KeptTriangle* kept) {
    ROSTRUM_ASSERT(indices.size() % 3 == 0);
    std::size_t count = 0;
    std::uint32_t padded[3 * LaneCount];
    for (std::size_t done = 0; done < indices.size(); done += std::size(padded)) {
        const std::uint32_t* some = &indices[done];
        if (indices.size() - done < std::size(padded)) {
            // Triangles whose corners are all the same have no area, and so are dropped.
            std::fill(std::ranges::copy(indices.subspan(done), padded).out, std::end(padded), *some);
            some = padded;
        }
        Ints x[3], y[3];
        for (int k = 0; k < 3; ++k) {
            const CornerPoints points{positions + firstVertex, some + k};
            const Pixels low = LoadPieces<2>(points);
            const Pixels high = LoadPieces<2>(points, LaneCount / 2);
            x[k] = hn::BitCast(ints, hn::ConcatEven(pixels, high, low));
            y[k] = hn::BitCast(ints, hn::ConcatOdd(pixels, high, low));
        }
        const Floats area = GetDoubleAreas(x, y);
        const PixelSpan across(x, settings.Bounds.Left, settings.Bounds.Right);
        const PixelSpan down(y, settings.Bounds.Top, settings.Bounds.Bottom);
        const auto reversed = hn::RebindMask(pixels, area < All(0.0F));
        const std::uint64_t facing = (settings.KeepsClockwise ? GetBits(floats, area > All(0.0F)) : 0) |
                                     (settings.KeepsCounterClockwise ? GetBits(pixels, reversed) : 0);
        const std::uint64_t wanted = facing & GetBits(ints, hn::And(across.First < across.End, down.First < down.End));

        Pixels a, b, c;
        hn::LoadInterleaved3(pixels, some, a, b, c);
        const Pixels first = hn::Set(pixels, firstVertex);
        ScreenTriangle triangles[LaneCount];
        StoreRecords(first + a, first + hn::IfThenElse(reversed, c, b), first + hn::IfThenElse(reversed, b, c),
                     hn::Abs(area), triangles);
        TileBox tiles[LaneCount];
        hn::StoreInterleaved2(GetTiles(across.First, down.First),
                              GetTiles(across.End + All(TileWidth - 1), down.End + All(TileHeight - 1)), pixels,
                              reinterpret_cast<std::uint32_t*>(tiles));
        for (std::uint64_t rest = wanted; rest != 0; rest &= rest - 1, ++count) {
            std::memcpy(&kept[count].Triangle, &triangles[std::countr_zero(rest)], sizeof(ScreenTriangle));
            std::memcpy(&kept[count].Tiles, &tiles[std::countr_zero(rest)], sizeof(TileBox));
        }
    }
    return count;
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CullTrianglesKernel);

std::size_t CullTriangles(const VertexPosition* positions, std::uint32_t firstVertex,
                          std::span<const std::uint32_t> indices, const CullSettings& settings, KeptTriangle* kept) {
    return HWY_DYNAMIC_DISPATCH(CullTrianglesKernel)(positions, firstVertex, indices, settings, kept);
}

}  // namespace rostrum
#endif
