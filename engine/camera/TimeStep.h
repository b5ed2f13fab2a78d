#pragma once

#include <cmath>

namespace rostrum {

/// A time step that is not a positive, finite number counts as none.
[[nodiscard]] inline double ToUsableStep(double seconds) { return seconds > 0 && std::isfinite(seconds) ? seconds : 0; }

}  // namespace rostrum
