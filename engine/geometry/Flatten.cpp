#include "geometry/Flatten.h"

#include <numeric>

namespace rostrum::paths {
namespace {

// A stroke is swept by the curve's normals. The curve's points are blends of its control points, and its tangents
// blends of the legs between them. So if the view lies ahead of every control point along every leg, or behind, no
// normal meets it. That is what keeps a deep zoom into a stroke cheap, where the stroke is far wider than the view.
bool NormalsMissView(const Bezier& curve, const Flattening& flattening) {
    const Vector2D centre = flattening.View.GetCentre();
    const double radius = flattening.View.GetSize().Length() / 2 + flattening.CapReach;
    bool ahead = true, behind = true;
    for (std::size_t leg = 0; leg < 3; ++leg) {
        const Vector2D direction = (curve.Points[leg + 1] - curve.Points[leg]).Normalized();
        if (direction == Vector2D{}) continue;
        for (const Vector2D point : curve.Points) {
            const double along = Dot(centre - point, direction);
            ahead = ahead && along > radius;
            behind = behind && along < -radius;
        }
    }
    return ahead || behind;
}

// Equal steps suit the sharpest part of a cubic and waste half their number on the rest. Only the acceleration across
// the curve takes a chord away from it, by across * dt² / 8, so the steps should be as dense as its square root.
// That density is estimated in a few cells, and the steps are dealt out to match.
void AppendAdaptiveSteps(const Bezier& curve, const Flattening& flattening, std::vector<Vector2D>& out) {
    constexpr int cells = 12;
    constexpr double cellWidth = 1.0 / cells;
    const auto& [a, b, c, d] = curve.Points;
    const Vector2D linear = 3 * (b - a), square = 3 * ((a - b) + (c - b)), cube = (d - a) + 3 * (b - c);

    // Lengths are counted in tolerances here, which keeps their powers within range.
    const double scale = 1 / flattening.Tolerance, swing = 3.5 * flattening.HalfWidth * scale;
    const Vector2D startVelocity = scale * linear, startPull = 2 * scale * square, jerk = 6 * scale * cube;
    std::array<double, cells> density{};
    for (int i = 0; i < cells; ++i) {
        const double t = (i + 0.5) * cellWidth;
        const Vector2D pull = startPull + t * jerk, velocity = startVelocity + (startPull + pull) * (t / 2);
        // Take the worst in the cell. If the speed may fall to nothing there, all the acceleration counts.
        const double speedSquared = velocity.LengthSquared() + 1e-30;
        const double cross = std::abs(Cross(velocity, pull)) + std::abs(Cross(velocity, jerk)) * (cellWidth / 4);
        const double slowest = std::max(speedSquared - std::abs(Dot(velocity, pull)) * (cellWidth / 2), 1e-30);
        const double turnRate = (cross + 1e-9 * speedSquared) / slowest;
        const double across = std::sqrt(std::min(pull.LengthSquared(), turnRate * turnRate * speedSquared));
        density[i] = std::sqrt(across + swing * std::min(turnRate * turnRate, 64.0)) + 1e-9;
    }
    // A long step must not run on into a tight turn.
    for (int i = 1; i < cells; ++i) density[i] = std::max(density[i], 0.75 * density[i - 1]);
    for (int i = cells - 1; i > 0; --i) density[i - 1] = std::max(density[i - 1], 0.75 * density[i]);
    const double total = std::accumulate(density.begin(), density.end(), 0.0);
    const double mean = total * cellWidth;
    // As in CountSteps, but with 10 for 12, as the density is only an estimate; and never much coarser than the cells.
    const double needed = 1.5 + std::sqrt(0.25 + mean * mean / 10);
    const int steps = static_cast<int>(std::max<double>(cells / 2.0 + 1, std::min<double>(2 * MaxSteps, needed)));

    const double share = total / steps, push = GetBalancingShare(steps);
    std::array<double, 2 * MaxSteps + 1> times;
    times[0] = 0;
    int step = 1;
    double before = 0;  // the density in the cells already passed
    for (int cell = 0; cell < cells; before += density[cell++]) {
        const double timePerDensity = cellWidth / density[cell];
        for (; step < steps && step * share <= before + density[cell]; ++step)
            times[step] = cell * cellWidth + (step * share - before) * timePerDensity;
    }
    times[step] = 1;

    for (int i = 1; i < step; ++i) {
        const double t = times[i], outwards = push * (t - times[i - 1]) * (times[i + 1] - t);
        Append(out, a + (((cube * t + square) * t + linear) * t - (square + 3 * t * cube) * (2 * outwards)));
    }
    Append(out, d);
}

}  // namespace

void AppendPoints(const Bezier& curve, int steps, const Flattening& flattening, std::vector<Vector2D>& out) {
    if (curve.IsCubic() && flattening.Balanced && steps > 10) return AppendAdaptiveSteps(curve, flattening, out);
    curve.AppendSteps(steps, flattening.Balanced, out);
}

// Bezier::AppendSteps strays by bend / (12 n (n - 1)) with n steps, so n = 1/2 + sqrt(1/4 + bend / (12 tolerance)).
int CountSteps(const Bezier& curve, const Flattening& flattening) {
    double bend = curve.GetBend();
    if (!(bend > 1e-14 * GetMagnitude(curve.GetStart()))) return 1;  // what is left is rounding

    const bool isPoint = bend < 1e-3 * flattening.Tolerance;
    if (flattening.HalfWidth > 0 && !isPoint) {
        // The stroke's outer edge swings round further than the curve does.
        const double turn = std::min(bend / GetMagnitude(curve.GetHull().GetSize()), MM::Pi);
        bend += 2 * flattening.HalfWidth * turn * turn;
    }
    // An arc always gets a point in the middle, or a tiny circle would be a square with two thirds of the area.
    const bool isArc = !curve.IsCubic() && curve.Weight < 1;
    if (bend <= 8 * flattening.Tolerance && (!isArc || isPoint)) return 1;
    const double steps = 1.5 + std::sqrt(0.25 + bend / (12 * flattening.Tolerance));
    return steps < MaxSteps + 1 ? static_cast<int>(steps) : MaxSteps + 1;
}

bool IsHidden(const Bezier& curve, const Flattening& flattening) {
    if (!curve.GetHull().Overlaps(flattening.View.Grown(std::max(flattening.HalfWidth, flattening.CapReach))))
        return true;
    return flattening.HalfWidth > 0 && NormalsMissView(curve, flattening);
}

}  // namespace rostrum::paths
