#include <rostrum/scene/Camera.h>

#include <cmath>

#include "camera/WholePixels.h"
#include "scene/SceneState.h"

namespace rostrum {
namespace {

/// Whether it reaches into the top sixth of the view. A camera that then waited for a landing would lose a hero who
/// climbs a ladder, or is thrown by a spring.
bool IsNearTop(const Collider& body, const Camera2D& camera, const Viewport& viewport) {
    const Rect view = camera.GetVisibleBounds(viewport);
    const double top = body.GetBounds().Transformed(ToPlane(body.GetOwner().GetWorldMatrix())).Max.Y;
    return viewport.Height > 0 && top > view.Max.Y - view.GetSize().Y / 6;
}

}  // namespace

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
    if (TurnWithTarget) camera.SetRotation(target.GetWorldRotation());
    Follower.Teleport(camera, target.GetWorldPosition());
    Rooms.SkipGlide();
    Rooms.Update(camera, {}, target.GetWorldPosition(), 0);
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
    if (!PixelArt) return GetSmoothView(GetViewport());
    PixelSnap trial = m_snap;
    return Snap(trial).View;
}

CameraLimits Camera::GetLimits() const { return {Rooms.GetRoom() ? Rooms.GetLimits() : Limits.Bounds, Limits.Keep}; }

Camera2D Camera::GetSmoothView(const Viewport& viewport) const {
    const auto limitAndShake = [&](const Camera2D& camera, CameraShake shake, const CameraLimits& limits) {
        if (PixelArt) shake.Options.Degrees = 0;
        return shake.Shaken(camera, viewport, limits);
    };
    Camera2D camera = GetCamera2D();
    CameraLimits limits = GetLimits();
    const double blend = GetState().Blender.GetAppliedBlend();
    if (blend >= 1 || !m_step) return limitAndShake(camera, Shake, limits);

    if (Rooms.GetRoom()) limits.Bounds = Blend(m_step->RoomBefore, limits.Bounds, blend);
    // A zoom that was set between updates is shown at once.
    if (camera.GetZoomRatio() == m_step->ZoomAfter && m_step->ZoomBefore != m_step->ZoomAfter)
        camera.SetZoom(m_step->ZoomBefore * std::pow(m_step->ZoomAfter / m_step->ZoomBefore, blend));
    const Camera2D before = limitAndShake(camera, m_step->ShakeBefore, limits);
    const Camera2D after = limitAndShake(camera, Shake, limits);
    return before == after ? after : Blend(before, after, blend);
}

// An object with no components is only a handle on its parent, such as a point ahead of a hero.
GameObject Camera::GetSubject() const {
    GameObject subject = m_target ? m_target : GetOwner().GetParent();
    while (subject && subject.GetComponents() == nullptr && subject.GetParent()) subject = subject.GetParent();
    return subject;
}

Viewport Camera::GetPixelGrid() const {
    const Viewport viewport = GetViewport();
    return {viewport.Width, viewport.Height, m_pixelRatio * viewport.Origin, m_pixelRatio * viewport.Scale};
}

SnappedView Camera::Snap(PixelSnap& snap) const {
    const GameObject subject = GetSubject();
    return snap.Update(GetSmoothView(GetViewport()), subject ? subject.GetWorldPosition() : Vector2D{}, GetPixelGrid());
}

// On whole world units, a platform would shiver under a rider that is still on the screen. So while it moves, it keeps
// its distance from the rider, in whole screen pixels. At rest it stays where it was last drawn.
Camera::Carrier Camera::PlaceCarrier(const SnappedView& snapped) const {
    const GameObject subject = GetSubject();
    const GameObject parent = subject ? subject.GetParent() : GameObject();
    if (!parent) return {};
    const Vector2D position = parent.GetWorldPosition();
    if (parent != m_carrier.Object) return {parent, position, std::nullopt};
    if (position == m_carrier.Position) return m_carrier;
    const double pixelsPerUnit = snapped.View.GetZoomRatio() * GetPixelGrid().Scale;
    const Vector2D pixels = (position - subject.GetWorldPosition()) * pixelsPerUnit;
    const Vector2D wholePixels{RoundToPixel(pixels.X), RoundToPixel(pixels.Y)};
    return {parent, position, snapped.Target + wholePixels / pixelsPerUnit};
}

Vector2D Camera::ScreenToWorld(Vector2D pixel) const { return GetView2D().ScreenToWorld(pixel, GetViewport()); }

Vector2D Camera::WorldToScreen(Vector2D point) const { return GetView2D().WorldToScreen(point, GetViewport()); }

Camera3D Camera::GetView3D() const { return Camera3D(GetOwner().GetWorldMatrix(), Lens.value_or(Projection{})); }

Ray Camera::ScreenToRay(Vector2D pixel) const { return GetView3D().ScreenToRay(pixel, GetViewport()); }

std::optional<Vector2D> Camera::WorldToScreen(Vector3D point) const {
    return GetView3D().WorldToScreen(point, GetViewport());
}

void Camera::BeginStep() { m_step = Step{GetZoomRatio(), GetZoomRatio(), Shake, Rooms.GetLimits()}; }

// After a cut, as SkipBlend makes, the view does not come from anywhere.
void Camera::EndStep() {
    if (GetState().HasJumped(*this)) m_step.reset();
    if (m_step) m_step->ZoomAfter = GetZoomRatio();
}

void Camera::RunBehaviours(double deltaSeconds) {
    if (Lens) return;
    Shake.Update(deltaSeconds);
    if (const GameObject subject = Rooms.Boxes.empty() ? GameObject() : GetSubject()) {
        Camera2D shown = GetCamera2D();
        GetLimits().Apply(shown, GetViewport());
        Rooms.Update(shown, GetViewport(), subject.GetWorldPosition(), deltaSeconds);
    }
    if (m_target && Follower.Options.RiseOnLanding)
        if (const Collider* body = GetSubject().Find<Collider>())
            Follower.TargetIsInAir = body->IsInAir() && !IsNearTop(*body, GetCamera2D(), GetViewport());
    // A camera that only rides keeps its seat: limits hold back its view, but do not push it off its parent.
    if (GetOwner().GetParent() && !m_target && !Travel.IsTravelling()) return;

    Camera2D camera = GetCamera2D();
    const double followSeconds = Travel.IsTravelling() ? 0 : deltaSeconds;
    if (m_target && TurnWithTarget)
        Follower.Update(camera, m_target.GetWorldPosition(), m_target.GetWorldRotation(), followSeconds);
    else if (m_target)
        Follower.Update(camera, m_target.GetWorldPosition(), followSeconds);
    Travel.Update(camera, deltaSeconds);
    GetLimits().Apply(camera, GetViewport());
    SetCamera2D(camera);
}

}  // namespace rostrum
