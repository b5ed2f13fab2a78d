// Panning by hand. Drag, or use WASD or the arrows: the camera goes one way, so the world seems to go the other.
#include <rostrum/rostrum.h>
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Pan", argc, argv);
    Camera2D camera;
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        camera.Drag(input.GetDrag(), frame->GetViewport());
        camera.AddPosition(500 * frame->DeltaSeconds * input.GetDirection());

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);

        // The world has no end, so draw just the part of it that is in view.
        const double spacing = 80;
        const Rect view = canvas.GetVisibleBounds();
        const Vector2D first{std::floor(view.Min.X / spacing), std::floor(view.Min.Y / spacing)};
        for (int row = 0; row < view.GetSize().Y / spacing + 2; ++row) {
            for (int column = 0; column < view.GetSize().X / spacing + 2; ++column) {
                const Vector2D point = spacing * (first + Vector2D{column, row});
                const double radius = 20 + 12 * std::cos(point.Length() / 70);
                canvas.FillCircle(point, radius,
                                  Color::FromHsv(point.Angle(), std::min(point.Length() / 400, 0.65), 1));
            }
        }

        // A ring marks the camera's position, which is always the middle of the window.
        canvas.StrokeCircle(camera.GetPosition(), 40, {.Width = 3}, colors::White);
        window.WaitForInput();
    }
}
