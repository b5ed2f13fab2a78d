// An arm of three parts, each placed inside the one before.
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

/// The same outline serves for every part: 4 units long, along its own X axis.
std::vector<Vector2D> GetLimb(const Matrix3x3& worldFromLimb) {
    std::vector<Vector2D> outline{{-0.4, -0.5}, {4, -0.25}, {4, 0.25}, {-0.4, 0.5}, {-0.4, -0.5}};
    for (Vector2D& corner : outline) corner = worldFromLimb * corner;
    return outline;
}

void DrawLimb(const View& view, const Matrix3x3& placed, const Matrix3x3& belongs, Color color) {
    view.Dashes(GetLimb(belongs), color);
    view.Shape(GetLimb(placed), color);
    view.Arrow(placed.GetOrigin(), placed * Vector2D{1, 0}, colors::Red);
    view.Arrow(placed.GetOrigin(), placed * Vector2D{0, 1}, colors::Green);
    view.Dot(placed.GetOrigin(), colors::White, 4);
}

}  // namespace

void programs::PlaceChild(Window& window, Yours<decltype(learner::PlaceChild)> yours) {
    Lesson lesson(
        window, answers::PlaceChild(), yours,
        "Drag the shoulder, and bend the joints with the sliders. The dashed outlines show where the parts belong.");
    constexpr Vector2D joint{4, 0};
    Vector2D base{-4, -2};
    double shoulder = 30, elbow = 60, wrist = -70, scale = 0.75;
    while (lesson.NextFrame()) {
        Panel& panel = lesson.GetPanel();
        panel.Slider("shoulder", shoulder, -180, 180, 5);
        panel.Slider("elbow", elbow, -180, 180, 5);
        panel.Slider("wrist", wrist, -180, 180, 5);
        panel.Slider("scale", scale, 0.25, 1.5, 0.05);

        const View view = lesson.OpenView({{-7, -4}, {6, 5}});
        view.Handle(base, 0.25, colors::Blue);
        view.Paper(1);

        const auto buildArm = [&](auto placeChild) {
            const Matrix3x3 upperArm = placeChild(Matrix3x3::Identity(), base, shoulder, 1);
            const Matrix3x3 forearm = placeChild(upperArm, joint, elbow, scale);
            return std::array{upperArm, forearm, placeChild(forearm, joint, wrist, scale)};
        };
        const auto arm = buildArm(lesson.GetFunction()), solved = buildArm(lesson.GetSolution());
        DrawLimb(view, arm[0], solved[0], colors::Blue);
        DrawLimb(view, arm[1], solved[1], colors::Orange);
        DrawLimb(view, arm[2], solved[2], colors::Purple);
        view.Note(arm[0] * Vector2D{2.3, -1}, "upper arm", colors::Blue, {});
        view.Note(arm[1] * Vector2D{2.3, -1.3}, "forearm", colors::Orange, {});
        view.Note(arm[2] * Vector2D{2.3, 1.2}, "hand", colors::Purple, {});

        panel.Heading("worldFromParent: the upper arm");
        panel.Show("", arm[0], colors::Blue, 3);
        panel.Heading("parentFromChild: the forearm");
        panel.Show("", lesson.GetFunction()(Matrix3x3::Identity(), joint, elbow, scale), theme::Ink, 3);
        panel.Heading("worldFromChild: their product");
        panel.Show("", arm[1], colors::Orange, 3);
    }
}

}  // namespace rostrum::lessons
