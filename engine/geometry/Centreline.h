// The centreline of a stroke is its contour as straight segments, which is all that the dasher and the stroker read.
//
// Flattening alone would lose two things that a stroke needs, so each segment keeps them: whether the joint before it
// is a real corner, and the true tangents at the ends of a curve. A line, a corner, then a quarter circle in three
// steps:
//
//     segment    Smooth    StartTangent     EndTangent
//     line       no        its direction    its direction
//     step 1     no        the arc's        its direction     the stroke's own kind of join comes before it
//     step 2     yes       its direction    its direction     a round join, whatever the stroke's kind
//     step 3     yes       its direction    the arc's         so the cap is square to the arc
#pragma once

#include "geometry/Pen.h"

namespace rostrum::paths {

/// One straight step along the middle of a stroke. It may have no length, but it always has a direction.
struct Segment {
    Segment(Vector2D from, Vector2D to, Vector2D direction, double length, bool smooth)
        : From(from),
          To(to),
          Direction(direction),
          StartTangent(direction),
          EndTangent(direction),
          Length(length),
          WholeLength(length),
          Smooth(smooth) {}

    Vector2D From;
    Vector2D To;
    Vector2D Direction;
    Vector2D StartTangent;  ///< The true directions, which differ from the segment's own at the ends of a curve.
    Vector2D EndTangent;
    double Length = 0;
    double WholeLength = 0;  ///< Its length before a dash cut it out of a curve.
    bool Smooth = false;     ///< It follows the previous segment within a curve, not at a corner.
    bool Hidden = false;     ///< It stands for a piece of a curve that is out of view, and has that piece's length.
};

/// Gathers the segments of one contour.
class Centreline {
public:
    /// Starts a stroke. `measured` asks for true lengths even out of view, which dashes need.
    /// Steps up to `noise` long are dropped.
    void SetPen(const Pen& pen, bool measured, double noise);

    void Begin(Vector2D start);
    void AddLines(std::span<const Vector2D> ends) { AddSegments(ends, false); }
    void AddCurve(const Bezier& curve);
    /// Ends the contour. The segments are good until the next Begin.
    std::span<const Segment> End(bool closed);
    /// The same for an open contour that has been simplified, whose end lines may be stubs, kept for their directions.
    std::span<const Segment> EndSimplified();

private:
    void AddSegments(std::span<const Vector2D> ends, bool smooth);
    void AddTurn(Vector2D at, Vector2D direction, std::size_t index);
    void AddPiece(const Bezier& piece, bool hidden, bool smooth);
    void CutLongSegment();
    [[nodiscard]] bool IsStub(const Segment& end, Vector2D tangent, const Segment& neighbour) const;
    void SmoothIfAligned(const Segment& previous, Segment& next) const;

    Pen m_pen;
    Flattening m_flattening;
    bool m_measured = false;
    double m_noise = 0;
    Vector2D m_at;
    std::vector<Segment> m_segments;
    std::vector<Vector2D> m_steps;
};

}  // namespace rostrum::paths
