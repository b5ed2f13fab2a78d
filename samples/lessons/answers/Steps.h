// The three steps of a placement, by the letters that the pages use.
#pragma once

#include <rostrum/math/Matrix3x3.h>

namespace rostrum::lessons {

inline Matrix3x3 T(Vector2D offset) { return Matrix3x3::Translation(offset); }
inline Matrix3x3 R(double degrees) { return Matrix3x3::Rotation(degrees); }
inline Matrix3x3 S(double factor) { return Matrix3x3::Scale(factor); }

}  // namespace rostrum::lessons
