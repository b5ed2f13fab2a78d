// The whole board in a corner, with the camera's view marked on it.
#pragma once

#include "Note.h"

namespace board {

/// The box round all the notes, or round the origin if there are none.
[[nodiscard]] Rect GetBoardBounds(const Scene& scene);

class Minimap {
public:
    [[nodiscard]] static Viewport GetViewport(const Viewport& screen);

    /// Photographs the notes. Call it when they have changed: in other frames the map is one image.
    void Redraw(const Scene& scene, const Canvas& screen);
    [[nodiscard]] Vector2D ScreenToWorld(Vector2D pixel, const Viewport& screen) const {
        return m_camera.ScreenToWorld(pixel, GetViewport(screen));
    }

    /// Draws in screen space.
    void Draw(Canvas& canvas, const Camera2D& camera) const;

private:
    Renderer m_renderer{{.Threads = 1}};
    Camera2D m_camera;
    Texture m_picture;
};

}  // namespace board
