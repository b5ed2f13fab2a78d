#include "tilemap/draw/ObjectPainter.h"

#include "tilemap/ObjectGeometry.h"

namespace rostrum {
namespace {

bool IsSquareOn(const MapObject& object) { return std::fmod(object.Rotation, 90) == 0; }

/// Places one frame of a tile object, centred as for Canvas::DrawImage.
Matrix3x3 PlaceTileObject(const MapLayerView& view, const MapGrid& grid, const Tileset& tileset, const TileArt& art,
                          Region frame, const MapObject& object) {
    const Rect box = GetTileObjectBox(grid, tileset, art, object);
    const Matrix3x3 turn = Matrix3x3::Rotation(object.Rotation);
    const Vector2D corner = object.Position + turn * box.Min;
    const Matrix3x3 inBox =
        turn * PlaceTile(tileset, object.Tile, frame, box.GetSize(), grid.Orientation == MapOrientation::Hexagonal);
    if (IsSquareOn(object) && box.GetSize() == art.Size) return Matrix3x3::Translation(view.Snap(corner)) * inBox;
    const Matrix3x3 placement = Matrix3x3::Translation(corner) * inBox;
    if (view.GetSampling() != Filter::Nearest || !view.IsPixelForPixel() || !IsSquareOn(object)) return placement;

    // At such sizes as 1/2 and 3/2, pixels' centres lie exactly between two texels. The sampler leans 1/1024 of a pixel
    // towards the later one, and Tiled takes the earlier, so the tile is moved twice that far along its own axes.
    constexpr double lean = 1.0 / 512;
    return placement * Matrix3x3::Translation({lean / inBox.GetXAxis().Length(), -lean / inBox.GetYAxis().Length()});
}

}  // namespace

const ObjectPainter::PreparedTile& ObjectPainter::Prepare(std::span<const Tileset> tilesets, TileId tile,
                                                          const std::function<Texture(const TileSource&)>& getTexture) {
    const TileId unflipped = tile & ~flips::All;
    if (const auto known = m_tiles.find(unflipped); known != m_tiles.end()) return known->second;
    PreparedTile prepared{TileArt(tilesets, tile), {}};
    for (const TileSource& frame : prepared.Art.Frames) {
        Texture& texture = m_textures[GetKey(frame)];
        if (texture.IsEmpty()) texture = getTexture(frame);
        prepared.Frames.push_back(texture);
    }
    return m_tiles.emplace(unflipped, std::move(prepared)).first->second;
}

void ObjectPainter::Draw(const MapLayerView& view, const TileMap& map, const MapLayer& layer, Color tint,
                         const MapDrawOptions& options) {
    const MapGrid& grid = map.GetGrid();
    const std::span<const Tileset> tilesets = map.GetTilesets();
    const Matrix3x3 storedFromWorld = GetWorldFromStored(grid).Inverse().value_or(Matrix3x3{});
    m_shown.clear();
    for (const MapObject& object : layer.Objects) {
        if (!object.Visible || !object.Position.IsFinite()) continue;
        // Rounded, so that objects whose stored y was equal stay in the order of the list.
        const double order = layer.TopDown ? std::rint((storedFromWorld * object.Position).Y * 1e4) : 0;
        if (object.Shape != ObjectShape::Tile) {
            if (IsDrawn(object, options)) m_shown.push_back({order, &object});
            continue;
        }
        const PreparedTile& prepared = Prepare(tilesets, object.Tile);
        const Tileset& tileset = tilesets[prepared.Art.TilesetIndex];
        const std::size_t frame = prepared.Art.Clock.GetFrameAt(options.Seconds);
        const Region& part = prepared.Art.Frames[frame].Part;
        const Matrix3x3 placement = PlaceTileObject(view, grid, tileset, prepared.Art, part, object);
        if (view.GetVisibleBounds().Overlaps(Rect::FromCentre({}, {part.Width, part.Height}).Transformed(placement)))
            m_shown.push_back({order, &object, &prepared.Frames[frame], placement});
    }
    std::sort(m_shown.begin(), m_shown.end(),
              [](const Shown& a, const Shown& b) { return std::tie(a.Order, a.Object) < std::tie(b.Order, b.Object); });

    Canvas& canvas = view.GetCanvas();
    const BlendMode blend = canvas.GetBlendMode();
    const bool antialiasing = canvas.GetAntialiasing();
    for (const Shown& shown : m_shown) {
        const MapObject& object = *shown.Object;
        const Color color = tint.Faded(object.Opacity);
        // Levels are built of objects laid side by side, and smooth edges would part them when the view turns.
        const bool hardEdges =
            shown.Picture != nullptr && (IsSquareOn(object) || view.GetSampling() == Filter::Nearest);
        canvas.SetAntialiasing(antialiasing && !hardEdges);
        canvas.SetBlendMode(shown.Picture != nullptr ? blend : BlendMode::Over);  // as in Tiled
        if (shown.Picture != nullptr) {
            canvas.DrawImage(*shown.Picture, shown.Placement, {view.GetSampling(), color});
        } else if (object.Shape == ObjectShape::Text) {
            DrawTextObject(view, object, color);
        } else {
            DrawShape(canvas, map, object, layer.ShapeColor * colors::White.WithAlpha(color.A));
        }
    }
}

void ObjectPainter::DrawShape(Canvas& canvas, const TileMap& map, const MapObject& object, Color color) {
    const auto saved = canvas.Save();
    canvas.Transform(OutlineObject(map.GetGrid(), map.GetTilesets(), object, m_shape));
    const bool isDot = m_shape.GetBounds().GetSize() == Vector2D{};
    if (object.Shape != ObjectShape::Polyline) canvas.FillPath(m_shape, color.Faded(0.2), FillRule::EvenOdd);
    canvas.StrokePath(m_shape, {isDot ? 8.0 : 2.0, StrokeUnit::Screen, LineCap::Round, LineJoin::Round}, color);
}

void ObjectPainter::DrawTextObject(const MapLayerView& view, const MapObject& object, Color tint) {
    const ObjectText& text = object.Text;
    const Rect box = GetTextObjectBox(object);
    const Matrix3x3 placement = Matrix3x3::Placement(object.Position, object.Rotation);
    if (!view.Shows(box.Transformed(placement))) return;

    const auto third = [](double share) { return share < 0.25 ? 0 : share < 0.75 ? 1 : 2; };
    constexpr TextAlign aligns[] = {TextAlign::Left, TextAlign::Centre, TextAlign::Right};
    constexpr TextAnchor anchors[] = {TextAnchor::Top, TextAnchor::Middle, TextAnchor::Bottom};
    const TextStyle style{.Size = text.Size,
                          .Align = text.Justify ? TextAlign::Justify : aligns[third(text.Alignment.X)],
                          .Anchor = anchors[third(text.Alignment.Y)],
                          .WrapWidth = text.Wrap ? object.Size.X : MM::Infinity,
                          .Underline = text.Underline,
                          .StrikeOut = text.StrikeOut,
                          .Kerning = text.Kerning};
    const Vector2D anchor{text.Alignment.X * object.Size.X, -text.Alignment.Y * object.Size.Y};
    Canvas& canvas = view.GetCanvas();
    const auto saved = canvas.Save();
    canvas.Transform(placement);
    canvas.Clip(box);
    canvas.Transform(Matrix3x3::Translation(anchor));
    m_fonts->Get(text).Draw(canvas, text.Content, {}, text.Ink * colors::White.WithAlpha(tint.A), style);
}

}  // namespace rostrum
