// The stroker turns a centreline into the polygon that its stroke covers, which is then filled like any other.
//
// It moves half a width to each side: out along the left, round the end cap, and back along the right. At a corner the
// outer side gets a join, and the inner side is trimmed to where its two edges cross. With a width of 2:
//
//     centreline      (0, 0)     (10, 0)     (10, 10)
//     left, inner     (0, 1)     (9, 1)      (9, 10)       both edges are trimmed by 1
//     right, outer    (0, -1)    (11, -1)    (11, 10)      a miter
//
// A closed contour has no caps, and gives two polygons that wind opposite ways.
#pragma once

#include "geometry/Centreline.h"
#include "geometry/Outline.h"
#include "geometry/Parts.h"

namespace rostrum::paths {

/// Outlines the stroke along a centreline.
class Stroker {
public:
    void SetPen(const Pen& pen);

    /// Adds the polygons of one contour or dash, which are to be filled non-zero. A cut gets no cap.
    void Add(std::span<const Segment> segments, bool closed, Outline& out, Cuts cuts = {});

private:
    /// How much an inner corner has cut off one end of a segment: positive on its left side, negative on its right.
    using Trim = double;

    std::size_t AddShallowJoins(std::span<const Segment> segments, std::size_t first, Trim& trim,
                                std::vector<Vector2D>& left);
    Trim AddJoin(const Segment& in, const Segment& out, Trim inTrim, Trim outTrim, std::vector<Vector2D>& left);
    void AddOuterJoin(Vector2D at, Vector2D from, Vector2D to, Vector2D forwards, LineJoin join,
                      std::vector<Vector2D>& side) const;
    void AddCap(const Vector2D& at, const Vector2D& forwards, LineCap cap, std::vector<Vector2D>& side) const;
    void AddArc(const Vector2D& centre, const Vector2D& from, const Vector2D& to, std::vector<Vector2D>& side) const;

    Pen m_pen;
    double m_flatJoin = 0;             ///< Above this 1 + cos(turn), all kinds of join look like a miter.
    std::vector<Vector2D> m_roundCap;  ///< From +X through +Y to -X. Empty if caps are large enough to cull.
    std::vector<Vector2D> m_right;
};

}  // namespace rostrum::paths
