#pragma once

#include <rostrum/math/Matrix4x4.h>

#include <variant>

namespace rostrum {

/// Where an object lies in its parent: scaled, then turned, then moved. One type serves the plane and space, since the
/// plane is Z = 0 seen from -Z. A call with a number that is not finite leaves it unchanged.
class Transform {
public:
    /// The 2D forms leave Z alone.
    void SetPosition(Vector2D position) { SetPosition({position, m_position.Z}); }
    void SetPosition(Vector3D position) {
        if (position.IsFinite()) m_position = position;
    }
    [[nodiscard]] Vector2D GetPosition() const { return m_position.GetXY(); }
    [[nodiscard]] Vector3D GetPosition3D() const { return m_position; }

    /// Counter-clockwise in the plane, which is about +Z. Wrapped into [-180, 180), and exact at multiples of 90°.
    /// Either form replaces the whole rotation.
    void SetRotation(double degrees);
    void SetRotation(Quaternion rotation);
    [[nodiscard]] double GetRotation() const;
    [[nodiscard]] Quaternion GetRotation3D() const;

    /// A negative factor mirrors.
    void SetScale(double factor) { SetScale({factor, factor, factor}); }
    void SetScale(Vector2D factors) { SetScale({factors, m_scale.Z}); }
    void SetScale(Vector3D factors) {
        if (factors.IsFinite()) m_scale = factors;
    }
    [[nodiscard]] Vector2D GetScale() const { return m_scale.GetXY(); }
    [[nodiscard]] Vector3D GetScale3D() const { return m_scale; }

    /// parentFromLocal: T(position) R(rotation) S(scale).
    [[nodiscard]] Matrix4x4 GetMatrix() const {
        const auto* turn = std::get_if<PlaneTurn>(&m_rotation);
        if (turn == nullptr) return Matrix4x4::Placement(m_position, std::get<Quaternion>(m_rotation), m_scale);
        return Matrix4x4::FromAxes({m_scale.X * turn->Right, 0}, {m_scale.Y * turn->Right.Perpendicular(), 0},
                                   {0, 0, m_scale.Z}, m_position);
    }

    friend Transform Blend(const Transform& from, const Transform& to, double t);

private:
    /// A quaternion holds half angles, and so cannot turn by exactly 90°.
    struct PlaneTurn {
        double Degrees;
        Vector2D Right;
    };

    Vector3D m_position;
    Vector3D m_scale{1, 1, 1};
    std::variant<PlaneTurn, Quaternion> m_rotation = PlaneTurn{0, {1, 0}};
};

/// `from` at t = 0 and `to` at t = 1, turning the short way. A mirror flips at once, and is not squashed on the way.
[[nodiscard]] Transform Blend(const Transform& from, const Transform& to, double t);

/// What `placement` does to the plane, seen along Z.
[[nodiscard]] constexpr Matrix3x3 ToPlane(const Matrix4x4& placement) {
    return Matrix3x3::FromAxes(placement.GetXAxis().GetXY(), placement.GetYAxis().GetXY(),
                               placement.GetOrigin().GetXY());
}

}  // namespace rostrum
