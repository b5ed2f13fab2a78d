// Ways to lay views out on a screen, and cameras derived from another. Each returns a plain Viewport or Camera2D, so
// ScreenToWorld with the pair that drew a picture picks in it.
#pragma once

#include <rostrum/camera/Camera2D.h>

#include <cstdint>

namespace rostrum {

enum class Corner : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight };

/// One cell of a grid, counted in reading order from 0, with `gap` pixels between cells. The cells lie on whole pixels
/// and leave none over. A cell that is not in the grid has no size.
[[nodiscard]] Viewport SplitScreen(const Viewport& screen, int columns, int rows, int cell, int gap = 0);

/// A small view in a corner, such as a minimap, `margin` pixels from the edges.
[[nodiscard]] Viewport Inset(const Viewport& screen, Corner corner, int width, int height, int margin = 0);

/// A fixed resolution, as large as fits and centred to within a pixel. At a whole scale it lies on whole pixels.
[[nodiscard]] Viewport Letterbox(const Viewport& screen, int width, int height);

/// The same at a whole scale and on whole pixels, so that all its pixels are the same size. On a screen that is too
/// small it shrinks as Letterbox does.
[[nodiscard]] Viewport IntegerScale(const Viewport& screen, int width, int height);

/// The camera for a layer that scrolls `factor` times as fast as the world: under 1 is far away, and 0 stands still.
/// The layer lines up with the world when the camera is at `origin`.
[[nodiscard]] Camera2D Parallax(Camera2D camera, Vector2D factor, Vector2D origin = {});

/// The nearest whole world units, halves up. Draw pixel art there, and sprites never shiver against each other.
[[nodiscard]] Vector2D SnapToUnits(Vector2D point);

/// The shortest move, in local coordinates, that puts the local origin on a corner of a pixel.
[[nodiscard]] Vector2D GetWayToWholePixel(const Matrix3x3& pixelFromLocal);

/// `camera`, moved by at most half a pixel each way so that the world's origin falls on a corner of a screen pixel.
/// Magnified pixel art then scrolls by single screen pixels, not by whole texels. Draw with it; do not store it.
[[nodiscard]] Camera2D SnapToPixels(Camera2D camera, const Viewport& viewport);

}  // namespace rostrum
