// Simplifying drops the points of a large path that make no difference at the present zoom, so that a coastline costs
// what can be seen of it. With a tolerance of 0.5:
//
//     before    (0, 0)  (1, 0.1)  (2, -0.1)  (3, 0)  (4, 3)  (5, 6)
//     after     (0, 0)                       (3, 0)          (5, 6)
//
// What is left is cut into chunks of a few dozen points, each with its box, so that those out of view can be skipped.
#pragma once

#include "geometry/Geometry.h"

namespace rostrum::paths {

/// A level of detail. Zooms within one octave share it.
struct Detail {
    /// The octave of a tolerance of 0, which keeps every point.
    static constexpr int Exact = std::numeric_limits<int>::min();

    int Octave = 0;  ///< The tolerance is 2 to this power, in the path's units.
    /// A stroke needs true directions for its caps and corners, so it keeps its curves and its first and last lines.
    bool Stroked = false;

    friend bool operator==(Detail, Detail) = default;
};

/// A section of a contour and the box round it.
struct Chunk : Section {
    Rect Box;
};

/// The chunks of one contour, and the box round them all.
struct ContourChunks {
    std::uint32_t FirstChunk = 0;
    std::uint32_t EndChunk = 0;
    Rect Box;
};

/// A path without the points that make no difference at some zoom, cut into chunks to skip when out of view.
struct SimplifiedPath {
    Geometry Shape;
    std::vector<Chunk> Chunks;
    std::vector<ContourChunks> ChunksByContour;  ///< One for each contour.

    /// Simplifies `source`, in place of what it held. It keeps the pinned points, whose sorted indices are in `pins`.
    /// What is kept between two pins depends on nothing but the points between them, not even on their direction.
    void Build(const GeometryView& source, std::span<const std::uint32_t> pins, Detail detail);
};

}  // namespace rostrum::paths
