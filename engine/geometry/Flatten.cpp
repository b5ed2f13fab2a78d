#include "geometry/Flatten.h"

#include <numeric>

#include "core/Assert.h"

namespace rostrum::paths {
namespace {

// A stroke is swept by the curve's normals. The curve's points are blends of its control points, and its tangents
// blends of the control polygon's sides. So if the view lies ahead of every control point along every side, or behind,
// no normal meets it. That is what keeps a deep zoom into a stroke cheap, where the stroke is far wider than the view.
bool NormalsMissView(const Bezier& curve, const Flattening& flattening) {
    const Vector2D centre = flattening.View.GetCentre();
    const double radius = flattening.View.GetSize().Length() / 2 + flattening.CapReach;
    bool ahead = true;
    bool behind = true;
    for (std::size_t side = 0; side < 3; ++side) {
        const Vector2D direction = (curve.Points[side + 1] - curve.Points[side]).Normalized();
        if (direction == Vector2D{}) continue;
        for (const Vector2D point : curve.Points) {
            const double along = Dot(centre - point, direction);
            ahead = ahead && along > radius;
            behind = behind && along < -radius;
        }
    }
    return ahead || behind;
}

constexpr int Intervals = 12;
constexpr double IntervalWidth = 1.0 / Intervals;

/// A cubic as a polynomial in t, measured from its start.
struct Polynomial {
    Vector2D Linear;
    Vector2D Square;
    Vector2D Cube;
};

// Only the acceleration across the curve takes a chord away from it, by across * dt² / 8. So steps should be as dense
// as its square root, which is estimated here for equal intervals of t.
std::array<double, Intervals> EstimateStepDensity(const Polynomial& cubic, const Flattening& flattening) {
    // Lengths are counted in tolerances here, which keeps their powers within range.
    const double scale = 1 / flattening.Tolerance;
    const double strokeWeight = 3.5 * flattening.HalfWidth * scale;  // a stroke's outer edge swings further in a turn
    const Vector2D startVelocity = scale * cubic.Linear;
    const Vector2D startAcceleration = 2 * scale * cubic.Square;
    const Vector2D jerk = 6 * scale * cubic.Cube;
    std::array<double, Intervals> density{};
    for (int i = 0; i < Intervals; ++i) {
        const double t = (i + 0.5) * IntervalWidth;
        const Vector2D acceleration = startAcceleration + t * jerk;
        const Vector2D velocity = startVelocity + (startAcceleration + acceleration) * (t / 2);
        // Take the worst in the interval. If the speed may fall to nothing there, all the acceleration counts.
        const double speedSquared = velocity.LengthSquared() + 1e-30;
        const double cross =
            std::abs(Cross(velocity, acceleration)) + std::abs(Cross(velocity, jerk)) * (IntervalWidth / 4);
        const double slowest =
            std::max(speedSquared - std::abs(Dot(velocity, acceleration)) * (IntervalWidth / 2), 1e-30);
        const double turnRate = (cross + 1e-9 * speedSquared) / slowest;
        const double across = std::sqrt(std::min(acceleration.LengthSquared(), turnRate * turnRate * speedSquared));
        density[i] = std::sqrt(across + strokeWeight * std::min(turnRate * turnRate, 64.0)) + 1e-9;
    }
    // A long step must not run on into a tight turn.
    for (int i = 1; i < Intervals; ++i) density[i] = std::max(density[i], 0.75 * density[i - 1]);
    for (int i = Intervals - 1; i > 0; --i) density[i - 1] = std::max(density[i - 1], 0.75 * density[i]);
    return density;
}

// Equal steps suit the sharpest part of a cubic and waste half their number on the rest. Here each step takes an equal
// share of the density instead.
void AppendAdaptiveSteps(const Bezier& curve, const Flattening& flattening, std::vector<Vector2D>& out) {
    ROSTRUM_ASSERT(curve.IsCubic());
    const auto& [a, b, c, d] = curve.Points;
    const Vector2D linear = 3 * (b - a);
    const Vector2D square = 3 * ((a - b) + (c - b));
    const Vector2D cube = (d - a) + 3 * (b - c);
    const std::array<double, Intervals> density = EstimateStepDensity({linear, square, cube}, flattening);
    const double total = std::accumulate(density.begin(), density.end(), 0.0);
    const double mean = total * IntervalWidth;
    // As in CountSteps, but with 10 for 12, as the density is an estimate; nor far coarser than the intervals.
    const double needed = 1.5 + std::sqrt(0.25 + mean * mean / 10);
    const int steps = static_cast<int>(std::max<double>(Intervals / 2.0 + 1, std::min<double>(2 * MaxSteps, needed)));

    const double share = total / steps;
    std::array<double, 2 * MaxSteps + 1> times;
    times[0] = 0;
    int step = 1;
    double before = 0;  // the density in the intervals already passed
    for (int interval = 0; interval < Intervals; ++interval) {
        const double timePerDensity = IntervalWidth / density[interval];
        for (; step < steps && step * share <= before + density[interval]; ++step)
            times[step] = interval * IntervalWidth + (step * share - before) * timePerDensity;
        before += density[interval];
    }
    times[step] = 1;

    const double correction = GetAreaCorrection(steps);
    for (int i = 1; i < step; ++i) {
        const double t = times[i];
        const double outwards = correction * (t - times[i - 1]) * (times[i + 1] - t);
        Append(out, a + (((cube * t + square) * t + linear) * t - (square + 3 * t * cube) * (2 * outwards)));
    }
    Append(out, d);
}

}  // namespace

void AppendPoints(const Bezier& curve, int steps, const Flattening& flattening, std::vector<Vector2D>& out) {
    ROSTRUM_ASSERT(steps <= MaxSteps);
    if (curve.IsCubic() && flattening.KeepsArea && steps > 10)
        AppendAdaptiveSteps(curve, flattening, out);
    else
        curve.AppendSteps(steps, flattening.KeepsArea, out);
}

// With n steps and an acceleration a, Bezier::AppendSteps strays by a / (12 n (n - 1)).
// So n = 1/2 + sqrt(1/4 + a / (12 tolerance)).
int CountSteps(const Bezier& curve, const Flattening& flattening) {
    double acceleration = curve.GetMaxAcceleration();
    if (!(acceleration > 1e-14 * GetMagnitude(curve.GetStart()))) return 1;  // what is left is rounding

    const bool isPoint = acceleration < 1e-3 * flattening.Tolerance;
    if (flattening.HalfWidth > 0 && !isPoint) {
        // The stroke's outer edge swings round further than the curve does.
        const double turn = std::min(acceleration / GetMagnitude(curve.GetHull().GetSize()), MM::Pi);
        acceleration += 2 * flattening.HalfWidth * turn * turn;
    }
    // An arc always gets a point in the middle, or a tiny circle would be a square with two thirds of the area.
    const bool isArc = !curve.IsCubic() && curve.Weight < 1;
    if (acceleration <= 8 * flattening.Tolerance && (!isArc || isPoint)) return 1;
    const double steps = 1.5 + std::sqrt(0.25 + acceleration / (12 * flattening.Tolerance));
    return steps < MaxSteps + 1 ? static_cast<int>(steps) : MaxSteps + 1;
}

bool IsHidden(const Bezier& curve, const Flattening& flattening) {
    if (!curve.GetHull().Overlaps(flattening.View.Grown(std::max(flattening.HalfWidth, flattening.CapReach))))
        return true;
    return flattening.HalfWidth > 0 && NormalsMissView(curve, flattening);
}

}  // namespace rostrum::paths
