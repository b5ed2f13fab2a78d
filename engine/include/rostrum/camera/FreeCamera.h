#pragma once

#include <rostrum/camera/Camera3D.h>

#include <cstdint>

namespace rostrum {

enum class FreeCameraMode : std::uint8_t {
    Land,      ///< Stays upright and at its height, and turns about the world's up. It neither flies nor rolls.
    Aircraft,  ///< Moves along and turns about its own axes.
};

/// A camera that holds its right, up and look, and turns those. It starts at (0, 2, -10), facing +Z.
/// Distances are in world units. Angles are in degrees and follow the left hand, as Quaternion's do.
class FreeCamera : public Camera3D {
public:
    explicit FreeCamera(FreeCameraMode mode = FreeCameraMode::Land) : m_mode(mode) { SetPosition({0, 2, -10}); }

    /// Landing levels it.
    void SetMode(FreeCameraMode mode);
    [[nodiscard]] FreeCameraMode GetMode() const { return m_mode; }

    /// Forward.
    void Walk(double distance);
    /// To the right.
    void Strafe(double distance);
    /// Along its own up.
    void Fly(double distance);

    /// Nose down. On land the nose stays within 89 degrees of level.
    void Pitch(double degrees);
    /// To the right.
    void Yaw(double degrees);
    /// Right side up, so it banks to the left.
    void Roll(double degrees);

    /// Turns towards a point, upright.
    void LookAt(Vector3D target);

    friend bool operator==(const FreeCamera&, const FreeCamera&) = default;

private:
    [[nodiscard]] bool IsOnLand() const { return m_mode == FreeCameraMode::Land; }
    void Turn(Vector3D axis, double degrees);
    void Level();

    FreeCameraMode m_mode;
};

}  // namespace rostrum
