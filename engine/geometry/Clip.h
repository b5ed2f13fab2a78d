// Clipping cuts lines and polygons down to a box, one side of the box at a time.
//
//     the triangle (0, 0) (8, 0) (0, 8), cut at X = 4:   (8, 0) is outside, so it gives way to the two places where its
//                                                        edges cross the side, and (0, 0) (4, 0) (4, 4) (0, 8) is left
//
// An edge is cut at the same points whichever way it runs, so shapes that share it still do afterwards.
#pragma once

#include <rostrum/math/Rect.h>

#include <vector>

namespace rostrum::paths {

/// Moves the ends of the line in to the box. False if it misses the box.
[[nodiscard]] bool ClipLine(Vector2D& from, Vector2D& to, const Rect& box);

/// Cuts a polygon down to the box. Inside the box, it winds round every point as often as before.
/// `scratch` is working memory.
void ClipPolygon(std::vector<Vector2D>& polygon, const Rect& box, std::vector<Vector2D>& scratch);

}  // namespace rostrum::paths
