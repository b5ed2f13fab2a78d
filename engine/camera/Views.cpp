#include <rostrum/camera/Views.h>

#include <algorithm>
#include <cmath>

#include "camera/WholePixels.h"

namespace rostrum {
namespace {

/// A part of `screen`, with `topLeft` and `scale` in the screen's own pixels, so that layouts nest.
Viewport PartOf(const Viewport& screen, Vector2D topLeft, int width, int height, double scale = 1) {
    return {std::max(width, 0), std::max(height, 0), screen.Origin + screen.Scale * topLeft, screen.Scale * scale};
}

double GetFittingScale(const Viewport& screen, int width, int height) {
    if (std::min({screen.Width, screen.Height, width, height}) <= 0) return 1;
    return std::min(screen.GetSize().X / width, screen.GetSize().Y / height);
}

Vector2D GetCentredCorner(const Viewport& screen, int width, int height, double scale) {
    return (screen.GetSize() - scale * Vector2D{width, height}) / 2;
}

}  // namespace

Viewport SplitScreen(const Viewport& screen, int columns, int rows, int cell, int gap) {
    if (columns < 1 || cell < 0 || cell / columns >= rows) return PartOf(screen, {}, 0, 0);
    // Give every cell a gap after it, and the screen one more gap to hold the last.
    const auto startOf = [&](std::int64_t index, int count, std::int64_t length) {
        return static_cast<int>(index * (length + gap) / count);
    };
    const int column = cell % columns, row = cell / columns;
    const int left = startOf(column, columns, screen.Width), top = startOf(row, rows, screen.Height);
    return PartOf(screen, {left, top}, startOf(column + 1, columns, screen.Width) - gap - left,
                  startOf(row + 1, rows, screen.Height) - gap - top);
}

Viewport Inset(const Viewport& screen, Corner corner, int width, int height, int margin) {
    const bool left = corner == Corner::TopLeft || corner == Corner::BottomLeft;
    const bool top = corner == Corner::TopLeft || corner == Corner::TopRight;
    const Vector2D room = screen.GetSize() - Vector2D{width, height};
    return PartOf(screen, {left ? margin : room.X - margin, top ? margin : room.Y - margin}, width, height);
}

Viewport Letterbox(const Viewport& screen, int width, int height) {
    const double scale = GetFittingScale(screen, width, height);
    // The bars give up part of a pixel, if they have it, to put the view's centre on a corner of the screen's pixels.
    const Vector2D centre = (screen.GetSize() - scale * Vector2D{width % 2, height % 2}) / 2;
    const Vector2D excess{centre.X - std::floor(centre.X), centre.Y - std::floor(centre.Y)};
    const Vector2D corner = GetCentredCorner(screen, width, height, scale) - excess;
    return PartOf(screen, {std::max(corner.X, 0.0), std::max(corner.Y, 0.0)}, width, height, scale);
}

Viewport IntegerScale(const Viewport& screen, int width, int height) {
    const double scale = std::floor(GetFittingScale(screen, width, height));
    if (scale < 1) return Letterbox(screen, width, height);
    return PartOf(screen, SnapToUnits(GetCentredCorner(screen, width, height, scale)), width, height, scale);
}

Camera2D Parallax(Camera2D camera, Vector2D factor, Vector2D origin) {
    const Vector2D away = camera.GetPosition() - origin;
    camera.AddPosition({away.X * (factor.X - 1), away.Y * (factor.Y - 1)});
    return camera;
}

// std::round sends halves away from zero, which would make one step across the origin longer than the rest.
Vector2D SnapToUnits(Vector2D point) { return {std::floor(point.X + 0.5), std::floor(point.Y + 0.5)}; }

Vector2D GetWayToWholePixel(const Matrix3x3& pixelFromLocal) {
    const Vector2D origin = pixelFromLocal.GetOrigin();
    const Vector2D way = Vector2D{RoundToPixel(origin.X), RoundToPixel(origin.Y)} - origin;
    return pixelFromLocal.Inverse().value_or(Matrix3x3::Scale(0)).TransformDirection(way);
}

Camera2D SnapToPixels(Camera2D camera, const Viewport& viewport) {
    const Vector2D origin = camera.WorldToScreen({}, viewport);
    camera.Drag(Vector2D{RoundToPixel(origin.X), RoundToPixel(origin.Y)} - origin, viewport);
    return camera;
}

}  // namespace rostrum
