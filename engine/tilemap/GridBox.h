#pragma once

#include <cstdint>

#include "core/IntBox.h"

namespace rostrum {

/// A box of map pixels, texels, cells, slots or chunks. A map can be far more than 2^31 pixels wide.
using GridBox = IntBox<std::int64_t>;

[[nodiscard]] constexpr GridBox MakeUnitBox(std::int64_t x, std::int64_t y) { return {x, y, x + 1, y + 1}; }

/// The box round both. Unlike Including, it passes over an empty box wherever that lies.
[[nodiscard]] constexpr GridBox Unite(const GridBox& first, const GridBox& second) {
    if (first.IsEmpty()) return second;
    return second.IsEmpty() ? first : first.Including(second);
}

/// The same area on a grid with `factor` x `factor` squares for each of the box's.
[[nodiscard]] constexpr GridBox Refine(const GridBox& box, std::int64_t factor) {
    return {box.Left * factor, box.Top * factor, box.Right * factor, box.Bottom * factor};
}

/// The squares that the box touches on a grid with one for each `factor` x `factor` of its own.
[[nodiscard]] constexpr GridBox Coarsen(const GridBox& box, std::int64_t factor) {
    if (box.IsEmpty()) return {};
    return {DivideDown(box.Left, factor), DivideDown(box.Top, factor), DivideUp(box.Right, factor),
            DivideUp(box.Bottom, factor)};
}

}  // namespace rostrum
