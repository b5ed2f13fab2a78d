#include <rostrum/tilemap/TileMap.h>

#include "core/Fail.h"
#include "tilemap/MapState.h"
#include "tilemap/ObjectGeometry.h"

namespace rostrum {
namespace {

void CheckTileset(const Tileset& tileset) {
    if (tileset.Sheet &&
        (std::min(tileset.TileWidth, tileset.TileHeight) < 1 || tileset.Margin < 0 || tileset.Spacing < 0))
        Fail("tiles cannot be {} x {} pixels with a margin of {} and a spacing of {}", tileset.TileWidth,
             tileset.TileHeight, tileset.Margin, tileset.Spacing);
    if (!Rect{}.Grown(MaxImageSide).Contains(tileset.Offset))
        Fail("tiles cannot be offset by ({}, {}); keep it within {}", tileset.Offset.X, tileset.Offset.Y, MaxImageSide);
    for (const auto& [number, tile] : tileset.Details) {
        if (number < 0 || number >= MaxTileId)
            Fail("a tile cannot have the number {}; keep it from 0 to {}", number, MaxTileId - 1);
        if (!tile.Picture) continue;
        const Region part = tileset.FindPixels(number)->Part;
        const int width = tile.Picture->GetWidth(), height = tile.Picture->GetHeight();
        if (std::min(part.X, part.Y) < 0 || std::min(part.Width, part.Height) < 1 || part.Width > width - part.X ||
            part.Height > height - part.Y)
            Fail("tile {} is the {} x {} pixels at ({}, {}), but its image is {} x {}; keep the tile inside the image",
                 number, part.Width, part.Height, part.X, part.Y, width, height);
    }
}

/// The box round `used`, or one of a cell's size if that is empty.
Rect BoundCells(const MapGrid& grid, const GridBox& used) {
    const GridBox cells = used.IsEmpty() ? GridBox::At(0, 0) : used;
    // Rows or columns may zigzag, so the outermost cell is at a corner or next to one.
    Rect bounds = Rect::Empty();
    for (const std::int64_t y : {cells.Top, std::min(cells.Top + 1, cells.Bottom - 1), cells.Bottom - 1})
        for (const std::int64_t x : {cells.Left, std::min(cells.Left + 1, cells.Right - 1), cells.Right - 1})
            bounds = bounds.Including(grid.GetCellBounds({static_cast<int>(x), static_cast<int>(y)}));
    if (grid.Orientation == MapOrientation::Hexagonal && grid.HexSide % 2 != 0) {
        // Tiled rounds both of a hexagon's slopes down, and loses a pixel.
        (grid.StaggerColumns ? bounds.Max.X : bounds.Min.Y) += grid.StaggerColumns ? -1 : 1;
    }
    const Vector2D size = bounds.GetSize();
    const Vector2D topLeft =
        grid.Infinite && !used.IsEmpty() ? Vector2D{std::ceil(bounds.Min.X), std::floor(bounds.Max.Y)} : Vector2D{};
    return Rect::FromCorners(topLeft, topLeft + Vector2D{std::floor(size.X), -std::floor(size.Y)});
}

template <class Predicate>
const MapObject* FindFirstObject(std::span<const MapLayer> layers, const Predicate& matches) {
    for (const MapLayer& layer : layers)
        for (const MapObject& object : layer.Objects)
            if (matches(object)) return &object;
    return nullptr;
}

void CheckLayerIndex(const MapState& state, int layer) {
    if (layer < 0 || layer >= std::ssize(state.Layers))
        Fail("there is no layer {}: the map has {}, counted from 0", layer, state.Layers.size());
}

}  // namespace

void InheritLooks(std::span<const MapLayer> layers, std::vector<LayerLooks>& outLooks) {
    outLooks.clear();
    for (const MapLayer& layer : layers) {
        const bool inGroup = layer.Group && *layer.Group >= 0 && *layer.Group < std::ssize(outLooks);
        const LayerLooks group = inGroup ? outLooks[*layer.Group] : LayerLooks{};
        outLooks.push_back({group.Visible && layer.Visible,
                            group.Opacity * layer.Opacity,
                            group.Tint * layer.Tint,
                            group.Offset + layer.Offset,
                            {group.Parallax.X * layer.Parallax.X, group.Parallax.Y * layer.Parallax.Y}});
    }
}

TileMap::TileMap(const MapGrid& grid) : m_state(std::make_unique<MapState>(grid)) {}
TileMap::~TileMap() = default;
TileMap::TileMap(TileMap&& other) noexcept = default;
TileMap& TileMap::operator=(TileMap&& other) noexcept = default;

const MapGrid& TileMap::GetGrid() const { return m_state->Cells.Layout.GetGrid(); }
const MapSettings& TileMap::GetSettings() const { return m_state->Settings; }
MapSettings& TileMap::GetSettings() { return m_state->Settings; }

double TileMap::GetStillSeconds(double seconds) const {
    double still = m_state->Cells.Palette.GetStillSeconds(seconds);
    for (const MapLayer& layer : m_state->Layers)
        for (const MapObject& object : layer.Objects) {
            if (object.Shape != ObjectShape::Tile) continue;
            const TileClock& clock = m_state->Objects.Prepare(m_state->Tilesets, object.Tile).Art.Clock;
            still = std::min(still, clock.GetStillSeconds(seconds));
        }
    return still;
}

Rect TileMap::GetBounds() const {
    const MapGrid& grid = GetGrid();
    GridBox cells = grid.Infinite ? GridBox{} : GridBox{0, 0, grid.Columns, grid.Rows};
    if (grid.Infinite)
        for (const CellStore& store : m_state->Cells.Layers)
            cells = cells.Including(RoundOutToTiledChunks(store.GetCells()));

    Rect offsets;
    InheritLooks(m_state->Layers, m_state->Looks);
    for (std::size_t i = 0; i < m_state->Layers.size(); ++i)
        if (m_state->Layers[i].Kind != LayerKind::Group) offsets = offsets.Including(m_state->Looks[i].Offset);
    const Rect bounds = BoundCells(grid, cells);
    return {bounds.Min + Vector2D{std::floor(offsets.Min.X), std::floor(offsets.Min.Y)},
            bounds.Max + Vector2D{std::ceil(offsets.Max.X), std::ceil(offsets.Max.Y)}};
}

TileId TileMap::AddTileset(Tileset tileset) {
    CheckTileset(tileset);
    std::vector<Tileset>& tilesets = m_state->Tilesets;
    if (tileset.FirstId == 0)
        tileset.FirstId = tilesets.empty() ? 1 : tilesets.back().FirstId + tilesets.back().GetNumberLimit();
    const TileId lowest =
        std::max(tilesets.empty() ? 1 : tilesets.back().FirstId, m_state->Cells.Palette.GetHighestTile() + 1);
    if (tileset.FirstId < lowest || tileset.FirstId > MaxTileId)
        Fail("this tileset cannot start at id {}; keep it from {} to {}", tileset.FirstId, lowest, MaxTileId);
    return tilesets.emplace_back(std::move(tileset)).FirstId;
}

std::span<const Tileset> TileMap::GetTilesets() const { return m_state->Tilesets; }

const Tileset* TileMap::FindTileset(TileId tile) const { return FindTilesetOf(m_state->Tilesets, tile); }

const TileDetails* TileMap::FindDetails(TileId tile) const {
    const Tileset* tileset = FindTileset(tile);
    if (tileset == nullptr) return nullptr;
    const auto details = tileset->Details.find(GetTileNumber(*tileset, tile));
    return details != tileset->Details.end() ? &details->second : nullptr;
}

int TileMap::AddLayer(MapLayer layer) {
    if (layer.Group && GetLayer(*layer.Group).Kind != LayerKind::Group)
        Fail("layer {} is not a group, so it cannot hold another layer", *layer.Group);
    for (const MapObject& object : layer.Objects)
        if (object.Shape == ObjectShape::Tile) m_state->Objects.Prepare(m_state->Tilesets, object.Tile);
    m_state->Cells.Layers.emplace_back();
    m_state->Roundings.emplace_back();
    m_state->Layers.push_back(std::move(layer));
    return static_cast<int>(m_state->Layers.size()) - 1;
}

std::span<const MapLayer> TileMap::GetLayers() const { return m_state->Layers; }
std::span<MapLayer> TileMap::GetLayers() { return m_state->Layers; }

const MapLayer& TileMap::GetLayer(int layer) const {
    CheckLayerIndex(*m_state, layer);
    return m_state->Layers[layer];
}

MapLayer& TileMap::GetLayer(int layer) {
    CheckLayerIndex(*m_state, layer);
    return m_state->Layers[layer];
}

std::optional<int> TileMap::FindLayer(std::string_view name) const {
    const auto layer = std::ranges::find(m_state->Layers, name, &MapLayer::Name);
    if (layer == m_state->Layers.end()) return std::nullopt;
    return static_cast<int>(layer - m_state->Layers.begin());
}

bool TileMap::SetLayerVisible(std::string_view name, bool visible) {
    for (MapLayer& layer : m_state->Layers)
        if (layer.Name == name) layer.Visible = visible;
    return FindLayer(name).has_value();
}

TileId TileMap::GetTile(int layer, Cell cell) const {
    CheckLayerIndex(*m_state, layer);
    const MapCells& cells = m_state->Cells;
    return GetGrid().Contains(cell) ? cells.Palette[cells.Layers[layer].Get(cells.Layout.ToSlot(cell))].Tile : 0;
}

void TileMap::SetTiles(int layer, Cell topLeft, int columns, std::span<const TileId> tiles) {
    if (GetLayer(layer).Kind != LayerKind::Tiles) Fail("layer {} is not a layer of tiles, so it has no cells", layer);
    if (tiles.empty()) return;
    if (columns < 1 || tiles.size() % columns != 0)
        Fail("{} tiles do not make whole rows of {}", tiles.size(), columns);
    const auto rows = static_cast<int>(std::min<std::size_t>(tiles.size() / columns, 1 << 30));
    const MapGrid& grid = GetGrid();
    if (!grid.Contains(topLeft) || !grid.Contains({topLeft.X + std::min(columns, 1 << 30) - 1, topLeft.Y + rows - 1}))
        Fail("{} x {} cells at ({}, {}) lie outside the map; it {}", columns, rows, topLeft.X, topLeft.Y,
             grid.Infinite ? fmt::format("ends {} cells from (0, 0)", MaxCellDistance)
                           : fmt::format("is {} x {}", grid.Columns, grid.Rows));

    MapCells& cells = m_state->Cells;
    std::vector<PaletteIndex>& indices = m_state->Indices;
    indices.resize(tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) indices[i] = cells.Palette.GetIndex(m_state->Tilesets, tiles[i]);
    if (IsometricRounding::IsNeeded(grid))
        for (const PaletteIndex index : indices)
            if (index != 0) m_state->Roundings[layer].Include(m_state->Tilesets[cells.Palette[index].TilesetIndex]);
    GridBox changed;
    for (int y = 0; y < rows; ++y) {
        const auto row = std::span(indices).subspan(static_cast<std::size_t>(y) * columns, columns);
        changed =
            changed.Including(cells.Layers[layer].SetRow(cells.Layout, cells.Palette, {topLeft.X, topLeft.Y + y}, row));
    }
    m_state->Chunks.Forget(layer, changed);
}

std::int64_t TileMap::CountTiles(int layer) const {
    CheckLayerIndex(*m_state, layer);
    return m_state->Cells.Layers[layer].GetCount();
}

const MapObject* TileMap::FindObject(std::string_view name) const {
    return FindFirstObject(m_state->Layers, [&](const MapObject& object) { return object.Name == name; });
}

const MapObject* TileMap::FindObject(int id) const {
    return FindFirstObject(m_state->Layers, [&](const MapObject& object) { return object.Id == id; });
}

Path TileMap::GetOutline(const MapObject& object) const {
    Path shape;
    const Matrix3x3 worldFromShape = OutlineObject(GetGrid(), m_state->Tilesets, object, shape);
    return Path().AddPath(shape, worldFromShape);
}

}  // namespace rostrum
