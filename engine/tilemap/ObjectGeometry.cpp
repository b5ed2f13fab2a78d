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

Path OutlineObject(const MapGrid& grid, std::span<const Tileset> tilesets, const MapObject& object) {
    const Matrix3x3 stored = GetWorldFromStored(grid);
    const Matrix3x3 projection = Matrix3x3::FromAxes(stored.GetXAxis(), stored.GetYAxis());
    const Rect box = Rect::FromCorners({}, object.Size);
    Path shape;
    switch (object.Shape) {
        case ObjectShape::Rectangle: shape.AddPath(Path().AddRect(box), projection); break;
        case ObjectShape::Ellipse:
            shape.AddPath(Path().AddEllipse(box.GetCentre(), box.GetSize() / 2), projection);
            break;
        case ObjectShape::Capsule:
            shape.AddPath(Path().AddRoundedRect(box, std::min(box.GetSize().X, box.GetSize().Y) / 2), projection);
            break;
        case ObjectShape::Point: shape.MoveTo({}).LineTo({}); break;
        case ObjectShape::Polygon: shape.AddPolygon(object.Points); break;
        case ObjectShape::Polyline:
            if (!object.Points.empty()) shape.MoveTo(object.Points[0]);
            for (std::size_t i = 1; i < object.Points.size(); ++i) shape.LineTo(object.Points[i]);
            break;
        case ObjectShape::Text: shape.AddRect(Rect::FromCorners({}, {object.Size.X, -object.Size.Y})); break;
        case ObjectShape::Tile: {
            const TileArt art(tilesets, object.Tile);
            const Tileset& tileset = tilesets[art.TilesetIndex];
            const Rect tile = GetTileObjectBox(grid, tileset, art, object);
            const Vector2D size = tile.GetSize();
            const Vector2D offset{tileset.Offset.X * size.X / art.Size.X, tileset.Offset.Y * size.Y / art.Size.Y};
            shape.AddRect(Rect::FromCorners(tile.Min + offset, tile.Max + offset));
            break;
        }
    }
    return Path().AddPath(shape, Matrix3x3::Placement(object.Position, object.Rotation));
}

}  // namespace rostrum
