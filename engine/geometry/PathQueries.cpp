// Asking a path where it is.
#include <rostrum/geometry/Path.h>

#include "geometry/Clip.h"
#include "geometry/Flatten.h"
#include "geometry/PathData.h"
#include "geometry/Winding.h"

namespace rostrum {
namespace {

/// Widens `bounds` to hold a curve. Only a piece whose control points stick out can widen it, and each halving quarters
/// how far they do.
void IncludeCurve(Rect& bounds, const paths::Bezier& curve, int halvingsLeft) {
    bounds = bounds.Including(curve.GetEnd());
    if (halvingsLeft == 0 || bounds.Contains(curve.GetHull())) return;
    const auto [first, second] = curve.Split();
    IncludeCurve(bounds, first, halvingsLeft - 1);
    IncludeCurve(bounds, second, halvingsLeft - 1);
}

/// Calls visit(from, to) for lines that follow the contour, closely wherever it is within `distance` of `point`.
template <class Visit>
void ForEachLineNear(const paths::GeometryView& geometry, const paths::Contour& contour, Vector2D point,
                     double distance, const Visit& visit) {
    Vector2D from = geometry.Points[contour.First];
    const auto visitLines = [&](std::span<const Vector2D> ends) {
        for (const Vector2D to : ends) {
            visit(from, to);
            from = to;
        }
    };
    std::vector<Vector2D> steps;
    geometry.Walk(contour, visitLines, [&](const paths::Bezier& curve) {
        const paths::Flattening flattening{.Tolerance = std::max(1e-14 * curve.GetMaxAcceleration(), 1e-6 * distance),
                                           .View = Rect{point, point}.Grown(distance)};
        steps.clear();
        paths::Flatten(curve, flattening, steps);
        visitLines(steps);
    });
}

}  // namespace

bool Path::IsEmpty() const { return !m_data || m_data->Shape.Points.empty(); }

Rect Path::GetBounds() const {
    Rect bounds = Rect::Empty();
    if (!IsDrawable()) return bounds;
    const paths::GeometryView geometry = m_data->Shape.GetView();
    if (geometry.Curves.empty()) return m_hull;
    for (const paths::Contour& contour : geometry.Contours) {
        bounds = bounds.Including(geometry.Points[contour.First]);
        geometry.Walk(
            contour, [&](std::span<const Vector2D> ends) { bounds = bounds.Including(paths::GetBoundingBox(ends)); },
            [&](const paths::Bezier& curve) { IncludeCurve(bounds, curve, 26); });
    }
    return bounds;
}

bool Path::Contains(Vector2D point, FillRule rule) const {
    if (!IsDrawable() || !m_hull.Contains(point)) return false;
    int winding = 0;
    const auto count = [&](Vector2D from, Vector2D to) { winding += paths::GetWinding(from, to, point); };
    const paths::GeometryView geometry = m_data->Shape.GetView();
    for (const paths::Contour& contour : geometry.Contours) {
        ForEachLineNear(geometry, contour, point, 0, count);
        count(geometry.Points[contour.Last], geometry.Points[contour.First]);
    }
    return rule == FillRule::NonZero ? winding != 0 : winding % 2 != 0;
}

bool Path::IsNear(Vector2D point, double distance) const {
    if (!IsDrawable() || !(distance >= 0) || !m_hull.Grown(distance).Contains(point)) return false;
    const Rect around = Rect{point, point}.Grown(distance);
    bool found = false;
    const auto test = [&](Vector2D from, Vector2D to) {
        if (found || !paths::ClipLine(from, to, around)) return;
        const Vector2D direction = (to - from).Normalized();
        const double along = std::clamp(Dot(point - from, direction), 0.0, Distance(from, to));
        found = Distance(from + along * direction, point) <= distance;
    };
    const paths::GeometryView geometry = m_data->Shape.GetView();
    for (const paths::Contour& contour : geometry.Contours) ForEachLineNear(geometry, contour, point, distance, test);
    return found;
}

}  // namespace rostrum
