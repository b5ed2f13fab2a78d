#include "tilemap/ObjectGeometry.h"

namespace rostrum {

Matrix3x3 GetWorldFromStored(const MapGrid& grid) {
    if (grid.Orientation != MapOrientation::Isometric) return Matrix3x3::Scale({1, -1});
    const double across = grid.CellWidth / 2.0 / grid.CellHeight;
    return Matrix3x3::FromAxes({across, -0.5}, {-across, -0.5}, {std::int64_t{grid.Rows} * grid.CellWidth / 2, 0});
}

Rect GetTileObjectBox(const MapGrid& grid, const Tileset& tileset, const TileArt& art, const MapObject& object) {
    const Vector2D size{object.Size.X != 0 ? object.Size.X : art.Size.X,
                        object.Size.Y != 0 ? object.Size.Y : art.Size.Y};
    const Vector2D anchor =
        tileset.ObjectAnchor.value_or(Vector2D{grid.Orientation == MapOrientation::Isometric ? 0.5 : 0, 1});
    const Vector2D bottomLeft{-anchor.X * size.X, (anchor.Y - 1) * size.Y};
    return {bottomLeft, bottomLeft + size};
}

Matrix3x3 OutlineObject(const MapGrid& grid, std::span<const Tileset> tilesets, const MapObject& object,
                        Path& outShape) {
    // A size is measured along the grid's axes, while points are in world units already.
    const Matrix3x3 placement = Matrix3x3::Placement(object.Position, object.Rotation);
    const Matrix3x3 stored = GetWorldFromStored(grid);
    const Matrix3x3 alongGrid = placement * Matrix3x3::FromAxes(stored.GetXAxis(), stored.GetYAxis());
    const Rect box = Rect::FromCorners({}, object.Size);
    outShape.Clear();
    switch (object.Shape) {
        case ObjectShape::Rectangle: outShape.AddRect(box); return alongGrid;
        case ObjectShape::Ellipse: outShape.AddEllipse(box.GetCentre(), box.GetSize() / 2); return alongGrid;
        case ObjectShape::Capsule:
            outShape.AddRoundedRect(box, std::min(box.GetSize().X, box.GetSize().Y) / 2);
            return alongGrid;
        case ObjectShape::Point: outShape.MoveTo({}).LineTo({}); break;
        case ObjectShape::Polygon: outShape.AddPolygon(object.Points); break;
        case ObjectShape::Polyline: outShape.AddPolyline(object.Points); break;
        case ObjectShape::Text: outShape.AddRect(GetTextObjectBox(object)); break;
        case ObjectShape::Tile: {
            const TileArt art(tilesets, object.Tile);
            const Tileset& tileset = tilesets[art.TilesetIndex];
            const Rect tile = GetTileObjectBox(grid, tileset, art, object);
            const Vector2D size = tile.GetSize();
            const Vector2D offset{tileset.Offset.X * size.X / art.Size.X, tileset.Offset.Y * size.Y / art.Size.Y};
            outShape.AddRect(Rect::FromCorners(tile.Min + offset, tile.Max + offset));
            break;
        }
    }
    return placement;
}

}  // namespace rostrum
