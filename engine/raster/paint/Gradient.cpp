#include "raster/paint/Gradient.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Gradient.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Sample-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

template <bool Radial, bool Tabled>
struct GradientShader {
    const TileGradient& Source;

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const TileGradient gradient = Source;
        const BlockPlane u(gradient.U);
        const BlockPlane v(gradient.V);
        const Pixels start = hn::Set(pixels, gradient.Start);
        const Pixels end = hn::Set(pixels, gradient.End);
        const float steps = Tabled ? static_cast<float>(gradient.Table.size()) : 32768;
        Taps taps[Tabled ? BatchBlocks : 1];
        for (int i = 0; i < count; ++i) {
            const BlockIndex block = blocks[i];
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                Floats t = u.At(block, part);
                if constexpr (Radial) t = hn::Sqrt(t * t + v.At(block, part) * v.At(block, part));
                if (gradient.Repeats) t = Wrap(t, 1);
                const Ints step = Truncate(ClampTo(t * All(steps), steps - 1));
                if constexpr (Tabled)
                    hn::Store(step, ints, taps[i].Offsets + part * LaneCount);
                else
                    StorePart(Lerp(start, end, hn::BitCast(shorts, step | hn::ShiftLeft<16>(step))), result, part);
            }
        }
        if constexpr (Tabled) SampleNearest(gradient.Table.data(), taps, count, colors);
    }
};

template <bool Radial>
void PaintGradientOfShape(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    if (gradient.Table.empty()) return PaintShaded(tile, passes, GradientShader<Radial, false>{gradient}, NoTint);
    PaintShaded(tile, passes, GradientShader<Radial, true>{gradient}, NoTint);
}

}  // namespace

void PaintGradientKernel(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    if (gradient.Radial) return PaintGradientOfShape<true>(tile, passes, gradient);
    PaintGradientOfShape<false>(tile, passes, gradient);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(PaintGradientKernel);

void PaintGradient(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    HWY_DYNAMIC_DISPATCH(PaintGradientKernel)(tile, passes, gradient);
}

}  // namespace rostrum
#endif
