// Reads the polygons of a GeoJSON file as paths, with longitude as X and latitude as Y.
#pragma once

#include <rostrum/rostrum.h>

#include <fstream>
#include <nlohmann/json.hpp>

namespace rostrum {

struct GeoFeature {
    std::string Name;
    Path Shape;        ///< To be filled even-odd, since files wind their holes either way.
    Rect LargestPart;  ///< The box round its largest polygon: a place for its label.
};

inline void AddGeoPolygon(GeoFeature& feature, const nlohmann::json& rings) {
    Path part;
    for (const nlohmann::json& ring : rings) {
        std::vector<Vector2D> points;
        for (const nlohmann::json& point : ring)
            points.emplace_back(point.at(0).get<double>(), point.at(1).get<double>());
        part.AddPolygon(points);
    }
    if (part.IsEmpty()) return;
    const auto getArea = [](const Rect& box) { return box.GetSize().X * box.GetSize().Y; };
    if (getArea(part.GetBounds()) >= getArea(feature.LargestPart)) feature.LargestPart = part.GetBounds();
    feature.Shape.AddPath(part);
}

/// `json` is a feature or a bare geometry. Points and lines are left out.
inline GeoFeature ReadGeoFeature(const nlohmann::json& json) {
    GeoFeature feature;
    if (const auto properties = json.find("properties"); properties != json.end())
        for (const char* key : {"name", "NAME", "Name", "ADMIN"})
            if (feature.Name.empty() && properties->contains(key) && properties->at(key).is_string())
                feature.Name = properties->at(key);

    std::vector<const nlohmann::json*> geometries{json.at("type") == "Feature" ? &json.at("geometry") : &json};
    for (std::size_t i = 0; i < geometries.size(); ++i) {
        const nlohmann::json& geometry = *geometries[i];
        if (geometry.is_null()) continue;
        const std::string type = geometry.at("type");
        if (type == "Polygon") {
            AddGeoPolygon(feature, geometry.at("coordinates"));
        } else if (type == "MultiPolygon") {
            for (const nlohmann::json& rings : geometry.at("coordinates")) AddGeoPolygon(feature, rings);
        } else if (type == "GeometryCollection") {
            for (const nlohmann::json& member : geometry.at("geometries")) geometries.push_back(&member);
        } else if (type != "Point" && type != "MultiPoint" && type != "LineString" && type != "MultiLineString") {
            throw Error("the type " + geometry.at("type").dump(-1, ' ', true) + " is unknown");
        }
    }
    return feature;
}

/// The features that have a polygon. Throws an Error if there are none, or the file is not GeoJSON.
inline std::vector<GeoFeature> ReadGeoJson(const std::string& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw Error(file + ": cannot be opened; check the path");
    std::vector<GeoFeature> features;
    try {
        const nlohmann::json root = nlohmann::json::parse(stream);
        if (root.at("type") == "FeatureCollection")
            for (const nlohmann::json& json : root.at("features")) features.push_back(ReadGeoFeature(json));
        else
            features.push_back(ReadGeoFeature(root));
    } catch (const nlohmann::json::parse_error& error) {
        throw Error(file + ": byte " + std::to_string(error.byte) +
                    " is not JSON; export it again as GeoJSON in UTF-8");
    } catch (const std::exception& error) {
        throw Error(file + ": " + error.what() + "; export it again as GeoJSON");
    }
    std::erase_if(features, [](const GeoFeature& feature) { return feature.Shape.IsEmpty(); });
    if (features.empty()) throw Error(file + ": holds no polygons; give a GeoJSON file of areas");
    return features;
}

}  // namespace rostrum
