// Four rectangles on one small tile. The function plans them from the front, and only what it asks for is painted.
#include <bit>

#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

constexpr int BlockWidth = 4;
constexpr int BlockRows = 12;
constexpr Viewport SmallTile{BlockWidth * BlocksInRow, BlockWidth* BlockRows};

/// A rectangle whose top and bottom lie between rows of blocks.
struct Layer {
    const char* Name;
    Color Tint;
    Vector2D Centre;  ///< In the view.
    Vector2D Size;
    std::array<Blocks, BlockRows> Paint = {};

    /// In the tile's pixels, and cut to the tile.
    [[nodiscard]] Rect GetBounds() const {
        const Vector2D centre = SmallTile.GetScreenFromView() * Vector2D{Centre.X, Snap(Centre.Y, BlockWidth)};
        return Rect::FromCentre(centre, Size).Intersection(SmallTile.GetBounds());
    }
    [[nodiscard]] bool Paints(int column, int row) const { return (Paint[row] >> column & 1) != 0; }
};
using Layers = std::array<Layer, 4>;  ///< From the front.

/// Returns how many blocks are to be painted.
int PlanLayers(Layers& layers, decltype(learner::PlanRow)* planRow) {
    int count = 0;
    for (int row = 0; row < BlockRows; ++row) {
        Blocks visible = Columns(0, BlocksInRow);
        for (Layer& layer : layers) {
            const Rect bounds = layer.GetBounds();
            layer.Paint[row] = 0;
            if (bounds.GetSize().X <= 0 || !bounds.Contains(Vector2D{bounds.Min.X, BlockWidth * (row + 0.5)})) continue;
            const RowPlan plan =
                planRow(visible, static_cast<int>(bounds.Min.X), static_cast<int>(bounds.Max.X), layer.Tint.A == 255);
            layer.Paint[row] = plan.Paint & Columns(0, BlocksInRow);
            visible = plan.Visible;
            count += std::popcount(layer.Paint[row]);
        }
    }
    return count;
}

/// Paints from the back, on black.
Color PaintPixel(const Layers& layers, int x, int y) {
    Color color = colors::Black;
    for (std::size_t i = layers.size(); i > 0; --i) {
        const Layer& layer = layers[i - 1];
        if (layer.Paints(x / BlockWidth, y / BlockWidth) && layer.GetBounds().Contains(Vector2D{x + 0.5, y + 0.5}))
            color = Mix(color, {layer.Tint.R, layer.Tint.G, layer.Tint.B}, layer.Tint.A / 255.0);
    }
    return color;
}

Color ShadeByWork(const Layers& layers, int column, int row) {
    constexpr std::array shades{colors::Black, Color{48, 92, 152}, colors::Yellow, colors::Orange, colors::Red};
    return shades[std::ranges::count_if(layers, [&](const Layer& layer) { return layer.Paints(column, row); })];
}

}  // namespace

void programs::PlanRow(Window& window, Yours<decltype(learner::PlanRow)> yours) {
    Lesson lesson(window, answers::PlanRow(), yours,
                  "Drag the glass, the hedge and the house. A blue block is painted once, a yellow one twice, and a "
                  "redder one more often.");
    Layers layers{{{"glass", colors::White.Faded(0.45), {16, 4}, {16, 24}},
                   {"hedge", colors::Green, {-16, -12}, {18, 16}},
                   {"house", colors::Orange, {0, 0}, {28, 32}},
                   {"sky", Color{120, 170, 235}, {0, 0}, SmallTile.GetSize()}}};
    double shownRow = 8;
    lesson.AllowStacking();
    while (lesson.NextFrame()) {
        Panel& panel = lesson.GetPanel();
        panel.Slider("row of blocks", shownRow, 0, BlockRows - 1, 1);
        const int row = static_cast<int>(shownRow);

        const View picture = lesson.OpenWorld(Rect::FromCentre({}, SmallTile.GetSize()), "The picture");
        for (Layer& layer : std::span(layers).first(3)) picture.Handle(layer.Centre, 1, colors::White);
        const int plainCount = PlanLayers(layers, [](Blocks visible, int left, int right, bool) {
            return RowPlan{Columns(left / BlockWidth, (right + BlockWidth - 1) / BlockWidth), visible};
        });
        const int count = PlanLayers(layers, lesson.GetFunction());
        picture.Pixels(SmallTile.Width, SmallTile.Height, [&](int x, int y) { return PaintPixel(layers, x, y); });

        const View work = lesson.OpenPicture({BlocksInRow, BlockRows}, "Times painted");
        work.Pixels(BlocksInRow, BlockRows, [&](int x, int y) { return ShadeByWork(layers, x, y); });
        work.PixelBorders(BlocksInRow, BlockRows);
        work.Shape(Rect::FromCentre({0, BlockRows / 2.0 - row - 0.5}, {BlocksInRow, 1}).GetCorners(), colors::White);

        panel.Heading("What each paints in that row");
        for (const Layer& layer : layers) panel.Show(layer.Name, layer.Paint[row]);
        panel.Heading("Blocks painted");
        panel.Show("the plain way", plainCount);
        panel.Show("by the plan", count, colors::Yellow);
        panel.Show("the tile has", BlocksInRow * BlockRows);
    }
}

}  // namespace rostrum::lessons
