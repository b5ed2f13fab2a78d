#pragma once

#include <rostrum/math/Basis.h>
#include <rostrum/math/Vector4D.h>

#include <algorithm>
#include <array>

namespace rostrum {

/// A rotation in space: (X, Y, Z) is its axis times the sine of half its angle, and W the cosine of that half.
///
/// Angles follow the left hand: with the thumb along the axis, the fingers curl the positive way. About +X that tips
/// the nose down, about +Y it turns right, and about +Z it is the plane's counter-clockwise.
struct Quaternion {
    double X = 0;
    double Y = 0;
    double Z = 0;
    double W = 1;

    /// No rotation.
    [[nodiscard]] static constexpr Quaternion Identity() { return {}; }

    /// The axis need not have length 1. About the zero vector nothing turns.
    [[nodiscard]] static Quaternion FromAxisAngle(Vector3D axis, double degrees) {
        if (axis == Vector3D{}) return {};
        const Vector2D half = Vector2D::FromAngle(degrees / 2);
        return FromVector({half.Y * axis.Normalized(), half.X});
    }

    /// Turns right by `yaw`, then tips its own nose down by `pitch`, then lifts its own right side by `roll`.
    [[nodiscard]] static Quaternion FromYawPitchRoll(double yaw, double pitch, double roll) {
        return FromAxisAngle({0, 1, 0}, yaw) * FromAxisAngle({1, 0, 0}, pitch) * FromAxisAngle({0, 0, 1}, roll);
    }

    /// The rotation that takes +X, +Y and +Z to `axes`.
    //
    // Sums and differences of the axes' components give every product of two of X, Y, Z and W, times 4. So each row
    // below is the quaternion times one of its own components, and the longest row has lost the least to rounding.
    [[nodiscard]] static Quaternion FromBasis(const Basis& axes) {
        const Vector3D r = axes.Right, u = axes.Up, l = axes.Look;
        const std::array<Vector4D, 4> rows{{{1 + r.X - u.Y - l.Z, r.Y + u.X, r.Z + l.X, u.Z - l.Y},
                                            {r.Y + u.X, 1 - r.X + u.Y - l.Z, u.Z + l.Y, l.X - r.Z},
                                            {r.Z + l.X, u.Z + l.Y, 1 - r.X - u.Y + l.Z, r.Y - u.X},
                                            {u.Z - l.Y, l.X - r.Z, r.Y - u.X, 1 + r.X + u.Y + l.Z}}};
        return FromVector(std::ranges::max(rows, {}, [](Vector4D row) { return Dot(row, row); })).Normalized();
    }

    /// Turns +Z to `direction`, and +Y as near to `up` as can be.
    [[nodiscard]] static Quaternion LookingAlong(Vector3D direction, Vector3D up = {0, 1, 0}) {
        return FromBasis(Basis::LookingAlong(direction, up));
    }

    [[nodiscard]] static constexpr Quaternion FromVector(Vector4D v) { return {v.X, v.Y, v.Z, v.W}; }
    [[nodiscard]] constexpr Vector4D ToVector() const { return {X, Y, Z, W}; }

    /// Where +X, +Y and +Z land.
    [[nodiscard]] constexpr Basis ToBasis() const { return *this * Basis{}; }

    /// Of length 1, or zero if nothing turns.
    [[nodiscard]] Vector3D GetAxis() const { return GetXYZ().Normalized(); }
    /// Degrees about GetAxis, in [0, 360].
    [[nodiscard]] double GetAngle() const { return 2 * Vector2D{W, GetXYZ().Length()}.Angle(); }

    /// The same angle about the opposite axis.
    [[nodiscard]] constexpr Quaternion Inverse() const { return {-X, -Y, -Z, W}; }

    /// With length 1 again, which a long chain of products slowly loses. All zeros become no rotation.
    [[nodiscard]] Quaternion Normalized() const {
        const double length = Vector2D{GetXYZ().Length(), W}.Length();
        return length == 0 ? Quaternion{} : FromVector(ToVector() / length);
    }

    [[nodiscard]] constexpr bool IsFinite() const { return ToVector().IsFinite(); }

    /// As with matrices, `b` acts first. This is (W + Xi + Yj + Zk) multiplied out, with i² = j² = k² = ijk = -1.
    friend constexpr Quaternion operator*(Quaternion a, Quaternion b) {
        const Vector3D u = a.GetXYZ(), v = b.GetXYZ();
        return FromVector({a.W * v + b.W * u + Cross(u, v), a.W * b.W - Dot(u, v)});
    }
    constexpr Quaternion& operator*=(Quaternion first) { return *this = *this * first; }

    /// Turns a vector.
    //
    // About the unit axis n, v becomes v + sin(a) n × v + (1 - cos(a)) n × (n × v). In half angles, sin(a) is
    // 2 sin cos and 1 - cos(a) is 2 sin², and those are just the factors that (X, Y, Z) and W carry.
    friend constexpr Vector3D operator*(Quaternion q, Vector3D v) {
        const Vector3D across = 2 * Cross(q.GetXYZ(), v);
        return v + q.W * across + Cross(q.GetXYZ(), across);
    }
    friend constexpr Basis operator*(Quaternion q, const Basis& axes) {
        return {q * axes.Right, q * axes.Up, q * axes.Look};
    }

    /// Compares the numbers. A quaternion and its negative differ, though they are the same rotation.
    friend constexpr bool operator==(Quaternion, Quaternion) = default;

private:
    [[nodiscard]] constexpr Vector3D GetXYZ() const { return {X, Y, Z}; }
};

/// `from` at t = 0 and `to` at t = 1, turning the short way at a steady rate: a share of the one turn between them.
[[nodiscard]] inline Quaternion Slerp(Quaternion from, Quaternion to, double t) {
    const Quaternion turn = to * from.Inverse();
    return Quaternion::FromAxisAngle(turn.GetAxis(), t * MM::ShortestTurn(0, turn.GetAngle())) * from;
}

}  // namespace rostrum
