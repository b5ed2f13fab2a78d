#include "geometry/Geometry.h"

#include <algorithm>

namespace rostrum::paths {

namespace {

/// The least and the most of each coordinate of some points.
struct Extremes {
    double Least[2] = {MM::Infinity, MM::Infinity};
    double Most[2] = {-MM::Infinity, -MM::Infinity};
    double Zero[2] = {};  ///< NaN once a coordinate has not been finite.

    void Include(Vector2D point) {
        const double coordinates[] = {point.X, point.Y};
        // While this stays a loop, GCC makes one vector of the two axes.
#pragma GCC unroll 1
        for (int axis = 0; axis < 2; ++axis) {
            Least[axis] = std::min(coordinates[axis], Least[axis]);
            Most[axis] = std::max(coordinates[axis], Most[axis]);
            Zero[axis] += 0 * coordinates[axis];
        }
    }
    [[nodiscard]] bool AreFinite() const { return Zero[0] + Zero[1] == 0; }
    [[nodiscard]] Rect GetBox() const { return {{Least[0], Least[1]}, {Most[0], Most[1]}}; }
};

}  // namespace

// Points are taken two abreast, so that no comparison waits for the one before.
[[gnu::flatten]] Rect GetBoundingBox(std::span<const Vector2D> points) {
    if (points.empty()) return Rect::Empty();
    Extremes even;
    Extremes odd;
    for (std::size_t i = 1; i < points.size(); i += 2) {
        even.Include(points[i - 1]);
        odd.Include(points[i]);
    }
    even.Include(points.back());
    if (!even.AreFinite() || !odd.AreFinite()) return Rect{}.Grown(MM::Infinity);
    return even.GetBox().Including(odd.GetBox());
}

}  // namespace rostrum::paths
