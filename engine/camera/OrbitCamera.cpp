#include <rostrum/camera/OrbitCamera.h>

#include <algorithm>

namespace rostrum {

void OrbitCamera::SetAngles(double yaw, double pitch) {
    if (!MM::IsFinite(yaw) || !MM::IsFinite(pitch)) return;
    const Vector3D target = GetTarget();
    SetAxes(Vector3D::FromAngles(yaw, std::clamp(pitch, -MaxPitch, MaxPitch)));
    SetTarget(target);
}

void OrbitCamera::SetDistance(double distance) {
    if (!MM::IsFinite(distance) || distance <= 0) return;
    distance = std::clamp(distance, 1e-30, 1e30);
    Projection projection = GetProjection();
    for (double* length : {&projection.Height, &projection.NearDepth, &projection.FarDepth})
        *length *= distance / m_distance;
    SetProjection(projection);
    AddPosition((m_distance - distance) * GetLook());
    m_distance = distance;
}

void OrbitCamera::Drag(Vector2D pixels, const Viewport& viewport) {
    const Vector2D centre = viewport.GetCentre();
    AddPosition(ScreenToWorld(centre, m_distance, viewport) - ScreenToWorld(centre + pixels, m_distance, viewport));
}

// The ball round the box looks the same from every side. It just fits when the picture's nearer edges graze it, and
// then radius / distance is the sine of the angle from the centre to those edges.
void OrbitCamera::Fit(const Box& bounds, const Viewport& viewport) {
    if (bounds.IsEmpty() || !bounds.GetSize().IsFinite()) return;
    const double radius = bounds.GetSize().Length() / 2;
    if (radius > 0 && viewport.Width > 0 && viewport.Height > 0) {
        Projection projection = GetProjection();
        const double narrowing = std::min(viewport.GetSize().X / viewport.Height, 1.0);
        const double tangent = narrowing * std::tan(MM::ToRadians(projection.FieldOfView / 2));
        SetDistance(radius / std::sin(std::atan(tangent)));
        projection.Height = 2 * radius / narrowing;
        projection.NearDepth = (m_distance - radius) / 100;
        projection.FarDepth = m_distance * 1000;
        SetProjection(projection);
    }
    SetTarget(bounds.GetCentre());
}

}  // namespace rostrum
