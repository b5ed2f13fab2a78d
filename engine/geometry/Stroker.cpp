#include "geometry/Stroker.h"

#include "core/Assert.h"

namespace rostrum::paths {

// A miter's tip is halfWidth / cos(turn / 2) from the path, and 2 cos²(turn / 2) = 1 + cos(turn).
void Stroker::SetPen(const Pen& pen) {
    m_pen = pen;
    const double cosOfHalf = pen.HalfWidth / (pen.HalfWidth + pen.GetJoinTolerance());
    m_flatJoin = std::max(2 * cosOfHalf * cosOfHalf, 1.5);

    m_roundCap.clear();
    if (pen.Cap != LineCap::Round) return;
    // A trapezoid with the half disc's area strays from it by 0.15 of the radius. Most of a map's caps are that small.
    if (0.152 * pen.HalfWidth <= pen.GetCentrelineTolerance() + pen.GetJoinTolerance()) {
        for (const Vector2D corner : {Vector2D{0.6, 0.982}, {-0.6, 0.982}, {-1, 0}})
            Append(m_roundCap, pen.HalfWidth * corner);
        return;
    }
    const Bezier quarter = Bezier::Arc({}, pen.HalfWidth, {1, 0}, {0, 1});
    const int steps = CountSteps(quarter, {pen.GetCentrelineTolerance()});
    if (steps > MaxSteps) return;
    quarter.AppendSteps(steps, true, m_roundCap);
    for (int i = 0; i < steps; ++i) Append(m_roundCap, m_roundCap[i].Perpendicular());
}

void Stroker::Add(std::span<const Segment> segments, bool closed, Outline& out, Cuts cuts) {
    ROSTRUM_ASSERT(!segments.empty());
    std::vector<Vector2D>& left = out.Points;
    m_right.clear();
    closed = closed && segments.size() > 1;

    Trim firstTrim = 0;
    if (closed)
        firstTrim = AddJoin(segments.back(), segments.front(), 0, 0, left);
    else
        AddCap(segments.front().From, -segments.front().StartTangent, cuts.AtStart ? LineCap::Butt : m_pen.Cap, left);

    Trim trim = firstTrim;
    for (std::size_t i = 1; i < segments.size(); ++i) {
        i = AddShallowJoins(segments, i, trim, left);
        if (i < segments.size())
            trim = AddJoin(segments[i - 1], segments[i], trim, i + 1 == segments.size() ? firstTrim : 0, left);
    }

    if (closed)
        out.EndPolygon();
    else
        AddCap(segments.back().To, segments.back().EndTangent, cuts.AtEnd ? LineCap::Butt : m_pen.Cap, left);
    out.Points.insert(out.Points.end(), m_right.rbegin(), m_right.rend());
    out.EndPolygon();
}

// Nearly every join along a curve is so slight, and between segments so long, that it is one point on each side. This
// is AddJoin for just that case. It starts at the join before segments[first], and returns where it had to stop.
std::size_t Stroker::AddShallowJoins(std::span<const Segment> segments, std::size_t first, Trim& trim,
                                     std::vector<Vector2D>& left) {
    const double halfWidth = m_pen.HalfWidth;
    const double flatJoin = m_flatJoin;
    ROSTRUM_ASSERT(first > 0);
    std::size_t i = first;
    for (Trim last = trim; i + 1 < segments.size() && segments[i].Smooth; ++i) {
        const Segment& in = segments[i - 1];
        const Segment& out = segments[i];
        const double sin = Cross(in.Direction, out.Direction);
        const double onePlusCos = 1 + Dot(in.Direction, out.Direction);
        if (onePlusCos <= flatJoin ||
            halfWidth * std::abs(sin) + std::abs(last) > std::min(in.WholeLength, out.WholeLength))
            break;
        const double miterScale = halfWidth / onePlusCos;
        const Vector2D miter = (in.Direction + out.Direction).Perpendicular() * miterScale;
        Append(left, out.From + miter);
        Append(m_right, out.From - miter);
        last = sin * miterScale;
        trim = last;
    }
    return i;
}

// On the inside of a turn the two segments' edges cross, halfWidth * tan(turn / 2) before the corner. Stopping both
// there leaves no overlap, which would darken anti-aliased pixels. If a segment is too short for that, the outline goes
// through the corner itself, which amounts to drawing each segment whole.
Stroker::Trim Stroker::AddJoin(const Segment& in, const Segment& out, Trim inTrim, Trim outTrim,
                               std::vector<Vector2D>& left) {
    const Vector2D at = out.From;
    const double halfWidth = m_pen.HalfWidth;
    const double sin = Cross(in.Direction, out.Direction);
    const double onePlusCos = 1 + Dot(in.Direction, out.Direction);
    const double miterScale = halfWidth / std::max(onePlusCos, 1e-12);
    const Vector2D miter = (in.Direction + out.Direction).Perpendicular() * miterScale;
    const Trim trim = sin * miterScale;

    const double overhang = std::max(std::abs(trim), halfWidth * std::abs(sin));
    const auto isLongEnough = [&](const Segment& segment, Trim atOtherEnd) {
        return std::max(overhang, std::abs(trim + atOtherEnd)) <= (out.Smooth ? segment.WholeLength : segment.Length);
    };
    const bool edgesCross = onePlusCos > 1e-12 && isLongEnough(in, inTrim) && isLongEnough(out, outTrim);

    const Vector2D from = out.Smooth ? in.Direction : in.EndTangent;
    const Vector2D to = out.Smooth ? out.Direction : out.StartTangent;
    if (edgesCross && onePlusCos > m_flatJoin && 1 + Dot(from, to) > m_flatJoin) {
        Append(left, at + miter);
        Append(m_right, at - miter);
        return trim;
    }

    const bool turnsLeft = Cross(from, to) > 0;
    const double inwards = turnsLeft ? 1 : -1;
    std::vector<Vector2D>& inner = turnsLeft ? left : m_right;
    if (edgesCross) {
        Append(inner, at + inwards * miter);
    } else {
        Append(inner, at + in.Direction.Perpendicular() * (inwards * halfWidth));
        Append(inner, at);
        Append(inner, at + out.Direction.Perpendicular() * (inwards * halfWidth));
    }
    AddOuterJoin(at, -inwards * from.Perpendicular(), -inwards * to.Perpendicular(), from - to,
                 out.Smooth ? LineJoin::Round : m_pen.Join, turnsLeft ? m_right : left);
    return edgesCross ? trim : 0;
}

/// Adds the outside of a turn. `from` and `to` are the unit normals there, and `forwards` points between them.
[[gnu::always_inline]] inline void Stroker::AddOuterJoin(Vector2D at, Vector2D from, Vector2D to, Vector2D forwards,
                                                         LineJoin join, std::vector<Vector2D>& side) const {
    const double onePlusCos = 1 + Dot(from, to);
    const bool isMiter = join == LineJoin::Miter && onePlusCos * m_pen.MiterLimit * m_pen.MiterLimit >= 2;
    if (isMiter || onePlusCos > m_flatJoin) {
        Append(side, at + (from + to) * (m_pen.HalfWidth / onePlusCos));
        return;
    }

    Append(side, at + m_pen.HalfWidth * from);
    if (join != LineJoin::Round) {
        Append(side, at + m_pen.HalfWidth * to);
        return;
    }
    if (onePlusCos >= 1) {
        AddArc(at, from, to, side);
        return;
    }
    const Vector2D middle = forwards.Normalized();
    AddArc(at, from, middle, side);
    AddArc(at, middle, to, side);
}

/// Adds a cap, from the left side of the stroke to its right as seen looking `forwards`.
void Stroker::AddCap(const Vector2D& at, const Vector2D& forwards, LineCap cap, std::vector<Vector2D>& side) const {
    const Vector2D normal = forwards.Perpendicular();
    const Vector2D across = m_pen.HalfWidth * normal;
    Append(side, at + across);
    if (cap == LineCap::Round && m_roundCap.empty()) {
        AddArc(at, normal, forwards, side);
        AddArc(at, forwards, -normal, side);
        return;
    }
    if (cap == LineCap::Round) {
        for (const Vector2D& point : m_roundCap) Append(side, at + point.X * normal + point.Y * forwards);
        return;
    }
    if (cap == LineCap::Square) {
        Append(side, at + across + m_pen.HalfWidth * forwards);
        Append(side, at - across + m_pen.HalfWidth * forwards);
    }
    Append(side, at - across);
}

void Stroker::AddArc(const Vector2D& centre, const Vector2D& from, const Vector2D& to,
                     std::vector<Vector2D>& side) const {
    Flatten(Bezier::Arc(centre, m_pen.HalfWidth, from, to), {m_pen.GetJoinTolerance(), m_pen.View}, side);
}

}  // namespace rostrum::paths
