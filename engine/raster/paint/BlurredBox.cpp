#include "raster/paint/BlurredBox.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/BlurredBox.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

constexpr auto Reach = static_cast<float>(GaussianReach);

/// The integral of a unit Gaussian from 0 to x. It is a polynomial that was fitted to reach 1/2 at GaussianReach, and
/// is right to 0.002.
HWY_INLINE Floats Integrate(Floats x) {
    const Floats t = Clamp(x, All(-Reach), All(Reach));
    const Floats square = t * t;
    return t *
           (All(0.398177572F) +
            square * (All(-0.0644303134F) + square * (All(0.00837802363F) + square * (All(-0.000648403468F) +
                                                                                      square * All(2.17082957e-05F)))));
}

/// How much of a Gaussian round x falls on the span from -half to half.
HWY_INLINE Floats BlurSpan(Floats x, Floats half) { return Integrate(x + half) - Integrate(x - half); }

/// The share of the Gaussian round (x, y), both positive, that falls on the rounded box.
HWY_INLINE Floats BlurRoundedBox(Floats x, Floats y, BlurredBox box) {
    // The slices lie across the nearer side, so that their lengths change slowly.
    const auto swaps = y - All(box.HalfHeight) > x - All(box.HalfWidth);
    const Floats along = hn::IfThenElse(swaps, y, x);
    const Floats across = hn::IfThenElse(swaps, x, y);
    const Floats halfLength = hn::IfThenElse(swaps, All(box.HalfHeight), All(box.HalfWidth));
    const Floats halfBreadth = hn::IfThenElse(swaps, All(box.HalfWidth), All(box.HalfHeight));

    constexpr int Slices = 6;
    const Floats radius = All(box.Radius);
    const Floats first = hn::Max(across - All(Reach), hn::Neg(halfBreadth));
    const Floats thickness = hn::Max(hn::Min(across + All(Reach), halfBreadth) - first, All(0.0F)) * All(1.0F / Slices);
    Floats before = Integrate(first - across);
    Floats sum = All(0.0F);
    for (int slice = 0; slice < Slices; ++slice) {
        const Floats middle = first + thickness * All(static_cast<float>(slice) + 0.5F);
        const Floats intoCorner = Clamp(hn::Abs(middle) - (halfBreadth - radius), All(0.0F), radius);
        const Floats half = halfLength - radius + hn::Sqrt((radius - intoCorner) * (radius + intoCorner));
        const Floats after = Integrate(middle + thickness * All(0.5F) - across);
        sum = sum + (after - before) * BlurSpan(along, half);
        before = after;
    }
    return sum;
}

struct BlurredBoxShader {
    Plane U, V;
    BlurredBox Box;
    Pixel Color;

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const BlockPlane u(U);
        const BlockPlane v(V);
        const BlurredBox box = Box;
        const Pixels color = hn::Set(pixels, Color);
        const float cornerSide = box.Radius > 0 ? box.Radius + Reach : -Reach;
        for (int i = 0; i < count; ++i) {
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                const Floats x = hn::Abs(u.At(blocks[i], part));
                const Floats y = hn::Abs(v.At(blocks[i], part));
                Floats share = BlurSpan(x, All(box.HalfWidth)) * BlurSpan(y, All(box.HalfHeight));
                const auto nearCorner =
                    hn::And(x > All(box.HalfWidth - cornerSide), y > All(box.HalfHeight - cornerSide));
                if (!hn::AllFalse(floats, nearCorner))
                    share = hn::IfThenElse(nearCorner, BlurRoundedBox(x, y, box), share);
                StorePart(Scale(color, ShareToWeight(Clamp(share, All(0.0F), All(1.0F)))), result, part);
            }
        }
    }
};

}  // namespace

void PaintBlurredBoxKernel(TilePixels& tile, std::span<const PaintPass> passes, Plane u, Plane v, BlurredBox box,
                           Pixel color) {
    PaintShaded(tile, passes, BlurredBoxShader{u, v, box, color}, {});
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(PaintBlurredBoxKernel);

void PaintBlurredBox(TilePixels& tile, std::span<const PaintPass> passes, Plane u, Plane v, BlurredBox box,
                     Pixel color) {
    HWY_DYNAMIC_DISPATCH(PaintBlurredBoxKernel)(tile, passes, u, v, box, color);
}

}  // namespace rostrum
#endif
