// The world is moved, turned and scaled until the camera's frame lies on the picture.
#include <rostrum/camera/Easing.h>

#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

constexpr Vector2D CameraPicture{360, 270};

/// The view matrix part of the way there: `steps` runs from 0 to 3.
Matrix3x3 UndoPartly(const Camera2D& camera, double steps) {
    const auto done = [&](int step) { return Ease(Easing::InOut, steps - step); };
    return Matrix3x3::Scale(std::pow(camera.GetZoomRatio(), done(2))) *
           Matrix3x3::Rotation(-camera.GetRotation() * done(1)) *
           Matrix3x3::Translation(-camera.GetPosition() * done(0));
}

const char* GetStepCaption(double steps) {
    if (steps <= 1) return "1. Move by −position";
    if (steps <= 2) return "2. Turn by −angle";
    return steps < 3 ? "3. Scale by zoom" : "What the camera sees";
}

/// Dims all that lies outside the picture.
void DrawMask(const View& view) {
    const Rect picture = Rect::FromCentre({}, CameraPicture);
    view.GetCanvas().FillPath(Path().AddRect(picture.Grown(1000)).AddRect(picture), theme::Chrome.Faded(0.75),
                              FillRule::EvenOdd);
}

}  // namespace

void programs::ViewMatrix(Window& window, Yours<decltype(learner::ViewMatrix)> yours) {
    Lesson lesson(
        window, answers::ViewMatrix(), yours,
        "Drag the camera and turn its red dial. Press Space to watch the three steps that undo its placement.");
    Vector2D position{100, 50};
    double degrees = 30, zoom = 2, steps = 3;
    bool isPlaying = false;
    auto viewMatrix = lesson.GetFunction();
    while (lesson.NextFrame()) {
        // The function draws only the finished picture, so choosing another one finishes the steps.
        if (std::exchange(viewMatrix, lesson.GetFunction()) != lesson.GetFunction()) steps = 3;
        Panel& panel = lesson.GetPanel();
        if (panel.PushButton(Key::Space, "Space  Play the three steps")) {
            isPlaying = true;
            steps = 0;
        }
        if (isPlaying) {
            steps = std::min(steps + lesson.GetDeltaSeconds() / 1.5, 3.0);
            isPlaying = steps < 3;
            lesson.KeepMoving();
        }
        panel.Slider("angle", degrees, -180, 180, 5);
        panel.Slider("zoom", zoom, 0.75, 4, 0.25);
        panel.Slider("steps undone", steps, 0, 3, 0.05);

        const View world = lesson.OpenWorld(Rect::FromCentre({45, 25}, {400, 500}));
        world.Handle(position, 5, colors::Yellow);
        world.Dial(degrees, position, CameraPicture.X / 2 / zoom, colors::Red);
        const Camera2D camera(position, degrees, zoom);
        DrawVillage(world);
        DrawCameraFrame(world, camera.GetModelMatrix(), CameraPicture);
        world.Note({0, 0}, "origin", theme::Faint, {-28, -14});

        const Matrix3x3 viewFromWorld = steps < 3 ? UndoPartly(camera, steps) : viewMatrix(position, degrees, zoom);
        const View picture = lesson.OpenPicture({408, 522}, GetStepCaption(steps));
        DrawVillage(picture, viewFromWorld);
        DrawMask(picture);
        DrawCameraFrame(picture, viewFromWorld * camera.GetModelMatrix(), CameraPicture);
        picture.Dot(viewFromWorld * position, colors::Yellow);

        panel.Heading("The camera");
        panel.Show("position", position, colors::Yellow);
        panel.Show("right", camera.GetLocalBasisRight(), colors::Red, 3);
        panel.Show("up", camera.GetLocalBasisUp(), colors::Green, 3);
        panel.Heading(steps < 3 ? "The steps so far" : "viewFromWorld");
        panel.Show("", viewFromWorld, theme::Ink, 3);
        panel.Heading("Where it sends");
        panel.Show("the flag, (110, 70)", viewFromWorld * FlagFoot);
        panel.Show("the camera's position", viewFromWorld * position, colors::Yellow);
    }
}

}  // namespace rostrum::lessons
