// The functions that a learner writes. Each has a file in exercises/ that says what it is to do.
#pragma once

#include <rostrum/math/Matrix3x3.h>
#include <rostrum/math/Vector3D.h>

#include <cmath>
#include <cstdint>
#include <limits>

namespace rostrum::lessons {

/// | A  B |
/// | C  D |
struct Matrix2x2 {
    double A, B;
    double C, D;
};

/// One pixel of a texture, as a paint program saves it. All four numbers run from 0 to 1.
struct Texel {
    Vector3D Rgb;  ///< Red, green and blue.
    double Alpha = 1;
};

/// A set of the blocks in one row of a small tile. Bit i stands for the block in column i.
using Blocks = std::uint32_t;
inline constexpr int BlocksInRow = 16;

/// The blocks from column `first` up to, but without, column `end`. None if `end` is not the greater.
constexpr Blocks Columns(int first, int end) {
    Blocks blocks = 0;
    for (int column = 0; column < BlocksInRow; ++column)
        if (column >= first && column < end) blocks |= Blocks{1} << column;
    return blocks;
}

/// What one shape does to one row of blocks.
struct RowPlan {
    Blocks Paint;    ///< The blocks that it has to paint.
    Blocks Visible;  ///< The blocks in which shapes behind it can still be seen.

    friend bool operator==(const RowPlan&, const RowPlan&) = default;
};

/// What an exercise returns until it is written: a result with no number in it.
struct NotWrittenYet {
    static constexpr double NaN = std::numeric_limits<double>::quiet_NaN();

    operator double() const { return NaN; }
    operator Vector2D() const { return {NaN, NaN}; }
    operator Vector3D() const { return {NaN, NaN, NaN}; }
    operator Matrix3x3() const { return {{NaN, NaN, NaN}, {NaN, NaN, NaN}, {NaN, NaN, NaN}}; }
    operator RowPlan() const { return {0xFFFF0000, 0xFFFF0000}; }  // blocks that no row has
};

namespace learner {

Vector2D PixelToWorld(int column, int row, int width, int height);
Vector2D StepTowards(Vector2D from, Vector2D target, double step);
Vector2D AheadAndLeft(Vector2D guard, Vector2D facing, Vector2D thief);
Vector2D Rotate(Vector2D point, double degrees);
Vector2D Apply(Matrix2x2 m, Vector2D v);
Matrix3x3 PlaceChild(Matrix3x3 worldFromParent, Vector2D position, double degrees, double scale);
Matrix3x3 ViewMatrix(Vector2D position, double degrees, double zoom);
Vector2D ScreenToWorld(Vector2D pixel, Vector2D screenSize, Vector2D position, double degrees, double zoom);
Vector3D Barycentric(Vector2D a, Vector2D b, Vector2D c, Vector2D p);
Vector3D SampleOver(Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                    Vector3D background);
Vector2D Follow(Vector2D camera, Vector2D target, double rate, double seconds);
Vector2D Project(Vector3D point, Vector3D eye, Vector3D target, double focalLength);
double AreaToTheRight(Vector2D from, Vector2D to, int column);
RowPlan PlanRow(Blocks visible, int left, int right, bool isOpaque);

}  // namespace learner
}  // namespace rostrum::lessons
