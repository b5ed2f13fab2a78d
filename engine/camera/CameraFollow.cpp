#include <rostrum/camera/CameraFollow.h>

#include <algorithm>
#include <cmath>

#include "camera/TimeStep.h"

namespace rostrum {
namespace {

/// How far the camera and the dead zone move along one axis.
struct AxisMove {
    double Camera = 0;
    double Zone = 0;
};

/// The options for one axis.
struct AxisOptions {
    double Rate = 0;
    double LookAheadSeconds = 0;
    double ZoneSize = 0;
};

// The target pushes the dead zone when it touches a side, and the camera chases the zone's centre. So within a step
// the centre first rests and then moves with the target. Damping the two parts apart keeps the path exact.
// All places are measured from the zone's centre at the start of the step.
AxisMove ChaseOnAxis(double camera, double targetBefore, double targetNow, const AxisOptions& options,
                     double deltaSeconds) {
    const double reach = options.ZoneSize > 0 ? options.ZoneSize / 2 : 0;
    const auto pushOf = [&](double target, double centre) {
        return target - centre - std::clamp(target - centre, -reach, reach);
    };
    const double start = pushOf(targetBefore, 0);  // not 0 only if the zone has shrunk or turned, or on landing
    const double push = pushOf(targetNow, start);
    const double pushSeconds = push == 0 ? 0 : deltaSeconds * std::min(push / (targetNow - targetBefore), 1.0);

    double now = Damp(camera, start, start, options.Rate, deltaSeconds - pushSeconds);
    if (pushSeconds > 0) {
        const double lead = options.LookAheadSeconds * push / pushSeconds;
        now = Damp(now, start + lead, start + push + lead, options.Rate, pushSeconds);
    }
    return {now - camera, start + push};
}

}  // namespace

// A change of target is kept out of the damping. The camera jumps along with the target, so that the chase goes on
// undisturbed, and an offset that hides the jump eases away.
void CameraFollow::Update(Camera2D& camera, Vector2D target, double deltaSeconds) {
    if (!target.IsFinite()) return;
    deltaSeconds = ToUsableStep(deltaSeconds);
    if (!m_target) m_target = m_zoneCentre = m_changing ? camera.GetPosition() - GetOffset(camera) : target;
    if (m_changing) {
        m_handover += m_zoneCentre - target;
        m_target = m_zoneCentre = target;
        m_changing = false;
    }
    const Vector2D offsetBefore = GetHandoverOffset();
    const Vector2D from = camera.GetPosition() - offsetBefore - GetOffset(camera);
    const Vector2D move = Chase(camera, from, HoldDown(target), deltaSeconds);
    m_handoverElapsed += deltaSeconds;
    MoveCamera(camera, camera.GetPosition() + move + (GetHandoverOffset() - offsetBefore));
}

void CameraFollow::Update(Camera2D& camera, Vector2D target, double degrees, double deltaSeconds) {
    if (!target.IsFinite() || !std::isfinite(degrees)) return;
    Update(camera, target, deltaSeconds);
    const double before = m_degrees.value_or(degrees);
    const double gap = MM::ShortestTurn(camera.GetRotation(), before);
    const double turn = MM::ShortestTurn(before, degrees);
    camera.AddRotation(Damp(0, gap, gap + turn, Options.TurnRate, ToUsableStep(deltaSeconds)));
    m_degrees = degrees;
}

void CameraFollow::Update(Camera2D& camera, const Camera2D& target, double deltaSeconds) {
    Update(camera, target.GetPosition(), target.GetRotation(), deltaSeconds);
    const double logZoom = std::log(target.GetZoomRatio()), own = std::log(camera.GetZoomRatio());
    const double change =
        Damp(0, m_logZoom.value_or(logZoom) - own, logZoom - own, Options.ZoomRate, ToUsableStep(deltaSeconds));
    camera.SetZoom(camera.GetZoomRatio() * std::exp(change));
    m_logZoom = logZoom;
}

void CameraFollow::ChangeTarget(double seconds) {
    m_handover = GetHandoverOffset();  // what is left of an earlier change
    m_handoverSeconds = ToUsableStep(seconds);
    m_handoverElapsed = 0;
    m_changing = true;
    m_degrees.reset();
    m_logZoom.reset();
}

void CameraFollow::Teleport(Camera2D& camera, Vector2D target) {
    if (!target.IsFinite()) return;
    *this = CameraFollow(Options);
    m_target = m_zoneCentre = target;
    MoveCamera(camera, target + GetOffset(camera));
}

Vector2D CameraFollow::GetOffset(const Camera2D& camera) const {
    return Options.Offset.X * camera.GetLocalBasisRight() + Options.Offset.Y * camera.GetLocalBasisUp();
}

// Returns the place to follow. On landing that leaps up, which is no speed to look ahead of: so it is taken to have
// been there at the start of the step.
Vector2D CameraFollow::HoldDown(Vector2D target) {
    Vector2D held = target;
    if (Options.RiseOnLanding && TargetIsInAir)
        held.Y = std::min(std::max(m_target->Y, target.Y - Options.Headroom), target.Y);
    else if (m_isHeldDown)
        m_target->Y = target.Y;
    m_isHeldDown = held.Y != target.Y;
    return held;
}

// Returns how far a camera at `from` moves.
Vector2D CameraFollow::Chase(const Camera2D& camera, Vector2D from, Vector2D target, double deltaSeconds) {
    const auto chaseAlong = [&](Vector2D axis, const AxisOptions& options) {
        const auto along = [&](Vector2D point) { return Dot(point - m_zoneCentre, axis); };
        return ChaseOnAxis(along(from), along(*m_target), along(target), options, deltaSeconds);
    };
    const Vector2D right = camera.GetLocalBasisRight(), up = camera.GetLocalBasisUp();
    const AxisMove x = chaseAlong(right, {Options.Rate, Options.LookAheadSeconds, Options.DeadZone.X});
    const AxisMove y =
        chaseAlong(up, {Options.RateY.value_or(Options.Rate),
                        Options.LookAheadSecondsY.value_or(Options.LookAheadSeconds), Options.DeadZone.Y});
    m_zoneCentre += x.Zone * right + y.Zone * up;
    m_target = target;
    return x.Camera * right + y.Camera * up;
}

Vector2D CameraFollow::GetHandoverOffset() const {
    return m_handover * (1 - Ease(Easing::InOut, m_handoverElapsed / m_handoverSeconds));
}

void CameraFollow::MoveCamera(Camera2D& camera, Vector2D position) const {
    const Vector2D old = camera.GetPosition();
    camera.SetPosition({Options.LockX ? old.X : position.X, Options.LockY ? old.Y : position.Y});
}

// The points are bounded along the camera's own axes, which is tighter than turning their world box.
Camera2D FrameGroup(Camera2D camera, std::span<const Vector2D> points, const Viewport& viewport, double margin) {
    const Vector2D right = camera.GetLocalBasisRight(), up = camera.GetLocalBasisUp();
    Rect bounds = Rect::Empty();
    for (const Vector2D point : points)
        if (point.IsFinite()) bounds = bounds.Including(Vector2D{Dot(point, right), Dot(point, up)});
    if (bounds.IsEmpty()) return camera;

    Camera2D upright = camera;
    upright.SetRotation(0);
    upright.SetPosition(bounds.GetCentre());
    upright.Fit(bounds.Grown(margin), viewport);
    camera.SetPosition(upright.GetPosition().X * right + upright.GetPosition().Y * up);
    camera.SetZoom(upright.GetZoomRatio());
    return camera;
}

}  // namespace rostrum
