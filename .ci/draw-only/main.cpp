// Takes a camera and a canvas to pixels in memory, and fails if they are the wrong ones.
#include <rostrum/draw.h>
using namespace rostrum;

int main() {
    Camera2D camera;
    camera.SetPosition({100, 0});

    Canvas canvas(Viewport{64, 64});
    canvas.Clear(colors::Black);
    canvas.SetCamera(camera);
    canvas.FillCircle({100, 0}, 10, colors::White);

    const Image image = Renderer().Render(canvas);
    const auto pixels = image.GetPixels();
    return pixels[32 * 64 + 32] == 0xFFFFFFFF && pixels[0] == 0xFF000000 ? 0 : 1;
}
