// A tiny sprite, magnified and turned by sampling it once for each pixel.
#include "kit/Scenery.h"
#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

constexpr int SpriteSide = 8;

/// Clear black all round the sprite, as paint programs leave it.
Texel GetSpriteTexel(int column, int row) {
    constexpr std::array<std::string_view, SpriteSide> rocket{"...rr...",  //
                                                              "..yyyy..",  //
                                                              "..ybby..",  //
                                                              ".ryyyyr.",  //
                                                              ".ryyyyr.",  //
                                                              "..yyyy..",  //
                                                              "..rrrr..",  //
                                                              "...rr..."};
    if (column < 0 || row < 0 || column >= SpriteSide || row >= SpriteSide) return {{}, 0};
    switch (rocket[row][column]) {
        case 'r': return {{1, 0, 0}};
        case 'y': return {{1, 1, 0}};
        case 'b': return {{0, 0.5, 1}};
        default: return {{}, 0};
    }
}

/// The four texels whose centres surround a world point. The sprite is centred on the origin, one unit a texel.
struct Neighbours {
    explicit Neighbours(Vector2D point) {
        const Vector2D fromFirstCentre{point.X + SpriteSide / 2.0 - 0.5, SpriteSide / 2.0 - point.Y - 0.5};
        Column = static_cast<int>(std::floor(fromFirstCentre.X));
        Row = static_cast<int>(std::floor(fromFirstCentre.Y));
        Between = fromFirstCentre - Vector2D{Column, Row};
    }

    [[nodiscard]] Texel Get(int right, int down) const { return GetSpriteTexel(Column + right, Row + down); }

    int Column;  ///< Of the top left one.
    int Row;
    Vector2D Between;
};

}  // namespace

void programs::SampleOver(Window& window, Yours<decltype(learner::SampleOver)> yours) {
    Lesson lesson(window, answers::SampleOver(), yours,
                  "Drag the sample point, and turn the camera. Every pixel on the right is one call of the function.");
    constexpr Viewport screen{104, 104};
    Vector2D probe{2, -1.75};
    double degrees = 20, zoom = 10, grey = 1;
    while (lesson.NextFrame()) {
        Panel& panel = lesson.GetPanel();
        panel.Slider("camera's angle", degrees, -180, 180, 1);
        panel.Slider("zoom", zoom, 2, 30, 1);
        panel.Slider("background", grey, 0, 1, 0.05);
        const Camera2D camera({0, 0}, degrees, zoom);
        const auto sample = [&](Vector2D point) {
            const Neighbours four(point);
            return lesson.GetFunction()(four.Get(0, 0), four.Get(1, 0), four.Get(0, 1), four.Get(1, 1), four.Between,
                                        {grey, grey, grey});
        };

        const View world = lesson.OpenWorld(Rect::FromCentre({}, {14, 14}));
        world.Handle(probe, 0.25, colors::Teal);
        world.Pixels(SpriteSide, SpriteSide, [](int column, int row) {
            const Texel texel = GetSpriteTexel(column, row);
            return ToColor(texel.Rgb).Faded(texel.Alpha);
        });
        world.PixelBorders(SpriteSide, SpriteSide);
        DrawCameraFrame(world, camera.GetModelMatrix(), screen.GetSize());
        const Neighbours four(probe);
        const Vector2D topLeft = probe + Vector2D{-four.Between.X, four.Between.Y};
        const auto centres = Rect::FromCorners(topLeft, topLeft + Vector2D{1, -1}).GetCorners();
        world.Shape(centres, colors::Teal);
        for (const Vector2D centre : centres) world.Dot(centre, colors::Teal, 3);

        const View picture = lesson.OpenPicture(screen.GetSize());
        picture.Pixels(screen.Width, screen.Height, [&](int column, int row) {
            return ToColor(sample(camera.ScreenToWorld({column + 0.5, row + 0.5}, screen)));
        });
        picture.Ring(camera.GetViewMatrix() * probe, colors::Teal);

        panel.Heading("Four texels: red, green, blue, alpha");
        panel.Show("top left", four.Get(0, 0));
        panel.Show("top right", four.Get(1, 0));
        panel.Show("bottom left", four.Get(0, 1));
        panel.Show("bottom right", four.Get(1, 1));
        panel.Show("between", four.Between, colors::Teal);
        panel.Heading("Mixed, over the background");
        panel.Show("red, green, blue", sample(probe), theme::Ink, 3);
        const View swatch = lesson.OpenView(panel.Reserve(40), Rect::FromCentre({}, {1, 1}));
        swatch.GetCanvas().FillRect(swatch.GetCanvas().GetVisibleBounds(), ToColor(sample(probe)));
    }
}

}  // namespace rostrum::lessons
