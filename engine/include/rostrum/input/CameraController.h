#pragma once

#include <rostrum/input/Input.h>

namespace rostrum {

/// Speeds are on the screen, so the controls feel the same at any angle and zoom. A speed of 0 turns a control off.
/// Two fingers do only what the mouse may: without a PanButton they do not pan, and so on.
struct CameraControllerOptions {
    std::optional<MouseButton> PanButton = MouseButton::Left;
    std::optional<MouseButton> TurnButton = MouseButton::Right;
    double TurnPerPixel = 0.25;  ///< Degrees for each pixel of a sideways drag.
    double WheelFactor = 1.2;    ///< The zoom of one notch. 1 turns the wheel off.
    double WheelSeconds = 0.06;  ///< The time in which all but 1/e of a notch is applied. 0 applies it at once.
    double GlideSeconds = 0.25;  ///< The time in which a fling slows to 1/e of its speed. 0 means no inertia.
    double PanSpeed = 700;       ///< Pixels a second, for keys and sticks.
    double TurnSpeed = 90;       ///< Degrees a second.
    double ZoomSpeed = 1.5;      ///< Doublings a second.
};

/// What the program's own interface is using in this frame, so that the camera leaves it alone.
struct InputClaims {
    bool Keyboard = false;  ///< As while a text field has the caret.
    /// As while the pointer is over a panel. It keeps the wheel and pinches from the camera, and the whole of any drag
    /// that starts meanwhile. A drag that the camera already has goes on.
    bool Mouse = false;
};

/// What the zoom keys and the triggers ask for: from -1, out, to 1, in.
[[nodiscard]] double GetZoomAxis(const Input& input);

/// Pans, turns and zooms a camera as a map does.
///
///              mouse                  touch              keys                game controller
///     pan      drag, and fling        drag, and fling    WASD, the arrows    left stick, direction pad
///     turn     right-drag             twist              Q and E             right stick
///     zoom     wheel, at the pointer  pinch              + and -             triggers
///
/// The letters of shortcuts, such as Ctrl+S, do nothing. It only adds to the camera, so other code may move the same
/// camera too.
class CameraController {
public:
    explicit CameraController(const CameraControllerOptions& options = {}) : m_options(options) {}

    /// Call it once a frame. The wheel, and drags and pinches that start outside `viewport`, are left to other
    /// controllers.
    void Update(Camera2D& camera, const Input& input, const Viewport& viewport, double deltaSeconds,
                InputClaims claims = {});

    /// True while it needs further frames with no further input: a fling or a zoom is still running out.
    [[nodiscard]] bool IsMoving() const { return m_glide != Vector2D{} || m_wheelLeft != 0; }
    /// Ends a fling and a zoom at once. Call it when you send the camera elsewhere.
    void Stop();

private:
    /// Decides whether a button's drag is the camera's, and holds to that until the button is let go.
    class DragOwner {
    public:
        /// Call it once a frame.
        [[nodiscard]] bool IsCamera(const Input& input, std::optional<MouseButton> button, const Viewport& viewport,
                                    bool claimed);

    private:
        bool m_refused = false;
        bool m_underway = false;
    };

    /// What the hand that pans did in one frame.
    struct Hand {
        Vector2D Motion;
        bool Landed = false;
        bool IsDown = false;
        bool IsDragging = false;
    };

    void FollowHand(Camera2D& camera, const Input& input, const Viewport& viewport, double seconds, bool claimed);
    void ApplyPinch(Camera2D& camera, const Pinch& pinch, const Viewport& viewport) const;
    void WatchForFling(const Hand& hand, double seconds);
    void Glide(Camera2D& camera, const Viewport& viewport, double seconds);
    void TakeWheel(const Input& input, const Viewport& viewport);
    void ZoomByWheel(Camera2D& camera, const Input& input, const Viewport& viewport, double seconds);
    void Steer(Camera2D& camera, const Input& input, const Viewport& viewport, double seconds) const;

    CameraControllerOptions m_options;
    DragOwner m_panOwner;
    DragOwner m_turnOwner;
    bool m_wasDragging = false;
    Vector2D m_handVelocity;    ///< Of the drag in progress, in pixels a second.
    double m_stillSeconds = 0;  ///< How long that drag has rested.
    double m_pinchSeconds = 0;  ///< How much longer a fling would be the tail of a pinch.
    Vector2D m_glide;           ///< The velocity of a fling.
    double m_wheelLeft = 0;     ///< Notches not yet applied.
    Vector2D m_wheelPoint;
};

}  // namespace rostrum
