// What several lessons draw.
#pragma once

#include <rostrum/math/Vector3D.h>

#include "kit/View.h"

namespace rostrum::lessons {

/// Squared paper, as `warp` leaves it.
void DrawWarpedPaper(const View& view, const std::function<Vector2D(Vector2D)>& warp);

/// Two axes, and the steps along them that `steps` counts.
void DrawRecipe(const View& view, Vector2D steps, Vector2D xAxis, Vector2D yAxis);

/// Where the village's flag stands.
inline constexpr Vector2D FlagFoot{110, 70};

/// A village round the origin, with the world's two axes, as `matrix` shows it.
void DrawVillage(const View& view, const Matrix3x3& matrix = {});

/// The edge of a camera's picture of `size` pixels, with a mark on its top.
void DrawCameraFrame(const View& view, const Matrix3x3& worldFromView, Vector2D size);

/// From red, green and blue between 0 and 1. What lies outside that is cut off.
[[nodiscard]] Color ToColor(Vector3D rgb);

}  // namespace rostrum::lessons
