// Boxes of whole things, such as pixels, blocks, tiles or a map's cells, and division that suits grids.
#pragma once

#include <rostrum/math/Rect.h>

#include <algorithm>
#include <concepts>
#include <limits>
#include <type_traits>

namespace rostrum {

/// The quotient rounded towards minus infinity, where `/` rounds towards zero. `divisor` is positive.
template <std::integral Int>
[[nodiscard]] constexpr Int DivideDown(Int value, std::type_identity_t<Int> divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The quotient rounded towards plus infinity. `divisor` is positive.
template <std::integral Int>
[[nodiscard]] constexpr Int DivideUp(Int value, std::type_identity_t<Int> divisor) {
    return value / divisor + (value % divisor > 0 ? 1 : 0);
}

/// A box on a grid with +Y down. It runs from Left and Top up to, but not including, Right and Bottom.
template <std::integral Int>
struct IntBox {
    Int Left, Top, Right, Bottom;

    /// Holds nothing, and leaves any box as it is under Including. Start from it to bound a set of boxes.
    [[nodiscard]] static constexpr IntBox Empty() {
        using Limits = std::numeric_limits<Int>;
        return {Limits::max(), Limits::max(), Limits::min(), Limits::min()};
    }

    [[nodiscard]] constexpr bool IsEmpty() const { return Left >= Right || Top >= Bottom; }
    [[nodiscard]] constexpr auto GetWidth() const { return Right - Left; }
    [[nodiscard]] constexpr auto GetHeight() const { return Bottom - Top; }

    [[nodiscard]] constexpr bool Contains(IntBox other) const {
        return other.Left >= Left && other.Top >= Top && other.Right <= Right && other.Bottom <= Bottom;
    }
    [[nodiscard]] constexpr IntBox Intersection(IntBox other) const {
        return {std::max(Left, other.Left), std::max(Top, other.Top), std::min(Right, other.Right),
                std::min(Bottom, other.Bottom)};
    }
    [[nodiscard]] constexpr IntBox Including(IntBox other) const {
        return {std::min(Left, other.Left), std::min(Top, other.Top), std::max(Right, other.Right),
                std::max(Bottom, other.Bottom)};
    }
    [[nodiscard]] constexpr IntBox Grown(Int margin) const {
        return {Left - margin, Top - margin, Right + margin, Bottom + margin};
    }
    [[nodiscard]] constexpr IntBox Moved(Int x, Int y) const { return {Left + x, Top + y, Right + x, Bottom + y}; }

    /// The same box in another type, which must be able to hold it.
    template <std::integral Other>
    [[nodiscard]] constexpr IntBox<Other> As() const {
        return {static_cast<Other>(Left), static_cast<Other>(Top), static_cast<Other>(Right),
                static_cast<Other>(Bottom)};
    }
    [[nodiscard]] constexpr Rect ToRect() const { return {{Left, Top}, {Right, Bottom}}; }

    friend constexpr bool operator==(IntBox, IntBox) = default;
};

}  // namespace rostrum
