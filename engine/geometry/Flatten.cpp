#include "geometry/Flatten.h"

namespace rostrum::paths {
namespace {

// A stroke is swept by the curve's normals. The curve's points are blends of its control points, and its tangents blends
// of the legs between them. So if the view lies ahead of every control point along every leg, or behind, no normal meets
// it. That is what keeps a deep zoom into a stroke cheap, where the stroke is far wider than the view.
bool NormalsMissView(const Bezier& curve, const Lens& lens) {
    const Vector2D centre = lens.View.GetCentre();
    const double radius = lens.View.GetSize().Length() / 2 + lens.CapReach;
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

}  // namespace

// Bezier::AppendSteps strays by bend / (12 n (n - 1)) with n steps, so n = 1/2 + sqrt(1/4 + bend / (12 tolerance)).
int CountSteps(const Bezier& curve, const Lens& lens) {
    double bend = curve.GetBend();
    if (!(bend > 1e-14 * GetMagnitude(curve.GetStart()))) return 1;  // what is left is rounding

    const bool isPoint = bend < 1e-3 * lens.Tolerance;
    if (lens.HalfWidth > 0 && !isPoint) {
        // The stroke's outer edge swings round further than the curve does.
        const double turn = std::min(bend / GetMagnitude(curve.GetHull().GetSize()), MM::Pi);
        bend += 2 * lens.HalfWidth * turn * turn;
    }
    // An arc always gets a point in the middle, or a tiny circle would be a square with two thirds of the area.
    const bool isArc = !curve.IsCubic() && curve.Weight < 1;
    if (bend <= 8 * lens.Tolerance && (!isArc || isPoint)) return 1;
    const double steps = 1.5 + std::sqrt(0.25 + bend / (12 * lens.Tolerance));
    return steps < MaxSteps + 1 ? static_cast<int>(steps) : MaxSteps + 1;
}

bool IsHidden(const Bezier& curve, const Lens& lens) {
    if (!curve.GetHull().Overlaps(lens.View.Grown(std::max(lens.HalfWidth, lens.CapReach)))) return true;
    return lens.HalfWidth > 0 && NormalsMissView(curve, lens);
}

}  // namespace rostrum::paths
