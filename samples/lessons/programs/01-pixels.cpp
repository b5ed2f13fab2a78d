// A disc on a tiny screen. A pixel is lit if the function puts its centre inside the circle.
#include "programs/Programs.h"

namespace rostrum::lessons {

void programs::PixelToWorld(Window& window, Yours<decltype(learner::PixelToWorld)> yours) {
    Lesson lesson(window, answers::PixelToWorld(), yours,
                  "Drag the blue handle to move the disc, and the yellow one to ask about another pixel.");
    constexpr int width = 15, height = 9;
    Vector2D centre{-3, 1}, probe{4, 2};
    double radius = 2.5;
    while (lesson.NextFrame()) {
        const auto pixelToWorld = lesson.GetFunction();
        Panel& panel = lesson.GetPanel();
        panel.Slider("radius", radius, 0.5, 5, 0.1);

        const View view = lesson.OpenView(Rect::FromCentre({-0.3, 0.3}, {17, 11}));
        view.Handle(centre, 0.1, colors::Blue);
        view.Handle(probe, 1, colors::Yellow);
        probe = {std::clamp(probe.X, -7.0, 7.0), std::clamp(probe.Y, -4.0, 4.0)};

        view.Pixels(width, height, [&](int column, int row) {
            const bool isInside = Distance(pixelToWorld(column, row, width, height), centre) <= radius;
            return isInside ? Color{48, 92, 152} : theme::Chrome;
        });
        view.PixelBorders(width, height);
        for (int column = 0; column < width; ++column)
            view.Note({column - 7, 4.5}, std::to_string(column), theme::Faint, {0, 14});
        for (int row = 0; row < height; ++row) {
            view.Note({-7.5, 4 - row}, std::to_string(row), theme::Faint, {-14, 0});
            for (int column = 0; column < width; ++column) view.Dot({column - 7, 4 - row}, theme::Faint, 2);
        }
        view.Circle(centre, radius, colors::Blue);
        view.Arrow({0, 0}, {2, 0}, colors::Red);
        view.Arrow({0, 0}, {0, 2}, colors::Green);
        view.Note({2, 0}, "world X", colors::Red, {0, -22});
        view.Note({0, 2}, "world Y", colors::Green);

        const int column = static_cast<int>(probe.X + 7), row = static_cast<int>(4 - probe.Y);
        const Vector2D world = pixelToWorld(column, row, width, height);
        view.Arrow({0, 0}, world, colors::Yellow);

        panel.Heading("The yellow pixel");
        panel.Show("column, row", Vector2D{column, row});
        panel.Show("its centre on the screen", Vector2D{column + 0.5, row + 0.5});
        panel.Show("the screen's middle", Vector2D{width, height} / 2);
        panel.Show("in the world", world, colors::Yellow);
        panel.Heading("The disc");
        panel.Show("centre", centre, colors::Blue);
    }
}

}  // namespace rostrum::lessons
