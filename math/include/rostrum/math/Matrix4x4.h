#pragma once

#include <rostrum/math/Matrix3x3.h>
#include <rostrum/math/Quaternion.h>
#include <rostrum/math/SquareMatrix.h>
#include <rostrum/math/Vector4D.h>

namespace rostrum {

/// A transform of space, laid out as Matrix3x3 is: the columns are where the three axes and the origin land.
/// It multiplies column vectors, so in `a * b`, `b` acts first. Direct3D's matrices are the transposes of these.
///
/// m(row, column), products, Transposed, Determinant and Inverse come from SquareMatrix.
class Matrix4x4 : public SquareMatrix<Matrix4x4, 4> {
public:
    /// The identity.
    constexpr Matrix4x4() : Matrix4x4({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}) {}
    /// By rows, so that a matrix can be written as it is printed.
    constexpr Matrix4x4(Vector4D x, Vector4D y, Vector4D z, Vector4D w)
        : SquareMatrix({{{x.X, x.Y, x.Z, x.W}, {y.X, y.Y, y.Z, y.W}, {z.X, z.Y, z.Z, z.W}, {w.X, w.Y, w.Z, w.W}}}) {}

    // Placing things.

    [[nodiscard]] static constexpr Matrix4x4 FromAxes(Vector3D x, Vector3D y, Vector3D z, Vector3D origin = {}) {
        return Matrix4x4{{x, 0}, {y, 0}, {z, 0}, {origin, 1}}.Transposed();
    }
    /// Does to X and Y what `plane` does, and leaves Z alone.
    [[nodiscard]] static constexpr Matrix4x4 FromPlane(const Matrix3x3& plane) {
        return FromAxes({plane.GetXAxis(), 0}, {plane.GetYAxis(), 0}, {0, 0, 1}, {plane.GetOrigin(), 0});
    }

    /// Scales, then turns, then moves: Translation(position) * Rotation(rotation) * Scale(scale), multiplied out.
    [[nodiscard]] static constexpr Matrix4x4 Placement(Vector3D position, Quaternion rotation,
                                                       Vector3D scale = {1, 1, 1}) {
        const Basis axes = rotation.ToBasis();
        return FromAxes(scale.X * axes.Right, scale.Y * axes.Up, scale.Z * axes.Look, position);
    }
    [[nodiscard]] static constexpr Matrix4x4 Placement(Vector3D position, Quaternion rotation, double scale) {
        return Placement(position, rotation, {scale, scale, scale});
    }
    [[nodiscard]] static constexpr Matrix4x4 Translation(Vector3D offset) { return Placement(offset, {}); }
    [[nodiscard]] static constexpr Matrix4x4 Scale(Vector3D factors) { return Placement({}, {}, factors); }
    [[nodiscard]] static constexpr Matrix4x4 Scale(double factor) { return Placement({}, {}, factor); }
    [[nodiscard]] static constexpr Matrix4x4 Rotation(Quaternion rotation) { return Placement({}, rotation); }

    /// About an axis through the origin, by the left hand (see Quaternion). Quarter turns about X, Y and Z are exact.
    //
    // The part of a vector that lies along the axis stays. The rest turns as in the plane, with the cross product as
    // its Perpendicular.
    [[nodiscard]] static Matrix4x4 Rotation(Vector3D axis, double degrees) {
        if (axis == Vector3D{}) return {};
        const Vector3D unit = axis.Normalized();
        const Vector2D angle = Vector2D::FromAngle(degrees);
        const auto turn = [&](Vector3D v) {
            const Vector3D along = Dot(v, unit) * unit;
            return along + angle.X * (v - along) + angle.Y * Cross(unit, v);
        };
        return FromAxes(turn({1, 0, 0}), turn({0, 1, 0}), turn({0, 0, 1}));
    }

    // viewFromWorld. In view space the camera is at the origin and faces +Z.

    // A camera is placed like any object:  worldFromView = T(eye) R, where R's columns are its axes.
    // Undo those steps in reverse order:   viewFromWorld = R⁻¹ T(-eye).
    // R⁻¹ is R transposed, so the rows are the camera's own axes, just as in Camera2D::GetViewMatrix.
    [[nodiscard]] static constexpr Matrix4x4 View(Vector3D eye, const Basis& axes) {
        return {{axes.Right, -Dot(axes.Right, eye)},
                {axes.Up, -Dot(axes.Up, eye)},
                {axes.Look, -Dot(axes.Look, eye)},
                {0, 0, 0, 1}};
    }
    /// Along a direction. Looking straight along `up` is allowed.
    [[nodiscard]] static Matrix4x4 LookTo(Vector3D eye, Vector3D direction, Vector3D up = {0, 1, 0}) {
        return View(eye, Basis::LookingAlong(direction, up));
    }
    /// At a point.
    [[nodiscard]] static Matrix4x4 LookAt(Vector3D eye, Vector3D target, Vector3D up = {0, 1, 0}) {
        return LookTo(eye, target - eye, up);
    }

    // clipFromView. After the divide by W, what is seen has X and Y in -1…1 and Z in 0…1. Aspect is width / height.

    /// `fieldOfView` is the angle from the bottom of the picture to its top.
    //
    // At depth z the picture reaches z tan(fieldOfView / 2) above its centre, so Y is divided by that: the matrix
    // divides by the tangent and leaves z in W. Depth comes out as a + b / z, and 0 at near and 1 at far fix a and b.
    [[nodiscard]] static Matrix4x4 Perspective(double fieldOfView, double aspect, double nearDepth, double farDepth) {
        const Vector2D half = Vector2D::FromAngle(fieldOfView / 2);
        const double zoom = half.X / half.Y;
        const double a = farDepth / (farDepth - nearDepth);
        return {{zoom / aspect, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, a, -a * nearDepth}, {0, 0, 1, 0}};
    }
    /// Shows a box of `width` by `height` world units. Nothing shrinks with depth, so W stays 1.
    [[nodiscard]] static constexpr Matrix4x4 Orthographic(double width, double height, double nearDepth,
                                                          double farDepth) {
        return Scale({2 / width, 2 / height, 1 / (farDepth - nearDepth)}) * Translation({0, 0, -nearDepth});
    }

    [[nodiscard]] constexpr Vector4D GetRow(std::size_t row) const {
        return {m_rows[row][0], m_rows[row][1], m_rows[row][2], m_rows[row][3]};
    }
    [[nodiscard]] constexpr Vector3D GetXAxis() const { return {m_rows[0][0], m_rows[1][0], m_rows[2][0]}; }
    [[nodiscard]] constexpr Vector3D GetYAxis() const { return {m_rows[0][1], m_rows[1][1], m_rows[2][1]}; }
    [[nodiscard]] constexpr Vector3D GetZAxis() const { return {m_rows[0][2], m_rows[1][2], m_rows[2][2]}; }
    [[nodiscard]] constexpr Vector3D GetOrigin() const { return {m_rows[0][3], m_rows[1][3], m_rows[2][3]}; }

    /// Which way a placement faces, whatever its scale or shear.
    [[nodiscard]] Basis GetBasis() const { return Basis::LookingAlong(GetZAxis(), GetYAxis()); }

    /// Turns and scales, but does not move.
    [[nodiscard]] constexpr Vector3D TransformDirection(Vector3D direction) const {
        return (*this * Vector4D{direction, 0}).GetXYZ();
    }

    friend constexpr Vector4D operator*(const Matrix4x4& m, Vector4D v) {
        return {Dot(m.GetRow(0), v), Dot(m.GetRow(1), v), Dot(m.GetRow(2), v), Dot(m.GetRow(3), v)};
    }
    /// Transforms a point, and divides by W.
    friend constexpr Vector3D operator*(const Matrix4x4& m, Vector3D point) {
        return (m * Vector4D{point, 1}).ToPoint();
    }
};

}  // namespace rostrum
