#pragma once

#include <cstdint>

namespace rostrum {

/// What a gradient or a texture shows beyond its ends.
enum class Extend : std::uint8_t {
    Clamp,    ///< The colour at the end goes on.
    Repeat,   ///< It starts again.
    Reflect,  ///< It runs backwards, and then forwards again.
};

}  // namespace rostrum
