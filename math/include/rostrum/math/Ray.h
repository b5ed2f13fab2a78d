#pragma once

#include <rostrum/math/Box.h>

#include <algorithm>
#include <optional>

namespace rostrum {

/// Half a line. Distances along it count lengths of Direction, so they are world units when that has length 1.
struct Ray {
    Vector3D Origin;
    Vector3D Direction{0, 0, 1};

    [[nodiscard]] constexpr Vector3D At(double distance) const { return Origin + distance * Direction; }

    /// How far it is to the plane through `point`, or nothing if the ray runs beside it or away from it.
    [[nodiscard]] constexpr std::optional<double> HitPlane(Vector3D point, Vector3D normal) const {
        const double approach = Dot(Direction, normal);
        if (approach == 0) return std::nullopt;
        const double distance = Dot(point - Origin, normal) / approach;
        return distance >= 0 && MM::IsFinite(distance) ? std::optional(distance) : std::nullopt;
    }

    /// How far it is to the box: 0 from inside, nothing for a miss.
    //
    // On each axis the ray is between the two faces for one stretch of its length. It is in the box where all three
    // stretches overlap.
    [[nodiscard]] constexpr std::optional<double> HitBox(const Box& box) const {
        if (box.IsEmpty() || !Origin.IsFinite() || !Direction.IsFinite()) return std::nullopt;
        double enter = 0, leave = MM::Infinity;
        for (const auto axis : {&Vector3D::X, &Vector3D::Y, &Vector3D::Z}) {
            const double toMin = box.Min.*axis - Origin.*axis, toMax = box.Max.*axis - Origin.*axis;
            const double speed = Direction.*axis;
            if (speed != 0) {
                enter = std::max(enter, (speed > 0 ? toMin : toMax) / speed);
                leave = std::min(leave, (speed > 0 ? toMax : toMin) / speed);
            } else if (toMin > 0 || toMax < 0) {
                return std::nullopt;
            }
        }
        return enter <= leave ? std::optional(enter) : std::nullopt;
    }
};

}  // namespace rostrum
