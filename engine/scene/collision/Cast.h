// Finds when a moving box, or a ray, first meets one of some solids.
//
// Each gap between a box and a solid changes steadily as the box moves, and the two overlap while all the gaps are
// negative. So they meet when the last gap closes, if no other has opened by then. No speed is too high for that.
//
// A floor of tiles is full of walls, hidden in its seams. Two rules keep a box from snagging on them:
//
//     Touching is no hit.      A box that slides along a floor never gets below the top of the next tile.
//     A corner gives way.      A box that comes down exactly on a seam meets one tile's top and the next one's corner
//                              at the same moment. The top counts.
#pragma once

#include "scene/collision/Solid.h"

namespace rostrum {

struct Cast {
    Rect Box;  ///< For a ray, its start.
    Vector2D Motion;
    double Tolerance = 0;  ///< Lengths below it are rounding errors.
    bool IsRay = false;
    bool DropsThrough = false;
};

struct Impact {
    double Time = 0;  ///< The share of the motion that comes before it.
    Vector2D Normal;
    bool IsOnCorner = false;
    const Solid* Met = nullptr;  ///< Null if there is no impact.
};

/// A gap that is negative by less than this many tolerances still counts as touching, and not as being inside.
inline constexpr double TouchingTolerances = 16;

[[nodiscard]] double GetTolerance(const Rect& box);

/// A box passes freely through a solid that it starts inside. A ray hits that at once.
[[nodiscard]] Impact FindFirstImpact(const Cast& cast, std::span<const Solid> solids);

}  // namespace rostrum
