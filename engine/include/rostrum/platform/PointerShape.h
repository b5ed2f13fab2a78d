#pragma once

#include <cstdint>

namespace rostrum {

/// The mouse's cursor, as the system draws it.
enum class PointerShape : std::uint8_t {
    Arrow,
    Text,  ///< The I-beam.
    Hand,
    Crosshair,
    Move,
    ResizeHorizontal,
    ResizeVertical,
    ResizeRising,   ///< For the bottom left and top right corners.
    ResizeFalling,  ///< For the top left and bottom right corners.
    Wait,
    Forbidden,
    Hidden,
};

}  // namespace rostrum
