// What the tests that aim a 2D camera share.
#pragma once

#include <rostrum/camera/Camera2D.h>

#include <limits>

#include "support/Support.h"

namespace rostrum::test {

inline constexpr Viewport SmallScreen{800, 600};
inline constexpr double NonFinite[] = {std::numeric_limits<double>::quiet_NaN(), MM::Infinity, -MM::Infinity};

inline Camera2D MakeCamera(Vector2D position, double degrees = 0, double zoom = 1) {
    Camera2D camera;
    camera.SetPosition(position);
    camera.SetRotation(degrees);
    camera.SetZoom(zoom);
    return camera;
}

}  // namespace rostrum::test
