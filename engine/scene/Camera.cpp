#include <rostrum/camera/Views.h>
#include <rostrum/scene/Camera.h>

#include "scene/SceneState.h"

namespace rostrum {

void Camera::Join() { GetState().Cameras.push_back(this); }

Viewport Camera::GetViewport() const {
    SceneState& state = GetState();
    if (!state.Drawing && !state.Updating) state.Screens.NoteQuery();
    return Layout ? Layout(state.Owner.Screen) : state.Owner.Screen;
}

// A layout may reach outside the screen, where nothing is drawn. A screen that is not known yet hides nothing.
bool Camera::IsShownAt(Vector2D pixel) const {
    const Viewport& screen = GetScene().Screen;
    return GetViewport().GetBounds().Contains(pixel) && (screen == Viewport{} || screen.GetBounds().Contains(pixel));
}

GameObject Camera::Pick(Vector2D pixel, LayerMask layers) const {
    if (!IsShownAt(pixel)) return {};
    const StepBlender::AsDrawn asDrawn(GetState().Blender);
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

Camera2D Camera::GetView2D() const {
    const Viewport viewport = GetViewport();
    Camera2D camera = GetCamera2D();
    Camera2D view = LimitAndShake(camera, Shake, viewport);
    if (const double blend = GetState().Blender.GetAppliedBlend(); blend < 1 && m_step) {
        // A zoom that was set between updates is shown at once.
        if (camera.GetZoomRatio() == m_step->ZoomAfter) camera.SetZoom(m_step->ZoomBefore);
        const Camera2D before = LimitAndShake(camera, m_step->ShakeBefore, viewport);
        if (before != view) {
            view = Blend(before, view, blend);
            Limits.Apply(view, viewport);
        }
    }
    return PixelArt ? SnapToPixels(view, viewport) : view;
}

// Limits come after the shake too, so that not even a shake shows what lies outside them.
Camera2D Camera::LimitAndShake(Camera2D camera, const CameraShake& shake, const Viewport& viewport) const {
    Limits.Apply(camera, viewport);
    camera = shake.Shaken(camera);
    Limits.Apply(camera, viewport);
    return camera;
}

Vector2D Camera::ScreenToWorld(Vector2D pixel) const { return GetView2D().ScreenToWorld(pixel, GetViewport()); }

Vector2D Camera::WorldToScreen(Vector2D point) const { return GetView2D().WorldToScreen(point, GetViewport()); }

Camera3D Camera::GetView3D() const { return Camera3D(GetOwner().GetWorldMatrix(), Lens.value_or(Projection{})); }

Ray Camera::ScreenToRay(Vector2D pixel) const { return GetView3D().ScreenToRay(pixel, GetViewport()); }

std::optional<Vector2D> Camera::WorldToScreen(Vector3D point) const {
    return GetView3D().WorldToScreen(point, GetViewport());
}

void Camera::BeginStep() { m_step = Step{GetZoomRatio(), GetZoomRatio(), Shake}; }

// After a cut, as SkipBlend makes, the view does not come from anywhere.
void Camera::EndStep() {
    if (GetState().HasJumped(*this)) m_step.reset();
    if (m_step) m_step->ZoomAfter = GetZoomRatio();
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
