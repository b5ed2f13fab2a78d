#pragma once

#include <rostrum/camera/Camera2D.h>

#include <cstdint>

namespace rostrum {

/// How a move spreads over its time.
enum class Easing : std::uint8_t {
    Linear,  ///< At one speed.
    In,      ///< Starts gently.
    Out,     ///< Stops gently.
    InOut,   ///< Both.
};

/// How much of a move is done when the share `t` of its time has passed. Exactly 0 up to t = 0, and 1 from t = 1.
[[nodiscard]] constexpr double Ease(Easing easing, double t) {
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    switch (easing) {
        case Easing::In: return t * t;
        case Easing::Out: return t * (2 - t);
        case Easing::InOut: return t * t * (3 - 2 * t);
        case Easing::Linear: break;
    }
    return t;
}

/// `from` at t = 0 and `to` at t = 1, both exactly. Between them the position moves in a line, the angle turns the
/// short way, and the zoom changes by ratio: halfway from 1 to 100 is 10.
[[nodiscard]] Camera2D Blend(const Camera2D& from, const Camera2D& to, double t);

/// The same for limits. A side that is infinite in either is that of `to` all the way.
[[nodiscard]] Rect Blend(const Rect& from, const Rect& to, double t);

/// Lets `value` chase a goal that moves steadily from `goalBefore` to `goalNow` during the step. Two half steps give
/// the same result as one whole step. `rate` is per second: a gap shrinks to 1/e in 1 / rate seconds, and an infinite
/// rate closes it at once. No time or no rate changes nothing.
[[nodiscard]] double Damp(double value, double goalBefore, double goalNow, double rate, double deltaSeconds);

}  // namespace rostrum
