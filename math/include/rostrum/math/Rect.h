#pragma once

#include <rostrum/math/Matrix3x3.h>

#include <algorithm>
#include <array>

namespace rostrum {

/// A box along the axes, edges included. It is empty when Min exceeds Max on either axis.
struct Rect {
    Vector2D Min;
    Vector2D Max;

    /// Holds nothing. Start from it to bound a set of points.
    [[nodiscard]] static constexpr Rect Empty() {
        return {{MM::Infinity, MM::Infinity}, {-MM::Infinity, -MM::Infinity}};
    }
    [[nodiscard]] static constexpr Rect FromCentre(Vector2D centre, Vector2D size) {
        return {centre - size / 2, centre + size / 2};
    }
    /// Between two opposite corners, in any order.
    [[nodiscard]] static constexpr Rect FromCorners(Vector2D a, Vector2D b) { return Rect{a, a}.Including(b); }
    /// From `corner` to `corner + size`. A negative size reaches the other way, as down from a top left in the world.
    [[nodiscard]] static constexpr Rect FromCorner(Vector2D corner, Vector2D size) {
        return FromCorners(corner, corner + size);
    }

    [[nodiscard]] constexpr Vector2D GetSize() const { return Max - Min; }
    [[nodiscard]] constexpr Vector2D GetCentre() const { return Min / 2 + Max / 2; }
    /// Counter-clockwise from Min.
    [[nodiscard]] constexpr std::array<Vector2D, 4> GetCorners() const {
        return {Min, Vector2D{Max.X, Min.Y}, Max, Vector2D{Min.X, Max.Y}};
    }

    /// Also true if a number is NaN. A single point is not empty.
    [[nodiscard]] constexpr bool IsEmpty() const { return !(Min.X <= Max.X) || !(Min.Y <= Max.Y); }
    [[nodiscard]] constexpr bool IsFinite() const { return Min.IsFinite() && Max.IsFinite(); }

    [[nodiscard]] constexpr bool Contains(Vector2D point) const { return Contains(Rect{point, point}); }
    [[nodiscard]] constexpr bool Contains(const Rect& other) const {
        return other.Min.X >= Min.X && other.Max.X <= Max.X && other.Min.Y >= Min.Y && other.Max.Y <= Max.Y;
    }
    [[nodiscard]] constexpr bool Overlaps(const Rect& other) const {
        return other.Max.X >= Min.X && other.Min.X <= Max.X && other.Max.Y >= Min.Y && other.Min.Y <= Max.Y &&
               !IsEmpty() && !other.IsEmpty();
    }

    /// The smallest box that holds this one and the argument.
    [[nodiscard]] constexpr Rect Including(Vector2D point) const { return Including(Rect{point, point}); }
    [[nodiscard]] constexpr Rect Including(const Rect& other) const {
        return {{std::min(Min.X, other.Min.X), std::min(Min.Y, other.Min.Y)},
                {std::max(Max.X, other.Max.X), std::max(Max.Y, other.Max.Y)}};
    }
    [[nodiscard]] constexpr Rect Intersection(const Rect& other) const {
        return {{std::max(Min.X, other.Min.X), std::max(Min.Y, other.Min.Y)},
                {std::min(Max.X, other.Max.X), std::min(Max.Y, other.Max.Y)}};
    }
    /// Every side moved outwards by `margin`.
    [[nodiscard]] constexpr Rect Grown(double margin) const {
        return {Min - Vector2D{margin, margin}, Max + Vector2D{margin, margin}};
    }

    /// The box round the four transformed corners, which must be finite.
    //
    // A corner is X steps along the matrix's first axis and Y along its second, each the box's least or its most. So
    // the box round them is the sum of the boxes round those two pairs of steps.
    [[nodiscard]] constexpr Rect Transformed(const Matrix3x3& matrix) const {
        if (IsEmpty()) return Empty();
        const Rect x = FromCorners(Min.X * matrix.GetXAxis(), Max.X * matrix.GetXAxis());
        const Rect y = FromCorners(Min.Y * matrix.GetYAxis(), Max.Y * matrix.GetYAxis());
        return {x.Min + y.Min + matrix.GetOrigin(), x.Max + y.Max + matrix.GetOrigin()};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace rostrum
