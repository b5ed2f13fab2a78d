#pragma once

#include <cstdint>

namespace rostrum {

/// How a colour is combined with what is already there.
enum class BlendMode : std::uint8_t {
    Over,      ///< Covers it as far as it is opaque.
    Copy,      ///< Replaces it, alpha included.
    Add,       ///< Adds light.
    Multiply,  ///< Darkens, as a filter does.
    Screen,    ///< Lightens, as a second projector does.
};

}  // namespace rostrum
