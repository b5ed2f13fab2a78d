#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

template <class Make>
auto Generate(int count, const Make& make) {
    std::vector<decltype(make())> items(count);
    std::ranges::generate(items, make);
    return items;
}

/// Turned at random. Every other corner lies at `inner` times the radius.
template <std::size_t Corners>
Polygon<Corners> MakeRegular(Random& random, const Rect& field, double radius, double inner, std::uint8_t alpha) {
    const Vector2D centre = random.Inside(field);
    const double degrees = random.Between(0, 360);
    Polygon<Corners> polygon{.Fill = random.AnyColor(alpha)};
    for (int i = 0; Vector2D & point : polygon.Points) {
        point = centre + (i % 2 == 0 ? radius : inner * radius) * Vector2D::FromAngle(degrees + 360.0 * i / Corners);
        ++i;
    }
    return polygon;
}

}  // namespace

std::vector<Triangle> MakeTriangles(Random& random, int count, double minRadius, double maxRadius) {
    return Generate(count, [&] { return MakeRegular<3>(random, Field, random.Between(minRadius, maxRadius), 1, 255); });
}

std::vector<Star> MakeStars(Random& random, int count, const Rect& field) {
    return Generate(count, [&] { return MakeRegular<10>(random, field, random.Between(10, 60), 0.4, 128); });
}

std::vector<Circle> MakeCircles(Random& random, int count, const Rect& field) {
    return Generate(count, [&] { return Circle{random.Inside(field), random.Between(2, 16), random.AnyColor(160)}; });
}

std::vector<Line> MakeLines(Random& random, int count) {
    return Generate(count, [&] {
        const Vector2D from = random.Inside(Field);
        const Vector2D direction = Vector2D::FromAngle(random.Between(0, 360));
        return Line{from, from + random.Between(10, 100) * direction, 1.5, random.AnyColor()};
    });
}

std::vector<Curve> MakeCurves(Random& random, int count, const Rect& field) {
    return Generate(count, [&] {
        const Rect box = Rect::FromCentre(random.Inside(field), {120, 120});
        Curve curve{.Width = random.Between(1, 5), .Fill = random.AnyColor()};
        for (Vector2D& point : curve.Points) point = random.Inside(box);
        return curve;
    });
}

std::vector<Panel> MakePanels(Random& random, int count, const Rect& field) {
    return Generate(count, [&] {
        const Vector2D centre = random.Inside(field);
        const double hue = 22.5 * random.Below(16);
        return Panel{.Box = Rect::FromCentre(centre, random.Inside({{30, 30}, {120, 120}})),
                     .CornerRadius = random.Between(4, 14),
                     .Radial = random.Below(2) == 1,
                     .Start = Color::FromHsv(hue, 0.5, 1).WithAlpha(200),
                     .End = Color::FromHsv(hue + 70, 0.9, 0.5).WithAlpha(200)};
    });
}

std::vector<Caption> MakeCaptions(Random& random, int count, const Rect& field) {
    RequireCaptionFont();
    constexpr std::array starts{"North", "Kings", "Elder", "Wolf", "Quarry", "Salt", "Upper Ash", "Black"};
    constexpr std::array ends{"haven", "bridge", "wood", "gate", "moor", "wick", " Valley", " Point"};
    return Generate(count, [&] {
        std::string text = starts[random.Below(starts.size())];
        text += ends[random.Below(ends.size())];
        text += ' ' + std::to_string(random.Below(100));
        const Vector2D position = random.Inside(field);
        const double degrees = random.Between(-45, 45);
        return Caption{text, Matrix3x3::Placement(position, degrees, random.Between(0.75, 1.25)), random.AnyColor()};
    });
}

Workload MakeHugeShape() {
    std::vector<Vector2D> outline(360);
    for (int degrees = 0; degrees < 360; ++degrees)
        outline[degrees] = (degrees % 20 == 0 ? 300 : 5000) * Vector2D::FromAngle(degrees);
    return {{std::vector<Area>{{{outline}, colors::Orange.WithAlpha(200)}}}};
}

Workload MakeMixed(Random& random, int rounds) {
    const std::vector<Picture> discs = MakeDiscs(16, 64);
    Workload mixed;
    const Camera2D camera = mixed.GetCamera(0);
    for (int round = 0; round < rounds; ++round) {
        const Rect spot = Rect::FromCentre(random.Inside(Field), {60, 60});
        const Vector2D pixel = camera.WorldToScreen(spot.GetCentre(), mixed.Screen);
        const Region clip{static_cast<int>(pixel.X) - 60, static_cast<int>(pixel.Y) - 50, 120, 100};
        mixed.Batches.insert(
            mixed.Batches.end(),
            {Scatter(random, 1, discs, spot), MakeCaptions(random, 1, spot), MakeCurves(random, 1, spot),
             Group{.Content = {MakePanels(random, 1, spot)}, .Clip = clip},
             Group{.Content = {MakeCircles(random, 1, spot)}, .Blend = BlendMode::Add},
             Group{.Content = {MakeStars(random, 1, spot), Scatter(random, 1, discs, spot)},
                   .Clip = clip,
                   .Opacity = 0.5},
             Group{.Content = {MakeStars(random, 1, spot)}, .Blend = BlendMode::Multiply}});
    }
    return mixed;
}

}  // namespace rostrum::bench
