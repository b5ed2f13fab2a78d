#include <rostrum/camera/FirstPersonCamera.h>

#include <algorithm>

namespace rostrum {

// The angles give front by spherical coordinates. Then right = worldUp × front, and up = front × right.
void FirstPersonCamera::SetAngles(double yaw, double pitch) {
    if (!MM::IsFinite(yaw) || !MM::IsFinite(pitch)) return;
    MM::Circular(yaw, -180.0, 180.0);
    m_yaw = yaw;
    m_pitch = std::clamp(pitch, -MaxPitch, MaxPitch);
    SetAxes(Vector3D::FromAngles(m_yaw, m_pitch));
}

void FirstPersonCamera::LookAt(Vector3D target) {
    const Vector3D direction = target - GetPosition();
    if (!direction.IsFinite() || direction == Vector3D{}) return;
    const bool vertical = direction.X == 0 && direction.Z == 0;
    SetAngles(vertical ? m_yaw : direction.Yaw(), direction.Pitch());
}

// Yaw grows from +X towards +Z, which in a left-handed world is to the left. So both counts are subtracted.
void FirstPersonCamera::Look(Vector2D counts) {
    SetAngles(m_yaw - m_sensitivity * counts.X, m_pitch - m_sensitivity * counts.Y);
}

void FirstPersonCamera::SetSpeed(double speed) {
    if (MM::IsFinite(speed)) m_speed = speed;
}

void FirstPersonCamera::SetSensitivity(double sensitivity) {
    if (MM::IsFinite(sensitivity)) m_sensitivity = sensitivity;
}

void FirstPersonCamera::Step(Vector2D direction, Vector3D ahead, double seconds) {
    const Vector2D step = m_speed * seconds / std::max(direction.Length(), 1.0) * direction;
    AddPosition(step.X * GetRight() + step.Y * ahead);
}

}  // namespace rostrum
