// What the tests of the 3D types share.
#pragma once

#include <gtest/gtest.h>
#include <rostrum/math/Matrix4x4.h>

#include <ostream>

#include "support/Random.h"

namespace rostrum {

inline void PrintTo(Vector3D v, std::ostream* out) { *out << '(' << v.X << ", " << v.Y << ", " << v.Z << ')'; }

}  // namespace rostrum

namespace rostrum::test {

/// Within `reach` of the origin along each axis.
inline Vector3D AnyVector(Random& random, double reach = 1) {
    return {random.Between(-reach, reach), random.Between(-reach, reach), random.Between(-reach, reach)};
}

inline Quaternion AnyRotation(Random& random) {
    const Vector3D axis = AnyVector(random);
    return Quaternion::FromAxisAngle(axis, random.Between(-360, 360));
}

inline testing::AssertionResult IsNear(Vector3D actual, Vector3D expected, double tolerance = 1e-8) {
    if (Distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(actual) << " is " << Distance(actual, expected)
                                       << " from " << testing::PrintToString(expected);
}

inline testing::AssertionResult IsNear(const Matrix4x4& actual, const Matrix4x4& expected, double tolerance = 1e-9) {
    for (std::size_t row = 0; row < 4; ++row)
        for (std::size_t column = 0; column < 4; ++column)
            if (!(std::abs(actual(row, column) - expected(row, column)) <= tolerance))
                return testing::AssertionFailure() << "entry (" << row << ", " << column << ") is "
                                                   << actual(row, column) << ", not " << expected(row, column);
    return testing::AssertionSuccess();
}

/// Of length 1, at right angles, and left-handed.
inline testing::AssertionResult IsOrthonormal(const Basis& axes) {
    const Matrix4x4 m = Matrix4x4::FromAxes(axes.Right, axes.Up, axes.Look);
    if (!(m.Determinant() > 0)) return testing::AssertionFailure() << "the determinant is " << m.Determinant();
    return IsNear(m * m.Transposed(), Matrix4x4{}, 1e-14);
}

}  // namespace rostrum::test
