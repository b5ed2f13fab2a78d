#pragma once

#include <rostrum/math/Matrix4x4.h>

#include <algorithm>
#include <array>

namespace rostrum {

/// A box along the axes of space, faces included, as Rect is in the plane. It is empty when Min exceeds Max.
struct Box {
    Vector3D Min;
    Vector3D Max;

    /// Holds nothing. Start from it to bound a set of points.
    [[nodiscard]] static constexpr Box Empty() {
        constexpr Vector3D beyond{MM::Infinity, MM::Infinity, MM::Infinity};
        return {beyond, -beyond};
    }

    [[nodiscard]] constexpr Vector3D GetSize() const { return Max - Min; }
    [[nodiscard]] constexpr Vector3D GetCentre() const { return Min / 2 + Max / 2; }
    /// Bits 0, 1 and 2 of a corner's index say whether its X, Y and Z are Max's.
    [[nodiscard]] constexpr std::array<Vector3D, 8> GetCorners() const {
        std::array<Vector3D, 8> corners;
        for (std::size_t i = 0; i < 8; ++i)
            corners[i] = {(i & 1 ? Max : Min).X, (i & 2 ? Max : Min).Y, (i & 4 ? Max : Min).Z};
        return corners;
    }

    /// Also true if a number is NaN. A single point is not empty.
    [[nodiscard]] constexpr bool IsEmpty() const { return !(Min.X <= Max.X) || !(Min.Y <= Max.Y) || !(Min.Z <= Max.Z); }

    /// The smallest box that holds this one and the point.
    [[nodiscard]] constexpr Box Including(Vector3D point) const {
        return {{std::min(Min.X, point.X), std::min(Min.Y, point.Y), std::min(Min.Z, point.Z)},
                {std::max(Max.X, point.X), std::max(Max.Y, point.Y), std::max(Max.Z, point.Z)}};
    }

    /// The box round the eight transformed corners.
    [[nodiscard]] constexpr Box Transformed(const Matrix4x4& matrix) const {
        Box bounds = Empty();
        if (IsEmpty()) return bounds;
        for (const Vector3D corner : GetCorners()) bounds = bounds.Including(matrix * corner);
        return bounds;
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace rostrum
