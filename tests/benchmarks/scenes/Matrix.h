// The matrix: each test in each style at each size. It follows the plan of Blend2D's bl_bench, with shapes of our own.
#pragma once

#include "Catalogue.h"

namespace rostrum::bench {

inline constexpr std::array MatrixStyles{"solid", "linear", "radial", "nearest", "bilinear"};

/// Its cells, named TEST.STYLE.SIZE.
std::vector<Recipe> ListMatrix();

}  // namespace rostrum::bench
