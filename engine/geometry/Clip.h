// Cuts lines and polygons down to a box. An edge is cut at the same points whichever way it runs.
#pragma once

#include <rostrum/math/Rect.h>

#include <vector>

namespace rostrum::paths {

/// Moves the ends of the line in to the box. False if it misses the box.
[[nodiscard]] bool ClipLine(Vector2D& from, Vector2D& to, const Rect& box);

/// Inside the box, the polygon winds round every point as often as before. `scratch` is working memory.
void ClipPolygon(std::vector<Vector2D>& polygon, const Rect& box, std::vector<Vector2D>& scratch);

}  // namespace rostrum::paths
