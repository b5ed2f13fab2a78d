#pragma once

#include <rostrum/math/Vector2D.h>

#include <cstdint>

namespace rostrum::lessons {

/// Rolls round numbers, which a learner can follow with a pencil. Every run rolls the same ones.
class Dice {
public:
    /// From `min` to `max`, both included.
    int Whole(int min, int max) {
        m_state = m_state * 6364136223846793005U + 1442695040888963407U;  // Knuth's generator; its high bits are best
        return min + static_cast<int>(m_state >> 33) % (max - min + 1);
    }

    Vector2D Point(int reach) { return {Whole(-reach, reach), Whole(-reach, reach)}; }
    /// A point with neither coordinate 0.
    Vector2D Direction(int reach) { return {NotZero(reach), NotZero(reach)}; }
    double Degrees() { return 15 * Whole(-12, 12); }
    /// A scale or a zoom.
    double Factor() { return Whole(1, 16) / 4.0; }
    /// From 0 to 1.
    double Share() { return Whole(0, 4) / 4.0; }

private:
    int NotZero(int reach) {
        const int number = Whole(1 - reach, reach);
        return number > 0 ? number : number - 1;
    }

    std::uint64_t m_state = 1;
};

}  // namespace rostrum::lessons
