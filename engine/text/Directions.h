// Which way the parts of a line run, by Unicode's bidirectional algorithm.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rostrum {

/// Whether the first letter, or direction mark, belongs to a script that is written from the right.
[[nodiscard]] bool IsRightToLeft(std::u32string_view paragraph);

struct LineOrder {
    /// For each character, how many changes of direction it is nested in. An odd level runs from the right.
    std::vector<std::int8_t> Levels;
    /// The characters' indices, as they stand from left to right.
    std::vector<int> FromLeft;
};

/// `rightToLeft` is the direction of the paragraph that the line is part of.
[[nodiscard]] LineOrder OrderLine(std::u32string_view line, bool rightToLeft);

}  // namespace rostrum
