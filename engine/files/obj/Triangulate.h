#pragma once

#include <rostrum/math/Vector3D.h>

#include <cstdint>
#include <span>
#include <vector>

namespace rostrum {

/// Points out of the side from which the corners run clockwise, and is as long as the polygon is large.
[[nodiscard]] Vector3D GetPolygonNormal(std::span<const Vector3D> corners);

/// Replaces `triangles` by corner numbers, three to a triangle and wound as the polygon is. The polygon may be concave
/// and need not be quite flat. A concave one takes time that grows with the square of its corners.
void Triangulate(std::span<const Vector3D> corners, std::vector<std::uint32_t>& triangles);

}  // namespace rostrum
