// Randomness that is a function of place, so the world is the same on every run and in any order of making.
#pragma once

#include <rostrum/math/Vector2D.h>

#include <cstdint>

namespace rostrum::viewer {

/// From 0 up to 1, with no likeness between neighbours.
[[nodiscard]] constexpr double Hash(int x, int y, int seed) {
    auto bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(y) * 0x85EBCA77U ^
                static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (bits ^ bits >> 15) * 0x1p-32;
}

/// From -1 to 1, with bumps about 1 apart: hashes at whole points, eased between. It repeats after `period`, which is a
/// power of two.
[[nodiscard]] inline double Noise(Vector2D point, int seed, int period = 1 << 20) {
    const int x = static_cast<int>(std::floor(point.X)), y = static_cast<int>(std::floor(point.Y));
    const auto at = [&](int dx, int dy) { return Hash((x + dx) & (period - 1), (y + dy) & (period - 1), seed); };
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const double u = ease(point.X - x), v = ease(point.Y - y);
    return 2 * MM::Lerp(MM::Lerp(at(0, 0), at(1, 0), u), MM::Lerp(at(0, 1), at(1, 1), u), v) - 1;
}

}  // namespace rostrum::viewer
