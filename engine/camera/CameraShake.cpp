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

Camera2D CameraShake::Shaken(Camera2D camera) const {
    if (!IsShaking()) return camera;
    const auto tremor = [&](int axis) {
        return m_strength * m_strength * SmoothNoise(std::uint64_t{Options.Seed} * 3 + axis, m_phase);
    };
    camera.AddPosition(camera.GetModelMatrix().TransformDirection(Options.Pixels * Vector2D{tremor(0), tremor(1)}));
    camera.AddRotation(Options.Degrees * tremor(2));
    return camera;
}

}  // namespace rostrum
