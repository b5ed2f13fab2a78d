#include "scene/collision/Cast.h"

#include <cmath>

namespace rostrum {
namespace {

/// When the box meets the solid, if it would go on to get more than the tolerance deep into it.
std::optional<double> TimeBox(const Cast& cast, const Faces& faces) {
    double meets = 0;
    double isDeep = 0;
    double leaves = 1;
    for (const auto& [normal, gap] : faces) {
        const double closing = -Dot(normal, cast.Motion);
        if (gap > -TouchingTolerances * cast.Tolerance) {
            if (closing <= 0) return std::nullopt;
            meets = std::max(meets, gap / closing);
            isDeep = std::max(isDeep, (std::max(gap, 0.0) + cast.Tolerance) / closing);
        } else if (gap + cast.Tolerance > closing) {  // it opens before the motion ends
            leaves = std::min(leaves, (gap + cast.Tolerance) / closing);
        }
    }
    return isDeep > 0 && isDeep < leaves ? std::optional(meets) : std::nullopt;
}

// A ray has no width, so it would slip through a seam if touching were no hit. Of the two sides of a seam it hits the
// upper or the right one, which also lets it run along a floor.
std::optional<double> TimeRay(const Cast& cast, const Faces& faces) {
    double meets = 0;
    double isNear = 0;
    double leaves = 1;
    for (const auto& [normal, gap] : faces) {
        const double closing = -Dot(normal, cast.Motion);
        if (closing > 0) {
            meets = std::max(meets, gap / closing);
            isNear = std::max(isNear, (gap - cast.Tolerance) / closing);
            continue;
        }
        const bool holdsItsEdge = closing == 0 && (normal.Y < 0 || normal.X == -1);
        if (gap > (holdsItsEdge ? cast.Tolerance : -cast.Tolerance)) return std::nullopt;
        if (closing < 0) leaves = std::min(leaves, (gap - cast.Tolerance) / closing);
    }
    return isNear <= leaves ? std::optional(std::min(meets, 1.0)) : std::nullopt;
}

/// Where several faces are met at once, the flattest counts: the foot of a slope is a slope, and not a wall.
Impact DescribeImpact(const Cast& cast, const Faces& faces, double time) {
    Impact impact{.Time = time, .Normal = {}};
    int facesMet = 0;
    for (const auto& [normal, gap] : faces) {
        const double closing = -Dot(normal, cast.Motion);
        if (closing <= 0 || gap - time * closing < -TouchingTolerances * cast.Tolerance) continue;
        if (facesMet++ == 0 || std::abs(normal.Y) > std::abs(impact.Normal.Y)) impact.Normal = normal;
    }
    impact.IsOnCorner = facesMet > 1;
    return impact;
}

/// What the sums above come to for a box that rests on a flat top, well within its ends, and goes down. Nearly every
/// move of a walker starts and ends so.
bool IsPressingOnTop(const Cast& cast, const Solid& solid) {
    const double touching = TouchingTolerances * cast.Tolerance;
    const double gap = cast.Box.Min.Y - solid.Bounds.Max.Y;
    const double margin = std::abs(cast.Motion.X) + touching;
    return !cast.IsRay && solid.TopNormal.X == 0 && cast.Motion.Y < -2 * cast.Tolerance && gap > -cast.Tolerance &&
           gap < cast.Tolerance / 2 && cast.Box.Max.X > solid.Bounds.Min.X + margin &&
           cast.Box.Min.X < solid.Bounds.Max.X - margin;
}

bool ComesBefore(const Impact& impact, const Impact& other, const Cast& cast) {
    const double lead = (other.Time - impact.Time) * (std::abs(cast.Motion.X) + std::abs(cast.Motion.Y));
    if (std::abs(lead) > cast.Tolerance) return lead > 0;
    if (impact.IsOnCorner != other.IsOnCorner) return other.IsOnCorner;
    return impact.Normal.Y > other.Normal.Y;
}

}  // namespace

double GetTolerance(const Rect& box) { return 1e-7 + 1e-15 * (std::abs(box.Min.X) + std::abs(box.Min.Y)); }

Impact FindFirstImpact(const Cast& cast, std::span<const Solid> solids) {
    const Rect swept =
        cast.Box.Including(Shifted(cast.Box, cast.Motion)).Grown(cast.IsRay ? cast.Tolerance : -cast.Tolerance);
    Impact first;
    for (const Solid& solid : solids) {
        if (!swept.Overlaps(solid.Bounds) || (solid.IsOneWay && cast.DropsThrough)) continue;
        if (IsPressingOnTop(cast, solid)) return {0, {0, 1}, false, &solid};  // nothing can come before that
        const Faces faces(solid, cast.Box);
        const std::optional<double> time = cast.IsRay ? TimeRay(cast, faces) : TimeBox(cast, faces);
        if (!time) continue;
        Impact impact = DescribeImpact(cast, faces, *time);
        if (solid.IsOneWay && impact.Normal.Y <= 0) continue;
        if (impact.Normal == Vector2D{}) impact.Normal = -cast.Motion.Normalized();  // a ray that starts inside
        impact.Met = &solid;
        if (first.Met == nullptr || ComesBefore(impact, first, cast)) first = impact;
    }
    return first;
}

}  // namespace rostrum
