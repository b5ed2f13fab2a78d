#pragma once

#include "geometry/Pen.h"

namespace rostrum::paths {

/// One straight step along the middle of a stroke. It may have no length, but it always has a direction.
struct Leg {
    Leg(Vector2D from, Vector2D to, Vector2D direction, double length, bool smooth)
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
    Vector2D StartTangent;  ///< The true directions, which differ from the leg's own at the ends of a curve.
    Vector2D EndTangent;
    double Length = 0;
    double WholeLength = 0;  ///< What it was before a dash cut it out of a curve.
    bool Smooth = false;     ///< It follows the previous leg within a curve, not at a corner.
    bool Unseen = false;     ///< It stands for a piece of a curve that is out of view, and has that piece's length.
};

/// Gathers the legs of one contour.
class Spine {
public:
    /// `measured` asks for true lengths even out of view, which dashes need. Steps up to `noise` long are dropped.
    void SetPen(const Pen& pen, bool measured, double noise);

    void Begin(Vector2D start);
    void AddLines(std::span<const Vector2D> ends) { AddLegs(ends, false); }
    void AddCurve(const Bezier& curve);
    /// The legs, good until the next Begin.
    std::span<const Leg> End(bool closed);

private:
    void AddLegs(std::span<const Vector2D> ends, bool smooth);
    void AddTurn(Vector2D at, Vector2D direction, std::size_t index);
    void AddPiece(const Bezier& piece, bool unseen, bool smooth);
    void CutLongLeg();
    void SmoothIfAligned(const Leg& previous, Leg& next) const;

    Pen m_pen;
    Flattening m_flattening;
    bool m_measured = false;
    double m_noise = 0;
    Vector2D m_at;
    std::vector<Leg> m_legs;
    std::vector<Vector2D> m_steps;
};

}  // namespace rostrum::paths
