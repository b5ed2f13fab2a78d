// Everyday frames of long and detailed paths.
#include <pugixml.hpp>
#include <sstream>

#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

/// Where strokes overlap within a pixel, the peers add up their coverage.
constexpr double OverlapLeeway = 2;

/// Path data of M, L and Z alone, with +Y turned up.
Contours ReadContours(const char* data) {
    Contours contours;
    std::istringstream stream(data);
    for (char verb = 0; stream >> verb;) {
        if (verb == 'M') contours.push_back({.Points = {}, .Closed = false});
        if (verb == 'Z')
            contours.back().Closed = true;
        else if (Vector2D point; stream >> point.X >> point.Y)
            contours.back().Points.emplace_back(point.X, -point.Y);
    }
    return contours;
}

std::optional<Color> ReadColor(pugi::xml_attribute attribute) {
    if (attribute.value()[0] != '#') return std::nullopt;
    return Color::FromHex(static_cast<std::uint32_t>(std::stoul(attribute.value() + 1, nullptr, 16)));
}

}  // namespace

Contour MakeBlob(Random& random, Vector2D centre, double radius, const Blob& blob) {
    // Waves whose height falls with their frequency, as along a coast.
    std::vector<double> distances(blob.Segments);
    for (int waves = 2; waves <= blob.Segments / 2; waves += 1 + waves / 3) {
        const double phase = random.Between(0, 360);
        for (int i = 0; i < blob.Segments; ++i)
            distances[i] += Vector2D::FromAngle(phase + 360.0 * waves * i / blob.Segments).X / std::pow(waves, 0.7);
    }
    const auto [least, most] = std::ranges::minmax(distances);
    const auto getCorner = [&](int index) {
        const int i = (index + blob.Segments) % blob.Segments;
        const double dent = blob.Roughness * (most - distances[i]) / (most - least);
        return centre + radius * (1 - dent) * Vector2D::FromAngle(360.0 * i / blob.Segments);
    };
    Contour contour{.Points = {getCorner(0)}, .Curved = blob.Curved};
    for (int i = 0; i < blob.Segments; ++i) {
        if (blob.Curved) {  // a Catmull-Rom spline
            contour.Points.push_back(getCorner(i) + (getCorner(i + 1) - getCorner(i - 1)) / 6);
            contour.Points.push_back(getCorner(i + 1) - (getCorner(i + 2) - getCorner(i)) / 6);
        }
        contour.Points.push_back(getCorner(i + 1));
    }
    return contour;
}

Workload MakeLineChart(Random& random, ChartKind kind) {
    constexpr int count = 100'000;
    const double noise = kind == ChartKind::Noisy ? 40 : 0;
    Contour line{.Points = {}, .Closed = kind == ChartKind::Area};
    double walk = 0;
    for (int i = 0; i < count; ++i) {
        walk = 0.9995 * walk + (kind == ChartKind::Smooth ? 0 : random.Between(-3, 3));
        const double y = 540 + 200 * std::sin(i / 2500.0) + walk + random.Between(-noise, noise);
        line.Points.emplace_back(20 + 1880.0 * i / count, y);
    }
    if (line.Closed) line.Points.insert(line.Points.end(), {{1900, 1060}, {20, 1060}});
    const double width = line.Closed ? 0 : 1.5;
    return {.Batches = {Figures{{{std::move(line), colors::Orange, width}}}}, .Leeway = OverlapLeeway};
}

Workload MakeCity(double degrees, double magnification, PathUse use) {
    pugi::xml_document document;
    document.load_file(FindData("geo/chicago.svg").c_str());
    const pugi::xml_node svg = document.child("svg");
    Figures city{.InWorld = true, .Use = use};
    for (const pugi::xml_node path : svg.children("path")) {
        const PathIndex index{city.Paths.size()};
        city.Paths.push_back(ReadContours(path.attribute("d").value()));
        if (const auto fill = ReadColor(path.attribute("fill"))) city.Items.push_back({index, *fill});
        if (const auto stroke = ReadColor(path.attribute("stroke")))
            city.Items.push_back({index, *stroke, path.attribute("stroke-width").as_double(),
                                  !path.attribute("stroke-linejoin").empty()});
    }
    const Vector2D size{svg.attribute("width").as_double(), svg.attribute("height").as_double()};
    return {.Batches = {std::move(city)},
            .Position = {size.X / 2, -size.Y / 2},
            .Degrees = degrees,
            .Zoom = magnification * 1080 / size.Y,
            .Leeway = OverlapLeeway};
}

Workload MakeRebuiltArt(Random& random) {
    Figures art{.InWorld = true, .Use = PathUse::Rebuilt};
    for (std::size_t i = 0; i < 300; ++i) {
        const Vector2D centre = random.Inside(Field);
        const double radius = random.Between(40, 300);
        art.Paths.push_back({MakeBlob(random, centre, radius, {.Segments = 300, .Roughness = 0.6})});
        art.Items.push_back({PathIndex{i}, random.AnyColor(200), i % 2 == 0 ? 0 : 0.5, true});
    }
    return {.Batches = {std::move(art)}, .Zoom = 8};
}

Workload WithPathsRebuilt(Workload countries) {
    Figures figures{.InWorld = true, .Use = PathUse::Rebuilt};
    for (const Area& area : std::get<std::vector<Area>>(countries.Batches[0])) {
        figures.Items.push_back(
            {.Shape = PathIndex{figures.Paths.size()}, .Brush = area.Fill, .Rule = FillRule::EvenOdd});
        Contours& contours = figures.Paths.emplace_back();
        for (const auto& ring : area.Rings) contours.push_back({ring});
    }
    countries.Batches = {std::move(figures)};
    return countries;
}

}  // namespace rostrum::bench
