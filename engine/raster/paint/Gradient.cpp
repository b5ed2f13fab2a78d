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

HWY_INLINE Pixels MixByWeight(Pixels from, Pixels to, Floats weight) {
    const Ints steps = Truncate(ClampTo(weight, WeightSteps - 1));
    return Lerp(from, to, hn::BitCast(shorts, steps | hn::ShiftLeft<16>(steps)));
}

/// Finds colours among a few stops, by comparing each place with them all.
template <bool OneSegment>
class FewStops {
public:
    static constexpr std::size_t MaxSegments = OneSegment ? 1 : 8;

    HWY_INLINE explicit FewStops(const TileGradient& gradient) : m_count(gradient.Stops.size() - 1) {
        ROSTRUM_ASSERT(m_count <= MaxSegments);
        for (std::size_t i = 0; i < GetCount(); ++i) {
            const GradientStop& from = gradient.Stops[i];
            const GradientStop& to = gradient.Stops[i + 1];
            const double length = std::max(to.Offset - from.Offset, 1e-14);  // a hard step has none
            m_segments[i] = {static_cast<float>(from.Offset - gradient.Origin),
                             static_cast<float>(WeightSteps / length), from.Color, to.Color};
        }
    }

    [[nodiscard]] HWY_INLINE Pixels GetColor(Floats place) const {
        Floats start = All(m_segments[0].Start);
        Floats scale = All(m_segments[0].Scale);
        Pixels from = hn::Set(pixels, m_segments[0].From);
        Pixels to = hn::Set(pixels, m_segments[0].To);
        for (std::size_t i = 1; i < GetCount(); ++i) {
            const Segment& segment = m_segments[i];
            const auto reached = place >= All(segment.Start);
            start = hn::IfThenElse(reached, All(segment.Start), start);
            scale = hn::IfThenElse(reached, All(segment.Scale), scale);
            from = hn::IfThenElse(hn::RebindMask(pixels, reached), hn::Set(pixels, segment.From), from);
            to = hn::IfThenElse(hn::RebindMask(pixels, reached), hn::Set(pixels, segment.To), to);
        }
        return MixByWeight(from, to, (place - start) * scale);
    }

private:
    struct Segment {
        float Start;
        float Scale;  ///< From a distance past its start to a weight.
        Pixel From, To;
    };

    [[nodiscard]] HWY_INLINE std::size_t GetCount() const { return OneSegment ? 1 : m_count; }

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
        return MixByWeight(GetColors(segment), GetColors(segment + All(1)),
                           (place - start) / length * All(WeightSteps));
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

template <GradientShape Shape, class Stops>
struct GradientShader {
    const TileGradient& Gradient;

    void Shade(const BlockIndex* blocks, int count, ColorBlocks colors) const {
        const BlockPlane u(Gradient.U);
        const BlockPlane v(Gradient.V);
        const Extend beyond = Gradient.Beyond;
        const Stops stops(Gradient);
        for (int i = 0; i < count; ++i) {
            const BlockIndex block = blocks[i];
            PixelBlock& result = colors[i];
            for (int part = 0; part < Parts; ++part) {
                const Floats place = FindPlace(u.At(block, part), v.At(block, part));
                Floats extended = place;
                if (beyond == Extend::Repeat) extended = Wrap(place, 1);
                if (beyond == Extend::Reflect) extended = hn::Abs(place - All(2.0F) * hn::Round(place * All(0.5F)));
                Pixels color = stops.GetColor(extended);
                if constexpr (Shape == GradientShape::TwoCircles)
                    color = hn::IfThenElseZero(hn::RebindMask(pixels, place > All(Nowhere)), color);
                StorePart(color, result, part);
            }
        }
    }

    [[nodiscard]] HWY_INLINE Floats FindPlace(Floats u, Floats v) const {
        if constexpr (Shape == GradientShape::Linear) return u;
        if constexpr (Shape == GradientShape::Radial) return hn::Sqrt(u * u + v * v);
        if constexpr (Shape == GradientShape::Conic) return GetTurns(u, v);
        if constexpr (Shape == GradientShape::TwoCircles) return FindCircle(Gradient.Circles, u, v);
    }
};

template <GradientShape Shape>
void PaintShape(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    const std::size_t segments = gradient.Stops.size() - 1;
    if (segments == 1) return PaintShaded(tile, passes, GradientShader<Shape, FewStops<true>>{gradient}, {});
    if (segments <= FewStops<false>::MaxSegments)
        return PaintShaded(tile, passes, GradientShader<Shape, FewStops<false>>{gradient}, {});
    PaintShaded(tile, passes, GradientShader<Shape, ManyStops>{gradient}, {});
}

}  // namespace

void PaintGradientKernel(TilePixels& tile, std::span<const PaintPass> passes, const TileGradient& gradient) {
    switch (gradient.Shape) {
        using enum GradientShape;
        case Linear: return PaintShape<Linear>(tile, passes, gradient);
        case Radial: return PaintShape<Radial>(tile, passes, gradient);
        case Conic: return PaintShape<Conic>(tile, passes, gradient);
        case TwoCircles: return PaintShape<TwoCircles>(tile, passes, gradient);
    }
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
