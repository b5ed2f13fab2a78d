// Carries polygons through the camera, and cuts them into the runs that CoverPolygon reads.
#pragma once

#include <rostrum/math/Matrix3x3.h>

#include "raster/coverage/Polygon.h"

namespace rostrum {

/// Moves `points` to pixels, where they must fit a FixedPoint, and writes them to `closed` with the first of each
/// polygon again after its last. Polygon i ends at ends[i]. MaxRunEdges more points may be written.
void ClosePolygons(std::span<const Vector2D> points, std::span<const std::uint32_t> ends,
                   const Matrix3x3& pixelFromPoint, FixedPoint* closed);

/// How many edges a summary stands for.
inline constexpr int MinSummaryEdges = 8 * MaxRunEdges;
inline constexpr int MaxSummaryEdges = 32 * MaxRunEdges;

[[nodiscard]] constexpr std::size_t GetMostRuns(std::size_t edges, std::size_t polygons) {
    return edges / MaxRunEdges + edges / MinSummaryEdges + polygons;
}

/// Writes the runs of such polygons, which start at points[first], and returns how many there are.
std::size_t CutIntoRuns(const FixedPoint* points, std::uint32_t first, std::span<const std::uint32_t> ends,
                        EdgeRun* runs);

}  // namespace rostrum
