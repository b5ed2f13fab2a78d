#pragma once

#include <rostrum/camera/Camera3D.h>

namespace rostrum {

/// Circles a target and always faces it, for looking at a model. It starts 5 units from the origin, facing +Z.
/// The target lies straight ahead, so moving the camera moves the target too.
class OrbitCamera : public Camera3D {
public:
    OrbitCamera() { SetTarget({}); }

    void SetTarget(Vector3D target) { SetPosition(target - m_distance * GetLook()); }
    [[nodiscard]] Vector3D GetTarget() const { return GetPosition() + m_distance * GetLook(); }

    /// The way that it looks, counted as for FirstPersonCamera: yaw 90 faces +Z, and a pitch below 0 looks down on
    /// the target. Pitch is held within ±89.
    void SetAngles(double yaw, double pitch);
    [[nodiscard]] double GetYaw() const { return GetLook().Yaw(); }
    [[nodiscard]] double GetPitch() const { return GetLook().Pitch(); }

    /// From the target; held within 1e-30…1e30. The projection's depths and height grow in proportion, so that either
    /// kind zooms and the target is never clipped away.
    void SetDistance(double distance);
    [[nodiscard]] double GetDistance() const { return m_distance; }

    /// Moves so that the target follows a pointer that moved by `pixels` on the screen.
    void Drag(Vector2D pixels, const Viewport& viewport);

    /// Targets the centre of `bounds`, from where all of it is in view at any angle. Sets the depths to suit.
    void Fit(const Box& bounds, const Viewport& viewport);

    friend bool operator==(const OrbitCamera&, const OrbitCamera&) = default;

private:
    double m_distance = 5;
};

}  // namespace rostrum
