// For the tests that have Eigen as their oracle.
#pragma once

#include <rostrum/math/Matrix3x3.h>

#include <Eigen/Geometry>

namespace rostrum::test {

inline Eigen::Matrix3d ToEigen(const Matrix3x3& m) {
    return Eigen::Matrix3d::NullaryExpr([&](Eigen::Index row, Eigen::Index column) { return m(row, column); });
}

}  // namespace rostrum::test
