#pragma once

#include <rostrum/math/MM.h>

#include <array>
#include <cstddef>
#include <optional>

namespace rostrum {

/// The algebra that Matrix3x3 and Matrix4x4 have in common: all that does not ask what the numbers stand for.
/// `Matrix` is the class that derives from it.
template <class Matrix, std::size_t Size>
class SquareMatrix {
public:
    [[nodiscard]] static constexpr Matrix Identity() { return {}; }

    [[nodiscard]] constexpr double operator()(std::size_t row, std::size_t column) const { return m_rows[row][column]; }
    [[nodiscard]] constexpr double& operator()(std::size_t row, std::size_t column) { return m_rows[row][column]; }

    /// Each entry is a row of `a` times a column of `b`.
    friend constexpr Matrix operator*(const Matrix& a, const Matrix& b) {
        Matrix product;
        for (std::size_t row = 0; row < Size; ++row)
            for (std::size_t column = 0; column < Size; ++column) {
                double sum = a(row, 0) * b(0, column);
                for (std::size_t i = 1; i < Size; ++i) sum += a(row, i) * b(i, column);
                product(row, column) = sum;
            }
        return product;
    }
    friend constexpr Matrix& operator*=(Matrix& m, const Matrix& first) { return m = m * first; }
    friend constexpr bool operator==(const Matrix& a, const Matrix& b) { return a.m_rows == b.m_rows; }

    [[nodiscard]] constexpr Matrix Transposed() const {
        Matrix transposed;
        for (std::size_t i = 0; i < Size; ++i)
            for (std::size_t j = 0; j < Size; ++j) transposed(i, j) = m_rows[j][i];
        return transposed;
    }

    /// The factor by which areas, or volumes, grow. Negative for a mirror image, zero when they are flattened.
    [[nodiscard]] constexpr double Determinant() const {
        double sum = m_rows[0][0] * Cofactor(0, 0);
        for (std::size_t column = 1; column < Size; ++column) sum += m_rows[0][column] * Cofactor(0, column);
        return sum;
    }

    /// The matrix that undoes this one, or nothing if there is none in finite numbers.
    //
    // A row times its own cofactors is the determinant. Times another row's, it is the determinant of a matrix with
    // two equal rows, which is 0. So M * cofactorsᵀ = determinant * I, and M⁻¹ = cofactorsᵀ / determinant.
    [[nodiscard]] constexpr std::optional<Matrix> Inverse() const {
        const double determinant = Determinant();
        if (determinant == 0 || !MM::IsFinite(determinant)) return std::nullopt;
        Matrix inverse;
        for (std::size_t i = 0; i < Size; ++i)
            for (std::size_t j = 0; j < Size; ++j) inverse(i, j) = Cofactor(j, i) / determinant;
        return inverse.IsFinite() ? std::optional(inverse) : std::nullopt;
    }

    [[nodiscard]] constexpr bool IsFinite() const {
        for (const auto& row : m_rows)
            for (const double value : row)
                if (!MM::IsFinite(value)) return false;
        return true;
    }

private:
    friend Matrix;
    using Rows = std::array<std::array<double, Size>, Size>;

    constexpr explicit SquareMatrix(const Rows& rows) : m_rows(rows) {}

    /// The determinant of what is left without one row and column, with the sign of that place on a chessboard.
    [[nodiscard]] constexpr double Cofactor(std::size_t row, std::size_t column) const {
        // Counting on in a circle skips the row and the column. With three to count, it also supplies the sign.
        const auto at = [&](std::size_t i, std::size_t j) { return m_rows[(row + i) % Size][(column + j) % Size]; };
        const auto cross = [&](std::size_t i, std::size_t j) { return at(1, i) * at(2, j) - at(1, j) * at(2, i); };
        if constexpr (Size == 3) {
            return cross(1, 2);
        } else {
            const double rest = at(3, 1) * cross(2, 3) + at(3, 2) * cross(3, 1) + at(3, 3) * cross(1, 2);
            return (row + column) % 2 == 0 ? rest : -rest;
        }
    }

    Rows m_rows;
};

}  // namespace rostrum
