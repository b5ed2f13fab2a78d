#pragma once

#include <rostrum/render/Renderer.h>

namespace rostrum {

/// A small canvas for the program to draw on, and the means to show it magnified on the display's.
class LowResolution {
public:
    /// Throws an Error for an impossible size.
    explicit LowResolution(const Viewport& size);

    [[nodiscard]] Canvas& GetCanvas() { return m_canvas; }
    /// Where on `screen` the picture goes. Its scale is whole in the display's pixels, which may not be the screen's.
    [[nodiscard]] Viewport GetPlaceOn(const Canvas& screen) const;
    /// Renders the small canvas, and replaces all that `screen` holds with the picture.
    void DrawOn(Canvas& screen, Renderer& renderer);

private:
    Canvas m_canvas;
    Image m_pixels;
    Texture m_picture;
};

}  // namespace rostrum
