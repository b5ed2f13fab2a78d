#include <rostrum/camera/CameraShake.h>
#include <rostrum/camera/Easing.h>

#include <algorithm>
#include <cmath>

#include "camera/TimeStep.h"

namespace rostrum {
namespace {

/// The phase wraps here, long before it could lose precision. The noise repeats with it.
constexpr std::uint64_t NoisePeriod = 1 << 24;

/// A number in [-1, 1) that looks random and depends only on its arguments. The mixing is SplitMix64's.
double NoiseAtKnot(std::uint64_t channel, std::uint64_t knot) {
    std::uint64_t bits = (channel * NoisePeriod + knot % NoisePeriod + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return static_cast<double>(bits >> 11) * 0x1p-52 - 1;
}

/// Eases from one knot's value to the next. Being a function of time, it is the same at any frame rate.
double SmoothNoise(std::uint64_t channel, double phase) {
    const auto knot = static_cast<std::uint64_t>(phase);
    const double t = Ease(Easing::InOut, phase - std::floor(phase));
    return MM::Lerp(NoiseAtKnot(channel, knot), NoiseAtKnot(channel, knot + 1), t);
}

}  // namespace

void CameraShake::Add(double strength) {
    if (strength > 0) m_strength = std::min(m_strength + strength, 1.0);
}

void CameraShake::Update(double deltaSeconds) {
    if (ToUsableStep(deltaSeconds) == 0) return;
    m_strength = Options.Seconds > 0 ? std::max(m_strength - deltaSeconds / Options.Seconds, 0.0) : 0;
    const double phase = m_phase + Options.Frequency * deltaSeconds;
    if (std::isfinite(phase)) m_phase = phase;
    MM::Circular(m_phase, 0, NoisePeriod);
}

double CameraShake::GetReach(const Viewport& viewport) const {
    return m_strength * m_strength * Options.Pixels.value_or(0.04 * std::min(viewport.Width, viewport.Height));
}

Camera2D CameraShake::Shaken(Camera2D camera, const Viewport& viewport) const {
    if (!IsShaking()) return camera;
    const auto noise = [&](int axis) { return SmoothNoise(std::uint64_t{Options.Seed} * 3 + axis, m_phase); };
    camera.AddPosition(camera.GetModelMatrix().TransformDirection(GetReach(viewport) * Vector2D{noise(0), noise(1)}));
    camera.AddRotation(Options.Degrees * m_strength * m_strength * noise(2));
    return camera;
}

// On each axis the limits are widened only if they are narrower than the view and its swing, and only to that.
Camera2D CameraShake::Shaken(Camera2D camera, const Viewport& viewport, const CameraLimits& limits) const {
    limits.Apply(camera, viewport);
    if (!IsShaking()) return camera;
    camera = Shaken(camera, viewport);
    if (limits.Bounds.IsEmpty()) return camera;

    const Rect view = camera.GetVisibleBounds(limits.Keep == Confine::Corners ? viewport : Viewport{});
    const Vector2D lack =
        (view.Grown(GetReach(viewport) / camera.GetZoomRatio()).GetSize() - limits.Bounds.GetSize()) / 2;
    const Vector2D margin{std::max(lack.X, 0.0), std::max(lack.Y, 0.0)};
    CameraLimits{{limits.Bounds.Min - margin, limits.Bounds.Max + margin}, limits.Keep}.Apply(camera, viewport);
    return camera;
}

}  // namespace rostrum
