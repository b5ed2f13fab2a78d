#include "raster/Rows.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/Rows.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Blend-inl.h"
#include "raster/Rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// One row of pixels from each of several neighbouring blocks.
struct RowsOfBlocks {
    const PixelBlock* Blocks;
    unsigned Line;

    [[nodiscard]] HWY_INLINE const Pixel* Get(int i) const { return Blocks[i].Pixels + Line * BlockSide; }
};

struct TileSource {
    const TilePixels& Tile;

    [[nodiscard]] HWY_INLINE Pixels Get(unsigned x, unsigned y) const {
        const PixelBlock* row = &Tile[y / BlockSide * GetSlot(TileColumns)];
        return LoadPieces<BlockSide>(RowsOfBlocks{row + x / BlockSide, y % BlockSide});
    }
};

struct ColorSource {
    Pixel Color;

    [[nodiscard]] HWY_INLINE Pixels Get(unsigned /*x*/, unsigned /*y*/) const { return hn::Set(pixels, Color); }
};

struct ChannelSums {
    Shorts BlueRed = hn::Set(shorts, 2);  // so that dividing by four rounds
    Shorts GreenAlpha = hn::Set(shorts, 2);

    HWY_INLINE ChannelSums() {}

    HWY_INLINE void AddPairs(const Pixel* row, int count) {
        const Pixels low = LoadUpTo(row, count);
        const Pixels high = count > LaneCount ? LoadUpTo(row + LaneCount, count - LaneCount) : low;
        const Pixels left = hn::ConcatEven(pixels, high, low), right = hn::ConcatOdd(pixels, high, low);
        BlueRed = BlueRed + GetBlueRed(left) + GetBlueRed(right);
        GreenAlpha = GreenAlpha + GetGreenAlpha(left) + GetGreenAlpha(right);
    }
};

}  // namespace

void CopyTileOutKernel(const TilePixels& tile, PixelView target) {
    for (int y = 0; y < target.Height; ++y) WriteRow(target, y, TileSource{tile});
}

void FillRowsKernel(PixelView target, Pixel color) {
    for (int y = 0; y < target.Height; ++y) WriteRow(target, y, ColorSource{color});
}

void BlendRowOverKernel(const Pixel* source, Pixel* target, int count) {
    for (int x = 0; x < count; x += LaneCount) {
        const int rest = count - x;
        StoreUpTo(Blend<BlendMode::Over>(LoadUpTo(source + x, rest), LoadUpTo(target + x, rest)), target + x, rest);
    }
}

void HalveRowsKernel(const Pixel* upper, const Pixel* lower, Pixel* target, int pairs) {
    for (int x = 0; x < pairs; x += LaneCount) {
        ChannelSums sums;
        sums.AddPairs(upper + 2 * x, 2 * (pairs - x));
        sums.AddPairs(lower + 2 * x, 2 * (pairs - x));
        StoreUpTo(Join(hn::ShiftRight<2>(sums.BlueRed), hn::ShiftRight<2>(sums.GreenAlpha)), target + x, pairs - x);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CopyTileOutKernel);
HWY_EXPORT(FillRowsKernel);
HWY_EXPORT(BlendRowOverKernel);
HWY_EXPORT(HalveRowsKernel);

void CopyTileOut(const TilePixels& tile, PixelView target) { HWY_DYNAMIC_DISPATCH(CopyTileOutKernel)(tile, target); }

void FillRows(PixelView target, Pixel color) { HWY_DYNAMIC_DISPATCH(FillRowsKernel)(target, color); }

void BlendRowOver(const Pixel* source, Pixel* target, int count) {
    HWY_DYNAMIC_DISPATCH(BlendRowOverKernel)(source, target, count);
}

void HalveRows(const Pixel* upper, const Pixel* lower, Pixel* target, int sourceCount) {
    const int pairs = sourceCount / 2, last = sourceCount - 1;
    HWY_DYNAMIC_DISPATCH(HalveRowsKernel)(upper, lower, target, pairs);
    if (sourceCount % 2 == 0) return;
    const Pixel doubled[] = {upper[last], upper[last], lower[last], lower[last]};
    HWY_DYNAMIC_DISPATCH(HalveRowsKernel)(doubled, doubled + 2, target + pairs, 1);
}

}  // namespace rostrum
#endif
