#pragma once

#include <rostrum/math/Vector2D.h>

#include <utility>

namespace rostrum::paths {

/// What one edge adds to the winding number about `point`: 1 if it crosses the ray from there towards +X upwards, -1 if
/// downwards, and otherwise 0.
[[nodiscard]] inline int GetWinding(Vector2D from, Vector2D to, Vector2D point) {
    const bool upwards = to.Y > point.Y;
    if ((from.Y > point.Y) == upwards) return 0;
    if (!upwards) std::swap(from, to);  // so that two neighbours agree about a point on their border
    const double crossing = MM::Lerp(from.X, to.X, (point.Y - from.Y) / (to.Y - from.Y));
    if (!(crossing > point.X)) return 0;
    return upwards ? 1 : -1;
}

}  // namespace rostrum::paths
