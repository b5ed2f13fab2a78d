#include "raster/paint/Blend.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Blend.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Modes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

struct OneColor {
    Pixels Color;

    [[nodiscard]] HWY_INLINE Pixels Get(int /*entry*/, int /*part*/) const { return Color; }
};

struct ManyColors {
    ColorBlocks Colors;
    Pixel Shade;

    [[nodiscard]] HWY_INLINE Pixels Get(int entry, int part) const {
        const Pixels color = LoadPart(Colors[entry], part);
        return Shade == NoTint ? color : Tint(color, hn::Set(pixels, Shade));
    }
};

/// A batch as a shader leaves it, with no tint: by far the commonest colours that vary.
struct PlainBatch {
    const PixelBlock* Blocks;

    [[nodiscard]] HWY_INLINE Pixels Get(int entry, int part) const { return LoadPart(Blocks[entry], part); }
};

template <BlendMode Mode, bool OnEdge, class Source>
HWY_INLINE void BlendEach(TilePixels& tile, BlockList list, Source source) {
    for (int i = 0; i < list.Count; ++i) {
        PixelBlock& block = tile[GetSlot(list.Blocks[i])];
        for (int part = 0; part < Parts; ++part) {
            const Pixels s = source.Get(i, part);
            const Pixels d = LoadPart(block, part);
            StorePart(OnEdge ? Blend<Mode>(s, d, LoadCoverage(list.Amounts[i], part)) : Blend<Mode>(s, d), block, part);
        }
    }
}

template <BlendMode Mode, class Source>
HWY_INLINE void BlendList(TilePixels& tile, BlockList list, Source source) {
    if (list.Amounts) return BlendEach<Mode, true>(tile, list, source);
    BlendEach<Mode, false>(tile, list, source);
}

template <class Source>
HWY_NOINLINE void BlendListUncommon(TilePixels& tile, BlockList list, BlendMode mode, const Source& source) {
    for (int i = 0; i < list.Count; ++i) {
        PixelBlock& block = tile[GetSlot(list.Blocks[i])];
        for (int part = 0; part < Parts; ++part) {
            const Pixels d = LoadPart(block, part);
            const Pixels blended = BlendUncommon(mode, source.Get(i, part), d);
            StorePart(list.Amounts ? Lerp(d, blended, LoadCoverage(list.Amounts[i], part)) : blended, block, part);
        }
    }
}

template <class Source>
HWY_INLINE void BlendList(TilePixels& tile, BlockList list, BlendMode mode, Source source) {
    switch (mode) {
        using enum BlendMode;
        case Over: return BlendList<Over>(tile, list, source);
        case Copy: return BlendList<Copy>(tile, list, source);
        case Add: return BlendList<Add>(tile, list, source);
        case Multiply: return BlendList<Multiply>(tile, list, source);
        case Screen: return BlendList<Screen>(tile, list, source);
        default: return BlendListUncommon(tile, list, mode, Source(source));
    }
}

}  // namespace

void BlendColorKernel(TilePixels& tile, std::span<const PaintPass> passes, Pixel color) {
    for (const PaintPass& pass : passes) BlendList(tile, pass.List, pass.Mode, OneColor{hn::Set(pixels, color)});
}

void BlendBlocksKernel(TilePixels& tile, const PaintPass& pass, ColorBlocks colors, Pixel tint) {
    if (pass.Mode == BlendMode::Over && tint == NoTint && colors.Order == BatchOrder.data())
        return BlendList<BlendMode::Over>(tile, pass.List, PlainBatch{colors.Blocks});
    BlendList(tile, pass.List, pass.Mode, ManyColors{colors, tint});
}

// A texel's share of the flash is the flash as far as the texel is opaque, drawn over the texel.
void FlashBlocksKernel(ColorBlocks colors, int count, Pixel flash) {
    const Pixels added = hn::Set(pixels, flash);
    const Shorts kept = OneMinus(ToWeight(SpreadAlpha(added)));
    for (int i = 0; i < count; ++i) {
        for (int part = 0; part < Parts; ++part) {
            const Pixels color = LoadPart(colors[i], part);
            const Bytes alpha = SpreadAlpha(color);
            const Pixels mixed = Sum(Scale(color, kept), Scale(added, ToWeight(alpha)));
            // Rounding must not change alpha, nor take a channel past it.
            const Bytes full = hn::BitCast(bytes, mixed | hn::Set(pixels, 0xFF000000));
            StorePart(hn::BitCast(pixels, hn::Min(full, alpha)), colors[i], part);
        }
    }
}

void RecolorBlocksKernel(TilePixels& tile, BlockList list, const Recoloring& recoloring) {
    constexpr int Channels[] = {2, 1, 0, 3};  // where red, green, blue and alpha lie in a pixel
    for (const BlockIndex index : std::span(list.Blocks, list.Count)) {
        PixelBlock& block = tile[GetSlot(index)];
        for (int part = 0; part < Parts; ++part) {
            const Pixels old = LoadPart(block, part);
            Floats in[4];
            for (int i = 0; i < 4; ++i) in[i] = GetChannel(old, Channels[i]);
            for (int i = 0; i < 3 && !recoloring.OnPremultiplied; ++i) in[i] = Unpremultiply(in[i], in[3]);
            const auto applyRow = [&](std::size_t row) HWY_ATTR {
                Floats sum = All(recoloring.Rows[row][4]);
                for (std::size_t i = 0; i < 4; ++i) sum = sum + in[i] * All(recoloring.Rows[row][i]);
                return Clamp(sum, All(0.0F), All(1.0F));
            };
            const Floats alpha = applyRow(3);
            Pixels result = FromChannel(alpha, 3);
            for (std::size_t i = 0; i < 3; ++i) result = result | FromChannel(applyRow(i) * alpha, Channels[i]);
            StorePart(hn::IfThenElseZero(old != hn::Zero(pixels), result), block, part);
        }
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(BlendColorKernel);
HWY_EXPORT(BlendBlocksKernel);
HWY_EXPORT(FlashBlocksKernel);
HWY_EXPORT(RecolorBlocksKernel);

void FlashBlocks(ColorBlocks colors, int count, Pixel flash) {
    HWY_DYNAMIC_DISPATCH(FlashBlocksKernel)(colors, count, flash);
}

void RecolorBlocks(TilePixels& tile, BlockList list, const Recoloring& recoloring) {
    HWY_DYNAMIC_DISPATCH(RecolorBlocksKernel)(tile, list, recoloring);
}

void BlendColor(TilePixels& tile, std::span<const PaintPass> passes, Pixel color) {
    HWY_DYNAMIC_DISPATCH(BlendColorKernel)(tile, passes, color);
}

void BlendBlocks(TilePixels& tile, const PaintPass& pass, ColorBlocks colors, Pixel tint) {
    HWY_DYNAMIC_DISPATCH(BlendBlocksKernel)(tile, pass, colors, tint);
}

}  // namespace rostrum
#endif
