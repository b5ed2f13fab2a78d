#pragma once

#include <rostrum/math/Vector2D.h>
#include <rostrum/render/Effects.h>

#include <cstdint>
#include <optional>

namespace rostrum {

/// Every object is on one layer, from 0 to 63. Higher layers are drawn over lower ones.
inline constexpr int LayerCount = 64;

/// A set of layers, one bit each: `LayerBit(1) | LayerBit(3)`, or `~LayerBit(2)`.
using LayerMask = std::uint64_t;
inline constexpr LayerMask AllLayers = ~LayerMask{0};

/// No layer at all, for a number that is not one.
[[nodiscard]] constexpr LayerMask LayerBit(int layer) {
    return layer >= 0 && layer < LayerCount ? LayerMask{1} << layer : 0;
}

struct LayerOptions {
    /// Draws an object whose origin is lower on the screen over one that is higher. Otherwise, and at equal heights,
    /// an object goes over those that were created before it.
    bool SortByY = false;
    /// How fast it scrolls, as for Parallax. It changes drawing and picking, but not colliders.
    Vector2D Scroll = {1, 1};
    /// Draws the layer as one group. Lengths and the mask are in world units, so they zoom and turn with the camera.
    /// Picking takes no notice of them.
    std::optional<GroupOptions> Effects = {};
};

}  // namespace rostrum
