#pragma once

#include <rostrum/math/Vector2D.h>

#include <array>
#include <cstddef>
#include <optional>

namespace rostrum {

/// A transform of the plane. It multiplies column vectors, so in `a * b`, `b` acts first.
///
///     | xAxis.X  yAxis.X  origin.X |     A point is the column (X, Y, 1) and a direction (X, Y, 0),
///     | xAxis.Y  yAxis.Y  origin.Y |     so the columns are where the two axes and the origin land,
///     |    0        0        1     |     and only points pick up the third.
class Matrix3x3 {
public:
    /// One row, so that a matrix can be written as it is printed.
    struct Row {
        double X, Y, W;
    };

    /// The identity.
    constexpr Matrix3x3() = default;
    constexpr Matrix3x3(Row top, Row middle, Row bottom)
        : m_rows{{{top.X, top.Y, top.W}, {middle.X, middle.Y, middle.W}, {bottom.X, bottom.Y, bottom.W}}} {}

    [[nodiscard]] static constexpr Matrix3x3 Identity() { return {}; }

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

    [[nodiscard]] constexpr double operator()(std::size_t row, std::size_t column) const { return m_rows[row][column]; }
    [[nodiscard]] constexpr double& operator()(std::size_t row, std::size_t column) { return m_rows[row][column]; }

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

    friend constexpr Matrix3x3 operator*(const Matrix3x3& a, const Matrix3x3& b) {
        Matrix3x3 product;
        for (std::size_t row = 0; row < 3; ++row)
            for (std::size_t column = 0; column < 3; ++column)
                product(row, column) = a(row, 0) * b(0, column) + a(row, 1) * b(1, column) + a(row, 2) * b(2, column);
        return product;
    }
    constexpr Matrix3x3& operator*=(const Matrix3x3& first) { return *this = *this * first; }
    friend constexpr bool operator==(const Matrix3x3&, const Matrix3x3&) = default;

    [[nodiscard]] constexpr Matrix3x3 Transposed() const {
        const Matrix3x3& m = *this;
        return {{m(0, 0), m(1, 0), m(2, 0)}, {m(0, 1), m(1, 1), m(2, 1)}, {m(0, 2), m(1, 2), m(2, 2)}};
    }

    /// The factor by which areas grow. Negative for a mirror image, zero when the plane is flattened.
    [[nodiscard]] constexpr double Determinant() const {
        return m_rows[0][0] * Cofactor(0, 0) + m_rows[0][1] * Cofactor(0, 1) + m_rows[0][2] * Cofactor(0, 2);
    }

    /// The matrix that undoes this one, or nothing if there is none in finite numbers.
    //
    // A row times its own cofactors is the determinant. Times another row's, it is the determinant of a matrix with
    // two equal rows, which is 0. So M * cofactorsᵀ = determinant * I, and M⁻¹ = cofactorsᵀ / determinant.
    [[nodiscard]] constexpr std::optional<Matrix3x3> Inverse() const {
        const double determinant = Determinant();
        if (determinant == 0 || !MM::IsFinite(determinant)) return std::nullopt;
        Matrix3x3 inverse;
        for (std::size_t i = 0; i < 3; ++i)
            for (std::size_t j = 0; j < 3; ++j) inverse(i, j) = Cofactor(j, i) / determinant;
        return inverse.IsFinite() ? std::optional(inverse) : std::nullopt;
    }

    [[nodiscard]] constexpr bool IsFinite() const {
        for (const auto& row : m_rows)
            for (const double value : row)
                if (!MM::IsFinite(value)) return false;
        return true;
    }

private:
    /// The determinant of what is left without one row and column. Counting on in a circle supplies its sign.
    [[nodiscard]] constexpr double Cofactor(std::size_t row, std::size_t column) const {
        const auto &next = m_rows[(row + 1) % 3], &last = m_rows[(row + 2) % 3];
        return next[(column + 1) % 3] * last[(column + 2) % 3] - next[(column + 2) % 3] * last[(column + 1) % 3];
    }

    std::array<std::array<double, 3>, 3> m_rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

}  // namespace rostrum
