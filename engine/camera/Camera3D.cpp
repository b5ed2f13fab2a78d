#include <rostrum/camera/Camera3D.h>

#include <algorithm>

namespace rostrum {
namespace {

/// A minimised window has no pixels, yet its camera should still give finite answers.
Vector2D GetPictureSize(const Viewport& viewport) {
    return {std::max(viewport.Width, 1), std::max(viewport.Height, 1)};
}

/// Where the line of sight meets view space: the exact middle, so that the frustum is symmetric in an odd size too.
Vector2D GetPrincipalPoint(const Viewport& viewport) { return viewport.GetViewBounds().GetCentre(); }

}  // namespace

Camera3D::Camera3D(const Matrix4x4& worldFromCamera, const Projection& projection)
    : m_axes(worldFromCamera.GetBasis()) {
    SetPosition(worldFromCamera.GetOrigin());
    SetProjection(projection);
}

Camera3D Camera3D::LookingAt(Vector3D eye, Vector3D target, const Projection& projection) {
    Camera3D camera(Matrix4x4::Translation(eye), projection);
    camera.SetAxes(target - eye);
    return camera;
}

void Camera3D::SetPosition(Vector3D position) {
    if (position.IsFinite()) m_position = position;
}

void Camera3D::SetAxes(Vector3D look, Vector3D up) {
    if (look.IsFinite() && up.IsFinite() && look != Vector3D{}) m_axes = Basis::LookingAlong(look, up);
}

void Camera3D::SetProjection(const Projection& projection) {
    if (projection.IsValid()) m_projection = projection;
}

Matrix4x4 Camera3D::GetModelMatrix() const {
    return Matrix4x4::FromAxes(m_axes.Right, m_axes.Up, m_axes.Look, m_position);
}

Matrix4x4 Camera3D::GetProjectionMatrix(const Viewport& viewport) const {
    const Vector2D size = GetPictureSize(viewport);
    return m_projection.GetMatrix(size.X / size.Y);
}

// At any one depth a 3D camera is a 2D one, whose zoom is the picture's height in pixels over its height in the world.
std::optional<Vector2D> Camera3D::WorldToScreen(Vector3D point, const Viewport& viewport) const {
    const Vector3D view = m_axes.ToLocal(point - m_position);
    if (!view.IsFinite() || view.Z < m_projection.NearDepth) return std::nullopt;
    const double zoom = GetPictureSize(viewport).Y / m_projection.GetHeightAt(view.Z);
    return viewport.GetScreenFromView() * (zoom * view.GetXY() + GetPrincipalPoint(viewport));
}

Vector3D Camera3D::ScreenToWorld(Vector2D pixel, double depth, const Viewport& viewport) const {
    const double unitsPerPixel = m_projection.GetHeightAt(depth) / GetPictureSize(viewport).Y;
    const Vector2D offAxis = viewport.ScreenToView(pixel) - GetPrincipalPoint(viewport);
    return m_position + m_axes.ToWorld({unitsPerPixel * offAxis, depth});
}

Ray Camera3D::ScreenToRay(Vector2D pixel, const Viewport& viewport) const {
    const Vector3D start = ScreenToWorld(pixel, m_projection.NearDepth, viewport);
    return {start, (ScreenToWorld(pixel, m_projection.FarDepth, viewport) - start).Normalized()};
}

std::array<Vector3D, 8> Camera3D::GetFrustumCorners(const Viewport& viewport) const {
    const auto [topLeft, bottomRight] = viewport.GetBounds();
    const Box seen{{topLeft.X, bottomRight.Y, m_projection.NearDepth},
                   {bottomRight.X, topLeft.Y, m_projection.FarDepth}};
    std::array<Vector3D, 8> corners = seen.GetCorners();
    for (Vector3D& corner : corners) corner = ScreenToWorld(corner.GetXY(), corner.Z, viewport);
    return corners;
}

}  // namespace rostrum
