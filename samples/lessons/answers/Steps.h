// The three steps of a placement, by the letters that the pages use, and the ways to get its angle wrong.
#pragma once

#include <rostrum/math/Matrix3x3.h>

namespace rostrum::lessons {

inline Matrix3x3 T(Vector2D offset) { return Matrix3x3::Translation(offset); }
inline Matrix3x3 R(double degrees) { return Matrix3x3::Rotation(degrees); }
inline Matrix3x3 S(double factor) { return Matrix3x3::Scale(factor); }

/// The degrees that a function really turns by, if it takes degrees for radians, or converts them once too often.
inline double Misread(double degrees, bool asRadians, bool isConvertedTwice) {
    if (asRadians) return MM::ToDegrees(degrees);
    return isConvertedTwice ? MM::ToRadians(degrees) : degrees;
}

}  // namespace rostrum::lessons
