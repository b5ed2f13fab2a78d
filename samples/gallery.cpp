// What a canvas can draw. Drag, right-drag and turn the wheel: all of it stays sharp at any angle and zoom.
#include "support/Gallery.h"
#include "support/EffectGallery.h"
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Gallery", argc, argv);
    Camera2D camera;
    camera.Fit(Rect::FromCentre({0, 0}, {1240, 775}), window.GetViewport());
    CameraController controller;
    const Font font;
    const Gallery basics;
    const EffectGallery effects;
    while (auto frame = window.NextFrame()) {
        controller.Update(camera, frame->GetInput(), frame->GetViewport(), frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        int place = 0;
        const auto show = [&](const auto& gallery, const auto& exhibit) {
            const int column = place % 7;
            const int row = place++ / 7;
            const auto saved = canvas.Save();
            canvas.Transform(Matrix3x3::Translation({174 * (column - 3), 290 - 185 * row}));
            font.Draw(canvas, exhibit.Title, {0, -74}, colors::Grey, {.Size = 15, .Align = TextAlign::Centre});
            (gallery.*exhibit.Draw)(canvas);
        };
        for (const auto& exhibit : Gallery<>::Exhibits) show(basics, exhibit);
        for (const auto& exhibit : EffectGallery::Exhibits) show(effects, exhibit);
        if (!controller.IsMoving()) window.WaitForInput();
    }
}
