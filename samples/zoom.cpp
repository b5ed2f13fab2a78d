// Zooming at the cursor. Turn the wheel: the world point under the pointer stays under it. Drag to pan.
#include <rostrum/rostrum.h>
using namespace rostrum;

// Seven discs in a disc, without end. It stops at what is out of view or too small to see, so any zoom costs the same.
void DrawDiscs(Canvas& canvas, const Rect& view, Vector2D centre, double radius, int depth) {
    const double pixels = radius * canvas.GetCamera().GetZoomRatio();
    if (pixels < 2 || !view.Grown(radius).Contains(centre)) return;
    const Color color = depth % 2 == 0 ? Color{24, 52, 88} : Color::FromHsv(240 - 65 * depth, 0.55, 0.95);
    canvas.FillCircle(centre, radius, color.Faded((pixels - 2) / 3));  // fades in, rather than pops

    DrawDiscs(canvas, view, centre, 0.31 * radius, depth + 1);
    for (int i = 0; i < 6; ++i) {
        const Vector2D offset = 0.65 * radius * Vector2D::FromAngle(60 * i + 20 * depth);
        DrawDiscs(canvas, view, centre + offset, 0.31 * radius, depth + 1);
    }
}

int main(int argc, char** argv) {
    Window window("Zoom", argc, argv);
    Camera2D camera;
    camera.SetZoomLimits(0.1, 1e9);
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        // A notch multiplies the zoom, so a notch out undoes a notch in, and a trackpad's fractions add up.
        camera.ZoomAt(input.GetPointer(), std::pow(1.2, input.GetWheel()), frame->GetViewport());
        camera.Drag(input.GetDrag() + input.GetPinch().GetMotion(), frame->GetViewport());
        camera.ZoomAt(input.GetPinch().To, input.GetPinch().Scale, frame->GetViewport());

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        DrawDiscs(canvas, canvas.GetVisibleBounds(), {0, 0}, 280, 0);
        window.WaitForInput();
    }
}
