#include "platform/LowResolution.h"

#include <rostrum/camera/Views.h>

namespace rostrum {

LowResolution::LowResolution(const Viewport& size)
    : m_canvas(size), m_pixels(size.Width, size.Height), m_picture(m_pixels, {.Mips = false}) {}

Viewport LowResolution::GetPlaceOn(const Canvas& screen) const {
    const Viewport pixels{screen.GetPixelWidth(), screen.GetPixelHeight(), {}, 1 / screen.GetPixelRatio().X};
    return IntegerScale(pixels, m_pixels.GetWidth(), m_pixels.GetHeight());
}

void LowResolution::DrawOn(Canvas& screen, Renderer& renderer) {
    renderer.Render(m_canvas, m_pixels);
    screen.Clear(colors::Black);  // first, so that it lets go of the previous picture
    m_picture.Update(m_pixels);

    const Vector2D ratio = screen.GetPixelRatio();
    screen.SetScreenSpace();
    screen.Transform(Matrix3x3::Scale({1, ratio.X / ratio.Y}));  // rounding may leave the two a little apart
    screen.DrawImage(m_picture, GetPlaceOn(screen).GetBounds(), {.Sampling = Filter::Nearest});
}

}  // namespace rostrum
