// How Scene::ShowColliders draws.
#pragma once

#include <rostrum/geometry/Stroke.h>
#include <rostrum/image/Color.h>

namespace rostrum {

inline constexpr Color ColliderColor{0, 255, 0};

[[nodiscard]] inline Stroke GetColliderStroke() { return {.Width = 1, .Unit = StrokeUnit::Screen}; }

}  // namespace rostrum
