#include "raster/paint/Gradient.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Gradient.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Sample-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// A weight has 15 bits.
constexpr float WeightSteps = 32768;
/// The place of a pixel that a gradient does not reach.
constexpr float Nowhere = -1e30F;

/// The angle of (x, y) in turns, from -1/2 to 1/2. Within one eighth of a turn it is a polynomial in the slope:
/// formula 4.4.49 of Abramowitz and Stegun, which is right to 2e-8.
HWY_INLINE Floats GetTurns(Floats x, Floats y) {
    constexpr float Terms[] = {0.0028662257F,  -0.0161657367F, 0.0429096138F,
                               -0.0752896400F, 0.1065626393F,  -0.1420889944F,
                               0.1999355085F,  -0.3333314528F, 1};
    const Floats slope = hn::Min(hn::Abs(x), hn::Abs(y)) / hn::Max(hn::Max(hn::Abs(x), hn::Abs(y)), All(1e-30F));
    Floats sum = All(0.0F);
    for (const float term : Terms) sum = sum * (slope * slope) + All(term);
    Floats turns = sum * slope * All(0.15915494F);
    turns = hn::IfThenElse(hn::Abs(y) > hn::Abs(x), All(0.25F) - turns, turns);
    turns = hn::IfThenElse(x < All(0.0F), All(0.5F) - turns, turns);
    return hn::CopySignToAbs(turns, y);
}

// The circle at t passes through (u, v) if (u - t Distance)² + v² = (StartRadius + t Growth)², or a t² - 2 b t + c = 0.
// With q = b ± sqrt(b² - a c), taking b's sign so that nothing cancels, the roots are q / a and c / q.
HWY_INLINE Floats FindCircle(const GradientCircles& circles, Floats u, Floats v) {
    const auto all = [](double value) HWY_ATTR { return All(static_cast<float>(value)); };
    const Floats a = all(circles.Distance * circles.Distance - circles.Growth * circles.Growth);
    const Floats b = u * all(circles.Distance) + all(circles.StartRadius * circles.Growth);
    const Floats c = u * u + v * v - all(circles.StartRadius * circles.StartRadius);
    const Floats discriminant = b * b - a * c;
    const Floats q = b + hn::CopySignToAbs(hn::Sqrt(hn::Max(discriminant, All(0.0F))), b);
    const auto keepIfReal = [&](Floats root) HWY_ATTR {
        // The leeway is for the point where the radius is 0.
        const auto hasRadius = all(circles.StartRadius) + root * all(circles.Growth) >= All(-1e-5F);
        return hn::IfThenElse(hn::And(hasRadius, hn::Abs(root) < All(-Nowhere)), root, All(Nowhere));
    };
    const bool alwaysHasRoots = std::abs(circles.Growth) > circles.Distance;
    const Floats place = hn::Max(keepIfReal(q / a), keepIfReal(c / q));
    return alwaysHasRoots ? place : hn::IfThenElse(discriminant >= All(0.0F), place, All(Nowhere));
}

/// A weight from 0 to WeightSteps, for both halves of its pixel.
HWY_INLINE Shorts ToSteps(Floats weight) {
    alignas(16) static constexpr std::uint8_t LowTwice[] = {0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13};
    return hn::BitCast(shorts, ShuffleBytes(Truncate(ClampTo(weight, WeightSteps - 1)), LowTwice));
}

/// Finds colours among a few stops, by comparing each place with them all. There are `Count` segments, unless that is
/// 0.
template <std::size_t Count>
class FewStops {
public:
    static constexpr std::size_t MaxSegments = Count > 0 ? Count : 8;

    HWY_INLINE explicit FewStops(const TileGradient& gradient) : m_count(gradient.Stops.size() - 1) {
        ROSTRUM_ASSERT(m_count <= MaxSegments);
        for (std::size_t i = 0; i < GetCount(); ++i) {
            const GradientStop& from = gradient.Stops[i];
            const GradientStop& to = gradient.Stops[i + 1];
            const double length = std::max(to.Offset - from.Offset, 1e-14);  // a hard step has none
            const Pixels first = hn::Set(pixels, from.Color);
            const Pixels last = hn::Set(pixels, to.Color);
            m_segments[i] = {All(static_cast<float>(from.Offset - gradient.Origin)),
                             All(static_cast<float>(WeightSteps / length)), first,
                             hn::BitCast(pixels, GetBlueRed(last) - GetBlueRed(first)),
                             hn::BitCast(pixels, GetGreenAlpha(last) - GetGreenAlpha(first))};
        }
    }

    [[nodiscard]] HWY_INLINE Pixels GetColor(Floats place) const {
        Segment own = m_segments[0];
        for (std::size_t i = 1; i < GetCount(); ++i) {
            const Segment& next = m_segments[i];
            const auto reached = place >= next.Start;
            const auto choose = [&](Pixels yes, Pixels no)
                                    HWY_ATTR { return hn::IfThenElse(hn::RebindMask(pixels, reached), yes, no); };
            own = {hn::IfThenElse(reached, next.Start, own.Start), hn::IfThenElse(reached, next.Scale, own.Scale),
                   choose(next.From, own.From), choose(next.BlueRedRise, own.BlueRedRise),
                   choose(next.GreenAlphaRise, own.GreenAlphaRise)};
        }
        // A rise may be negative, but no channel leaves 0 to 255, so adding whole pairs carries nothing between them.
        const Shorts weight = ToSteps((place - own.Start) * own.Scale);
        const Shorts blueRed = hn::MulFixedPoint15(hn::BitCast(shorts, own.BlueRedRise), weight);
        const Shorts greenAlpha = hn::MulFixedPoint15(hn::BitCast(shorts, own.GreenAlphaRise), weight);
        return hn::BitCast(pixels, hn::BitCast(shorts, own.From) + blueRed + hn::ShiftLeft<8>(greenAlpha));
    }

private:
    struct Segment {
        Floats Start;
        Floats Scale;  ///< From a distance past its start to a weight.
        Pixels From;
        Pixels BlueRedRise, GreenAlphaRise;
    };

    [[nodiscard]] HWY_INLINE std::size_t GetCount() const { return Count > 0 ? Count : m_count; }

    std::size_t m_count;
    Segment m_segments[MaxSegments];
};

/// Finds colours among any number of stops, by a binary search in each lane.
class ManyStops {
public:
    HWY_INLINE explicit ManyStops(const TileGradient& gradient)
        : m_stops(gradient.Stops), m_origin(static_cast<float>(gradient.Origin)) {}

    [[nodiscard]] HWY_INLINE Pixels GetColor(Floats fromOrigin) const {
        const Floats place = fromOrigin + All(m_origin);
        const int lastSegment = static_cast<int>(m_stops.size()) - 2;
        Ints segment = All(0);
        for (int step = static_cast<int>(std::bit_floor(m_stops.size())); step > 0; step /= 2) {
            const Ints further = hn::Min(segment + All(step), All(lastSegment));
            segment = hn::IfThenElse(hn::RebindMask(ints, place >= GetOffsets(further)), further, segment);
        }
        const Floats start = GetOffsets(segment);
        const Floats length = hn::Max(GetOffsets(segment + All(1)) - start, All(1e-14F));
        return Lerp(GetColors(segment), GetColors(segment + All(1)),
                    ToSteps((place - start) / length * All(WeightSteps)));
    }

private:
    static_assert(sizeof(GradientStop) == 1 << 4);

    [[nodiscard]] HWY_INLINE Floats GetOffsets(Ints stop) const {
        return hn::GatherOffset(floats, &m_stops[0].RoughOffset, hn::ShiftLeft<4>(stop));
    }
    [[nodiscard]] HWY_INLINE Pixels GetColors(Ints stop) const {
        return hn::GatherOffset(pixels, &m_stops[0].Color, hn::ShiftLeft<4>(stop));
    }

    std::span<const GradientStop> m_stops;
    float m_origin;
};

struct alignas(64) PlaceBlock {
    float Places[BlockPixels];
};

template <GradientShape Shape>
HWY_INLINE void FindPlacesIn(const TileGradient& gradient, const BlockIndex* blocks, int count, PlaceBlock* places) {
    const BlockPlane across(gradient.U);
    const BlockPlane down(gradient.V);
    const Floats focalSlope = All(gradient.FocalSlope);
    const GradientCircles circles = gradient.Circles;
    for (int i = 0; i < count; ++i) {
        for (int part = 0; part < Parts; ++part) {
            const Floats u = across.At(blocks[i], part);
            const Floats v = down.At(blocks[i], part);
            Floats place = u;
            if constexpr (Shape == GradientShape::Radial) place = hn::Sqrt(u * u + v * v);
            if constexpr (Shape == GradientShape::Focal) place = hn::Sqrt(u * u + v * v) + focalSlope * u;
            if constexpr (Shape == GradientShape::Conic) place = GetTurns(u, v);
            if constexpr (Shape == GradientShape::TwoCircles) place = FindCircle(circles, u, v);
            hn::Store(place, floats, places[i].Places + part * LaneCount);
        }
    }
}

HWY_NOINLINE void FindPlaces(const TileGradient& gradient, const BlockIndex* blocks, int count, PlaceBlock* places) {
    switch (gradient.Shape) {
        using enum GradientShape;
        case Linear: return FindPlacesIn<Linear>(gradient, blocks, count, places);
        case Radial: return FindPlacesIn<Radial>(gradient, blocks, count, places);
        case Focal: return FindPlacesIn<Focal>(gradient, blocks, count, places);
        case Conic: return FindPlacesIn<Conic>(gradient, blocks, count, places);
        case TwoCircles: return FindPlacesIn<TwoCircles>(gradient, blocks, count, places);
    }
}

template <class Stops>
class GradientShader {
public:
    HWY_INLINE explicit GradientShader(const TileGradient& gradient) : m_gradient(gradient), m_stops(gradient) {}

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        // A gradient that runs straight down is the same all along a row of blocks.
        const bool runsDown = m_gradient.Shape == GradientShape::Linear && m_gradient.U.PerX == 0;
        if (runsDown && m_gradient.Beyond == Extend::Clamp) return ShadeRows(blocks, count, colors);

        PlaceBlock places[BatchBlocks];
        FindPlaces(m_gradient, blocks, count, places);
        const Stops stops = m_stops;  // a copy stays in registers, since no store can change it
        const bool isPlain = m_gradient.Beyond == Extend::Clamp && m_gradient.Shape != GradientShape::TwoCircles;
        for (int i = 0; i < count; ++i) {
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                const Floats place = hn::Load(floats, places[i].Places + part * LaneCount);
                StorePart(isPlain ? stops.GetColor(place) : GetExtendedColor(place), result, part);
            }
        }
    }

private:
    [[nodiscard]] HWY_INLINE Pixels GetExtendedColor(Floats place) const {
        Floats extended = place;
        if (m_gradient.Beyond == Extend::Repeat) extended = Wrap(place, 1);
        if (m_gradient.Beyond == Extend::Reflect) extended = hn::Abs(place - All(2.0F) * hn::Round(place * All(0.5F)));
        return hn::IfThenElseZero(hn::RebindMask(pixels, place > All(Nowhere)), m_stops.GetColor(extended));
    }

    HWY_INLINE void ShadeRows(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const BlockPlane place(m_gradient.U);
        for (int i = 0; i < count;) {
            const unsigned row = GetRow(blocks[i]);
            Pixels shared[Parts];
            for (int part = 0; part < Parts; ++part) shared[part] = m_stops.GetColor(place.At(blocks[i], part));
            for (; i < count && GetRow(blocks[i]) == row; ++i)
                for (int part = 0; part < Parts; ++part) StorePart(shared[part], colors[i], part);
        }
    }

    const TileGradient& m_gradient;
    Stops m_stops;
};

template <class Stops>
HWY_NOINLINE void PaintWith(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    PaintShaded(tile, passes, GradientShader<Stops>(gradient), {});
}

}  // namespace

void PaintGradientKernel(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    const std::size_t segments = gradient.Stops.size() - 1;
    if (segments == 1) return PaintWith<FewStops<1>>(tile, passes, gradient);
    if (segments == 2) return PaintWith<FewStops<2>>(tile, passes, gradient);
    if (segments <= FewStops<0>::MaxSegments) return PaintWith<FewStops<0>>(tile, passes, gradient);
    PaintWith<ManyStops>(tile, passes, gradient);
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
