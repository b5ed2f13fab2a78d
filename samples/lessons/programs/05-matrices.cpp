// A matrix whose two columns are handles.
#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {

void programs::Apply(Window& window, Yours<decltype(learner::Apply)> yours) {
    Lesson lesson(window, answers::Apply(), yours,
                  "Drag the red and green columns, and the blue vector. The grid, the F and the orange point all go "
                  "through the function.");
    Vector2D first{2, 1}, second{-1, 1}, v{3, 2};
    while (lesson.NextFrame()) {
        const View view = lesson.OpenView({{-7, -3.5}, {8, 6.5}});
        view.Handle(first, 0.25, colors::Red);
        view.Handle(second, 0.25, colors::Green);
        view.Handle(v, 0.5, colors::Blue);
        const Matrix2x2 m{first.X, second.X, first.Y, second.Y};
        const auto apply = [&](Vector2D p) { return lesson.GetFunction()(m, p); };

        view.Paper(1);
        DrawWarpedPaper(view, apply);
        view.Shape({{0, 0}, first, first + second, second}, colors::Yellow.Faded(0.5));
        std::vector<Vector2D> letter{{0, 1.25},   {0.4, 1.25}, {0.4, 2},     {1, 2},    {1, 2.35},
                                     {0.4, 2.35}, {0.4, 2.65}, {1.25, 2.65}, {1.25, 3}, {0, 3}};
        view.Shape(letter, colors::Grey.Faded(0.4));
        for (Vector2D& corner : letter) corner = apply(corner);
        view.Shape(letter, colors::Orange);

        DrawRecipe(view, v, first, second);
        view.Note(first, "X", colors::Red, 24 * first.Normalized().Rotated(-45));
        view.Note(second, "Y", colors::Green, 24 * second.Normalized().Rotated(45));
        view.Dot(apply(v), colors::Orange, 7);
        view.Note(v, "v", colors::Blue);
        view.Note(apply(v), "M v", colors::Orange);

        Panel& panel = lesson.GetPanel();
        panel.Heading("The matrix");
        panel.Show("M", m);
        panel.Show("first column (A, C)", first, colors::Red);
        panel.Show("second column (B, D)", second, colors::Green);
        panel.Show("determinant: the yellow area", Cross(first, second), colors::Yellow);
        panel.Heading("The recipe");
        panel.Show("v", v, colors::Blue);
        panel.Show("x × first column", v.X * first, colors::Red);
        panel.Show("y × second column", v.Y * second, colors::Green);
        panel.Show("M v", apply(v), colors::Orange);
    }
}

}  // namespace rostrum::lessons
