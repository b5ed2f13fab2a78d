#pragma once

#include <cstdint>

namespace rostrum {

/// How a colour is combined with what is already there. Those from Multiply to Exclusion are the separable modes of
/// W3C's Compositing and Blending.
enum class BlendMode : std::uint8_t {
    Over,        ///< Covers it as far as it is opaque.
    Copy,        ///< Replaces it, alpha included.
    Add,         ///< Adds light.
    Multiply,    ///< Darkens, as a filter does.
    Screen,      ///< Lightens, as a second projector does.
    Overlay,     ///< Multiplies where it is dark, and screens where it is light.
    Darken,      ///< Keeps the darker of the two, channel by channel.
    Lighten,     ///< Keeps the lighter.
    ColorDodge,  ///< Brightens it: divides it by one minus the colour.
    ColorBurn,   ///< Darkens it likewise.
    HardLight,   ///< Multiplies where the colour is dark, and screens where that is light.
    SoftLight,   ///< The same, more gently.
    Difference,  ///< Takes the darker from the lighter.
    Exclusion,   ///< The same, with less contrast.
    Erase,       ///< Removes it as far as the colour is opaque: destination-out.
    Keep,        ///< Keeps it only as far as the colour is opaque, and clears all else in the clip: destination-in.
    Within,      ///< Replaces it with the colour, as far as it was opaque, and clears all else in the clip: source-in.
};

}  // namespace rostrum
