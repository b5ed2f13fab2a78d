#pragma once

#include <rostrum/camera/Projection.h>
#include <rostrum/camera/Viewport.h>
#include <rostrum/math/Ray.h>

#include <array>
#include <optional>

namespace rostrum {

/// A view onto space: a position, three axes and a projection. A plain value: copy it to remember a view.
/// FirstPersonCamera, FreeCamera and OrbitCamera are each a Camera3D with a way of being steered.
/// A call with a number that is not finite leaves it unchanged.
class Camera3D {
public:
    /// At the origin, facing +Z.
    Camera3D() = default;
    /// Stands where `worldFromCamera` would put an object, and faces along that object's +Z. Scale plays no part.
    explicit Camera3D(const Matrix4x4& worldFromCamera, const Projection& projection = {});
    [[nodiscard]] static Camera3D LookingAt(Vector3D eye, Vector3D target, const Projection& projection = {});

    void SetPosition(Vector3D position);
    void AddPosition(Vector3D worldOffset) { SetPosition(m_position + worldOffset); }
    [[nodiscard]] Vector3D GetPosition() const { return m_position; }

    /// The world directions that point right, up and into the screen, of length 1.
    [[nodiscard]] const Basis& GetBasis() const { return m_axes; }
    [[nodiscard]] Vector3D GetRight() const { return m_axes.Right; }
    [[nodiscard]] Vector3D GetUp() const { return m_axes.Up; }
    [[nodiscard]] Vector3D GetLook() const { return m_axes.Look; }

    /// Ignored unless it is valid.
    void SetProjection(const Projection& projection);
    [[nodiscard]] const Projection& GetProjection() const { return m_projection; }

    /// worldFromView: the camera's placement.
    [[nodiscard]] Matrix4x4 GetModelMatrix() const;
    /// viewFromWorld: its inverse, in closed form.
    [[nodiscard]] Matrix4x4 GetViewMatrix() const { return Matrix4x4::View(m_position, m_axes); }
    /// clipFromView, with the viewport's aspect.
    [[nodiscard]] Matrix4x4 GetProjectionMatrix(const Viewport& viewport) const;

    /// Nothing for a point that is nearer than NearDepth, or behind. The pixel may lie outside the viewport.
    [[nodiscard]] std::optional<Vector2D> WorldToScreen(Vector3D point, const Viewport& viewport) const;
    /// The point under `pixel` that lies `depth` ahead.
    [[nodiscard]] Vector3D ScreenToWorld(Vector2D pixel, double depth, const Viewport& viewport) const;
    /// All that lies under `pixel`. It starts at NearDepth, and its direction has length 1.
    [[nodiscard]] Ray ScreenToRay(Vector2D pixel, const Viewport& viewport) const;

    /// The corners of all that it sees. Bits 0, 1 and 2 of an index say right, top and far, as in Box::GetCorners.
    [[nodiscard]] std::array<Vector3D, 8> GetFrustumCorners(const Viewport& viewport) const;

    friend bool operator==(const Camera3D&, const Camera3D&) = default;

protected:
    /// How far a camera that stays upright can look up or down, in degrees. At 90 it would have no heading.
    static constexpr double MaxPitch = 89;

    /// Squares the axes up first, so that rounding never builds up in them.
    void SetAxes(Vector3D look, Vector3D up = {0, 1, 0});
    /// The way that it faces along the ground, of length 1, if it is upright.
    [[nodiscard]] Vector3D GetHeading() const { return Cross(m_axes.Right, Vector3D::s_basisVectorY); }

private:
    Vector3D m_position;
    Basis m_axes;
    Projection m_projection;
};

}  // namespace rostrum
