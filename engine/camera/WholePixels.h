#pragma once

#include <cmath>

namespace rostrum {

/// The nearest whole pixel. Round speeds and a parallax of one half land exactly between two pixels again and again,
/// where rounding errors would toss a coin. So the line between the two is drawn a little off the middle.
[[nodiscard]] inline double RoundToPixel(double pixels) { return std::floor(pixels + 0.500037); }

}  // namespace rostrum
