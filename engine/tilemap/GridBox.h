#pragma once

#include <algorithm>
#include <cstdint>

namespace rostrum {

/// Rounds down, also below zero. `divisor` is positive.
[[nodiscard]] constexpr std::int64_t DivideDown(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
[[nodiscard]] constexpr std::int64_t DivideUp(std::int64_t value, std::int64_t divisor) {
    return -DivideDown(-value, divisor);
}

/// Whole squares of a grid, be they pixels, texels, slots or blocks. +Y is down. Right and Bottom lie just outside.
struct GridBox {
    std::int64_t Left = 0;
    std::int64_t Top = 0;
    std::int64_t Right = 0;
    std::int64_t Bottom = 0;

    [[nodiscard]] static constexpr GridBox At(std::int64_t x, std::int64_t y) { return {x, y, x + 1, y + 1}; }

    [[nodiscard]] constexpr std::int64_t GetWidth() const { return Right - Left; }
    [[nodiscard]] constexpr std::int64_t GetHeight() const { return Bottom - Top; }
    [[nodiscard]] constexpr bool IsEmpty() const { return Left >= Right || Top >= Bottom; }

    [[nodiscard]] constexpr GridBox Moved(std::int64_t x, std::int64_t y) const {
        return {Left + x, Top + y, Right + x, Bottom + y};
    }
    [[nodiscard]] constexpr GridBox Grown(std::int64_t margin) const {
        return {Left - margin, Top - margin, Right + margin, Bottom + margin};
    }
    [[nodiscard]] constexpr GridBox Intersection(const GridBox& other) const {
        return {std::max(Left, other.Left), std::max(Top, other.Top), std::min(Right, other.Right),
                std::min(Bottom, other.Bottom)};
    }
    [[nodiscard]] constexpr GridBox Including(const GridBox& other) const {
        if (IsEmpty() || other.IsEmpty()) return IsEmpty() ? other : *this;
        return {std::min(Left, other.Left), std::min(Top, other.Top), std::max(Right, other.Right),
                std::max(Bottom, other.Bottom)};
    }

    /// The same area on a grid with `factor` x `factor` squares for each of these.
    [[nodiscard]] constexpr GridBox Finer(std::int64_t factor) const {
        return {Left * factor, Top * factor, Right * factor, Bottom * factor};
    }
    /// The squares that it touches on a grid with one for each `factor` x `factor` of these.
    [[nodiscard]] constexpr GridBox Coarser(std::int64_t factor) const {
        if (IsEmpty()) return {};
        return {DivideDown(Left, factor), DivideDown(Top, factor), DivideUp(Right, factor), DivideUp(Bottom, factor)};
    }

    friend constexpr bool operator==(const GridBox&, const GridBox&) = default;
};

}  // namespace rostrum
