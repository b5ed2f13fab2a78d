#pragma once

#include <rostrum/math/Rect.h>

#include <array>
#include <utility>
#include <vector>

namespace rostrum::paths {

/// The larger of |X| and |Y|: a length to within √2, for when that will do.
[[nodiscard]] inline double GetMagnitude(Vector2D v) { return std::max(std::abs(v.X), std::abs(v.Y)); }

/// push_back, but quicker: that takes its argument by reference, and so stores both numbers and then reads them back.
inline void Append(std::vector<Vector2D>& points, Vector2D point) { points.emplace_back() = point; }

// Chords between points on a curve all cut inside it, so a small circle would shrink. A chord lies on average d / 12
// inside, where d is the second difference of the points. Moving the points out by that much restores the area and cuts
// the worst error from d / 8 to d / 12. The two ends must stay, so the n - 1 points between them do the work of n.
[[nodiscard]] inline double GetBalancingShare(int steps) { return steps / (12.0 * (steps - 1)); }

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
    /// From centre + radius * from to centre + radius * to, for unit vectors at most a quarter turn apart.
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

    /// The greatest length of the second derivative. The chord of a step dt strays from the curve by bend * dt² / 8.
    [[nodiscard]] double GetBend() const {
        const auto& [a, b, c, d] = Points;
        if (!IsCubic()) return 2 * ((a - b) + (d - b)).Length();
        return 6 * std::max(((a - b) + (c - b)).Length(), ((b - c) + (d - c)).Length());
    }

    /// Unit vectors, or zero if the curve is a point.
    [[nodiscard]] Vector2D GetStartTangent() const;
    [[nodiscard]] Vector2D GetEndTangent() const;

    /// The two halves.
    [[nodiscard]] std::pair<Bezier, Bezier> Split() const;

    /// Right to about 13 digits.
    [[nodiscard]] double GetLength() const;

    /// Appends the far ends of `steps` lines that follow the curve. If `balanced`, they also enclose the same area;
    /// if not, they end exactly on it.
    void AppendSteps(int steps, bool balanced, std::vector<Vector2D>& out) const;
};

}  // namespace rostrum::paths
