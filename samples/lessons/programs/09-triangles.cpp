// A triangle, filled by asking for the weights at each pixel's centre.
#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

/// The weights are the colour: a is red, b green and c blue.
Color ShadeByWeights(Vector3D weights) {
    constexpr double rounding = -1e-9;
    return weights.X >= rounding && weights.Y >= rounding && weights.Z >= rounding ? ToColor(weights) : colors::Slate;
}

}  // namespace

void programs::Barycentric(Window& window, Yours<decltype(learner::Barycentric)> yours) {
    Lesson lesson(window, answers::Barycentric(), yours,
                  "Drag the three corners, and the point p. Every pixel on the right is one call of the function.");
    constexpr Viewport screen{20, 16};
    Vector2D a{0, 0}, b{16, 0}, c{4, 12}, p{8.5, 4.5};
    double degrees = 0;
    while (lesson.NextFrame()) {
        const auto weigh = [&](Vector2D point) { return lesson.GetFunction()(a, b, c, point); };
        Panel& panel = lesson.GetPanel();
        panel.Slider("camera's angle", degrees, -180, 180, 1);
        const Camera2D camera({8, 6}, degrees, 1);

        const View world = lesson.OpenWorld(Rect::FromCentre({8, 6}, {23, 23}));
        world.Handle(p, 0.5, colors::White);
        world.Handle(a, 1, colors::Red);
        world.Handle(b, 1, colors::Green);
        world.Handle(c, 1, colors::Blue);
        world.Paper(1);
        DrawCameraFrame(world, camera.GetModelMatrix(), screen.GetSize());
        world.Shape({b, c, p}, colors::Red);
        world.Shape({c, a, p}, colors::Green);
        world.Shape({a, b, p}, colors::Blue);
        world.Note(a, "a", colors::Red, {-16, -20});
        world.Note(b, "b", colors::Green, {16, -20});
        world.Note(c, "c", colors::Blue, {-24, 8});
        world.Note(p, "p", colors::White, {20, 14});

        const View picture = lesson.OpenPicture(screen.GetSize());
        picture.Pixels(screen.Width, screen.Height, [&](int column, int row) {
            return ShadeByWeights(weigh(camera.ScreenToWorld({column + 0.5, row + 0.5}, screen)));
        });
        picture.PixelBorders(screen.Width, screen.Height);
        const Matrix3x3 viewFromWorld = camera.GetViewMatrix();
        picture.Line({viewFromWorld * a, viewFromWorld * b, viewFromWorld * c, viewFromWorld * a}, colors::White, 1);
        picture.Ring(viewFromWorld * p, colors::White);

        const Vector3D weights = weigh(p);
        panel.Show("p", p);
        panel.Heading("Areas, doubled");
        panel.Show("the whole", Cross(b - a, c - a));
        panel.Show("opposite a", Cross(c - b, p - b), colors::Red);
        panel.Show("opposite b", Cross(a - c, p - c), colors::Green);
        panel.Show("opposite c", Cross(b - a, p - a), colors::Blue);
        panel.Heading("Weights");
        panel.Show("of a", weights.X, colors::Red, 4);
        panel.Show("of b", weights.Y, colors::Green, 4);
        panel.Show("of c", weights.Z, colors::Blue, 4);
        panel.Show("the corners, mixed by them", weights.X * a + weights.Y * b + weights.Z * c);
    }
}

}  // namespace rostrum::lessons
