// Click, and the camera glides there. Right-click flies there instead, and Space turns and zooms back to the start.
#include <rostrum/rostrum.h>
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Travel", argc, argv);
    Camera2D camera;
    CameraTravel travel;
    Vector2D goal;
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        const Viewport viewport = frame->GetViewport();
        if (input.WasClicked(MouseButton::Left)) {
            goal = input.GetWorldPointer(camera, viewport);
            travel.GlideTo(goal, 500);
        }
        if (input.WasClicked(MouseButton::Right)) {
            goal = input.GetWorldPointer(camera, viewport);
            Camera2D closeUp;
            closeUp.SetPosition(goal);
            closeUp.SetRotation(camera.GetRotation() + 30);
            closeUp.SetZoom(2.5);
            travel.FlyTo(closeUp, viewport, 1.5);
        }
        if (input.WasPressed(Key::Space)) {
            goal = {};
            travel.MoveTo(Camera2D(), 1);
        }
        travel.Update(camera, frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        for (int i = 1; i <= 1500; ++i) {
            const Vector2D place = 60 * std::sqrt(i) * Vector2D::FromAngle(137.508 * i);
            canvas.FillCircle(place, 14 + i % 4 * 7, Color::FromHsv(place.Angle(), 0.5, 0.45 + i % 3 * 0.2));
        }
        canvas.DrawLine(camera.GetPosition(), goal, 2, colors::White);
        canvas.StrokeCircle(goal, 12, {.Width = 3}, colors::White);
        canvas.FillCircle(camera.GetPosition(), 5, colors::White);
    }
}
