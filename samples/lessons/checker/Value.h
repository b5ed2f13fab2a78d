#pragma once

#include <string>
#include <vector>

#include "Exercises.h"

namespace rostrum::lessons {

/// Rounded to `decimals` places, without trailing zeros.
[[nodiscard]] std::string ToText(double number, int decimals);

/// Any input or result of an exercise, as rows of numbers, so that one checker can compare and print them all.
class Value {
public:
    Value(double number) : m_rows{{number}} {}
    Value(int number) : Value(static_cast<double>(number)) {}
    Value(Vector2D v) : m_rows{{v.X, v.Y}} {}
    Value(Vector3D v) : m_rows{{v.X, v.Y, v.Z}} {}
    Value(Texel texel) : m_rows{{texel.Rgb.X, texel.Rgb.Y, texel.Rgb.Z, texel.Alpha}} {}
    Value(Matrix2x2 m) : m_rows{{m.A, m.B}, {m.C, m.D}} {}
    Value(const Matrix3x3& m);
    Value(Blocks blocks);
    Value(RowPlan plan);

    [[nodiscard]] const std::vector<std::vector<double>>& GetRows() const { return m_rows; }
    [[nodiscard]] bool IsAllNaN() const;
    /// For two values of one shape. Loose enough for floats and for 3.14159. NaN matches NaN.
    [[nodiscard]] bool Matches(const Value& other) const;
    /// 2, or (1, 2), or a matrix as several lines with its columns lined up. A set of blocks is a # for each
    /// block that is in it and a . for each that is not, from column 0.
    [[nodiscard]] std::vector<std::string> ToLines(int decimals) const;

private:
    std::vector<std::vector<double>> m_rows;
    std::vector<std::string> m_setNames;  ///< If the rows are sets of blocks, what to write before each.
};

}  // namespace rostrum::lessons
