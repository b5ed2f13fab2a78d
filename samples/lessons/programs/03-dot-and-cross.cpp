// A guard measures the way to a thief along two rulers of its own.
#include "programs/Programs.h"

namespace rostrum::lessons {

void programs::AheadAndLeft(Window& window, Yours<decltype(learner::AheadAndLeft)> yours) {
    Lesson lesson(window, answers::AheadAndLeft(), yours,
                  "Drag the guard, the tip of its facing, and the thief. The white ring is where the function says the "
                  "thief is.");
    Vector2D guard{-2, -1}, tip{2, 2}, thief{0, 3};
    while (lesson.NextFrame()) {
        const View view = lesson.OpenView({{-7, -4.5}, {6, 5.5}});
        const Vector2D before = guard;
        view.Handle(thief, 0.5, colors::Orange);
        view.Handle(guard, 0.5, colors::Blue);
        tip += guard - before;
        view.Handle(tip, 0.5, colors::Grey);
        if (tip == guard) tip.X += 0.5;  // the guard has to face somewhere
        view.Paper(1);

        const Vector2D facing = tip - guard, forward = facing.Normalized(), left = forward.Perpendicular();
        const Vector2D result = lesson.GetFunction()(guard, facing, thief);
        const Vector2D foot = guard + result.X * forward, believed = foot + result.Y * left;

        view.Dashes({guard - 30 * forward, guard + 30 * forward}, colors::Red.Faded(0.4));
        view.Dashes({guard - 30 * left, guard + 30 * left}, colors::Green.Faded(0.4));
        view.Shape({guard, guard + forward, thief + forward, thief}, colors::Green.Faded(0.4));
        view.Arrow(guard, tip, colors::Grey);
        view.Arrow(guard, thief, colors::Orange);
        view.Line({guard, foot}, colors::Red, 4);
        view.Line({foot, believed}, colors::Green, 4);
        view.Ring(believed, colors::White);
        view.Note(guard, "guard", colors::Blue, {-20, -26});
        view.Note(tip, "facing", theme::Faint, {40, -8});
        view.Note(thief, "thief", colors::Orange, {-40, 8});
        view.Note((guard + foot) / 2, "ahead " + ToText(result.X, 2), colors::Red, -40 * left);
        view.Note((foot + believed) / 2, "left " + ToText(result.Y, 2), colors::Green, 40 * forward);

        Panel& panel = lesson.GetPanel();
        panel.Heading("Given");
        panel.Show("guard", guard, colors::Blue);
        panel.Show("facing", facing);
        panel.Show("thief", thief, colors::Orange);
        panel.Heading("Two arrows");
        panel.Show("facing, normalised", forward);
        panel.Show("thief − guard", thief - guard, colors::Orange);
        panel.Heading("Their products");
        panel.Show("dot: ahead", result.X, colors::Red);
        panel.Show("cross: left, and the green area", result.Y, colors::Green);
    }
}

}  // namespace rostrum::lessons
