#include "geometry/Centreline.h"

#include "core/Assert.h"
#include "geometry/Clip.h"

namespace rostrum::paths {

void Centreline::SetPen(const Pen& pen, bool measured, double noise) {
    m_pen = pen;
    m_measured = measured;
    m_noise = noise;
    m_flattening = {pen.GetCentrelineTolerance(), pen.View, pen.HalfWidth};
    if (!measured) return;
    // A dash may end anywhere, and takes its direction from the steps there, so those have to be truer.
    m_flattening.Tolerance = pen.GetJoinTolerance() / 1.5;
    m_flattening.KeepsArea = false;
    m_flattening.CapReach = pen.Cap == LineCap::Butt ? 0 : pen.GetCapReach();
}

void Centreline::Begin(Vector2D start) {
    m_segments.clear();
    m_steps.clear();
    m_at = start;
}

void Centreline::AddCurve(const Bezier& curve) {
    const std::size_t first = m_segments.size();
    Flatten(curve, m_flattening, m_steps,
            [&](const Bezier& piece, bool hidden) { AddPiece(piece, hidden, m_segments.size() > first); });
    if (first > 0 && first < m_segments.size()) SmoothIfAligned(m_segments[first - 1], m_segments[first]);
}

std::span<const Segment> Centreline::End(bool closed) {
    if (m_segments.empty()) AddTurn(m_at, {1, 0}, 0);  // a contour that goes nowhere still has caps
    if (closed) SmoothIfAligned(m_segments.back(), m_segments.front());
    return m_segments;
}

// A stub is too short for its join to be trimmed, so its neighbour would reach past it on the inside of the turn.
// Instead the neighbour takes its place and its tangent, as the last step of a curve does.
std::span<const Segment> Centreline::EndSimplified() {
    End(false);
    std::span<Segment> rest = m_segments;
    if (m_pen.Join != LineJoin::Round) return rest;  // it has kept every point, or is a hairline
    for (; rest.size() > 1 && IsStub(rest[0], rest[0].StartTangent, rest[1]); rest = rest.subspan(1)) {
        rest[1].From = rest[0].From;
        rest[1].StartTangent = rest[0].StartTangent;
    }
    std::size_t last = rest.size() - 1;
    for (; last > 0 && IsStub(rest[last], rest[last].EndTangent, rest[last - 1]); --last) {
        rest[last - 1].To = rest[last].To;
        rest[last - 1].EndTangent = rest[last].EndTangent;
    }
    return rest.first(last + 1);
}

bool Centreline::IsStub(const Segment& end, Vector2D tangent, const Segment& neighbour) const {
    const double overhang = m_pen.HalfWidth * std::abs(Cross(tangent, neighbour.Direction));
    return !end.Smooth && !neighbour.Smooth && m_pen.IsSlightTurn(tangent, neighbour.Direction) &&
           end.Length < overhang && overhang < neighbour.Length;
}

void Centreline::AddSegments(std::span<const Vector2D> ends, bool smooth) {
    const double noise = m_noise;
    const double longest = 1e6 * m_pen.Pixel;
    Vector2D from = m_at;
    for (const Vector2D& to : ends) {
        const double length = Distance(from, to);
        if (length <= noise) continue;
        m_segments.emplace_back(from, to, (to - from) * (1 / length), length, smooth);
        if (length > longest) CutLongSegment();
        from = to;
    }
    m_at = from;
}

/// Inserts a segment of no length, on which the pen only turns.
void Centreline::AddTurn(Vector2D at, Vector2D direction, std::size_t index) {
    m_segments.insert(m_segments.begin() + static_cast<std::ptrdiff_t>(index), {at, at, direction, 0, true});
}

/// Makes segments of the points in m_steps, which follow `piece`, and clears them.
void Centreline::AddPiece(const Bezier& piece, bool hidden, bool smooth) {
    const std::size_t first = m_segments.size();
    AddSegments(m_steps, true);
    m_steps.clear();
    if (m_segments.size() == first) return;

    if (m_measured) {
        // The steps are not quite as long as the curve. Left so, dashes would slide as the zoom changes.
        const std::span<Segment> added = std::span(m_segments).subspan(first);
        double stepped = 0;
        for (const Segment& segment : added) stepped += segment.Length;
        const double correction = piece.GetLength() / stepped;
        for (Segment& segment : added) {
            segment.Length *= correction;
            segment.Hidden = hidden;
        }
    }

    // Caps and corners are square to the curve itself, not to its first or last step. Usually that just tilts the end
    // of the segment. Where the curve hooks round sharply, the pen turns on the spot.
    const Vector2D start = piece.GetStartTangent();
    const Vector2D end = piece.GetEndTangent();
    if (!hidden && m_pen.IsSlightTurn(m_segments.back().Direction, end))
        m_segments.back().EndTangent = end;
    else if (end != Vector2D{})
        AddTurn(m_at, end, m_segments.size());
    if (!hidden && m_pen.IsSlightTurn(start, m_segments[first].Direction))
        m_segments[first].StartTangent = start;
    else if (start != Vector2D{})
        AddTurn(m_segments[first].From, start, first);
    m_segments[first].Smooth = smooth;
}

// Beside an end that is 1e300 away, the stroke's width rounds to nothing. So the part near the view gets its own ends.
void Centreline::CutLongSegment() {
    ROSTRUM_ASSERT(!m_segments.empty());
    const Segment whole = m_segments.back();
    Vector2D enters = whole.From;
    Vector2D leaves = whole.To;
    if (!ClipLine(enters, leaves, m_pen.View.Grown(2 * m_pen.GetReach()))) return;
    m_segments.pop_back();
    Segment part = whole;
    for (const Vector2D to : {enters, leaves, whole.To}) {
        if (to == part.From) continue;
        part.To = to;
        part.Length = Distance(part.From, to);
        part.WholeLength = part.Length;
        m_segments.push_back(part);
        part.From = to;
    }
}

/// Marks the joint before `next` as no corner, if the two tangents there agree.
void Centreline::SmoothIfAligned(const Segment& previous, Segment& next) const {
    const double gap = m_pen.HalfWidth * GetMagnitude(next.StartTangent - previous.EndTangent);
    next.Smooth = gap <= m_pen.GetJoinTolerance() && Dot(next.StartTangent, previous.EndTangent) > 0.9;
}

}  // namespace rostrum::paths
