#pragma once

#include <rostrum/camera/Easing.h>

#include <optional>
#include <span>

namespace rostrum {

/// Rates are per second, as for Damp: 0 never moves, 5 is gentle, and MM::Infinity is rigid.
struct FollowOptions {
    double Rate = 5;
    Vector2D DeadZone = {};  ///< The size of a box, upright on the screen, where the target roams freely. World units.
    double LookAheadSeconds = 0;  ///< Aims at where the target will be. 1 / Rate cancels the lag.
    bool LockX = false;           ///< Leaves the camera's world X alone.
    bool LockY = false;
    double TurnRate = 5;  ///< For a target that has an angle.
    double ZoomRate = 5;  ///< For a target that is a camera.

    /// If set, these are for up and down on the screen, and Rate and LookAheadSeconds are only for across.
    std::optional<double> RateY = {};
    std::optional<double> LookAheadSecondsY = {};
    Vector2D Offset = {};  ///< From the target to the middle of the view. World units, upright on the screen.
    /// While the target is in the air, the camera follows it down but not up, so that jumps do not rock the view.
    bool RiseOnLanding = false;
    double Headroom = MM::Infinity;  ///< How far the target may then rise before the camera follows all the same.
};

/// Keeps a camera on a moving target, along the same path at any frame rate.
///
/// Each Update starts from where the camera is, so limits and other behaviours may move it in between. A step that is
/// not above 0 only notes where the target is. A target that is not finite is ignored.
class CameraFollow {
public:
    CameraFollow() = default;
    explicit CameraFollow(const FollowOptions& options) : Options(options) {}

    void Update(Camera2D& camera, Vector2D target, double deltaSeconds);
    /// Also turns, the short way, to the angle `degrees`.
    void Update(Camera2D& camera, Vector2D target, double degrees, double deltaSeconds);
    /// Also zooms, by ratio. FrameGroup makes such a target.
    void Update(Camera2D& camera, const Camera2D& target, double deltaSeconds);

    /// Says that the next Update has another target. The camera eases over to it in `seconds`, however rigid it is.
    void ChangeTarget(double seconds = 1);
    /// Cuts to a target that has jumped, and forgets how it was moving.
    void Teleport(Camera2D& camera, Vector2D target);

    FollowOptions Options;
    bool TargetIsInAir = false;  ///< For RiseOnLanding. Set it before each Update.

private:
    [[nodiscard]] Vector2D GetOffset(const Camera2D& camera) const;
    [[nodiscard]] Vector2D HoldDown(Vector2D target);
    [[nodiscard]] Vector2D Chase(const Camera2D& camera, Vector2D from, Vector2D target, double deltaSeconds);
    [[nodiscard]] Vector2D GetHandoverOffset() const;
    void MoveCamera(Camera2D& camera, Vector2D position) const;

    // The target as the last Update saw it.
    std::optional<Vector2D> m_target;
    std::optional<double> m_degrees;
    std::optional<double> m_logZoom;
    Vector2D m_zoneCentre;
    bool m_isHeldDown = false;  ///< m_target is below the true one, which is in the air.

    // A change of target.
    bool m_changing = false;
    Vector2D m_handover;  ///< From the new target back to the old one.
    double m_handoverSeconds = 0;
    double m_handoverElapsed = 0;
};

/// `camera`, moved and zoomed to show all the points at its own angle, with `margin` world units to spare on each side.
/// The margin and the camera's zoom limits keep it from diving in when they meet. No points change nothing.
[[nodiscard]] Camera2D FrameGroup(Camera2D camera, std::span<const Vector2D> points, const Viewport& viewport,
                                  double margin = 0);

}  // namespace rostrum
