#include <rostrum/scene/Transform.h>

namespace rostrum {

void Transform::SetRotation(double degrees) {
    if (!MM::IsFinite(degrees)) return;
    MM::Circular(degrees, -180.0, 180.0);
    m_rotation = PlaneTurn{degrees, Vector2D::FromAngle(degrees)};
}

void Transform::SetRotation(Quaternion rotation) {
    if (rotation.IsFinite()) m_rotation = rotation.Normalized();
}

double Transform::GetRotation() const {
    if (const auto* turn = std::get_if<PlaneTurn>(&m_rotation)) return turn->Degrees;
    return MM::ShortestTurn(0, (GetRotation3D() * Vector3D::s_basisVectorX).GetXY().Angle());
}

Quaternion Transform::GetRotation3D() const {
    const auto* turn = std::get_if<PlaneTurn>(&m_rotation);
    return turn != nullptr ? Quaternion::FromAxisAngle({0, 0, 1}, turn->Degrees) : std::get<Quaternion>(m_rotation);
}

Transform Blend(const Transform& from, const Transform& to, double t) {
    if (!(t > 0)) return from;
    if (t >= 1) return to;
    Transform between;
    between.SetPosition(MM::Lerp(from.m_position, to.m_position, t));
    const auto scale = [&](double a, double b) { return a * b < 0 ? b : MM::Lerp(a, b, t); };
    between.SetScale({scale(from.m_scale.X, to.m_scale.X), scale(from.m_scale.Y, to.m_scale.Y),
                      scale(from.m_scale.Z, to.m_scale.Z)});
    if (std::holds_alternative<Quaternion>(from.m_rotation) || std::holds_alternative<Quaternion>(to.m_rotation))
        between.SetRotation(Slerp(from.GetRotation3D(), to.GetRotation3D(), t));
    else
        between.SetRotation(MM::LerpAngle(from.GetRotation(), to.GetRotation(), t));
    return between;
}

}  // namespace rostrum
