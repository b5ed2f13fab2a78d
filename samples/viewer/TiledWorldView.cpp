#include "TiledWorldView.h"

#include <rostrum/core/Error.h>
#include <rostrum/tilemap/TiledFile.h>

#include "Facts.h"
#include "MapGuides.h"
#include "Text.h"

namespace rostrum::viewer {

void TiledWorldView::Load(const ReadOptions& options) {
    m_world = std::make_unique<TileWorld>(ReadTiledWorld(m_file, options));
    TiledView::GetLayers()->OnChoice = [world = m_world.get()](const MapLayer& layer) {
        world->SetLayerVisible(layer.Name, layer.Visible);
    };
}

void TiledWorldView::TakeOver(View& older) {
    TiledView::TakeOver(older);
    if (TileWorld* world = older.GetWorld()) m_world->TakeOver(std::move(*world));
}

Layers* TiledWorldView::GetLayers() {
    Layers* layers = TiledView::GetLayers();
    const std::span<const WorldLayer> added = m_world->GetLayers().subspan(m_layerNames.size());
    for (const WorldLayer& layer : added) m_layerNames.push_back({.Name = layer.Name, .Visible = layer.Visible});
    if (!added.empty()) layers->Attach(m_layerNames);
    return layers;
}

std::string TiledWorldView::Describe() const {
    std::string text = fmt::format("world of {}\n{}maps, from the back:\n",
                                   Count(std::ssize(m_world->GetMaps()), "map"), DescribeBounds());
    for (const WorldMap& map : m_world->GetMaps()) {
        const Vector2D size = map.Bounds.GetSize();
        text += fmt::format("  {}: {} at {},{}\n", MakePrintable(map.Name),
                            map.Failure.empty() ? fmt::format("{} x {} pixels", size.X, size.Y) : "unreadable,",
                            map.Origin.X, map.Origin.Y);
    }
    return text;
}

Facts TiledWorldView::GetFacts() const {
    Facts facts;
    facts["type"] = "world";
    facts["bounds"] = ToFacts(GetBounds());
    facts["properties"] = ToFacts(m_world->GetSettings().Custom);
    for (int index = 0; index < std::ssize(m_world->GetMaps()); ++index) {
        const WorldMap& place = m_world->GetMaps()[index];
        Facts& map = facts["maps"].emplace_back();
        map["name"] = place.Name;
        map["file"] = ToText(place.File);
        map["origin"] = ToFacts(place.Origin);
        if (place.Failure.empty()) {
            map.update(GetMapFacts(*m_world->GetMap(index), place.Origin, false));
        } else {
            map["fault"] = place.Failure;
        }
    }
    return facts;
}

std::string TiledWorldView::DescribeCamera(Vector2D pointer, const Viewport& viewport) const {
    const Vector2D point = GetCamera().ScreenToWorld(pointer, viewport);
    std::string under;
    for (const int index : m_world->FindMapsIn({point, point})) {
        const WorldMap& place = m_world->GetMaps()[index];
        const std::shared_ptr<TileMap> map = m_world->FindInMemory(index);
        const Cell cell = map ? map->WorldToCell(point - place.Origin) : Cell{};
        if (!place.Bounds.Contains(point) || (map && !map->GetGrid().Contains(cell))) continue;
        under = "    " + MakePrintable(place.Name) + (map ? fmt::format("    cell {}, {}", cell.X, cell.Y) : "");
    }
    return FlatView::DescribeCamera(pointer, viewport) + under;
}

void TiledWorldView::DrawMaps(Canvas& canvas, const DrawStyle& style, const MapDrawOptions& options) {
    m_world->Draw(canvas, {.Maps = options, .Complete = style.Complete, .Backgrounds = !style.Background});
}

void TiledWorldView::DrawMapNames(NameTags& tags, const Rect& area) const {
    constexpr double narrowestNamedMap = 80;  // in pixels
    for (const int index : m_world->FindMapsIn(area)) {
        const WorldMap& map = m_world->GetMaps()[index];
        if (map.Bounds.GetSize().X * GetCamera().GetZoomRatio() >= narrowestNamedMap)
            tags.Draw(map.Name, {map.Bounds.GetCentre().X, map.Bounds.Max.Y}, colors::Yellow, 10);
    }
}

std::vector<PlacedMap> TiledWorldView::ListMaps(const Rect& area, bool mayRead) const {
    // From far out, which maps are still in memory is a matter of chance.
    constexpr std::size_t mostMaps = 256;
    const std::vector<int> found = m_world->FindMapsIn(area);
    if (found.size() > mostMaps || (!mayRead && GetCamera().GetZoomRatio() <= 1.0 / 16)) return {};

    std::vector<PlacedMap> maps;
    for (const int index : found) {
        const WorldMap& place = m_world->GetMaps()[index];
        PlacedMap& placed = maps.emplace_back(PlacedMap{place.File, place.Origin, m_world->FindInMemory(index)});
        try {
            if (mayRead) placed.Map = m_world->GetMap(index);
        } catch (const Error& error) {
            placed.Failure = error.what();
        }
    }
    return maps;
}

void TiledWorldView::VisitLandmarks(const LandmarkVisitor& visit) const {
    const std::span<const WorldMap> maps = m_world->GetMaps();
    for (const WorldMap& map : maps) visit(map.Name, "", map.Bounds);
    for (int index = 0; index < std::ssize(maps); ++index)
        for (const WorldObject& object : m_world->GetNamedObjects(index))
            visit(object.Name, maps[index].Name, object.Bounds);
}

}  // namespace rostrum::viewer
