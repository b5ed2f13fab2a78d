// The occlusion pass decides which blocks of a tile each command has to paint.
//
// It walks the commands from front to back, keeping one bit for each 4 x 4 block: is it still visible? A command paints
// only visible blocks, and clears the bit of each block that it covers with opaque pixels.
//
//     visible   1111      a wall covers the left half:   paints 1100, leaves 0011
//               0011      the sky covers everything:     paints 0011, leaves 0000
//               0000      nothing is visible, so the commands behind are never read
//
// Only hidden work is skipped, so the picture is the same as with the pass turned off.
#pragma once

#include "render/tile/StepPlanner.h"

namespace rostrum {

/// Plans `entries` from the front, and commits their steps to the planner's list. `occlusion.Visible` starts as the
/// blocks that are wanted, and ends as those that the steps leave visible.
///
/// The first `shallowCount` are not worth hiding behind one another. It stops when nothing more can be hidden, or the
/// list is full. It returns the entries behind that point, which the caller has still to plan and paint.
[[nodiscard]] std::span<const BinEntry> RunOcclusionPass(const TileJob& job, std::span<const BinEntry> entries,
                                                         std::size_t shallowCount, StepPlanner& planner,
                                                         Occlusion& occlusion);

}  // namespace rostrum
