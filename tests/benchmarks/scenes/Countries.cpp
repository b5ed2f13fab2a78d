#include <fstream>
#include <nlohmann/json.hpp>

#include "scenes/Scenes.h"

namespace rostrum::bench {

Workload MakeCountries(Random& random, Vector2D position, double zoom) {
    const auto world = nlohmann::json::parse(std::ifstream(FindData("geo/countries-10m.geojson")));
    std::vector<Area> areas;
    for (const auto& country : world.at("features")) {
        const Color color = Color::FromHsv(random.Between(0, 360), 0.5, 0.9);
        Area& area = areas.emplace_back(Area{.Fill = color});
        const auto addPolygon = [&](const nlohmann::json& rings) {
            if (!area.Rings.empty()) area.PieceStarts.push_back(area.Rings.size());
            for (const auto& ring : rings) {
                std::vector<Vector2D>& points = area.Rings.emplace_back();
                for (const auto& point : ring) points.emplace_back(point[0].get<double>(), point[1].get<double>());
            }
        };
        const auto& geometry = country.at("geometry");
        if (geometry.at("type") == "Polygon")
            addPolygon(geometry.at("coordinates"));
        else
            std::ranges::for_each(geometry.at("coordinates"), addPolygon);
    }
    return {.Batches = {std::move(areas)}, .Position = position, .Zoom = zoom, .Range = {{-10, 30}, {140, 70}}};
}

}  // namespace rostrum::bench
