#pragma once

#include <rostrum/camera/Camera3D.h>
#include <rostrum/camera/CameraFollow.h>
#include <rostrum/camera/CameraLimits.h>
#include <rostrum/camera/CameraRooms.h>
#include <rostrum/camera/CameraShake.h>
#include <rostrum/camera/CameraTravel.h>
#include <rostrum/camera/PixelSnap.h>
#include <rostrum/image/Color.h>
#include <rostrum/scene/GameObject.h>
#include <rostrum/scene/Layers.h>

#include <functional>
#include <optional>

namespace rostrum {

/// Looks at the scene from its object, so it can ride on a parent. Its view is the inverse of the object's world
/// matrix, less scale, and is worked out when it is needed: it is never a frame behind.
class Camera : public Component {
public:
    /// A 2D camera.
    explicit Camera(double zoom = 1) { SetZoom(zoom); }
    /// A 3D camera, which faces along its object's +Z.
    explicit Camera(const Projection& lens) : Lens(lens) {}

    /// With a lens it draws meshes; without one, all that is 2D. It may be changed at any time.
    std::optional<Projection> Lens;
    /// Chooses its part of the screen, so that it follows a resize. If empty, it has the whole screen.
    std::function<Viewport(const Viewport& screen)> Layout;
    LayerMask Layers = AllLayers;
    /// A higher camera draws over a lower one, and over an equal one that was added before it.
    int Order = 0;
    /// Fills the viewport before anything is drawn in it.
    Color Background = colors::Transparent;
    /// Draws all that it sees, with the background, as one group. Lengths and the mask are in screen space.
    std::optional<GroupOptions> Effects;

    [[nodiscard]] Viewport GetViewport() const;
    /// The topmost or nearest object under a screen pixel; not valid if there is none, or outside the viewport.
    /// With a fixed step, it finds the objects where they were last drawn.
    [[nodiscard]] GameObject Pick(Vector2D pixel, LayerMask layers = AllLayers) const;

    // In 2D. The behaviours run at the end of Scene::Update, after every script.

    CameraTravel Travel;    ///< While it travels, it does not follow.
    CameraFollow Follower;  ///< For RiseOnLanding, it asks the target's Collider whether that is in the air.
    CameraLimits Limits;
    CameraRooms Rooms;  ///< Once the target has been in one, they take the place of Limits.Bounds.
    CameraShake Shake;
    /// Draws crisp texels, objects on whole world units and its target on whole screen pixels. It scrolls by whole
    /// screen pixels, and a shake does not turn it. No position is changed.
    bool PixelArt = false;
    /// Follows the target's angle too.
    bool TurnWithTarget = false;

    /// Eases over to `target` in `seconds`, or cuts to it, and follows it for as long as it is valid.
    void Follow(GameObject target, double seconds = 0);

    void SetZoom(double zoom) { m_zoom.SetZoom(zoom); }
    [[nodiscard]] double GetZoomRatio() const { return m_zoom.GetZoomRatio(); }

    /// Its place and zoom as a plain value. Steer that in any way, and hand it back.
    [[nodiscard]] Camera2D GetCamera2D() const;
    void SetCamera2D(const Camera2D& camera);
    /// What it draws with: the same after limits, shake and snapping.
    [[nodiscard]] Camera2D GetView2D() const;

    [[nodiscard]] Vector2D ScreenToWorld(Vector2D pixel) const;
    [[nodiscard]] Vector2D WorldToScreen(Vector2D point) const;

    // In 3D. A lens that is missing or not valid counts as the default Projection.

    [[nodiscard]] Camera3D GetView3D() const;
    [[nodiscard]] Ray ScreenToRay(Vector2D pixel) const;
    /// Nothing for a point that is behind it.
    [[nodiscard]] std::optional<Vector2D> WorldToScreen(Vector3D point) const;

private:
    friend class Scene;
    friend class LayerView;
    void Join() final;
    void BeginStep();
    void EndStep();
    void RunBehaviours(double deltaSeconds);
    [[nodiscard]] bool IsShownAt(Vector2D pixel) const;
    [[nodiscard]] CameraLimits GetLimits() const;
    /// The view before snapping, part of the way through the step if the objects are.
    [[nodiscard]] Camera2D GetSmoothView(const Viewport& viewport) const;
    /// What it keeps its eye on: the target, or else the parent that it rides. Not valid if it has neither.
    [[nodiscard]] GameObject GetSubject() const;
    /// The viewport in the display's own pixels, which on a HiDPI one are not the screen's.
    [[nodiscard]] Viewport GetPixelGrid() const;
    /// Moves `snap` on to the present view.
    [[nodiscard]] SnappedView Snap(PixelSnap& snap) const;

    /// The subject's parent, such as a moving platform.
    struct Carrier {
        GameObject Object;
        Vector2D Position;
        std::optional<Vector2D> DrawnAt;  ///< Until it has moved, it is drawn like any other object.
    };
    [[nodiscard]] Carrier PlaceCarrier(const SnappedView& snapped) const;

    Camera2D m_zoom;  ///< Holds the zoom and its limits. The object holds the place.
    GameObject m_target;
    // These three are as of the last picture.
    mutable PixelSnap m_snap;
    mutable Carrier m_carrier;
    mutable double m_pixelRatio = 1;

    /// What the last update did to the parts of the view that are not in the object's transform.
    struct Step {
        double ZoomBefore;
        double ZoomAfter;
        CameraShake ShakeBefore;
        Rect RoomBefore;
    };
    std::optional<Step> m_step;
};

}  // namespace rostrum
