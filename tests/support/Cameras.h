// What the tests that aim a 2D camera share.
#pragma once

#include <rostrum/camera/Camera2D.h>

#include <limits>

#include "support/Support.h"

namespace rostrum::test {

inline constexpr Viewport SmallScreen{800, 600};
inline constexpr double NonFinite[] = {std::numeric_limits<double>::quiet_NaN(), MM::Infinity, -MM::Infinity};

}  // namespace rostrum::test
