// Six steps from a start towards a target.
#include "programs/Programs.h"

namespace rostrum::lessons {

void programs::StepTowards(Window& window, Yours<decltype(learner::StepTowards)> yours) {
    Lesson lesson(window, answers::StepTowards(), yours,
                  "Drag the start and the target. Each dot is one more call of the function.");
    Vector2D from{-3, -1}, target{5, 5};
    double step = 3;
    while (lesson.NextFrame()) {
        const auto stepTowards = lesson.GetFunction();
        Panel& panel = lesson.GetPanel();
        panel.Slider("step", step, 0.5, 5, 0.5);

        const View view = lesson.OpenView({{-7, -4.5}, {9, 7.5}});
        view.Handle(from, 0.5, colors::Blue);
        view.Handle(target, 0.5, colors::Orange);
        view.Paper(1);

        const Vector2D offset = target - from, corner{target.X, from.Y};
        view.Circle(from, step, colors::Blue.Faded(0.4));
        view.Dashes({from, corner}, colors::Red);
        view.Dashes({corner, target}, colors::Green);
        view.Arrow(from, target, colors::Grey);
        view.Note((from + corner) / 2, ToText(offset.X, 2), colors::Red, {0, -16});
        view.Note((corner + target) / 2, ToText(offset.Y, 2), colors::Green, {20, 0});
        view.Note(from, "start", colors::Blue, {-20, -24});
        view.Note(target, "target", colors::Orange, {40, 0});

        const Vector2D first = stepTowards(from, target, step);
        view.Arrow(from, first, colors::Yellow);
        Vector2D walker = from;
        for (int count = 1; count <= 6; ++count) {
            const Vector2D next = stepTowards(walker, target, step);
            if (Distance(next, walker) < 1e-9) break;
            walker = next;
            view.Dot(walker, colors::Yellow);
            view.Note(walker, std::to_string(count), colors::Yellow, {-14, count > 4 ? 36 : 18});
        }

        panel.Heading("Points");
        panel.Show("start", from, colors::Blue);
        panel.Show("target", target, colors::Orange);
        panel.Heading("The way there");
        panel.Show("target − start", offset);
        panel.Show("its length", offset.Length());
        panel.Show("its direction", offset.Normalized());
        panel.Heading("The first step");
        panel.Show("ends at", first, colors::Yellow);
        panel.Show("has length", Distance(from, first));
    }
}

}  // namespace rostrum::lessons
