#include <rostrum/camera/FreeCamera.h>

#include <algorithm>

namespace rostrum {

void FreeCamera::SetMode(FreeCameraMode mode) {
    if (mode == m_mode) return;
    m_mode = mode;
    if (IsOnLand()) Level();
}

void FreeCamera::Walk(double distance) { AddPosition(distance * (IsOnLand() ? GetHeading() : GetLook())); }

// On land, right is always level.
void FreeCamera::Strafe(double distance) { AddPosition(distance * GetRight()); }

void FreeCamera::Fly(double distance) {
    if (!IsOnLand()) AddPosition(distance * GetUp());
}

void FreeCamera::Pitch(double degrees) {
    if (!MM::IsFinite(degrees)) return;
    const double noseUp = GetLook().Pitch();
    Turn(GetRight(), IsOnLand() ? std::clamp(degrees, noseUp - MaxPitch, noseUp + MaxPitch) : degrees);
}

void FreeCamera::Yaw(double degrees) { Turn(IsOnLand() ? Vector3D::s_basisVectorY : GetUp(), degrees); }

void FreeCamera::Roll(double degrees) {
    if (!IsOnLand()) Turn(GetLook(), degrees);
}

void FreeCamera::LookAt(Vector3D target) {
    SetAxes(target - GetPosition());
    if (IsOnLand()) Level();
}

// In the air, up turns along with look. On land it is found anew from the world's up, so no roll can creep in.
void FreeCamera::Turn(Vector3D axis, double degrees) {
    if (degrees == 0) return;
    const Basis turned = Quaternion::FromAxisAngle(axis, degrees) * GetBasis();
    SetAxes(turned.Look, IsOnLand() ? Vector3D::s_basisVectorY : turned.Up);
}

// Nose straight up or down, look has no heading. The camera then faces the way that it would on pulling out.
void FreeCamera::Level() {
    const double pitch = GetLook().Pitch();
    const bool vertical = std::abs(pitch) > 90 - 1e-6;
    const Vector3D ahead = vertical ? -GetLook().Y * GetUp() : GetLook();
    SetAxes(Vector3D::FromAngles(ahead.Yaw(), std::clamp(pitch, -MaxPitch, MaxPitch)));
}

}  // namespace rostrum
