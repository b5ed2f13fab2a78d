// A sheet of squared paper, turned about the origin with a ship and a point on it.
#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {

void programs::Rotate(Window& window, Yours<decltype(learner::Rotate)> yours) {
    Lesson lesson(window, answers::Rotate(), yours,
                  "Turn the yellow dial, and drag the blue point. The grid, the ship and the orange point all go "
                  "through the function.");
    Vector2D point{4, 2};
    double degrees = 30;
    while (lesson.NextFrame()) {
        const View view = lesson.OpenView({{-6, -3.5}, {6, 5}});
        view.Handle(point, 0.5, colors::Blue);
        view.Dial(degrees, {0, 0}, 2.5, colors::Yellow);
        const auto turn = [&](Vector2D p) { return lesson.GetFunction()(p, degrees); };

        view.Paper(1);
        DrawWarpedPaper(view, turn);
        std::vector<Vector2D> ship{{-1.5, 1}, {-4, 2}, {-3.4, 1}, {-4, 0}};
        view.Shape(ship, colors::Grey.Faded(0.4));
        for (Vector2D& corner : ship) corner = turn(corner);
        view.Shape(ship, colors::Orange);

        const Vector2D right = Vector2D::FromAngle(degrees), up = right.Perpendicular();
        view.Circle({0, 0}, 1, colors::Grey.Faded(0.6));
        view.GetCanvas().FillPath(Path().MoveTo({0, 0}).Arc({0, 0}, 2.5, 0, degrees), colors::Yellow.Faded(0.15));
        DrawRecipe(view, point, right, up);
        view.Note(right, "right", colors::Red, 26 * (right - up).Normalized());
        view.Note(up, "up", colors::Green, 18 * up);
        view.Dot(turn(point), colors::Orange, 7);
        view.Note(point, "point", colors::Blue, {38, 0});
        view.Note(turn(point), "turned", colors::Orange);

        Panel& panel = lesson.GetPanel();
        panel.Heading("The angle");
        panel.Show("degrees", degrees, colors::Yellow);
        panel.Show("radians", MM::ToRadians(degrees), theme::Ink, 3);
        panel.Heading("The turned axes");
        panel.Show("right = (cos, sin)", right, colors::Red, 3);
        panel.Show("up = (−sin, cos)", up, colors::Green, 3);
        panel.Heading("The recipe");
        panel.Show("point", point, colors::Blue);
        panel.Show("x × right", point.X * right, colors::Red, 3);
        panel.Show("y × up", point.Y * up, colors::Green, 3);
        panel.Show("turned", turn(point), colors::Orange, 3);
    }
}

}  // namespace rostrum::lessons
