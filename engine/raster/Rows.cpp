#include "raster/Rows.h"

#include <algorithm>

#include "core/Prefetch.h"
#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/Rows.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// One row of pixels from each of several neighbouring blocks.
struct RowsOfBlocks {
    const PixelBlock* Blocks;
    unsigned Line;

    [[nodiscard]] HWY_INLINE const Pixel* Get(int i) const { return Blocks[i].Pixels + Line * BlockSide; }
};

// The end of a row is shorter than a vector, and what lies beyond it is not ours, so it goes through a buffer.
HWY_INLINE Pixels LoadUpTo(const Pixel* source, int count) {
    if (count >= LaneCount) return hn::LoadU(pixels, source);
    Pixel buffer[LaneCount] = {};
    std::copy_n(source, std::max(count, 0), buffer);
    return hn::LoadU(pixels, buffer);
}

HWY_INLINE void StoreUpTo(Pixels value, Pixel* target, int count) {
    if (count >= LaneCount) return hn::StoreU(value, pixels, target);
    Pixel buffer[LaneCount];
    hn::StoreU(value, pixels, buffer);
    std::copy_n(buffer, count, target);
}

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

/// A tile's rows are too short for the processor to see the next one coming, so it is asked for a few rows ahead.
template <class Source>
HWY_INLINE void WriteRows(PixelView target, Source source) {
    constexpr int RowsAhead = 6;
static const bool nt = getenv("NT");
if (nt && target.Width == TileWidth) {
  const int head = static_cast<int>(-reinterpret_cast<std::uintptr_t>(target.Pixels) % 64 / 4);
  for (int y = 0; y < target.Height; ++y) {
    Pixel* row = target.GetRow(y);
    int x = head;
    const auto part = [&](int from, int to) HWY_ATTR { for (; from < to; from += 4) { Pixel b[LaneCount]; hn::StoreU(source.Get(from, y), pixels, b); std::copy_n(b, 4, row + from); } };
    if (head) { PrefetchLine(row, 8 * target.Stride); PrefetchLine(row + 255, 8 * target.Stride); part(0, head); }
    for (; x + 16 <= TileWidth; x += 16) for (int l = 0; l < 16; l += LaneCount) hn::Stream(source.Get(x + l, y), pixels, row + x + l);
    part(x, TileWidth);
  }
  hwy::FlushStream();
  return;
}
    for (int y = 0; y < target.Height; ++y) {
        Pixel* row = target.GetRow(y);
        const Pixel* ahead = target.GetRow(std::min(y + RowsAhead, target.Height - 1));
        int x = 0;
        for (; x + BlockPixels <= target.Width; x += BlockPixels) {
            PrefetchLine(ahead + x);
            for (int lane = 0; lane < BlockPixels; lane += LaneCount)
                hn::StoreU(source.Get(x + lane, y), pixels, row + x + lane);
        }
        PrefetchLine(ahead + target.Width - 1);
        for (; x < target.Width; x += LaneCount) StoreUpTo(source.Get(x, y), row + x, target.Width - x);
    }
}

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

void CopyTileOutKernel(const TilePixels& tile, PixelView target) { WriteRows(target, TileSource{tile}); }

void FillRowsKernel(PixelView target, Pixel color) { WriteRows(target, ColorSource{color}); }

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
