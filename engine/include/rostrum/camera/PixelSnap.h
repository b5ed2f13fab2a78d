#pragma once

#include <rostrum/camera/Camera2D.h>

#include <optional>

namespace rostrum {

/// A camera and its target, each moved by less than a pixel. Draw with them; do not store them.
struct SnappedView {
    Camera2D View;
    Vector2D Target;  ///< In the world.
};

/// Puts a camera and the object that it follows on whole screen pixels, so that nothing shivers. Whichever is still
/// stays still: the target on the screen, the target in the world, or the world on the screen. Nothing steps backwards.
/// It remembers the last frame, so keep one for each view.
class PixelSnap {
public:
    [[nodiscard]] SnappedView Update(const Camera2D& camera, Vector2D target, const Viewport& viewport);

private:
    /// Where the world's origin and the target lie along one axis of the screen.
    struct Places {
        double World = 0;
        double Target = 0;
    };
    struct Axis {
        Places Exact;
        Places Whole;
    };

    [[nodiscard]] static Axis Round(Places exact, const std::optional<Axis>& before);

    std::optional<Axis> m_across;
    std::optional<Axis> m_down;
};

}  // namespace rostrum
