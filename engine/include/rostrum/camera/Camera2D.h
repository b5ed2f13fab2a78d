#pragma once

#include <rostrum/camera/Viewport.h>

namespace rostrum {

/// A view onto the world plane. A plain value: copy it to remember a view.
/// A call with a number that is not finite leaves it unchanged.
class Camera2D {
public:
    /// On the origin, unturned, at one pixel to a unit.
    Camera2D() = default;
    explicit Camera2D(Vector2D position, double degrees = 0, double zoom = 1) {
        SetPosition(position);
        SetRotation(degrees);
        SetZoom(zoom);
    }

    /// The world point at the viewport's centre.
    void SetPosition(Vector2D position);
    void AddPosition(Vector2D worldOffset) { SetPosition(m_position + worldOffset); }
    [[nodiscard]] Vector2D GetPosition() const { return m_position; }

    /// Counter-clockwise, so the picture turns clockwise. Wrapped into [-180, 180).
    void SetRotation(double degrees);
    void AddRotation(double degrees) { SetRotation(m_degrees + degrees); }
    [[nodiscard]] double GetRotation() const { return m_degrees; }

    /// Pixels per world unit; larger magnifies. Clamped to the zoom limits, so the view can always be inverted.
    void SetZoom(double zoom);
    /// Adds. To zoom by a ratio, use ZoomAt.
    void AddZoom(double amount) { SetZoom(m_zoom + amount); }
    [[nodiscard]] double GetZoomRatio() const { return m_zoom; }

    /// 1e-9 and 1e9 unless set. Ignored unless 0 < min <= max.
    void SetZoomLimits(double min, double max);
    [[nodiscard]] double GetMinZoom() const { return m_minZoom; }
    [[nodiscard]] double GetMaxZoom() const { return m_maxZoom; }

    /// The world directions that point right and up on the screen, of length 1.
    [[nodiscard]] Vector2D GetLocalBasisRight() const { return m_right; }
    [[nodiscard]] Vector2D GetLocalBasisUp() const { return m_right.Perpendicular(); }
    /// The direction of the camera's angle, which is its right.
    [[nodiscard]] Vector2D GetUnitVector() const { return m_right; }

    /// worldFromView: T(position) R(rotation) S(1 / zoom).
    [[nodiscard]] Matrix3x3 GetModelMatrix() const;
    /// viewFromWorld. View space is in pixels from the viewport's centre, +Y up.
    [[nodiscard]] Matrix3x3 GetViewMatrix() const;

    [[nodiscard]] Vector2D WorldToScreen(Vector2D point, const Viewport& viewport) const;
    [[nodiscard]] Vector2D ScreenToWorld(Vector2D pixel, const Viewport& viewport) const;

    /// The world box round all that the viewport shows. A turned camera sees less than the whole box.
    [[nodiscard]] Rect GetVisibleBounds(const Viewport& viewport) const;

    /// Moves so that the picture follows a pointer that moved by `pixels` on the screen.
    void Drag(Vector2D pixels, const Viewport& viewport);
    /// Multiplies the zoom and keeps the world point under `pixel` there, also at a zoom limit.
    void ZoomAt(Vector2D pixel, double factor, const Viewport& viewport);
    /// Turns and keeps the world point under `pixel` there.
    void RotateAt(Vector2D pixel, double degrees, const Viewport& viewport);

    /// Centres on `bounds` and zooms until it just fits, at the present angle. A single point keeps the zoom.
    /// In a viewport of odd size it moves by up to half a pixel more, if it must to show all of `bounds`.
    void Fit(const Rect& bounds, const Viewport& viewport);
    /// Moves as little as keeps all four corners of the view inside `limits`; on an axis where the view is too large,
    /// centres it. A side of `limits` may be infinite.
    void KeepInside(const Rect& limits, const Viewport& viewport);

    friend bool operator==(const Camera2D&, const Camera2D&) = default;

private:
    [[nodiscard]] Vector2D ViewToWorldOffset(Vector2D view) const;
    [[nodiscard]] Rect GetVisibleOffsets(const Viewport& viewport) const;
    [[nodiscard]] Vector2D GetTurnedSize(Vector2D size) const;

    Vector2D m_position;
    Vector2D m_right{1, 0};
    double m_degrees = 0;
    double m_zoom = 1;
    double m_minZoom = 1e-9;
    double m_maxZoom = 1e9;
};

}  // namespace rostrum
