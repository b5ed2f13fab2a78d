#include <rostrum/camera/Views.h>
#include <rostrum/scene/Camera.h>

#include "scene/SceneState.h"

namespace rostrum {

void Camera::Join() { GetState().Cameras.push_back(this); }

Viewport Camera::GetViewport() const { return Layout ? Layout(GetScene().Screen) : GetScene().Screen; }

GameObject Camera::Pick(Vector2D pixel, LayerMask layers) const {
    if (!GetViewport().GetBounds().Contains(pixel)) return {};
    if (!Lens) return LayerView(GetState(), *this, layers).Pick(ScreenToWorld(pixel));
    return GetScene().Pick(ScreenToRay(pixel), layers & Layers);
}

void Camera::Follow(GameObject target, double seconds) {
    if (!m_target) Follower = CameraFollow(Follower.Options);  // what it remembers is out of date
    m_target = target;
    if (!target) return;
    if (seconds > 0) {
        Follower.ChangeTarget(seconds);
        return;
    }
    Camera2D camera = GetCamera2D();
    Follower.Teleport(camera, target.GetWorldPosition());
    if (TurnWithTarget) camera.SetRotation(target.GetWorldRotation());
    SetCamera2D(camera);
    GetOwner().SkipBlend();
}

Camera2D Camera::GetCamera2D() const {
    Camera2D camera = m_zoom;
    camera.SetPosition(GetOwner().GetWorldPosition());
    camera.SetRotation(GetOwner().GetWorldRotation());
    return camera;
}

// What has not changed is not written, since a trip through a parent's inverse would round it.
void Camera::SetCamera2D(const Camera2D& camera) {
    const Camera2D old = GetCamera2D();
    if (camera.GetPosition() != old.GetPosition()) GetOwner().SetWorldPosition(camera.GetPosition());
    if (camera.GetRotation() != old.GetRotation()) GetOwner().SetWorldRotation(camera.GetRotation());
    m_zoom = camera;
}

// Limits come after the shake, so that not even a shake shows what lies outside them.
Camera2D Camera::GetView2D() const {
    const Viewport viewport = GetViewport();
    Camera2D camera = GetCamera2D();
    Limits.Apply(camera, viewport);
    camera = Shake.Shaken(camera);
    Limits.Apply(camera, viewport);
    return PixelArt ? SnapToPixels(camera, viewport) : camera;
}

Vector2D Camera::ScreenToWorld(Vector2D pixel) const { return GetView2D().ScreenToWorld(pixel, GetViewport()); }

Vector2D Camera::WorldToScreen(Vector2D point) const { return GetView2D().WorldToScreen(point, GetViewport()); }

Camera3D Camera::GetView3D() const { return Camera3D(GetOwner().GetWorldMatrix(), Lens.value_or(Projection{})); }

Ray Camera::ScreenToRay(Vector2D pixel) const { return GetView3D().ScreenToRay(pixel, GetViewport()); }

std::optional<Vector2D> Camera::WorldToScreen(Vector3D point) const {
    return GetView3D().WorldToScreen(point, GetViewport());
}

void Camera::RunBehaviours(double deltaSeconds) {
    if (Lens) return;
    Shake.Update(deltaSeconds);
    // A camera that only rides keeps its seat: limits hold back its view, but do not push it off its parent.
    if (GetOwner().GetParent() && !m_target && !Travel.IsTravelling()) return;

    Camera2D camera = GetCamera2D();
    const double followSeconds = Travel.IsTravelling() ? 0 : deltaSeconds;
    if (m_target && TurnWithTarget)
        Follower.Update(camera, m_target.GetWorldPosition(), m_target.GetWorldRotation(), followSeconds);
    else if (m_target)
        Follower.Update(camera, m_target.GetWorldPosition(), followSeconds);
    Travel.Update(camera, deltaSeconds);
    Limits.Apply(camera, GetViewport());
    SetCamera2D(camera);
}

}  // namespace rostrum
