#pragma once

#include <rostrum/image/Color.h>
#include <rostrum/math/Rect.h>

#include <cstdint>
#include <random>

namespace rostrum::test {

/// Seeded numbers that are the same with every standard library, which its distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double Between(double min, double max) {
        return min + (max - min) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    /// From 0 to count - 1.
    int Below(int count) { return static_cast<int>(m_engine() % static_cast<std::uint64_t>(count)); }
    Vector2D Inside(const Rect& rect) { return {Between(rect.Min.X, rect.Max.X), Between(rect.Min.Y, rect.Max.Y)}; }
    Color AnyColor(std::uint8_t alpha = 255) {
        return Color::FromHex(static_cast<std::uint32_t>(m_engine())).WithAlpha(alpha);
    }

private:
    std::mt19937_64 m_engine;
};

}  // namespace rostrum::test
