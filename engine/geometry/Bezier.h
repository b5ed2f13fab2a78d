// Every curve of a path is one Bézier segment: a start, an end, and control points that it bends towards.
//
// Two facts carry all that is done with curves. A curve lies inside the box round its control points, so that box can
// cull it. And it splits into two halves of the same kind, whose control points lie four times as close to it.
//
//     the parabola (0, 0) (4, 8) (8, 0)    has its top at (4, 4), 4 below its control point
//     its halves   (0, 0) (2, 4) (4, 4)    and   (4, 4) (6, 4) (8, 0)   pass 1 below theirs
#pragma once

#include <rostrum/math/Rect.h>

#include <array>
#include <utility>
#include <vector>

#include "core/Assert.h"

namespace rostrum::paths {

/// The larger of |X| and |Y|: a length to within √2, for when that will do.
[[nodiscard]] inline double GetMagnitude(Vector2D v) { return std::max(std::abs(v.X), std::abs(v.Y)); }

[[gnu::noinline]] inline void GrowAndAppend(std::vector<Vector2D>& points, double x, double y) {
    points.emplace_back(x, y);
}

/// Adds a point to a list. It is quicker than push_back, which takes a reference and so stores both numbers and then
/// reads them back. With the growing kept apart, the rest is small enough to inline everywhere.
[[gnu::always_inline, gnu::flatten]] inline void Append(std::vector<Vector2D>& points, Vector2D point) {
    if (points.size() == points.capacity()) [[unlikely]]
        return GrowAndAppend(points, point.X, point.Y);
    points.emplace_back() = point;
}

// Chords between points on a curve all cut inside it, so a small circle would shrink. A chord lies on average d / 12
// inside, where d is the second difference of the points. Moving the points out by that much restores the area and cuts
// the worst error from d / 8 to d / 12. The two ends must stay, so the n - 1 points between them do the work of n.
[[nodiscard]] inline double GetAreaCorrection(int steps) {
    ROSTRUM_ASSERT(steps > 1);
    return steps / (12.0 * (steps - 1));
}

/// A cubic, or a conic: a quadratic whose control point has a weight. Weight 1 gives a parabola, and weight cos(a / 2)
/// an arc of a degrees, exactly. The usual cubic stand-in for an arc is out by 0.03 %, which a deep zoom would show.
struct Bezier {
    std::array<Vector2D, 4> Points;  ///< A conic has its control point twice.
    double Weight = CubicWeight;

    /// The weight that marks a cubic.
    static constexpr double CubicWeight = 0;

    [[nodiscard]] static Bezier Conic(Vector2D start, Vector2D control, Vector2D end, double weight) {
        return {{start, control, control, end}, weight};
    }
    /// The circular arc from centre + radius * from to centre + radius * to, for unit vectors within 90°.
    //
    // With a the angle between them, the two tangents meet 1 / cos(a / 2) out along the bisector, and from + to is
    // 2 cos(a / 2) long. So they meet at (from + to) / (2 cos²(a / 2)), and 2 cos²(a / 2) = 1 + cos a.
    [[nodiscard]] static Bezier Arc(Vector2D centre, double radius, Vector2D from, Vector2D to) {
        const double onePlusCos = 1 + Dot(from, to);
        return Conic(centre + radius * from, centre + (from + to) * (radius / onePlusCos), centre + radius * to,
                     std::sqrt(onePlusCos / 2));
    }

    [[nodiscard]] bool IsCubic() const { return Weight == CubicWeight; }
    [[nodiscard]] Vector2D GetStart() const { return Points[0]; }
    [[nodiscard]] Vector2D GetEnd() const { return Points[3]; }

    /// The box round the control points, which holds the curve.
    [[nodiscard]] Rect GetHull() const {
        return Rect::FromCorners(Points[0], Points[1]).Including(Rect::FromCorners(Points[2], Points[3]));
    }

    /// The greatest length of the second derivative. The chord of a step dt strays by that times dt² / 8.
    [[nodiscard]] double GetMaxAcceleration() const {
        const auto& [a, b, c, d] = Points;
        if (!IsCubic()) return 2 * ((a - b) + (d - b)).Length();
        return 6 * std::max(((a - b) + (c - b)).Length(), ((b - c) + (d - c)).Length());
    }

    /// The directions at the two ends: unit vectors, or zero if the curve is a point.
    [[nodiscard]] Vector2D GetStartTangent() const;
    [[nodiscard]] Vector2D GetEndTangent() const;

    /// Cuts the curve into its two halves.
    [[nodiscard]] std::pair<Bezier, Bezier> Split() const;

    /// The arc length, right to about 13 digits.
    [[nodiscard]] double GetLength() const;

    /// Appends the far ends of `steps` lines that follow the curve. With `keepsArea`, they enclose the same area
    /// as it does; without, they end exactly on it.
    void AppendSteps(int steps, bool keepsArea, std::vector<Vector2D>& out) const;
};

}  // namespace rostrum::paths
