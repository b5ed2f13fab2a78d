#pragma once

#include <rostrum/math/SquareMatrix.h>
#include <rostrum/math/Vector2D.h>

namespace rostrum {

/// A transform of the plane. It multiplies column vectors, so in `a * b`, `b` acts first.
///
///     | xAxis.X  yAxis.X  origin.X |     A point is the column (X, Y, 1) and a direction (X, Y, 0),
///     | xAxis.Y  yAxis.Y  origin.Y |     so the columns are where the two axes and the origin land,
///     |    0        0        1     |     and only points pick up the third.
///
/// m(row, column), products, Transposed, Determinant and Inverse come from SquareMatrix.
class Matrix3x3 : public SquareMatrix<Matrix3x3, 3> {
public:
    /// One row, so that a matrix can be written as it is printed.
    struct Row {
        /// Takes any three numbers, as Vector2D takes any two.
        template <class NumberX, class NumberY, class NumberW>
        constexpr Row(NumberX x, NumberY y, NumberW w)
            : X(static_cast<double>(x)), Y(static_cast<double>(y)), W(static_cast<double>(w)) {}

        double X, Y, W;
    };

    /// The identity.
    constexpr Matrix3x3() : Matrix3x3({1, 0, 0}, {0, 1, 0}, {0, 0, 1}) {}
    constexpr Matrix3x3(Row top, Row middle, Row bottom)
        : SquareMatrix({{{top.X, top.Y, top.W}, {middle.X, middle.Y, middle.W}, {bottom.X, bottom.Y, bottom.W}}}) {}

    [[nodiscard]] static constexpr Matrix3x3 FromAxes(Vector2D xAxis, Vector2D yAxis, Vector2D origin = {}) {
        return {{xAxis.X, yAxis.X, origin.X}, {xAxis.Y, yAxis.Y, origin.Y}, {0, 0, 1}};
    }
    [[nodiscard]] static constexpr Matrix3x3 Translation(Vector2D offset) { return FromAxes({1, 0}, {0, 1}, offset); }
    [[nodiscard]] static constexpr Matrix3x3 Scale(Vector2D factors) {
        return FromAxes({factors.X, 0}, {0, factors.Y});
    }
    [[nodiscard]] static constexpr Matrix3x3 Scale(double factor) { return Scale({factor, factor}); }

    /// Counter-clockwise about the origin: +X lands on (cos, sin), and +Y a quarter turn further on.
    [[nodiscard]] static Matrix3x3 Rotation(double degrees) { return Placement({}, degrees); }

    /// Scales, then turns, then moves: Translation(position) * Rotation(degrees) * Scale(scale), multiplied out.
    [[nodiscard]] static Matrix3x3 Placement(Vector2D position, double degrees, Vector2D scale = {1, 1}) {
        const Vector2D right = Vector2D::FromAngle(degrees);
        return FromAxes(scale.X * right, scale.Y * right.Perpendicular(), position);
    }
    [[nodiscard]] static Matrix3x3 Placement(Vector2D position, double degrees, double scale) {
        return Placement(position, degrees, {scale, scale});
    }

    [[nodiscard]] constexpr Vector2D GetXAxis() const { return {m_rows[0][0], m_rows[1][0]}; }
    [[nodiscard]] constexpr Vector2D GetYAxis() const { return {m_rows[0][1], m_rows[1][1]}; }
    [[nodiscard]] constexpr Vector2D GetOrigin() const { return {m_rows[0][2], m_rows[1][2]}; }

    /// Turns and scales, but does not move.
    [[nodiscard]] constexpr Vector2D TransformDirection(Vector2D direction) const {
        return direction.X * GetXAxis() + direction.Y * GetYAxis();
    }

    /// Transforms a point. The bottom row is taken to be (0, 0, 1): there is no perspective in the plane.
    friend constexpr Vector2D operator*(const Matrix3x3& m, Vector2D point) {
        return m.TransformDirection(point) + m.GetOrigin();
    }
};

}  // namespace rostrum
