// The vertex stage: from a mesh's own coordinates to lit points of the frame.
#pragma once

#include <span>

#include "primitives/Vertices.h"

namespace rostrum {

/// Where a vertex lands.
struct VertexPosition {
    /// The X of a vertex beyond the near plane, the far plane or the guard band. It has no position.
    static constexpr std::int32_t Outside = -(1 << 30);

    std::int32_t X, Y;  ///< In VertexSteps to a pixel.
    float Depth;        ///< Reversed: the greater is the nearer.
    float InverseW;
};

/// What a vertex shows.
struct VertexAttributes {
    float U, V;  ///< In texels.
    Pixel Tint;
    std::uint32_t Material;
};

/// Writes VertexPack::Size positions and attributes for each pack.
void ProjectVertices(std::span<const VertexPack> packs, const VertexSettings& settings, VertexPosition* positions,
                     VertexAttributes* attributes);

}  // namespace rostrum
