// What a canvas can draw. Drag, right-drag and turn the wheel: all of it stays sharp at any angle and zoom.
#include "support/Gallery.h"
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Gallery", argc, argv);
    Camera2D camera;
    camera.Fit(Rect::FromCentre({0, 0}, {960, 600}), window.GetViewport());
    CameraController controller;
    const Font font;
    const Gallery gallery;
    while (auto frame = window.NextFrame()) {
        controller.Update(camera, frame->GetInput(), frame->GetViewport(), frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        gallery.Draw(canvas);
        for (int i = 0; i < std::ssize(Gallery<>::Exhibits); ++i)
            font.Draw(canvas, Gallery<>::Exhibits[i].Title, Gallery<>::GetPlace(i) - Vector2D{0, 74}, colors::Grey,
                      {.Size = 14, .Align = TextAlign::Centre});
        if (!controller.IsMoving()) window.WaitForInput();
    }
}
