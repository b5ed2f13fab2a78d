#pragma once

#include <rostrum/camera/Camera2D.h>

#include <cstdint>

namespace rostrum {

/// What must stay inside a camera's limits.
enum class Confine : std::uint8_t {
    Corners,  ///< All four, at any angle and zoom. A view that is too large is centred.
    Centre,   ///< Only the camera's position.
};

/// Where a camera may look. Apply it last: it moves the camera itself, so no hidden position runs on past the limit.
struct CameraLimits {
    Rect Bounds = Rect::Empty();  ///< In the world. Empty means no limits, and a side may be infinite.
    Confine Keep = Confine::Corners;

    void Apply(Camera2D& camera, const Viewport& viewport) const {
        camera.KeepInside(Bounds, Keep == Confine::Corners ? viewport : Viewport{});  // a view of no size is a point
    }
};

}  // namespace rostrum
