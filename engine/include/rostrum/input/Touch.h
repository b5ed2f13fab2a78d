#pragma once

#include <rostrum/math/Vector2D.h>

#include <cstdint>

namespace rostrum {

/// A finger on a touch screen.
struct Finger {
    std::int64_t Id = 0;  ///< Its own until it lifts.
    Vector2D Position;    ///< On the screen.

    friend bool operator==(const Finger&, const Finger&) = default;
};

/// What two fingers, or a pinch on a trackpad, did to the picture in one frame: they carried the point `From` to `To`,
/// and scaled and turned the picture about it. Points are on the screen. The default does nothing.
struct Pinch {
    Vector2D Start;  ///< Where the gesture began, which says whose it is.
    Vector2D From;
    Vector2D To;         ///< The point between the fingers, or a trackpad's pointer.
    double Scale = 1;    ///< More than 1 when they spread.
    double Degrees = 0;  ///< Counter-clockwise, as the user sees it.

    [[nodiscard]] Vector2D GetMotion() const { return To - From; }
    [[nodiscard]] bool IsStill() const { return From == To && Scale == 1 && Degrees == 0; }
    /// The one pinch that does this and then `next`.
    [[nodiscard]] Pinch Then(const Pinch& next) const;

    friend bool operator==(const Pinch&, const Pinch&) = default;
};

}  // namespace rostrum
