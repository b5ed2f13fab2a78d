#include "scenes/Matrix.h"

#include <fmt/format.h>

#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

enum class Form { WholeRect, Rect, TurnedRect, Rounded, TurnedRounded, Polygon, Moth, Shoal, Thistle, Islands };
enum class Style { Solid, Linear, Radial, Nearest, Bilinear };

struct Test {
    std::string Name;
    Form Shape = Form::Rect;
    int Corners = 4;
    FillRule Rule = FillRule::NonZero;
    double Width = 0;
};

std::vector<Test> ListTests() {
    const Test forms[] = {{"rect", Form::WholeRect},
                          {"rect-between", Form::Rect},
                          {"rect-turned", Form::TurnedRect},
                          {"rounded", Form::Rounded},
                          {"rounded-turned", Form::TurnedRounded},
                          {"triangle", Form::Polygon, 3},
                          {"polygon10", Form::Polygon, 10},
                          {"polygon20", Form::Polygon, 20},
                          {"polygon40", Form::Polygon, 40},
                          {"moth", Form::Moth},
                          {"shoal", Form::Shoal},
                          {"thistle", Form::Thistle},
                          {"islands", Form::Islands}};
    std::vector<Test> tests;
    for (const Test& form : forms) {
        tests.push_back({"fill-" + form.Name, form.Shape, form.Corners});
        if (form.Corners >= 10)
            tests.push_back({"fill-" + form.Name + "-evenodd", form.Shape, form.Corners, FillRule::EvenOdd});
    }
    for (const Test& form : forms)
        tests.push_back({"stroke-" + form.Name, form.Shape, form.Corners, FillRule::NonZero, 2});
    return tests;
}

/// Within a square from the origin. Each has about as many contours and segments as one of bl_bench's four.
Contours MakeComplexShape(Form form, double size) {
    Random random(static_cast<std::uint64_t>(form));
    const Vector2D centre{size / 2, size / 2};
    const auto makeFlock = [&](int count, double radius, const Blob& blob) {
        Contours contours;
        for (int i = 0; i < count; ++i) {
            // Seeds of a sunflower, which lie evenly.
            const double distance = (0.5 - radius) * size * std::sqrt((i + 0.5) / count);
            contours.push_back(
                MakeBlob(random, centre + distance * Vector2D::FromAngle(137.5 * i), radius * size, blob));
        }
        return contours;
    };
    if (form == Form::Moth) return {MakeBlob(random, centre, size / 2, {.Segments = 152, .Roughness = 0.5})};
    if (form == Form::Shoal) return makeFlock(38, 0.07, {.Segments = 7, .Roughness = 0.5});
    if (form == Form::Thistle) return makeFlock(4, 0.24, {.Segments = 80, .Roughness = 0.9});
    return makeFlock(11, 0.15, {.Segments = 101, .Roughness = 0.6, .Curved = false});
}

/// Nowhere opaque, so that no call hides another.
std::vector<Picture> MakeVeils(int side) {
    std::vector<Picture> veils;
    for (int i = 0; i < 4; ++i) {
        Image image = MakeTerrain(side, side, Color::FromHsv(90 * i, 0.7, 1));
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) image.SetPixel(x, y, image.GetPixel(x, y).Faded(0.3 + 0.3 * (x + y) / side));
        veils.push_back(std::make_shared<Image>(std::move(image)));
    }
    return veils;
}

decltype(Figure::Brush) MakeMatrixBrush(Random& random, Style style, const Rect& box) {
    // A gradient has one alpha, since renderers differ in whether they premultiply its stops before mixing them.
    const auto alpha = static_cast<std::uint8_t>(1 + random.Below(254));
    const auto makeColor = [&] { return random.AnyColor(alpha); };
    if (style == Style::Solid) return makeColor();
    if (style >= Style::Nearest) return PictureBrush{static_cast<std::size_t>(random.Below(4)), box.Min};
    const ThreeStops colors{makeColor(), makeColor(), makeColor()};
    const Vector2D size = box.GetSize();
    if (style == Style::Linear) return LinearBrush{box.Min + 0.2 * size, box.Min + 0.8 * size, colors};
    return RadialBrush{box.GetCentre(), size.X / 2, box.GetCentre() - size / 4, colors};
}

Figure MakeCall(Random& random, const Test& test, Style style, int size, int call, Vector2D screen) {
    const Vector2D corner = random.Inside({{}, screen - Vector2D{size, size}});
    Rect box{corner, corner + Vector2D{size, size}};
    Figure figure{.Shape = box, .Brush = {}, .Width = test.Width, .Rule = test.Rule};
    if (test.Shape == Form::WholeRect) {
        const Region whole{static_cast<int>(corner.X), static_cast<int>(corner.Y), size, size};
        figure.Shape = whole;
        box = ToRect(whole);
    } else if (test.Shape == Form::Rounded || test.Shape == Form::TurnedRounded) {
        figure.Shape = RoundedBox{box, std::min(random.Between(4, 40), size / 2.0)};
    } else if (test.Shape == Form::Polygon) {
        std::vector<Vector2D> points(test.Corners);
        for (Vector2D& point : points) point = random.Inside(box);
        figure.Shape = Contour{std::move(points)};
    } else if (test.Shape >= Form::Moth) {
        figure.Shape = PathIndex{0};
        figure.Placement = Matrix3x3::Translation(corner);
        box = {{}, box.GetSize()};
    }
    if (test.Shape == Form::TurnedRect || test.Shape == Form::TurnedRounded)
        figure.Placement = Matrix3x3::Placement(screen / 2, 0.573 * call, 1) * Matrix3x3::Translation(-screen / 2);
    figure.Brush = MakeMatrixBrush(random, style, box);
    return figure;
}

Workload MakeCell(Random& random, const Test& test, Style style, int size) {
    const Viewport screen{512, 600};
    // Enough calls that clearing the frame counts for little, and few enough that a frame takes milliseconds.
    const int cost = test.Shape >= Form::Moth ? 8 : std::max(test.Corners / 5, 1);
    const int calls = 32'768 / size / cost;

    Figures figures{.Sampling = style == Style::Nearest ? Filter::Nearest : Filter::Linear};
    if (style >= Style::Nearest) figures.Pictures = MakeVeils(size);
    if (test.Shape >= Form::Moth) figures.Paths = {MakeComplexShape(test.Shape, size)};
    for (int call = 0; call < calls; ++call)
        figures.Items.push_back(MakeCall(random, test, style, size, call, screen.GetSize()));
    // Renderers treat a picture's rim in different ways, and a small picture is mostly rim.
    const double leeway = style >= Style::Nearest ? 1 + 48.0 / size : 1;
    return {.Batches = {std::move(figures)}, .Screen = screen, .Leeway = leeway, .TurnMs = 4};
}

}  // namespace

std::vector<Recipe> ListMatrix() {
    std::vector<Recipe> cells;
    for (const Test& test : ListTests())
        for (std::size_t style = 0; style < MatrixStyles.size(); ++style)
            for (int size = 8; size <= 256; size *= 2) {
                const std::string row = fmt::format("{}.{}", test.Name, MatrixStyles[style]);
                const auto make = [=](Random& random) {
                    return MakeCell(random, test, static_cast<Style>(style), size);
                };
                cells.push_back({.Name = fmt::format("{}.{}", row, size), .Make = make, .Row = row});
            }
    return cells;
}

}  // namespace rostrum::bench
