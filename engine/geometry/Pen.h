#pragma once

#include <rostrum/geometry/Stroke.h>

#include <numbers>
#include <span>

#include "geometry/Flatten.h"

namespace rostrum::paths {

/// A stroke and the way it is seen, all in the path's own units.
struct Pen {
    double HalfWidth = 0;
    LineCap Cap = LineCap::Butt;
    LineJoin Join = LineJoin::Miter;
    double MiterLimit = 1;
    double Pixel = 1;  ///< The length that is at most one pixel on the screen.
    Rect View = Everywhere;

    friend bool operator==(const Pen&, const Pen&) = default;

    /// The two tolerances add up to the tenth of a pixel by which a stroke may be out.
    [[nodiscard]] double GetCentrelineTolerance() const { return 0.07 * Pixel; }
    [[nodiscard]] double GetJoinTolerance() const { return 0.03 * Pixel; }

    /// How far from the path a cap can reach.
    [[nodiscard]] double GetCapReach() const { return HalfWidth * (Cap == LineCap::Square ? std::numbers::sqrt2 : 1); }
    /// How far from the path any part of the stroke can reach.
    [[nodiscard]] double GetReach() const {
        return std::max(GetCapReach(), Join == LineJoin::Miter ? HalfWidth * MiterLimit : 0);
    }

    /// Whether the pen can turn from one direction to the other without the stroke growing visibly thinner.
    [[nodiscard]] bool IsSlightTurn(Vector2D from, Vector2D to) const {
        const double cos = Dot(from, to);
        return cos > 0.9 && HalfWidth * (1 - cos) <= GetJoinTolerance();
    }
};

}  // namespace rostrum::paths
