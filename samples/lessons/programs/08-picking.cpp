// The point under the pointer, found in the world, and zooming that keeps it there.
#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {

void programs::ScreenToWorld(Window& window, Yours<decltype(learner::ScreenToWorld)> yours) {
    Lesson lesson(window, answers::ScreenToWorld(), yours,
                  "Point at the screen on the right, or touch it. The wheel zooms there. The white ring is the "
                  "world point that the function picks.");
    constexpr Viewport screen{800, 600};
    constexpr double minZoom = 1.5, maxZoom = 12;
    Vector2D position{100, 50}, pixel{600, 150}, inView;
    double degrees = 30, zoom = 2;
    while (lesson.NextFrame()) {
        const auto pick = [&] { return lesson.GetFunction()(pixel, screen.GetSize(), position, degrees, zoom); };
        Panel& panel = lesson.GetPanel();
        panel.Slider("angle", degrees, -180, 180, 5);
        panel.Slider("zoom", zoom, minZoom, maxZoom, 0.25);

        const View picture = lesson.OpenPicture(screen.GetSize(), "The screen, 800 by 600");
        // A window may open under the pointer, so the page's example stays until the mouse is used.
        const Input& input = lesson.GetInput();
        const bool isHovering = input.IsAtRest() && (input.GetPointerMotion() != Vector2D{} || input.GetWheel() != 0);
        const bool isPointing = isHovering || input.WasPressed(MouseButton::Left);
        if (const std::optional<Vector2D> pointer = picture.GetPointer(); pointer && isPointing) {
            const Vector2D exact = screen.GetScreenFromView() * *pointer;
            pixel = {Snap(exact.X, 5), Snap(exact.Y, 5)};
            const Vector2D before = pick();
            zoom = std::clamp(zoom * std::pow(1.2, input.GetWheel()), minZoom, maxZoom);
            // A wrong function must not throw the camera out of reach.
            if (const Vector2D moved = position + (before - pick()); moved.Length() < 400) position = moved;
        }
        const Matrix3x3 viewFromWorld = Camera2D(position, degrees, zoom).GetViewMatrix();
        inView = screen.ScreenToView(pixel);
        picture.Handle(inView, 5, colors::Orange);  // for a finger, and for the arrow keys
        pixel = screen.GetScreenFromView() * inView;
        DrawVillage(picture, viewFromWorld);
        picture.Dashes({{0, 0}, {inView.X, 0}}, colors::Red);
        picture.Dashes({{inView.X, 0}, inView}, colors::Green);
        picture.Line({inView - Vector2D{18, 0}, inView + Vector2D{18, 0}}, colors::Orange);
        picture.Line({inView - Vector2D{0, 18}, inView + Vector2D{0, 18}}, colors::Orange);
        picture.Dot({0, 0}, colors::Yellow);
        picture.Ring(viewFromWorld * pick(), colors::White);

        const View world = lesson.OpenWorld(Rect::FromCentre({90, 40}, {560, 600}));
        world.Handle(position, 5, colors::Yellow);
        world.Dial(degrees, position, screen.Width / 2.0 / zoom, colors::Red);
        const Matrix3x3 worldFromView = Camera2D(position, degrees, zoom).GetModelMatrix();
        DrawVillage(world);
        DrawCameraFrame(world, worldFromView, screen.GetSize());
        world.Dashes({position, worldFromView * Vector2D{inView.X, 0}}, colors::Red);
        world.Dashes({worldFromView * Vector2D{inView.X, 0}, worldFromView * inView}, colors::Green);
        world.Ring(pick(), colors::White);

        panel.Heading("The way back");
        panel.Show("pointer", pixel, colors::Orange);
        panel.Show("from the middle, Y up", inView);
        panel.Show("divided by the zoom", inView / zoom);
        panel.Show("turned", (inView / zoom).Rotated(degrees));
        panel.Show("the camera's position", position, colors::Yellow);
        panel.Heading("The function picks");
        panel.Show("in the world", pick());
    }
}

}  // namespace rostrum::lessons
