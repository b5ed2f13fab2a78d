#pragma once

#include <rostrum/camera/Camera3D.h>

namespace rostrum {

/// A head that turns and nods but never tilts. Two angles say where it looks, and its axes follow from them.
/// It starts at (0, 0, -3), facing +Z.
class FirstPersonCamera : public Camera3D {
public:
    FirstPersonCamera() { SetPosition({0, 0, -3}); }

    /// Yaw counts from +X towards +Z, so 90 faces +Z and more turns left. It is wrapped into [-180, 180).
    /// Pitch counts up from the ground, and is held within ±89.
    void SetAngles(double yaw, double pitch);
    [[nodiscard]] double GetYaw() const { return m_yaw; }
    [[nodiscard]] double GetPitch() const { return m_pitch; }
    /// The same as GetLook.
    [[nodiscard]] Vector3D GetFront() const { return GetLook(); }

    /// Turns towards a point.
    void LookAt(Vector3D target);
    /// Turns the way that a mouse moved: `counts` is +X right and +Y down, as on the screen.
    void Look(Vector2D counts);

    /// Goes `direction.X` to its right and `direction.Y` to its front, at its speed. A direction longer than 1 counts
    /// as 1, so two keys are no faster than one.
    void Move(Vector2D direction, double seconds) { Step(direction, GetFront(), seconds); }
    /// The same, but along the ground, however far up or down it looks.
    void Walk(Vector2D direction, double seconds) { Step(direction, GetHeading(), seconds); }

    /// World units a second. 3 unless set.
    void SetSpeed(double speed);
    [[nodiscard]] double GetSpeed() const { return m_speed; }
    /// Degrees for each count of the mouse. 0.1 unless set.
    void SetSensitivity(double sensitivity);
    [[nodiscard]] double GetSensitivity() const { return m_sensitivity; }

    friend bool operator==(const FirstPersonCamera&, const FirstPersonCamera&) = default;

private:
    void Step(Vector2D direction, Vector3D ahead, double seconds);

    double m_yaw = 90;
    double m_pitch = 0;
    double m_speed = 3;
    double m_sensitivity = 0.1;
};

}  // namespace rostrum
