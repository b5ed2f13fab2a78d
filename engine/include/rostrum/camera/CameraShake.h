#pragma once

#include <rostrum/camera/CameraLimits.h>

#include <cstdint>
#include <optional>

namespace rostrum {

/// A shake at full strength.
struct ShakeOptions {
    /// The furthest that the picture moves along each axis, at any zoom. Unless set, 4 % of the view's shorter side.
    std::optional<double> Pixels = {};
    double Degrees = 2;     ///< The furthest that it turns.
    double Frequency = 20;  ///< Changes of direction a second.
    double Seconds = 0.8;   ///< How long it takes to die away.
    std::uint32_t Seed = 0;
};

/// A smooth tremor that dies away. It shakes a copy of the camera, so the camera itself can never drift.
class CameraShake {
public:
    CameraShake() = default;
    explicit CameraShake(const ShakeOptions& options) : Options(options) {}

    /// Blows add up, to at most 1. The picture moves by the square of the sum, so small ones are subtle.
    void Add(double strength = 1);
    void Stop() { m_strength = 0; }
    [[nodiscard]] bool IsShaking() const { return m_strength > 0; }

    void Update(double deltaSeconds);

    /// The camera to draw with. At rest it is `camera`, bit for bit. The viewport only gives the shake its size.
    [[nodiscard]] Camera2D Shaken(Camera2D camera, const Viewport& viewport = {960, 600}) const;
    /// The same, kept within `limits`. Where they leave no room to shake, as in a room of one screen, they give way.
    [[nodiscard]] Camera2D Shaken(Camera2D camera, const Viewport& viewport, const CameraLimits& limits) const;

    ShakeOptions Options;

private:
    /// The furthest that the picture can move now, in the viewport's pixels.
    [[nodiscard]] double GetReach(const Viewport& viewport) const;

    double m_strength = 0;
    double m_phase = 0;  ///< Changes of direction so far.
};

}  // namespace rostrum
