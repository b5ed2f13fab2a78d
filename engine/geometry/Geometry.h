// How a path is laid out in memory, and how to walk along it.
//
// All its points lie in one array. Neighbours are joined by lines unless a Curve says otherwise, so a polygon is
// nothing but its points. For MoveTo(a).LineTo(b).CubicTo(c, d, e).Close():
//
//     Points     a b c d e a
//     Curves     {Start = 1}                              b to e, with the control points c and d
//     Contours   {First = 0, Last = 5, curves 0 to 1}     closed, so its last point repeats its first
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/Assert.h"
#include "geometry/Bezier.h"
#include "geometry/Reserve.h"

namespace rostrum::paths {

/// Points that are meant to coincide may differ by this share of their path's size.
inline constexpr double RoundingNoise = 1e-9;

/// Marks some consecutive points as one Bezier.
struct Curve {
    std::uint32_t Start = 0;  ///< The point where it starts. Its control points and its end follow.
    double Weight = Bezier::CubicWeight;

    [[nodiscard]] std::uint32_t GetEnd() const { return Start + (Weight == Bezier::CubicWeight ? 3 : 2); }
};

/// A part of a contour: the points from First to Last, both included, and the curves among them.
struct Section {
    std::uint32_t First = 0;
    std::uint32_t Last = 0;
    std::uint32_t FirstCurve = 0;
    std::uint32_t EndCurve = 0;
};

/// What one MoveTo starts.
struct Contour : Section {
    bool Closed = false;  ///< If so, its last point repeats its first.
};

/// The arrays of a Geometry, wherever they are kept.
struct GeometryView {
    std::span<const Vector2D> Points;
    std::span<const Curve> Curves;
    std::span<const Contour> Contours;

    /// Goes from the section's first point to its last. Calls `onLines` with the further points of each polyline,
    /// and `onCurve` with each Bezier.
    template <class OnLines, class OnCurve>
    void Walk(const Section& section, const OnLines& onLines, const OnCurve& onCurve) const {
        std::uint32_t at = section.First;
        for (std::uint32_t i = section.FirstCurve; i < section.EndCurve; ++i) {
            const Curve& curve = Curves[i];
            ROSTRUM_ASSERT(curve.Start >= at && curve.GetEnd() <= section.Last);
            if (curve.Start > at) onLines(Points.subspan(at + 1, curve.Start - at));
            at = curve.GetEnd();
            onCurve(Bezier{{Points[curve.Start], Points[curve.Start + 1], Points[at - 1], Points[at]}, curve.Weight});
        }
        if (section.Last > at) onLines(Points.subspan(at + 1, section.Last - at));
    }
};

/// The points, curves and contours of a path.
struct Geometry {
    std::vector<Vector2D> Points;
    std::vector<Curve> Curves;
    std::vector<Contour> Contours;

    [[nodiscard]] GeometryView GetView() const { return {Points, Curves, Contours}; }

    void Clear() {
        Points.clear();
        Curves.clear();
        Contours.clear();
    }

    /// Makes sure that so much more can be added without allocating.
    void Reserve(std::size_t points, std::size_t curves, std::size_t contours) {
        ReserveMore(Points, points);
        ReserveMore(Curves, curves);
        ReserveMore(Contours, contours);
    }

    void BeginContour(Vector2D start) {
        const auto first = static_cast<std::uint32_t>(Points.size());
        const auto firstCurve = static_cast<std::uint32_t>(Curves.size());
        Contours.push_back({{first, first, firstCurve, firstCurve}});
        Append(Points, start);
    }

    /// Adds a curve that starts at the last point. Its own start is not read.
    void AppendCurve(const Bezier& curve) {
        ROSTRUM_ASSERT(!Points.empty());
        Curves.push_back({static_cast<std::uint32_t>(Points.size() - 1), curve.Weight});
        Append(Points, curve.Points[1]);
        if (curve.IsCubic()) Append(Points, curve.Points[2]);
        Append(Points, curve.GetEnd());
    }

    /// Makes the last contour take in all that has been appended.
    void ExtendContour() {
        ROSTRUM_ASSERT(!Contours.empty());
        Contours.back().Last = static_cast<std::uint32_t>(Points.size() - 1);
        Contours.back().EndCurve = static_cast<std::uint32_t>(Curves.size());
    }
};

/// The box round some points. If one is not finite, so is the box.
[[nodiscard]] Rect GetBoundingBox(std::span<const Vector2D> points);

}  // namespace rostrum::paths
