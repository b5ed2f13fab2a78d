#include <rostrum/tilemap/TileMap.h>

#include "core/Fail.h"
#include "tilemap/MapBounds.h"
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
        if (tile.Picture) CheckTilePart(number, *tile.Picture, tileset.FindPixels(number)->Part);
    }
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

Rect TileMap::GetBounds() const { return BoundMap(*m_state); }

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
    for (MapObject& object : layer.Objects) {
        if (object.Shape != ObjectShape::Tile) continue;
        m_state->Objects.Prepare(m_state->Tilesets, object.Tile);
        const TileDetails* tile = FindDetails(object.Tile);
        if (tile == nullptr) continue;
        if (object.Class.empty()) object.Class = tile->Class;
        object.Custom.Inherit(tile->Custom);
    }
    const int index = static_cast<int>(m_state->Layers.size());
    m_state->Cells.Layers.emplace_back();
    m_state->Roundings.emplace_back();
    m_state->ObjectOffsets.resize(index + 1);
    m_state->Layers.push_back(std::move(layer));
    m_state->ObjectOffsets[index] = SumOffsets(m_state->Layers, index);
    return index;
}

std::span<const MapLayer> TileMap::GetLayers() const { return m_state->GetSettledLayers(); }
std::span<MapLayer> TileMap::GetLayers() { return m_state->GetSettledLayers(); }

const MapLayer& TileMap::GetLayer(int layer) const {
    CheckLayerIndex(*m_state, layer);
    return m_state->GetSettledLayer(layer);
}

MapLayer& TileMap::GetLayer(int layer) {
    CheckLayerIndex(*m_state, layer);
    return m_state->GetSettledLayer(layer);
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
    if (cells.Layout.HasHalfPixelSteps())
        for (const PaletteIndex index : indices)
            if (index != 0) m_state->Roundings[layer].Include(m_state->Tilesets[cells.Palette[index].TilesetIndex]);
    const TileExtent oldExtent = cells.Layers[layer].GetExtent();
    GridBox changed{};
    for (int y = 0; y < rows; ++y) {
        const auto row = std::span(indices).subspan(static_cast<std::size_t>(y) * columns, columns);
        changed =
            Unite(changed, cells.Layers[layer].SetRow(cells.Layout, cells.Palette, {topLeft.X, topLeft.Y + y}, row));
    }
    // How far its tiles reach decides how all of a layer is composited.
    if (cells.Layers[layer].GetExtent() != oldExtent) m_state->Chunks.ForgetLayer(layer);
    m_state->Chunks.Forget(layer, changed);
}

std::int64_t TileMap::CountTiles(int layer) const {
    CheckLayerIndex(*m_state, layer);
    return m_state->Cells.Layers[layer].GetTileCount();
}

const MapObject* TileMap::FindObject(std::string_view name) const {
    return FindFirstObject(GetLayers(), [&](const MapObject& object) { return object.Name == name; });
}

const MapObject* TileMap::FindObject(int id) const {
    return FindFirstObject(GetLayers(), [&](const MapObject& object) { return object.Id == id; });
}

std::vector<const MapObject*> TileMap::FindObjectsOfClass(std::string_view name) const {
    std::vector<const MapObject*> found;
    for (const MapLayer& layer : GetLayers())
        for (const MapObject& object : layer.Objects)
            if (object.Class == name) found.push_back(&object);
    return found;
}

std::vector<Rect> TileMap::FindBoxesOfClass(std::string_view name) const {
    std::vector<Rect> boxes;
    for (const MapObject* object : FindObjectsOfClass(name)) boxes.push_back(GetOutline(*object).GetBounds());
    return boxes;
}

Path TileMap::GetOutline(const MapObject& object) const {
    m_state->GetSettledLayers();  // `object` may be one of theirs
    Path shape;
    const Matrix3x3 worldFromShape = OutlineObject(GetGrid(), m_state->Tilesets, object, shape);
    return Path().AddPath(shape, worldFromShape);
}

}  // namespace rostrum
