// What a map really holds, as against its grid: the box round it, what lies at a point, and the memory that it takes.
#include "tilemap/MapContent.h"

#include <ranges>

#include "tilemap/ObjectGeometry.h"
#include "tilemap/draw/ForEachTile.h"

namespace rostrum {
namespace {

/// From a layer's pixels at level 0, which have +Y down.
Matrix3x3 GetMapFromTexel(const Lattice& lattice, Vector2D shift) {
    return Matrix3x3::FromAxes({1, 0}, {0, -1}, lattice.GetOrigin() + shift);
}

/// A box that is given from a cell's corner, among its layer's pixels.
GridBox PlaceInSlot(const Lattice& lattice, const GridBox& box, std::int64_t column, std::int64_t row) {
    return box.Moved(lattice.GetAxisX(0).GetTexel(lattice.GetStepsAcross(column, row)),
                     lattice.GetAxisY(0).GetTexel(row));
}

/// Only a page that could make `bounds` grow is looked into.
Rect IncludeTileLayer(Rect bounds, MapCells& cells, int layer, Vector2D offset) {
    const Lattice& lattice = cells.Layout;
    CellStore& store = cells.Layers[layer];
    const Matrix3x3 mapFromTexel = GetMapFromTexel(lattice, offset);
    for (const GridBox& page : store.ListPages(store.GetSlots())) {
        const GridBox slots = page.Intersection(store.GetSlots());
        const GridBox atMost = lattice.GetTexelsTouchedBy(slots, store.GetExtent().Pixels, 0);
        if (bounds.Contains(atMost.ToRect().Transformed(mapFromTexel))) continue;
        GridBox covered{};
        ForEachTile(store.Share(slots), slots, lattice, [&](std::int64_t column, std::int64_t row, PaletteIndex index) {
            covered = Unite(covered, PlaceInSlot(lattice, cells.Palette[index].Extent.Pixels, column, row));
        });
        if (!covered.IsEmpty()) bounds = bounds.Including(covered.ToRect().Transformed(mapFromTexel));
    }
    return bounds;
}

Rect GetPictureBox(const MapLayer& layer, Vector2D shift) {
    return Rect::FromCorner(shift, {layer.Picture.GetWidth(), -layer.Picture.GetHeight()});
}

/// The topmost tile that has a pixel at `point`; failing that, the tile of the cell there, however clear it is.
std::optional<Cell> PickTile(MapCells& cells, int layer, Vector2D point) {
    const Lattice& lattice = cells.Layout;
    const Vector2D texel = GetMapFromTexel(lattice, {}).Inverse().value_or(Matrix3x3{}) * point;
    if (!Rect{}.Grown(1e15).Contains(texel)) return std::nullopt;
    const GridBox pixel = MakeUnitBox(std::llround(std::floor(texel.X)), std::llround(std::floor(texel.Y)));
    CellStore& store = cells.Layers[layer];
    const GridBox slots = lattice.GetSlotsTouching(pixel, store.GetExtent().Pixels, 0).Intersection(store.GetSlots());

    std::optional<Cell> found;
    const Cell under = lattice.GetGrid().WorldToCell(point);
    if (lattice.GetGrid().Contains(under) && store.Get(lattice.ToSlot(under)) != 0) found = under;
    if (slots.IsEmpty()) return found;
    ForEachTile(store.Share(slots), slots, lattice, [&](std::int64_t column, std::int64_t row, PaletteIndex index) {
        const GridBox corner = PlaceInSlot(lattice, {}, column, row);
        const TilePalette::Entry& tile = cells.Palette[index];
        if (tile.Frames[tile.Shown]->Sample(pixel.Moved(-corner.Left, -corner.Top), 0).Texels[0] != 0)
            found = lattice.ToCell({static_cast<int>(column), static_cast<int>(row)});
    });
    return found;
}

bool IsNearLine(Vector2D point, Vector2D from, Vector2D to, double tolerance) {
    const Vector2D along = to - from;
    const double share = along == Vector2D{} ? 0 : Dot(point - from, along) / along.LengthSquared();
    return Distance(point, from + std::clamp(share, 0.0, 1.0) * along) <= tolerance;
}

bool IsOnObject(const TileMap& map, const MapObject& object, Vector2D point, double tolerance) {
    if (object.Shape == ObjectShape::Polyline) {
        const Vector2D own = (point - object.Position).Rotated(-object.Rotation);
        const auto isNear = [&](Vector2D from, Vector2D to) { return IsNearLine(own, from, to, tolerance); };
        return std::ranges::adjacent_find(object.Points, isNear) != object.Points.end();
    }
    Path shape;
    const Matrix3x3 mapFromShape = OutlineObject(map.GetGrid(), map.GetTilesets(), object, shape);
    const Rect box = shape.GetBounds().Transformed(mapFromShape);
    if (!box.Grown(tolerance).Contains(point)) return false;
    const bool isTooThinToHit = std::min(box.GetSize().X, box.GetSize().Y) <= tolerance;
    return isTooThinToHit || shape.Contains(mapFromShape.Inverse().value_or(Matrix3x3{}) * point, FillRule::EvenOdd);
}

void PickObjects(const TileMap& map, int index, Vector2D point, double tolerance, std::vector<MapHit>& outHits) {
    const MapLayer& layer = map.GetLayer(index);
    const std::ptrdiff_t first = std::ssize(outHits);
    for (const MapObject& object : std::views::reverse(layer.Objects))
        if (object.Visible && IsOnObject(map, object, point, tolerance))
            outHits.push_back({.Layer = index, .Tile = object.Tile, .Object = &object});
    if (!layer.TopDown) return;
    std::stable_sort(outHits.begin() + first, outHits.end(),
                     [](const MapHit& a, const MapHit& b) { return a.Object->Position.Y < b.Object->Position.Y; });
}

}  // namespace

Rect BoundObject(const TileMap& map, const MapObject& object) {
    Path shape;
    const Matrix3x3 mapFromShape = OutlineObject(map.GetGrid(), map.GetTilesets(), object, shape);
    return shape.GetBounds().Transformed(mapFromShape);
}

Rect BoundContent(const TileMap& map, bool onlyWhatShows, LayerRange layers) {
    MapState& state = MapState::Of(map);
    InheritStyles(state.GetSettledLayers(), state.Styles);
    Rect bounds = Rect::Empty();
    for (int index = layers.First; index < layers.End && index < std::ssize(state.Layers); ++index) {
        const MapLayer& layer = state.Layers[index];
        const LayerStyle& style = state.Styles[index];
        if (onlyWhatShows && !style.Visible) continue;
        if (state.Cells.Layers[index].GetTileCount() > 0)
            bounds = IncludeTileLayer(bounds, state.Cells, index, style.Offset);
        if (!layer.Picture.IsEmpty()) bounds = bounds.Including(GetPictureBox(layer, style.Offset));
        for (const MapObject& object : layer.Objects)
            if (!onlyWhatShows || (object.Visible && object.Shape == ObjectShape::Tile))
                bounds = bounds.Including(BoundObject(map, object));
    }
    return bounds;
}

std::size_t MeasureOwnBytes(const TileMap& map) {
    constexpr std::size_t propertiesOfAnObject = 256;
    const MapState& state = MapState::Of(map);
    std::size_t bytes = sizeof(MapState) + state.Cells.Palette.GetBytes() + state.Chunks.GetBytes();
    for (const CellStore& layer : state.Cells.Layers) bytes += layer.GetBytes();
    for (const MapLayer& layer : state.Layers)
        bytes += layer.Objects.size() * (sizeof(MapObject) + propertiesOfAnObject);
    return bytes;
}

std::vector<PictureBytes> MeasurePictures(const TileMap& map) {
    std::vector<PictureBytes> pictures;
    const auto addImage = [&](const std::shared_ptr<const Image>& image) {
        if (image) pictures.push_back({image.get(), image->GetPixels().size_bytes()});
    };
    const auto addTexture = [&](const Texture& texture) {
        if (!texture.IsEmpty()) pictures.push_back({texture.GetData().get(), MeasureTexture(texture)});
    };
    for (const Tileset& tileset : map.GetTilesets()) {
        addImage(tileset.Sheet);
        if (tileset.Sheet) continue;
        for (const auto& [number, tile] : tileset.Details) addImage(tile.Picture);
    }
    for (const MapLayer& layer : map.GetLayers()) addTexture(layer.Picture);
    for (const auto& [source, texture] : MapState::Of(map).Objects.GetTextures()) addTexture(texture);
    return pictures;
}

Rect TileMap::GetContentBounds() const { return BoundContent(*this, true); }

Vector2D TileMap::GetParallaxShift(int layer, Vector2D viewCentre) const {
    static_cast<void>(GetLayer(layer));  // checks the index
    InheritStyles(m_state->Layers, m_state->Styles);
    return m_state->Styles[layer].GetParallaxShift(viewCentre - m_state->Settings.ParallaxOrigin);
}

std::vector<MapHit> TileMap::Pick(Vector2D point, const MapPickOptions& options) const {
    MapState& state = *m_state;
    InheritStyles(state.GetSettledLayers(), state.Styles);
    const Vector2D travel = options.ViewCentre ? *options.ViewCentre - state.Settings.ParallaxOrigin : Vector2D{};
    std::vector<MapHit> hits;
    for (int index = static_cast<int>(state.Layers.size()) - 1; index >= 0; --index) {
        const MapLayer& layer = state.Layers[index];
        const LayerStyle& style = state.Styles[index];
        const Vector2D unmoved = point - style.GetParallaxShift(travel);
        if (!style.Visible || !(unmoved - style.Offset).IsFinite()) continue;

        PickObjects(*this, index, unmoved, options.Tolerance, hits);
        if (state.Cells.Layers[index].GetTileCount() > 0)
            if (const std::optional<Cell> cell = PickTile(state.Cells, index, unmoved - style.Offset))
                hits.push_back({.Layer = index, .Place = cell, .Tile = GetTile(index, *cell)});
        const Rect box = GetPictureBox(layer, style.Offset);
        const Vector2D inFirstCopy{layer.RepeatX ? box.Min.X : unmoved.X, layer.RepeatY ? box.Min.Y : unmoved.Y};
        if (!layer.Picture.IsEmpty() && box.Contains(inFirstCopy)) hits.push_back({.Layer = index});
    }
    return hits;
}

}  // namespace rostrum
