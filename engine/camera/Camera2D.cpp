#include <rostrum/camera/Camera2D.h>

#include <algorithm>
#include <cmath>

namespace rostrum {
namespace {

/// The number from `min` to `max` that is nearest to `wanted`. If there is none, the one between them that is nearest
/// to `fallback`.
double ClampOr(double wanted, double min, double max, double fallback) {
    return min <= max ? std::clamp(wanted, min, max) : std::clamp(fallback, max, min);
}

}  // namespace

void Camera2D::SetPosition(Vector2D position) {
    if (position.IsFinite()) m_position = position;
}

void Camera2D::SetRotation(double degrees) {
    if (!std::isfinite(degrees)) return;
    MM::Circular(degrees, -180.0, 180.0);
    m_degrees = degrees;
    m_right = Vector2D::FromAngle(degrees);
}

void Camera2D::SetZoom(double zoom) {
    if (std::isfinite(zoom)) m_zoom = std::clamp(zoom, m_minZoom, m_maxZoom);
}

void Camera2D::SetZoomLimits(double min, double max) {
    if (!std::isnormal(min) || !std::isnormal(max) || min < 0 || min > max) return;
    m_minZoom = min;
    m_maxZoom = max;
    SetZoom(m_zoom);
}

Matrix3x3 Camera2D::GetModelMatrix() const {
    return Matrix3x3::FromAxes(GetLocalBasisRight() / m_zoom, GetLocalBasisUp() / m_zoom, m_position);
}

// A camera is placed like any object:  worldFromView = T(position) R(angle) S(1 / zoom).
// Undo those steps in reverse order:   viewFromWorld = S(zoom) R(-angle) T(-position).
// R(-angle) is R transposed, so its rows are the camera's own axes.
Matrix3x3 Camera2D::GetViewMatrix() const {
    const Vector2D x = m_zoom * GetLocalBasisRight();
    const Vector2D y = m_zoom * GetLocalBasisUp();
    return {{x.X, x.Y, -Dot(x, m_position)},  //
            {y.X, y.Y, -Dot(y, m_position)},
            {0.0, 0.0, 1.0}};
}

Vector2D Camera2D::WorldToScreen(Vector2D point, const Viewport& viewport) const {
    return viewport.GetScreenFromView() * (GetViewMatrix() * point);
}

Vector2D Camera2D::ScreenToWorld(Vector2D pixel, const Viewport& viewport) const {
    return m_position + ViewToWorldOffset(viewport.ScreenToView(pixel));
}

Rect Camera2D::GetVisibleBounds(const Viewport& viewport) const {
    const Rect offsets = GetVisibleOffsets(viewport);
    return {m_position + offsets.Min, m_position + offsets.Max};
}

void Camera2D::Drag(Vector2D pixels, const Viewport& viewport) {
    AddPosition(-ViewToWorldOffset(Vector2D{pixels.X, -pixels.Y} / viewport.Scale));
}

// The point under a pixel is position + offset, and the zoom or the turn changes only the offset. Moving by what the
// offset lost keeps the sum. At a zoom limit it lost nothing, so the camera stays exactly where it is.
void Camera2D::ZoomAt(Vector2D pixel, double factor, const Viewport& viewport) {
    if (!pixel.IsFinite() || !std::isfinite(factor) || factor <= 0) return;
    const Vector2D view = viewport.ScreenToView(pixel);
    const Vector2D before = ViewToWorldOffset(view);
    SetZoom(std::min(m_zoom * factor, m_maxZoom));
    AddPosition(before - ViewToWorldOffset(view));
}

void Camera2D::RotateAt(Vector2D pixel, double degrees, const Viewport& viewport) {
    if (!pixel.IsFinite()) return;
    const Vector2D view = viewport.ScreenToView(pixel);
    const Vector2D before = ViewToWorldOffset(view);
    AddRotation(degrees);
    AddPosition(before - ViewToWorldOffset(view));
}

void Camera2D::Fit(const Rect& bounds, const Viewport& viewport) {
    if (bounds.IsEmpty() || !bounds.IsFinite()) return;
    const Vector2D size = GetTurnedSize(bounds.GetSize());
    SetPosition(bounds.GetCentre());
    if (viewport.Width <= 0 || viewport.Height <= 0) return;
    SetZoom(std::min(viewport.Width / size.X, viewport.Height / size.Y));

    // The left and the top of an odd size are half a pixel short of a half. What sticks out there is moved in.
    const Rect view = viewport.GetViewBounds();
    const Vector2D half = m_zoom * size / 2;
    const Vector2D middle = view.GetCentre();
    const double right = std::clamp(half.X + view.Min.X, 0.0, middle.X);
    const double down = std::clamp(half.Y - view.Max.Y, 0.0, -middle.Y);
    AddPosition(-ViewToWorldOffset({right, -down}));
}

// The corners are inside a box along the axes exactly when their own bounding box is, so each axis is a clamp.
void Camera2D::KeepInside(const Rect& limits, const Viewport& viewport) {
    if (limits.IsEmpty()) return;
    const Rect offsets = GetVisibleOffsets(viewport);
    const Vector2D min = limits.Min - offsets.Min;
    const Vector2D max = limits.Max - offsets.Max;
    const Vector2D centre = limits.GetCentre();
    SetPosition({ClampOr(m_position.X, min.X, max.X, centre.X), ClampOr(m_position.Y, min.Y, max.Y, centre.Y)});
}

// The visible bounds, measured from the position.
Rect Camera2D::GetVisibleOffsets(const Viewport& viewport) const {
    const Vector2D middle = ViewToWorldOffset(viewport.GetViewBounds().GetCentre());
    return Rect::FromCentre(middle, GetTurnedSize(viewport.GetSize()) / m_zoom);
}

Vector2D Camera2D::ViewToWorldOffset(Vector2D view) const { return GetModelMatrix().TransformDirection(view); }

// The bounds of a box that is turned by the camera's angle, either way: each side casts a shadow on each axis.
Vector2D Camera2D::GetTurnedSize(Vector2D size) const {
    const double cos = std::abs(m_right.X), sin = std::abs(m_right.Y);
    return {size.X * cos + size.Y * sin, size.X * sin + size.Y * cos};
}

}  // namespace rostrum
