// Simplifying drops the points of a large path that make no difference at the present zoom, so that a coastline costs
// what can be seen of it. With a tolerance of 0.5:
//
//     before    (0, 0)  (1, 0.1)  (2, -0.1)  (3, 0)  (4, 3)  (5, 6)
//     after     (0, 0)                       (3, 0)          (5, 6)
//
// The path is first cut into chunks, each with its box, so that those out of view can be skipped. A path that is drawn
// only once does not even have those simplified.
#pragma once

#include "geometry/Parts.h"

namespace rostrum::paths {

struct Visibility;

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
    Cuts Ends;
};

/// What is to be simplified, and how far.
struct Simplification {
    GeometryView Source;
    Rect Hull;
    std::span<const std::uint32_t> Pins;  ///< The sorted indices of points that must be kept.
    Detail Level;
};

/// A path without the points that make no difference at some zoom, cut into chunks to skip when out of view.
struct SimplifiedPath {
    Geometry Shape;
    std::vector<Chunk> Chunks;
    std::vector<ContourChunks> ChunksByContour;  ///< One for each contour. A piece of a contour counts as one here.
    std::vector<std::uint32_t> PartEnds;         ///< How many contours there are up to the end of each part.

    /// Simplifies one part of a path, or AllParts, in place of what it held. What is kept between two pins depends on
    /// nothing but the points between them, not even on their direction. If `visibility` is not null, what it hides is
    /// only fit to be skipped.
    void Build(const Simplification& job, std::uint32_t part, const Visibility* visibility);

    [[nodiscard]] std::span<const Chunk> GetChunks(std::size_t contour) const {
        const ContourChunks& group = ChunksByContour[contour];
        return std::span(Chunks).subspan(group.FirstChunk, group.EndChunk - group.FirstChunk);
    }
};

}  // namespace rostrum::paths
