#include "tilemap/TileShapes.h"

#include "tilemap/MapState.h"

namespace rostrum {

Matrix3x3 GetCellFromTile(const Lattice& lattice, const Tileset& tileset, TileId tile) {
    const MapGrid& grid = lattice.GetGrid();
    const Region part = tileset.FindPixels(GetTileNumber(tileset, tile)).value().Part;
    const Vector2D ownSize{part.Width, part.Height};
    const Vector2D size = tileset.FitToCell ? Vector2D{grid.CellWidth, grid.CellHeight} : ownSize;
    return Matrix3x3::Translation({0, -lattice.GetCellBox().Bottom}) *
           PlaceTile(tileset, tile, part, size, grid.Orientation == MapOrientation::Hexagonal) *
           Matrix3x3::Translation({-ownSize.X / 2, ownSize.Y / 2});
}

Path OutlineTileShape(const MapObject& shape) {
    if (shape.Shape == ObjectShape::Tile) return {};
    Path outline;
    const Matrix3x3 tileFromShape = OutlineObject({}, {}, shape, outline);
    return Path().AddPath(outline, tileFromShape);
}

Path TileMap::GetCollisionShapes(const MapObject& object) const {
    m_state->GetSettledLayers();  // `object` may be one of theirs
    Path shapes;
    const TileDetails* details = object.Shape == ObjectShape::Tile ? FindDetails(object.Tile) : nullptr;
    if (details == nullptr || details->Shapes.empty()) return shapes;

    const TileArt art(GetTilesets(), object.Tile);
    const Tileset& tileset = GetTilesets()[art.TilesetIndex];
    const Rect box = GetTileObjectBox(GetGrid(), tileset, art, object);
    const Region part = tileset.FindPixels(GetTileNumber(tileset, object.Tile)).value().Part;
    const Matrix3x3 worldFromTile =
        Matrix3x3::Placement(object.Position, object.Rotation) * Matrix3x3::Translation(box.Min) *
        PlaceTile(tileset, object.Tile, part, box.GetSize(), GetGrid().Orientation == MapOrientation::Hexagonal) *
        Matrix3x3::Translation({-art.Size.X / 2, art.Size.Y / 2});
    for (const MapObject& shape : details->Shapes) shapes.AddPath(OutlineTileShape(shape), worldFromTile);
    return shapes;
}

Path TileMap::GetCollisionShapes(int layer, Cell cell) const {
    Path shapes;
    const TileId tile = GetTile(layer, cell);
    const TileDetails* details = FindDetails(tile);
    if (details == nullptr) return shapes;

    const Rect box = GetGrid().GetCellBounds(cell);
    const Vector2D corner = Vector2D{box.Min.X, box.Max.Y} + SumOffsets(m_state->Layers, layer);
    const Matrix3x3 worldFromTile =
        Matrix3x3::Translation(corner) * GetCellFromTile(m_state->Cells.Layout, *FindTileset(tile), tile);
    for (const MapObject& shape : details->Shapes) shapes.AddPath(OutlineTileShape(shape), worldFromTile);
    return shapes;
}

}  // namespace rostrum
