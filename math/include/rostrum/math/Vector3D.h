#pragma once

#include <rostrum/math/Vector2D.h>

#include <cmath>

namespace rostrum {

/// A point or a direction in space, which is left-handed: +X right, +Y up, +Z forward.
struct Vector3D {
    double X = 0;
    double Y = 0;
    double Z = 0;

    static const Vector3D s_zeroVector;
    static const Vector3D s_basisVectorX;
    static const Vector3D s_basisVectorY;
    static const Vector3D s_basisVectorZ;

    constexpr Vector3D() = default;

    /// Takes any three numbers, so that cells need no cast.
    template <class NumberX = double, class NumberY = double, class NumberZ = double>
        requires std::is_arithmetic_v<NumberX> && std::is_arithmetic_v<NumberY> && std::is_arithmetic_v<NumberZ>
    constexpr Vector3D(NumberX x, NumberY y, NumberZ z)
        : X(static_cast<double>(x)), Y(static_cast<double>(y)), Z(static_cast<double>(z)) {}
    constexpr Vector3D(Vector2D xy, double z) : X(xy.X), Y(xy.Y), Z(z) {}

    /// The unit vector that lies `yaw` degrees from +X towards +Z, and `pitch` degrees above the ground.
    //
    // Pitch splits it into a height, sin(pitch), and a shadow on the ground of length cos(pitch). Yaw turns the shadow.
    [[nodiscard]] static Vector3D FromAngles(double yaw, double pitch) {
        const Vector2D side = Vector2D::FromAngle(pitch);
        const Vector2D shadow = side.X * Vector2D::FromAngle(yaw);
        return {shadow.X, side.Y, shadow.Y};
    }
    /// The two angles that FromAngles takes, in [-180, 180] and [-90, 90].
    [[nodiscard]] double Yaw() const { return Vector2D{X, Z}.Angle(); }
    [[nodiscard]] double Pitch() const { return Vector2D{Vector2D{X, Z}.Length(), Y}.Angle(); }

    [[nodiscard]] constexpr Vector2D GetXY() const { return {X, Y}; }

    [[nodiscard]] constexpr double LengthSquared() const { return X * X + Y * Y + Z * Z; }

    [[nodiscard]] double Length() const {
        const double squared = LengthSquared();
        return std::isnormal(squared) ? std::sqrt(squared) : Vector2D{GetXY().Length(), Z}.Length();
    }

    /// The same direction with length 1. The zero vector has no direction and stays zero.
    [[nodiscard]] Vector3D Normalized() const {
        const double length = Length();
        return length > 0 ? *this / length : Vector3D{};
    }

    [[nodiscard]] constexpr bool IsFinite() const { return GetXY().IsFinite() && MM::IsFinite(Z); }

    friend constexpr bool operator==(Vector3D, Vector3D) = default;
    friend constexpr Vector3D operator+(Vector3D a, Vector3D b) { return {a.X + b.X, a.Y + b.Y, a.Z + b.Z}; }
    friend constexpr Vector3D operator-(Vector3D a, Vector3D b) { return {a.X - b.X, a.Y - b.Y, a.Z - b.Z}; }
    friend constexpr Vector3D operator-(Vector3D v) { return {-v.X, -v.Y, -v.Z}; }
    friend constexpr Vector3D operator*(Vector3D v, double factor) { return {v.GetXY() * factor, v.Z * factor}; }
    friend constexpr Vector3D operator*(double factor, Vector3D v) { return v * factor; }
    friend constexpr Vector3D operator/(Vector3D v, double divisor) { return {v.GetXY() / divisor, v.Z / divisor}; }
    constexpr Vector3D& operator+=(Vector3D other) { return *this = *this + other; }
    constexpr Vector3D& operator-=(Vector3D other) { return *this = *this - other; }
    constexpr Vector3D& operator*=(double factor) { return *this = *this * factor; }
    constexpr Vector3D& operator/=(double divisor) { return *this = *this / divisor; }
};

inline constexpr Vector3D Vector3D::s_zeroVector{0, 0, 0};
inline constexpr Vector3D Vector3D::s_basisVectorX{1, 0, 0};
inline constexpr Vector3D Vector3D::s_basisVectorY{0, 1, 0};
inline constexpr Vector3D Vector3D::s_basisVectorZ{0, 0, 1};

/// |a| |b| cos(angle between them): how far `a` reaches along `b`, if `b` has length 1.
[[nodiscard]] constexpr double Dot(Vector3D a, Vector3D b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }

/// At right angles to both, and as long as their parallelogram is large: right × up = forward, up × forward = right.
/// Each component is the plane's Cross of the shadows that `a` and `b` cast along that axis.
[[nodiscard]] constexpr Vector3D Cross(Vector3D a, Vector3D b) {
    return {a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X};
}

[[nodiscard]] inline double Distance(Vector3D a, Vector3D b) { return (b - a).Length(); }

}  // namespace rostrum
