#include "geometry/Spine.h"

#include "geometry/Clip.h"

namespace rostrum::paths {

void Spine::SetPen(const Pen& pen, bool measured, double noise) {
    m_pen = pen;
    m_measured = measured;
    m_noise = noise;
    m_flattening = {pen.GetSpineTolerance(), pen.View, pen.HalfWidth};
    if (!measured) return;
    // A dash may end anywhere, and takes its direction from the steps there, so those have to be truer.
    m_flattening.Tolerance = pen.GetJoinTolerance() / 1.5;
    m_flattening.Balanced = false;
    m_flattening.CapReach = pen.Cap == LineCap::Butt ? 0 : pen.GetCapReach();
}

void Spine::Begin(Vector2D start) {
    m_legs.clear();
    m_steps.clear();
    m_at = start;
}

void Spine::AddCurve(const Bezier& curve) {
    const std::size_t first = m_legs.size();
    Flatten(curve, m_flattening, m_steps,
            [&](const Bezier& piece, bool hidden) { AddPiece(piece, hidden, m_legs.size() > first); });
    if (first > 0 && first < m_legs.size()) SmoothIfAligned(m_legs[first - 1], m_legs[first]);
}

std::span<const Leg> Spine::End(bool closed) {
    if (m_legs.empty()) AddTurn(m_at, {1, 0}, 0);  // a contour that goes nowhere still has caps
    if (closed) SmoothIfAligned(m_legs.back(), m_legs.front());
    return m_legs;
}

void Spine::AddLegs(std::span<const Vector2D> ends, bool smooth) {
    const double noise = m_noise, longest = 1e6 * m_pen.Pixel;
    Vector2D from = m_at;
    for (const Vector2D& to : ends) {
        const double length = Distance(from, to);
        if (length <= noise) continue;
        m_legs.emplace_back(from, to, (to - from) * (1 / length), length, smooth);
        if (length > longest) CutLongLeg();
        from = to;
    }
    m_at = from;
}

/// Inserts a leg of no length, on which the pen only turns.
void Spine::AddTurn(Vector2D at, Vector2D direction, std::size_t index) {
    m_legs.insert(m_legs.begin() + static_cast<std::ptrdiff_t>(index), {at, at, direction, 0, true});
}

/// Uses up the points in m_steps.
void Spine::AddPiece(const Bezier& piece, bool unseen, bool smooth) {
    const std::size_t first = m_legs.size();
    AddLegs(m_steps, true);
    m_steps.clear();
    if (m_legs.size() == first) return;

    if (m_measured) {
        // The steps are not quite as long as the curve. Left so, dashes would slide as the zoom changes.
        const std::span<Leg> added = std::span(m_legs).subspan(first);
        double stepped = 0;
        for (const Leg& leg : added) stepped += leg.Length;
        const double correction = piece.GetLength() / stepped;
        for (Leg& leg : added) {
            leg.Length *= correction;
            leg.Unseen = unseen;
        }
    }

    // Caps and corners are square to the curve itself, not to its first or last step. Usually that just tilts the end
    // of the leg. Where the curve hooks round sharply, the pen turns on the spot.
    const Vector2D start = piece.GetStartTangent(), end = piece.GetEndTangent();
    if (!unseen && m_pen.IsSlightTurn(m_legs.back().Direction, end))
        m_legs.back().EndTangent = end;
    else if (end != Vector2D{})
        AddTurn(m_at, end, m_legs.size());
    if (!unseen && m_pen.IsSlightTurn(start, m_legs[first].Direction))
        m_legs[first].StartTangent = start;
    else if (start != Vector2D{})
        AddTurn(m_legs[first].From, start, first);
    m_legs[first].Smooth = smooth;
}

// Beside an end that is 1e300 away, the stroke's width rounds to nothing. So the part near the view gets its own ends.
void Spine::CutLongLeg() {
    const Leg whole = m_legs.back();
    Vector2D enters = whole.From, leaves = whole.To;
    if (!ClipLine(enters, leaves, m_pen.View.Grown(2 * m_pen.GetReach()))) return;
    m_legs.pop_back();
    Leg part = whole;
    for (const Vector2D to : {enters, leaves, whole.To}) {
        if (to == part.From) continue;
        part.To = to;
        part.Length = part.WholeLength = Distance(part.From, to);
        m_legs.push_back(part);
        part.From = to;
    }
}

void Spine::SmoothIfAligned(const Leg& previous, Leg& next) const {
    const double gap = m_pen.HalfWidth * GetMagnitude(next.StartTangent - previous.EndTangent);
    next.Smooth = gap <= m_pen.GetJoinTolerance() && Dot(next.StartTangent, previous.EndTangent) > 0.9;
}

}  // namespace rostrum::paths
