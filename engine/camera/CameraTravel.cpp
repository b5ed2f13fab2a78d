#include <rostrum/camera/CameraTravel.h>

#include <algorithm>
#include <cmath>

#include "camera/TimeStep.h"

namespace rostrum {
namespace {

// Van Wijk and Nuij, "Smooth and efficient zooming and panning" (2003). Let w be the width of world in view and u the
// distance covered. The picture seems to move by ds² = (rho du / w)² + (dw / (rho w))², and the shortest path by that
// measure is, with r going steadily from r0 to r1,
//
//     w = w0 cosh(r0) / cosh(r)          u = w0 sinh(r - r0) / (rho² cosh(r))
//
// Asking for w = w1 at u = distance gives r0 and r1. rho says how high to fly; people found about √2 best.
Camera2D Fly(const Camera2D& from, const Camera2D& to, double pixels, double t) {
    constexpr double RhoSquared = 2;
    Camera2D camera = Blend(from, to, t);
    const double w0 = pixels / from.GetZoomRatio(), w1 = pixels / to.GetZoomRatio();
    const double reach = RhoSquared * Distance(from.GetPosition(), to.GetPosition());
    const bool onlyZooms = reach < 1e-9 * std::min(w0, w1);
    if (onlyZooms || t <= 0 || t >= 1) return camera;

    const double r0 = -std::asinh((w1 * w1 - w0 * w0 + reach * reach) / (2 * w0 * reach));
    const double r1 = -std::asinh((w1 * w1 - w0 * w0 - reach * reach) / (2 * w1 * reach));
    const double r = MM::Lerp(r0, r1, t);
    camera.SetPosition(MM::Lerp(from.GetPosition(), to.GetPosition(), w0 * std::sinh(r - r0) / (reach * std::cosh(r))));
    camera.SetZoom(from.GetZoomRatio() * std::cosh(r) / std::cosh(r0));
    return camera;
}

}  // namespace

void CameraTravel::GlideTo(Vector2D point, double speed) {
    if (!point.IsFinite() || !std::isfinite(speed) || speed <= 0) return;
    MoveTo(point, 0, Easing::Linear);
    m_trip->Speed = speed;
    m_trip->Inherited.reset();
}

void CameraTravel::MoveTo(Vector2D point, double seconds, Easing easing) {
    if (!point.IsFinite() || !std::isfinite(seconds)) return;
    Replace({.Goal = Camera2D(point), .PositionOnly = true, .Seconds = seconds, .Pace = easing});
}

void CameraTravel::MoveTo(const Camera2D& goal, double seconds, Easing easing) { FlyTo(goal, {}, seconds, easing); }

void CameraTravel::FlyTo(const Camera2D& goal, const Viewport& viewport, double seconds, Easing easing) {
    if (!std::isfinite(seconds)) return;
    const double pixels = std::max(viewport.Width, viewport.Height);
    Replace({.Goal = goal, .Seconds = seconds, .Pace = easing, .FlightPixels = pixels});
}

void CameraTravel::Replace(Trip trip) {
    if (m_trip) trip.Inherited = m_trip->Start ? m_trip->GetVelocity() : m_trip->Inherited;
    m_trip = trip;
}

void CameraTravel::Trip::Begin(const Camera2D& camera) {
    Start = camera;
    Goal.SetZoomLimits(camera.GetMinZoom(), camera.GetMaxZoom());
    if (Speed > 0) Seconds = Distance(camera.GetPosition(), Goal.GetPosition()) / Speed;
    if (!Inherited || !(Seconds > 0)) return;
    const Velocity own = GetVelocity();
    Surplus = {Inherited->Position - own.Position, Inherited->Degrees - own.Degrees, Inherited->LogZoom - own.LogZoom};
}

// The surplus carries the camera off the path and back, by t (1 - t / T)²: Hermite's curve that starts at a slope of 1
// and ends flat, at 0. T is at most a second, or a long trip would swing wide.
Camera2D CameraTravel::Trip::GetCameraAt(double seconds) const {
    const double t = Ease(Pace, seconds / Seconds);
    Camera2D camera = FlightPixels > 0 ? Fly(*Start, Goal, FlightPixels, t) : Blend(*Start, Goal, t);
    const double left = 1 - seconds / std::min(Seconds, 1.0);
    if (!Inherited || left <= 0) return camera;

    const double coast = seconds * left * left;
    camera.SetZoom(camera.GetZoomRatio() * std::exp(coast * Surplus.LogZoom));
    camera.AddRotation(coast * Surplus.Degrees);
    // Zooming in must not magnify the swing.
    const double shrink = PositionOnly ? 1 : std::min(Start->GetZoomRatio() / camera.GetZoomRatio(), 1.0);
    camera.AddPosition(coast * shrink * Surplus.Position);
    return camera;
}

CameraTravel::Velocity CameraTravel::Trip::GetVelocity() const {
    const double moment = 1e-5 * Seconds;
    const Camera2D now = GetCameraAt(Elapsed);
    const Camera2D next = GetCameraAt(Elapsed + moment);
    const Vector2D position = (next.GetPosition() - now.GetPosition()) / moment;
    if (PositionOnly) return {position};
    return {position, MM::ShortestTurn(now.GetRotation(), next.GetRotation()) / moment,
            std::log(next.GetZoomRatio() / now.GetZoomRatio()) / moment};
}

// The place is a function of the time since the start, not a sum of steps. So it cannot drift, and a trip ends on time
// even if limits hold the camera back.
void CameraTravel::Update(Camera2D& camera, double deltaSeconds) {
    if (!m_trip) return;
    Trip& trip = *m_trip;
    if (!trip.Start) trip.Begin(camera);
    trip.Elapsed += ToUsableStep(deltaSeconds);

    const bool arrived = trip.Elapsed >= trip.Seconds * (1 - 1e-12);  // sixty sixtieths may add up to just under 1
    const Camera2D now = arrived ? trip.Goal : trip.GetCameraAt(trip.Elapsed);
    camera.SetPosition(now.GetPosition());
    if (!trip.PositionOnly) {
        camera.SetRotation(now.GetRotation());
        camera.SetZoom(now.GetZoomRatio());
    }
    if (arrived) Stop();
}

}  // namespace rostrum
