#pragma once

#include <rostrum/math/Vector3D.h>

namespace rostrum {

/// Homogeneous coordinates: the point (X, Y, Z) / W, or a direction when W is 0.
/// A matrix cannot divide, so a projection leaves its divisor in W.
struct Vector4D {
    double X = 0;
    double Y = 0;
    double Z = 0;
    double W = 0;

    constexpr Vector4D() = default;
    constexpr Vector4D(double x, double y, double z, double w) : X(x), Y(y), Z(z), W(w) {}
    constexpr Vector4D(Vector3D xyz, double w) : X(xyz.X), Y(xyz.Y), Z(xyz.Z), W(w) {}

    [[nodiscard]] constexpr Vector3D GetXYZ() const { return {X, Y, Z}; }
    /// The point that it stands for: the perspective divide.
    [[nodiscard]] constexpr Vector3D ToPoint() const { return GetXYZ() / W; }

    [[nodiscard]] constexpr bool IsFinite() const { return GetXYZ().IsFinite() && MM::IsFinite(W); }

    friend constexpr bool operator==(Vector4D, Vector4D) = default;
    friend constexpr Vector4D operator+(Vector4D a, Vector4D b) { return {a.GetXYZ() + b.GetXYZ(), a.W + b.W}; }
    friend constexpr Vector4D operator-(Vector4D a, Vector4D b) { return {a.GetXYZ() - b.GetXYZ(), a.W - b.W}; }
    friend constexpr Vector4D operator-(Vector4D v) { return {-v.GetXYZ(), -v.W}; }
    friend constexpr Vector4D operator*(Vector4D v, double factor) { return {v.GetXYZ() * factor, v.W * factor}; }
    friend constexpr Vector4D operator*(double factor, Vector4D v) { return v * factor; }
    friend constexpr Vector4D operator/(Vector4D v, double divisor) { return {v.GetXYZ() / divisor, v.W / divisor}; }
};

[[nodiscard]] constexpr double Dot(Vector4D a, Vector4D b) { return Dot(a.GetXYZ(), b.GetXYZ()) + a.W * b.W; }

}  // namespace rostrum
