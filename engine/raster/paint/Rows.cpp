#include "raster/paint/Rows.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Rows.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Modes-inl.h"
#include "raster/paint/Rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

struct ChannelSums {
    Shorts BlueRed = hn::Set(shorts, 2);  // so that dividing by four rounds
    Shorts GreenAlpha = hn::Set(shorts, 2);

    HWY_INLINE ChannelSums() {}

    HWY_INLINE void AddPairs(const Pixel* row, int count) {
        const Pixels low = LoadUpTo(row, count);
        const Pixels high = count > LaneCount ? LoadUpTo(row + LaneCount, count - LaneCount) : low;
        const Pixels left = hn::ConcatEven(pixels, high, low);
        const Pixels right = hn::ConcatOdd(pixels, high, low);
        BlueRed = BlueRed + GetBlueRed(left) + GetBlueRed(right);
        GreenAlpha = GreenAlpha + GetGreenAlpha(left) + GetGreenAlpha(right);
    }
};

}  // namespace

void FillRowsKernel(PixelView target, Pixel color) {
    for (int y = 0; y < target.Height; ++y)
        for (int x = 0; x < target.Width; x += LaneCount)
            StoreUpTo(hn::Set(pixels, color), target.GetRow(y) + x, target.Width - x);
}

template <BlendMode Mode>
void BlendRow(const Pixel* source, Pixel* target, int count) {
    for (int x = 0; x < count; x += LaneCount) {
        const int rest = count - x;
        StoreUpTo(Blend<Mode>(LoadUpTo(source + x, rest), LoadUpTo(target + x, rest)), target + x, rest);
    }
}

HWY_NOINLINE void BlendRowUncommon(BlendMode mode, const Pixel* source, Pixel* target, int count) {
    for (int x = 0; x < count; x += LaneCount) {
        const int rest = count - x;
        StoreUpTo(BlendUncommon(mode, LoadUpTo(source + x, rest), LoadUpTo(target + x, rest)), target + x, rest);
    }
}

template <BlendMode Mode>
void BlendRowInMode(const Pixel* source, Pixel* target, int count) {
    if constexpr (Mode <= BlendMode::Screen) {
        BlendRow<Mode>(source, target, count);
    } else {
        BlendRowUncommon(Mode, source, target, count);
    }
}

template <std::size_t... Modes>
BlendRowFunction PickAmong(BlendMode mode, std::index_sequence<Modes...> /*all*/) {
    constexpr BlendRowFunction rows[] = {BlendRowInMode<static_cast<BlendMode>(Modes)>...};
    return rows[static_cast<std::size_t>(mode)];
}

BlendRowFunction PickBlendRow(BlendMode mode) { return PickAmong(mode, std::make_index_sequence<BlendModeCount>()); }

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
HWY_EXPORT(FillRowsKernel);
HWY_EXPORT(PickBlendRow);
HWY_EXPORT(HalveRowsKernel);

void FillRows(PixelView target, Pixel color) { HWY_DYNAMIC_DISPATCH(FillRowsKernel)(target, color); }

BlendRowFunction GetBlendRow(BlendMode mode) { return HWY_DYNAMIC_DISPATCH(PickBlendRow)(mode); }

void HalveRows(const Pixel* upper, const Pixel* lower, Pixel* target, int sourceCount) {
    const int pairs = sourceCount / 2;
    const int last = sourceCount - 1;
    HWY_DYNAMIC_DISPATCH(HalveRowsKernel)(upper, lower, target, pairs);
    if (sourceCount % 2 == 0) return;
    const Pixel doubled[] = {upper[last], upper[last], lower[last], lower[last]};
    HWY_DYNAMIC_DISPATCH(HalveRowsKernel)(doubled, doubled + 2, target + pairs, 1);
}

}  // namespace rostrum
#endif
