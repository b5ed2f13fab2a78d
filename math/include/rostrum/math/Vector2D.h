#pragma once

#include <rostrum/math/MM.h>

#include <cmath>

namespace rostrum {

/// A point or a direction in the plane.
struct Vector2D {
    double X = 0;
    double Y = 0;

    static const Vector2D s_zeroVector;
    static const Vector2D s_basisVectorX;
    static const Vector2D s_basisVectorY;

    constexpr Vector2D() = default;

    /// Takes any two numbers, so that whole pixels and cells need no cast.
    template <class NumberX = double, class NumberY = double>
        requires std::is_arithmetic_v<NumberX> && std::is_arithmetic_v<NumberY>
    constexpr Vector2D(NumberX x, NumberY y) : X(static_cast<double>(x)), Y(static_cast<double>(y)) {}

    /// The unit vector `degrees` counter-clockwise from +X: (cos, sin).
    [[nodiscard]] static Vector2D FromAngle(double degrees) {
        Vector2D direction;
        MM::GetSinCos(direction.Y, direction.X, degrees);
        return direction;
    }

    /// Degrees counter-clockwise from +X, in [-180, 180]. 0 for the zero vector.
    [[nodiscard]] double Angle() const { return MM::ToDegrees(std::atan2(Y, X)); }

    [[nodiscard]] constexpr double LengthSquared() const { return X * X + Y * Y; }

    [[nodiscard]] double Length() const {
        const double squared = LengthSquared();
        // hypot is slow, so it is kept for squares that overflow or vanish.
        return std::isnormal(squared) ? std::sqrt(squared) : std::hypot(X, Y);
    }

    /// The same direction with length 1. The zero vector has no direction and stays zero.
    [[nodiscard]] Vector2D Normalized() const {
        const double length = Length();
        return length > 0 ? *this / length : Vector2D{};
    }

    /// A quarter turn counter-clockwise.
    [[nodiscard]] constexpr Vector2D Perpendicular() const { return {-Y, X}; }

    /// A vector is X steps along one axis and Y along the other. Turn the axes, and take the same steps.
    [[nodiscard]] Vector2D Rotated(double degrees) const {
        const Vector2D right = FromAngle(degrees);
        return X * right + Y * right.Perpendicular();
    }

    [[nodiscard]] constexpr bool IsFinite() const { return MM::IsFinite(X) && MM::IsFinite(Y); }

    friend constexpr bool operator==(Vector2D, Vector2D) = default;
    friend constexpr Vector2D operator+(Vector2D a, Vector2D b) { return {a.X + b.X, a.Y + b.Y}; }
    friend constexpr Vector2D operator-(Vector2D a, Vector2D b) { return {a.X - b.X, a.Y - b.Y}; }
    friend constexpr Vector2D operator-(Vector2D v) { return {-v.X, -v.Y}; }
    friend constexpr Vector2D operator*(Vector2D v, double factor) { return {v.X * factor, v.Y * factor}; }
    friend constexpr Vector2D operator*(double factor, Vector2D v) { return v * factor; }
    friend constexpr Vector2D operator/(Vector2D v, double divisor) { return {v.X / divisor, v.Y / divisor}; }
    constexpr Vector2D& operator+=(Vector2D other) { return *this = *this + other; }
    constexpr Vector2D& operator-=(Vector2D other) { return *this = *this - other; }
    constexpr Vector2D& operator*=(double factor) { return *this = *this * factor; }
    constexpr Vector2D& operator/=(double divisor) { return *this = *this / divisor; }
};

inline constexpr Vector2D Vector2D::s_zeroVector{0, 0};
inline constexpr Vector2D Vector2D::s_basisVectorX{1, 0};
inline constexpr Vector2D Vector2D::s_basisVectorY{0, 1};

/// |a| |b| cos(angle between them): how far `a` reaches along `b`, if `b` has length 1.
[[nodiscard]] constexpr double Dot(Vector2D a, Vector2D b) { return a.X * b.X + a.Y * b.Y; }

/// |a| |b| sin(angle from a to b): the signed area of their parallelogram, positive when `b` lies to the left of `a`.
[[nodiscard]] constexpr double Cross(Vector2D a, Vector2D b) { return a.X * b.Y - a.Y * b.X; }

[[nodiscard]] inline double Distance(Vector2D a, Vector2D b) { return (b - a).Length(); }

}  // namespace rostrum
