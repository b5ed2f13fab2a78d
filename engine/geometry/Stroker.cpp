#include "geometry/Stroker.h"

namespace rostrum::paths {

// A miter's tip is halfWidth / cos(turn / 2) from the path, and 2 cos²(turn / 2) = 1 + cos(turn).
void Stroker::SetPen(const Pen& pen) {
    m_pen = pen;
    const double cosOfHalf = pen.HalfWidth / (pen.HalfWidth + pen.GetJoinTolerance());
    m_flatJoin = std::max(2 * cosOfHalf * cosOfHalf, 1.5);

    m_quarter.clear();
    if (pen.Cap != LineCap::Round) return;
    const Bezier quarter = Bezier::Arc({}, pen.HalfWidth, {1, 0}, {0, 1});
    const int steps = CountSteps(quarter, {pen.GetSpineTolerance()});
    if (steps <= MaxSteps) quarter.AppendSteps(steps, true, m_quarter);
}

void Stroker::Add(std::span<const Leg> legs, bool closed, Outline& out) {
    std::vector<Vector2D>& left = out.Points;
    m_right.clear();
    closed = closed && legs.size() > 1;

    Bite firstBite = 0;
    if (closed)
        firstBite = AddJoin(legs.back(), legs.front(), 0, 0, left);
    else
        AddCap(legs.front().From, -legs.front().StartTangent, left);

    Bite bite = firstBite;
    for (std::size_t i = 1; i < legs.size(); ++i) {
        i = AddGentleJoins(legs, i, bite, left);
        if (i < legs.size()) bite = AddJoin(legs[i - 1], legs[i], bite, i + 1 == legs.size() ? firstBite : 0, left);
    }

    if (closed)
        out.EndPolygon();
    else
        AddCap(legs.back().To, legs.back().EndTangent, left);
    out.Points.insert(out.Points.end(), m_right.rbegin(), m_right.rend());
    out.EndPolygon();
}

// Nearly every join along a curve is so slight, and between legs so long, that it is one point on each side. This is
// AddJoin for just that case. It goes on from the join before legs[first], and returns the first that it cannot do.
std::size_t Stroker::AddGentleJoins(std::span<const Leg> legs, std::size_t first, Bite& bite,
                                    std::vector<Vector2D>& left) {
    const double halfWidth = m_pen.HalfWidth, flatJoin = m_flatJoin;
    std::size_t i = first;
    for (Bite last = bite; i + 1 < legs.size() && legs[i].Smooth; ++i) {
        const Leg &in = legs[i - 1], &out = legs[i];
        const double sin = Cross(in.Direction, out.Direction), onePlusCos = 1 + Dot(in.Direction, out.Direction);
        if (onePlusCos <= flatJoin ||
            halfWidth * std::abs(sin) + std::abs(last) > std::min(in.WholeLength, out.WholeLength))
            break;
        const double stretch = halfWidth / onePlusCos;
        const Vector2D miter = (in.Direction + out.Direction).Perpendicular() * stretch;
        Append(left, out.From + miter);
        Append(m_right, out.From - miter);
        bite = last = sin * stretch;
    }
    return i;
}

// On the inside of a turn the two legs' edges cross, halfWidth * tan(turn / 2) before the corner. Stopping both there
// leaves no overlap, which would darken anti-aliased pixels. If a leg is too short for that, the outline goes through
// the corner itself, which amounts to drawing each leg whole.
Stroker::Bite Stroker::AddJoin(const Leg& in, const Leg& out, Bite inBite, Bite outBite, std::vector<Vector2D>& left) {
    const Vector2D at = out.From;
    const double halfWidth = m_pen.HalfWidth;
    const double sin = Cross(in.Direction, out.Direction), onePlusCos = 1 + Dot(in.Direction, out.Direction);
    const double stretch = halfWidth / std::max(onePlusCos, 1e-12);
    const Vector2D miter = (in.Direction + out.Direction).Perpendicular() * stretch;
    const Bite bite = sin * stretch;

    const double overhang = std::max(std::abs(bite), halfWidth * std::abs(sin));
    const auto hasRoom = [&](const Leg& leg, Bite atOtherEnd) {
        return std::max(overhang, std::abs(bite + atOtherEnd)) <= (out.Smooth ? leg.WholeLength : leg.Length);
    };
    const bool edgesCross = onePlusCos > 1e-12 && hasRoom(in, inBite) && hasRoom(out, outBite);

    const Vector2D from = out.Smooth ? in.Direction : in.EndTangent, to = out.Smooth ? out.Direction : out.StartTangent;
    if (edgesCross && onePlusCos > m_flatJoin && 1 + Dot(from, to) > m_flatJoin) {
        Append(left, at + miter);
        Append(m_right, at - miter);
        return bite;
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
    return edgesCross ? bite : 0;
}

/// `from` and `to` are the unit normals on the outside of the turn, and `forwards` points between them.
void Stroker::AddOuterJoin(Vector2D at, Vector2D from, Vector2D to, Vector2D forwards, LineJoin join,
                           std::vector<Vector2D>& side) const {
    const double onePlusCos = 1 + Dot(from, to);
    const bool isMiter = join == LineJoin::Miter && onePlusCos * m_pen.MiterLimit * m_pen.MiterLimit >= 2;
    if (isMiter || onePlusCos > m_flatJoin) return Append(side, at + (from + to) * (m_pen.HalfWidth / onePlusCos));

    Append(side, at + m_pen.HalfWidth * from);
    if (join != LineJoin::Round) return Append(side, at + m_pen.HalfWidth * to);
    if (onePlusCos >= 1) return AddArc(at, from, to, side);
    const Vector2D middle = forwards.Normalized();
    AddArc(at, from, middle, side);
    AddArc(at, middle, to, side);
}

/// From the left side of the stroke to its right, as seen looking `forwards`.
void Stroker::AddCap(Vector2D at, Vector2D forwards, std::vector<Vector2D>& side) const {
    const Vector2D normal = forwards.Perpendicular(), across = m_pen.HalfWidth * normal;
    Append(side, at + across);
    if (m_pen.Cap == LineCap::Round && m_quarter.empty()) {
        AddArc(at, normal, forwards, side);
        return AddArc(at, forwards, -normal, side);
    }
    if (m_pen.Cap == LineCap::Round) {
        for (const Vector2D& point : m_quarter) Append(side, at + point.X * normal + point.Y * forwards);
        for (const Vector2D& point : m_quarter) Append(side, at + point.X * forwards - point.Y * normal);
        return;
    }
    if (m_pen.Cap == LineCap::Square) {
        Append(side, at + across + m_pen.HalfWidth * forwards);
        Append(side, at - across + m_pen.HalfWidth * forwards);
    }
    Append(side, at - across);
}

void Stroker::AddArc(Vector2D centre, Vector2D from, Vector2D to, std::vector<Vector2D>& side) const {
    Flatten(Bezier::Arc(centre, m_pen.HalfWidth, from, to), {m_pen.GetJoinTolerance(), m_pen.View}, side);
}

}  // namespace rostrum::paths
