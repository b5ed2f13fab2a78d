#include "raster/paint/Blend.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Blend.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Blend-inl.h"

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
HWY_INLINE void BlendList(TilePixels& tile, BlockList list, BlendMode mode, Source source) {
    switch (mode) {
        using enum BlendMode;
        case Over: return BlendList<Over>(tile, list, source);
        case Copy: return BlendList<Copy>(tile, list, source);
        case Add: return BlendList<Add>(tile, list, source);
        case Multiply: return BlendList<Multiply>(tile, list, source);
        case Screen: return BlendList<Screen>(tile, list, source);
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

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(BlendColorKernel);
HWY_EXPORT(BlendBlocksKernel);

void BlendColor(TilePixels& tile, std::span<const PaintPass> passes, Pixel color) {
    HWY_DYNAMIC_DISPATCH(BlendColorKernel)(tile, passes, color);
}

void BlendBlocks(TilePixels& tile, const PaintPass& pass, ColorBlocks colors, Pixel tint) {
    HWY_DYNAMIC_DISPATCH(BlendBlocksKernel)(tile, pass, colors, tint);
}

}  // namespace rostrum
#endif
