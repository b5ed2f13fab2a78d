#pragma once

#include <rostrum/camera/Easing.h>

#include <optional>

namespace rostrum {

/// Takes a camera somewhere, arrives exactly, and then leaves it alone.
///
/// A trip starts from where the camera is at the next Update. One that is ordered on the way takes over the speed that
/// the camera has, except for a glide, whose speed is set. An order with a number that is not finite is ignored, and
/// one that allows no time arrives at once.
class CameraTravel {
public:
    /// In a line, at `speed` world units a second, which must be above 0. The angle and the zoom stay free.
    void GlideTo(Vector2D point, double speed);
    /// The same in a set time.
    void MoveTo(Vector2D point, double seconds, Easing easing = Easing::InOut);
    /// To the position, angle and zoom of `goal`, as Blend mixes them.
    void MoveTo(const Camera2D& goal, double seconds, Easing easing = Easing::InOut);
    /// The same, but zooming out on the way and back in, so that a long trip is no blur.
    void FlyTo(const Camera2D& goal, const Viewport& viewport, double seconds, Easing easing = Easing::InOut);

    /// Leaves the camera where it is.
    void Stop() { m_trip.reset(); }
    [[nodiscard]] bool IsTravelling() const { return m_trip.has_value(); }

    void Update(Camera2D& camera, double deltaSeconds);

private:
    /// How fast a camera changes, in a second.
    struct Velocity {
        Vector2D Position = {};
        double Degrees = 0;
        double LogZoom = 0;
    };

    struct Trip {
        Camera2D Goal;
        bool PositionOnly = false;
        double Seconds = 0;
        Easing Pace = Easing::Linear;
        double Speed = 0;         ///< If above 0, it sets Seconds when the trip starts.
        double FlightPixels = 0;  ///< The viewport's longer side on a flight, otherwise 0.
        std::optional<Camera2D> Start = {};
        double Elapsed = 0;
        std::optional<Velocity> Inherited = {};  ///< From the trip that it replaced.
        Velocity Surplus = {};                   ///< How much that is more than its own at the start.

        void Begin(const Camera2D& camera);
        [[nodiscard]] Camera2D GetCameraAt(double seconds) const;
        [[nodiscard]] Velocity GetVelocity() const;
    };

    void Replace(Trip trip);

    std::optional<Trip> m_trip;
};

}  // namespace rostrum
