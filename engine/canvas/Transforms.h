// Questions about the matrix that takes a call's coordinates to pixels. The answers pick the cheapest way to draw.
#pragma once

#include <rostrum/math/Matrix3x3.h>

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>

namespace rostrum {

/// `outer * inner`, for matrices whose bottom row is (0, 0, 1): less than half the arithmetic.
constexpr Matrix3x3 Compose(const Matrix3x3& outer, const Matrix3x3& inner) {
    return Matrix3x3::FromAxes(outer.TransformDirection(inner.GetXAxis()), outer.TransformDirection(inner.GetYAxis()),
                               outer * inner.GetOrigin());
}

/// Whether all of the numbers are zero. Their bits tell that with one branch, where comparing takes two for each.
constexpr bool AreZero(std::same_as<double> auto... numbers) {
    return (std::bit_cast<std::uint64_t>(numbers) | ...) << 1 == 0;  // the shift drops the sign
}

/// Whether the axes stay level and upright, if perhaps swapped.
constexpr bool KeepsAxes(const Matrix3x3& m) { return AreZero(m(0, 1), m(1, 0)) || AreZero(m(0, 0), m(1, 1)); }

/// Whether circles stay circles: the axes are equally long and at a right angle, give or take rounding.
inline bool KeepsCircles(const Matrix3x3& m) {
    constexpr double Underflow = 1e-300;  // squares this small tell nothing
    const double lengthSquared = m.GetXAxis().LengthSquared();
    const double stretch = std::abs(lengthSquared - m.GetYAxis().LengthSquared());
    const double shear = std::abs(Dot(m.GetXAxis(), m.GetYAxis()));
    return stretch + shear <= 1e-6 * lengthSquared - Underflow;
}

}  // namespace rostrum
