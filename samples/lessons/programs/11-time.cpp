// A camera that follows a target at a frame rate of your choice, and a graph of the same chase at three rates.
#include <rostrum/camera/CameraShake.h>

#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

/// The first second of a chase from X = 0 to X = 100, as points of (seconds, X).
std::vector<Vector2D> TraceChase(decltype(learner::Follow)* follow, double rate, int framesPerSecond) {
    std::vector<Vector2D> points{{0, 0}};
    Vector2D camera;
    for (int frame = 1; frame <= framesPerSecond; ++frame) {
        camera = follow(camera, {100, 40}, rate, 1.0 / framesPerSecond);
        points.emplace_back(static_cast<double>(frame) / framesPerSecond, camera.X);
    }
    return points;
}

void ShowChases(Stage& stage, decltype(learner::Follow)* follow, double rate) {
    Panel& panel = stage.GetPanel();
    panel.Heading("X during the first second");
    const View graph = stage.OpenView(panel.Reserve(140), {{-10, -10}, {330, 150}});
    graph.Dashes({{0, 100}, {320, 100}}, colors::Grey);
    graph.Note({0, 100}, "target", theme::Faint, {22, 12});
    panel.Heading("X after half a second");
    for (const auto& [framesPerSecond, color] :
         {std::pair{60, colors::Blue}, {10, colors::Green}, {2, colors::Orange}}) {
        std::vector<Vector2D> points = TraceChase(follow, rate, framesPerSecond);
        panel.Show("at " + std::to_string(framesPerSecond) + " frames a second", points[framesPerSecond / 2].Y, color);
        for (Vector2D& point : points) point.X *= 320;
        graph.Line(points, color.Faded(0.4), 1);
        for (const Vector2D point : points) graph.Dot(point, color, 1.5 + 6 / std::sqrt(framesPerSecond));
    }
}

}  // namespace

void programs::Follow(Window& window, Yours<decltype(learner::Follow)> yours) {
    Lesson lesson(window, answers::Follow(), yours,
                  "Drag the target. Space shakes the camera, and R sends it back to the start.");
    constexpr Vector2D pictureSize{400, 300};
    Vector2D position, target{100, 40};
    double rate = 5, framesPerSecond = 60;
    double waited = 0;  // since the camera's last frame
    CameraShake shake;
    while (lesson.NextFrame()) {
        lesson.KeepMoving();
        Panel& panel = lesson.GetPanel();
        panel.Slider("rate", rate, 0.5, 20, 0.5);
        panel.Slider("frames a second", framesPerSecond, 2, 60, 1);
        const View world = lesson.OpenWorld(Rect::FromCentre({45, 25}, {400, 500}));
        world.Handle(target, 5, colors::Orange);

        waited += lesson.GetDeltaSeconds();
        while (waited >= 1 / framesPerSecond) {
            position = lesson.GetFunction()(position, target, rate, 1 / framesPerSecond);
            waited -= 1 / framesPerSecond;
        }
        const bool isLost = !position.IsFinite() || position.Length() > 2000;
        if (panel.PushButton('r', "R  Back to the start") || isLost) position = {};
        if (panel.PushButton(Key::Space, "Space  Shake")) shake.Add();
        shake.Update(lesson.GetDeltaSeconds());
        const Camera2D shown = shake.Shaken(Camera2D(position, 0, 1.6));

        DrawVillage(world);
        DrawCameraFrame(world, shown.GetModelMatrix(), pictureSize);
        world.Arrow(position, target, colors::Yellow);
        world.Dot(position, colors::Yellow);

        const View picture = lesson.OpenPicture(pictureSize);
        DrawVillage(picture, shown.GetViewMatrix());
        picture.Dot({0, 0}, colors::Yellow);
        picture.Dot(shown.GetViewMatrix() * target, colors::Orange, 9);

        panel.Show("camera", position, colors::Yellow);
        panel.Show("target", target, colors::Orange);
        ShowChases(lesson, lesson.GetFunction(), rate);
    }
}

}  // namespace rostrum::lessons
