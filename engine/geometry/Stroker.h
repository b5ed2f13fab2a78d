#pragma once

#include "geometry/Outline.h"
#include "geometry/Spine.h"

namespace rostrum::paths {

/// Draws round a row of legs: out along the left side, round the cap, and back along the right.
class Stroker {
public:
    void SetPen(const Pen& pen);

    /// Adds polygons that are to be filled non-zero. There must be a leg.
    void Add(std::span<const Leg> legs, bool closed, Outline& out);

private:
    /// How far inner corners have eaten into one end of a leg: positive on its left side, negative on its right.
    using Bite = double;

    std::size_t AddGentleJoins(std::span<const Leg> legs, std::size_t first, Bite& bite, std::vector<Vector2D>& left);
    Bite AddJoin(const Leg& in, const Leg& out, Bite inBite, Bite outBite, std::vector<Vector2D>& left);
    void AddOuterJoin(Vector2D at, Vector2D from, Vector2D to, Vector2D forwards, LineJoin join,
                      std::vector<Vector2D>& side) const;
    void AddCap(Vector2D at, Vector2D forwards, std::vector<Vector2D>& side) const;
    void AddArc(Vector2D centre, Vector2D from, Vector2D to, std::vector<Vector2D>& side) const;

    Pen m_pen;
    double m_flatJoin = 0;            ///< Above this 1 + cos(turn), all kinds of join look like a miter.
    std::vector<Vector2D> m_quarter;  ///< Half a round cap, from +X to +Y. Empty if caps are large enough to cull.
    std::vector<Vector2D> m_right;
};

}  // namespace rostrum::paths
