// WASD moves the ball. The camera follows once it leaves the dead zone, stays inside the fence, and shakes on Space.
#include <rostrum/rostrum.h>
using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Follow and shake", argc, argv);
    Camera2D camera;
    CameraFollow follow({.Rate = 4, .DeadZone = {160, 100}, .LookAheadSeconds = 0.4});
    const CameraLimits limits{Rect::FromCentre({}, {2400, 1600})};
    CameraShake shake;
    Vector2D ball;
    while (auto frame = window.NextFrame()) {
        const Vector2D next = ball + 420 * frame->DeltaSeconds * frame->GetInput().GetDirection();
        if (limits.Bounds.Grown(-40).Contains(next)) ball = next;
        if (frame->GetInput().WasPressed(Key::Space)) shake.Add();

        follow.Update(camera, ball, frame->DeltaSeconds);
        limits.Apply(camera, frame->GetViewport());
        shake.Update(frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(shake.Shaken(camera, frame->GetViewport()));
        for (int y = -800; y < 800; y += 100)
            for (int x = -1200; x < 1200; x += 100)
                canvas.FillRoundedRect(Rect{{x, y}, {x + 100, y + 100}}.Grown(-4), 10,
                                       Color::FromHsv(190 + x / 20.0, 0.45, 0.38 + y / 6000.0));
        canvas.StrokeRect(limits.Bounds, {.Width = 40}, colors::Orange);
        canvas.StrokeRect(Rect::FromCentre(camera.GetPosition(), follow.Options.DeadZone), {.Dashes = {6, 6}},
                          colors::White);
        canvas.FillCircle(ball, 20, colors::Yellow);
    }
}
