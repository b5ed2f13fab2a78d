// A window that pans, rotates and zooms over a few shapes.
#include <rostrum/rostrum.h>
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Hello", argc, argv);
    Camera2D camera;
    CameraController controller;  // drag pans, right-drag rotates, the wheel zooms
    while (auto frame = window.NextFrame()) {
        controller.Update(camera, frame->GetInput(), frame->GetViewport(), frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        canvas.FillCircle({-220, 0}, 90, colors::Yellow);
        canvas.FillPolygon({{-100, -90}, {100, -90}, {0, 90}}, colors::Red);
        canvas.FillRect({{130, -90}, {310, 90}}, colors::Blue);
        canvas.DrawLine({-310, -120}, {310, -120}, 8, colors::White);
    }
}
