#include "tilemap/world/MapReading.h"

#include "tilemap/MapBounds.h"
#include "tilemap/MapContent.h"
#include "tilemap/world/Ground.h"

namespace rostrum {
namespace {

MapOutline OutlineMap(const TileMap& map, Vector2D origin) {
    const Matrix3x3 worldFromMap = Matrix3x3::Translation(origin);
    const Rect cells = BoundGrid(map.GetGrid(), MapState::Of(map).Cells.GetBox());
    const Rect content = map.GetGrid().Infinite ? map.GetContentBounds() : cells;
    const Ground ground = FindGround(map);
    MapOutline outline{.Grid = map.GetGrid(),
                       .Bounds = cells.Transformed(worldFromMap),
                       .Frame = content.Transformed(worldFromMap),
                       .Extent = cells.Including(BoundContent(map, false)).Transformed(worldFromMap),
                       .GroundReach = ground.IsWholeZigzag ? Rect::Empty() : ground.Reach.Transformed(worldFromMap),
                       .Background = map.GetSettings().Background};
    for (const MapLayer& layer : map.GetLayers()) {
        outline.HasParallax |= layer.Parallax != Vector2D{1, 1};
        for (const MapObject& object : layer.Objects)
            if (!object.Name.empty())
                outline.NamedObjects.push_back(
                    {object.Name, object.Id, BoundObject(map, object).Transformed(worldFromMap)});
    }
    return outline;
}

}  // namespace

void ChooseLayers(TileMap& map, std::string_view name, bool visible) {
    const std::span<MapLayer> layers = map.GetLayers();
    for (MapLayer& layer : layers) {
        if (layer.Name != name) continue;
        layer.Visible = visible;
        for (std::optional<int> group = layer.Group; visible && group; group = layers[*group].Group)
            layers[*group].Visible = true;
    }
}

MapReading ReadWorldMap(const MapSource& source, const MapRequest& request, const Parallelism& threads,
                        std::optional<Renderer>& renderer) {
    MapReading reading{.Index = request.Index, .Version = request.Version};
    ReadOptions options = *request.Options;
    options.Warnings = &reading.Warnings;
    options.Files = &reading.Files;
    options.Faults = &reading.Faults;
    options.Threads = threads;
    try {
        TileMap map = source(request.Place, options);
        MapState::Of(map).Objects.ShareFonts(request.Fonts);
        for (const std::string& name : options.ShownLayers) ChooseLayers(map, name, true);
        for (const std::string& name : options.HiddenLayers) ChooseLayers(map, name, false);
        for (const MapLayer& layer : map.GetLayers()) reading.Layers.push_back({layer.Name, layer.Visible});
        if (request.Level > 0 && !renderer) renderer.emplace(RendererOptions{.Threads = 1});
        if (request.Level > 0) reading.Small = Thumbnail(map, request.Level, request.Look, request.Seconds, *renderer);
        reading.Outline = OutlineMap(map, request.Place.Origin);
        if (request.Level == MapRequest::WholeMap) {
            reading.Pictures = MeasurePictures(map);
            reading.Map = std::make_shared<TileMap>(std::move(map));
        }
    } catch (const std::exception& error) {
        reading.Outline.reset();
        reading.Faults = {error.what()};
    }
    return reading;
}

}  // namespace rostrum
