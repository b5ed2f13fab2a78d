// Turning by hand. Q and E turn the camera, and so does a drag round the middle. WASD moves along the camera's own
// axes, the red and the green one, so "up" is always up the screen.
#include <rostrum/rostrum.h>
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Rotate", argc, argv);
    Camera2D camera;
    camera.SetRotation(20);
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        camera.AddRotation(90 * frame->DeltaSeconds * input.GetAxis(Key::E, Key::Q));

        // For the picture to follow the hand, the camera turns against it.
        const Vector2D hand = frame->GetViewport().ScreenToView(input.GetPointer());
        const Vector2D handBefore = frame->GetViewport().ScreenToView(input.GetPointer() - input.GetDrag());
        camera.AddRotation(MM::ShortestTurn(hand.Angle(), handBefore.Angle()));

        const Vector2D right = camera.GetLocalBasisRight(), up = camera.GetLocalBasisUp();
        const Vector2D step = 400 * frame->DeltaSeconds * input.GetDirection();
        camera.AddPosition(step.X * right + step.Y * up);

        // A compass rose that lies still in the world, with north in orange.
        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        for (int degrees = 0; degrees < 360; degrees += 5) {
            const Vector2D out = Vector2D::FromAngle(degrees);
            canvas.DrawLine((degrees % 45 == 0 ? 245 : 260) * out, 275 * out, 2, colors::Grey);
        }
        for (const int degrees : {45, 135, 225, 315, 0, 180, 270, 90}) {
            const Vector2D tip = (degrees % 90 == 0 ? 235 : 160) * Vector2D::FromAngle(degrees);
            const Color light = degrees == 90 ? colors::Orange : Color{214, 222, 230};
            canvas.FillTriangle({0, 0}, tip, 0.2 * tip.Rotated(45), light);
            canvas.FillTriangle({0, 0}, tip, 0.2 * tip.Rotated(-45), Mix(light, colors::Slate, 0.55));
        }

        const Vector2D centre = camera.GetPosition();
        canvas.DrawLine(centre, centre + 120 * right, 5, colors::Red);
        canvas.DrawLine(centre, centre + 120 * up, 5, colors::Green);
        canvas.FillCircle(centre, 7, colors::White);
        window.WaitForInput();
    }
}
