#include "MapView.h"

#include <rostrum/tilemap/TiledFile.h>

#include "Facts.h"
#include "Text.h"

namespace rostrum::viewer {
namespace {

int CountGroupsRound(const TileMap& map, int layer) {
    const std::optional<int> group = map.GetLayer(layer).Group;
    return group ? 1 + CountGroupsRound(map, *group) : 0;
}

std::string DescribeLayer(const TileMap& map, int index) {
    const MapLayer& layer = map.GetLayer(index);
    std::string text = "group";
    if (layer.Kind == LayerKind::Tiles) text = Count(map.CountTiles(index), "tile");
    if (layer.Kind == LayerKind::Objects) text = Count(std::ssize(layer.Objects), "object");
    if (layer.Kind == LayerKind::Image)
        text = fmt::format("image, {} x {}", layer.Picture.GetWidth(), layer.Picture.GetHeight());
    if (!layer.Visible) text += ", hidden";
    if (layer.Opacity != 1) text += fmt::format(", opacity {:g}", layer.Opacity);
    if (layer.Parallax != Vector2D{1, 1})
        text += fmt::format(", parallax {:g} x {:g}", layer.Parallax.X, layer.Parallax.Y);
    return text;
}

std::string DescribeTileset(const Tileset& tileset) {
    const std::string kind =
        tileset.Sheet ? fmt::format("of {} x {}", tileset.TileWidth, tileset.TileHeight) : "in a collection";
    return fmt::format("{} {}, from id {}", Count(tileset.GetTileCount(), "tile"), kind, tileset.FirstId);
}

}  // namespace

void MapView::Load(const ReadOptions& options) { SetMap(ReadTiledMap(m_file, options)); }

void MapView::SetMap(TileMap map) {
    m_map = std::make_shared<TileMap>(std::move(map));
    GetLayers()->Attach(m_map->GetLayers());
}

std::string MapView::Describe() const {
    const MapGrid& grid = m_map->GetGrid();
    std::string text = fmt::format("{} map, {} cells of {} x {} pixels\n", GetOrientationName(grid),
                                   grid.Infinite ? "infinite, with" : fmt::format("{} x {}", grid.Columns, grid.Rows),
                                   grid.CellWidth, grid.CellHeight);
    text += DescribeBounds();
    text += "layers, from the back:\n";
    for (int i = 0; i < std::ssize(m_map->GetLayers()); ++i)
        text += fmt::format("{:{}}{}: {}\n", "", 2 + 2 * CountGroupsRound(*m_map, i),
                            MakePrintable(m_map->GetLayer(i).Name), DescribeLayer(*m_map, i));
    text += "tilesets:\n";
    for (const Tileset& tileset : m_map->GetTilesets())
        text += fmt::format("  {}: {}\n", MakePrintable(tileset.Name), DescribeTileset(tileset));
    return text;
}

std::string MapView::DescribeCamera(Vector2D pointer, const Viewport& viewport) const {
    const Cell cell = m_map->WorldToCell(GetCamera().ScreenToWorld(pointer, viewport));
    return fmt::format("{}    cell {}, {}", FlatView::DescribeCamera(pointer, viewport), cell.X, cell.Y);
}

Facts MapView::GetFacts() const { return GetMapFacts(*m_map, {}, true); }

// An infinite map's bounds are those of its chunks, which may be mostly empty.
Rect MapView::GetFrame() const {
    const Rect content = m_map->GetGrid().Infinite ? m_map->GetContentBounds() : Rect::Empty();
    return content.IsEmpty() ? GetBounds() : content;
}

void MapView::VisitLandmarks(const LandmarkVisitor& visit) const {
    visit(ToText(m_file.stem()), "", GetFrame());
    for (const MapLayer& layer : m_map->GetLayers())
        for (const MapObject& object : layer.Objects)
            if (!object.Name.empty())
                visit(object.Name, layer.Name.empty() ? "a layer" : layer.Name, m_map->GetOutline(object).GetBounds());
}

}  // namespace rostrum::viewer
