#include "MapView.h"

#include <rostrum/tilemap/TiledFile.h>

#include "Text.h"

namespace rostrum::viewer {
namespace {

std::string Count(std::int64_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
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
    m_map = std::move(map);
    m_layers.Attach(m_map->GetLayers());
}

std::string MapView::Describe() const {
    constexpr const char* orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    const MapGrid& grid = m_map->GetGrid();
    const Rect bounds = GetBounds();
    std::string text =
        fmt::format("{} map, {} cells of {} x {} pixels\n", orientations[static_cast<int>(grid.Orientation)],
                    grid.Infinite ? "infinite, with" : fmt::format("{} x {}", grid.Columns, grid.Rows), grid.CellWidth,
                    grid.CellHeight);
    text += fmt::format("picture: {:.0f} x {:.0f} pixels, centred at {},{}\n", bounds.GetSize().X, bounds.GetSize().Y,
                        bounds.GetCentre().X, bounds.GetCentre().Y);
    text += "layers, from the back:\n";
    for (int i = 0; i < std::ssize(m_map->GetLayers()); ++i)
        text += fmt::format("{:{}}{}: {}\n", "", 2 + 2 * m_layers.GetDepth(i), MakePrintable(m_map->GetLayer(i).Name),
                            DescribeLayer(*m_map, i));
    text += "tilesets:\n";
    for (const Tileset& tileset : m_map->GetTilesets())
        text += fmt::format("  {}: {}\n", MakePrintable(tileset.Name), DescribeTileset(tileset));
    return text;
}

std::string MapView::DescribeCamera(Vector2D pointer, const Viewport& viewport) const {
    const Cell cell = m_map->WorldToCell(GetCamera().ScreenToWorld(pointer, viewport));
    return fmt::format("{}    cell {}, {}", FlatView::DescribeCamera(pointer, viewport), cell.X, cell.Y);
}

void MapView::Draw(Canvas& canvas, const DrawStyle& style, double seconds) {
    canvas.SetCamera(GetCamera());
    m_map->Draw(canvas, {.Sampling = style.Sampling.value_or(Filter::Sharp),
                         .Seconds = seconds,
                         .Parallax = style.Parallax,
                         .Shapes = style.Shapes});
}

}  // namespace rostrum::viewer
