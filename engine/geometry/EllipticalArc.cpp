// An arc of an ellipse, given by its two ends.
//
// Undo the ellipse's turn and stretch, and it is a circle. Half the chord is then radius * sin(a), where 2a is the
// angle that the arc spans. With `along` a radius parallel to the chord, and `across` one at right angles to it, the
// arc is
//
//     P(t) = middle of the chord + along * sin(t) - across * (cos(t) - cos(a)),    for t from -a to a
//
// That stays true when the turn and the stretch are put back into the two vectors, and a conic keeps its weight under
// them. The centre is never worked out: for a nearly straight arc it is so far off that the ends would be lost in it.
#include <rostrum/geometry/Path.h>

#include "geometry/PathData.h"

namespace rostrum {

Path& Path::EllipticalArcTo(Vector2D end, const EllipticalArc& arc) {
    const PathData& data = Edit();
    m_finite = m_finite && end.IsFinite() && arc.Radii.IsFinite() && MM::IsFinite(arc.Degrees);
    if (data.Shape.Points.empty() || !m_finite) return LineTo(end);
    const Vector2D start = data.Shape.Points.back();
    if (start == end) return *this;

    const double longRadius = paths::GetMagnitude(arc.Radii);
    if (longRadius == 0) return LineTo(end);
    const Vector2D stretch{std::abs(arc.Radii.X) / longRadius, std::abs(arc.Radii.Y) / longRadius};
    if (stretch.X == 0 || stretch.Y == 0) return LineTo(end);

    const Vector2D unturned = ((end - start) / 2).Rotated(-arc.Degrees);
    const Vector2D halfChord{unturned.X / stretch.X, unturned.Y / stretch.Y};
    const double radius = std::max(longRadius, halfChord.Length());
    m_finite = MM::IsFinite(radius) && halfChord.IsFinite();
    if (!m_finite) return *this;

    const auto toEllipse = [&](Vector2D unit) {
        return radius * Vector2D{unit.X * stretch.X, unit.Y * stretch.Y}.Rotated(arc.Degrees);
    };
    const Vector2D along = toEllipse(halfChord.Normalized());
    const Vector2D across = toEllipse(halfChord.Normalized().Perpendicular()) * (arc.IsPositive ? 1 : -1);
    const double sinA = halfChord.Length() / radius;
    const double cosA = std::sqrt(1 - sinA * sinA) * (arc.IsLarge ? -1 : 1);
    const double a = Vector2D{cosA, sinA}.Angle();

    // Each piece spans 90° at most. Its control point lies on its first tangent, tan(half its angle) radii out.
    const int pieces = std::max(static_cast<int>(std::ceil(a / 45)), 1);
    const Vector2D halfPiece = pieces == 1 ? Vector2D{cosA, sinA} : Vector2D::FromAngle(a / pieces);
    Vector2D point = start;
    Vector2D turn{cosA, -sinA};  // cos(t) and sin(t)
    for (int i = 1; i <= pieces; ++i) {
        const Vector2D tangent = along * turn.X + across * turn.Y;
        const Vector2D control = point + tangent * (halfPiece.Y / halfPiece.X);
        turn = Vector2D::FromAngle(a * (2 * i - pieces) / pieces);
        point = i == pieces ? end : (start + end) / 2 + along * turn.Y - across * (turn.X - cosA);
        ExtendByCurve(control, control, point, halfPiece.X);
    }
    return *this;
}

}  // namespace rostrum
