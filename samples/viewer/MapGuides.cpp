#include "MapGuides.h"

#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr double SmallestCellPixels = 4;
constexpr Stroke Hairline{1, StrokeUnit::Screen};
constexpr TextStyle TagStyle{.Size = 12, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle, .MaxLines = 1};
constexpr std::size_t LongestTag = 60;

Rect MoveBox(const Rect& box, Vector2D by) { return {box.Min + by, box.Max + by}; }

bool HasCollisionShapes(const Tileset& tileset) {
    return std::ranges::any_of(tileset.Details, [](const auto& tile) { return !tile.second.Shapes.empty(); });
}

}  // namespace

std::array<Vector2D, 6> OutlineCell(const MapGrid& grid, Cell cell) {
    const Rect box = grid.GetCellBounds(cell);
    const auto [left, bottom] = box.Min;
    const auto [right, top] = box.Max;
    if (grid.Orientation == MapOrientation::Orthogonal)
        return {{{left, top}, {left, top}, {right, top}, {right, bottom}, {right, bottom}, {left, bottom}}};
    // A diamond is a hexagon whose two straight sides have no length.
    const double half = grid.Orientation == MapOrientation::Hexagonal ? grid.HexSide / 2.0 : 0;
    const auto [x, y] = box.GetCentre();
    if (grid.StaggerColumns)
        return {{{left, y}, {x - half, top}, {x + half, top}, {right, y}, {x + half, bottom}, {x - half, bottom}}};
    return {{{x, top}, {right, y + half}, {right, y - half}, {x, bottom}, {left, y - half}, {left, y + half}}};
}

void NameTags::Draw(std::string_view name, Vector2D point, Color ink, double drop) {
    const Viewport& viewport = m_canvas.GetViewport();
    const Vector2D centre = m_canvas.GetCamera().WorldToScreen(point, viewport) + Vector2D{0, drop};
    if (!viewport.GetBounds().Contains(centre)) return;
    // Most are left out when there are many, and this finds that out before their text is laid out.
    m_plates.Find({centre, centre}, m_covered);
    if (!m_covered.empty()) return;
    const std::string shown = Shorten(name, LongestTag);
    const Rect plate = Rect::FromCentre(centre, m_font.Measure(shown, TagStyle) + Vector2D{8, 2});
    m_plates.Find(plate, m_covered);
    if (!m_covered.empty()) return;
    m_plates.Set(m_count++, plate);

    const auto saved = m_canvas.Save();
    m_canvas.SetScreenSpace();
    m_canvas.FillRoundedRect(plate, 4, Color{16, 22, 30, 200});
    m_font.Draw(m_canvas, shown, centre, ink, TagStyle);
}

double MapGuides::GetCellPixels() const {
    return m_canvas.GetCamera().GetZoomRatio() * std::min(m_map.GetGrid().CellWidth, m_map.GetGrid().CellHeight);
}

Rect MapGuides::GetBandBounds() const {
    const Region band = m_canvas.GetBand();
    const Rect pixels = Rect::FromCorner({band.X, band.Y}, {band.Width, band.Height});
    return pixels.Transformed(m_canvas.GetPixelFromLocal().Inverse().value_or(Matrix3x3{}));
}

std::optional<Vector2D> MapGuides::PlaceLayer(int layer) const {
    for (std::optional<int> holder = layer; holder; holder = m_map.GetLayer(*holder).Group)
        if (!m_map.GetLayer(*holder).Visible) return std::nullopt;
    const Vector2D viewCentre = m_canvas.GetCamera().GetPosition() - m_origin;
    return m_origin + (m_parallax ? m_map.GetParallaxShift(layer, viewCentre) : Vector2D{});
}

MapGuides::CellRange MapGuides::FindCells(const Rect& area) const {
    const MapGrid& grid = m_map.GetGrid();
    const Rect seen = area.Intersection(m_map.GetBounds());
    if (seen.IsEmpty()) return {{0, 0}, {-1, -1}};
    Rect cells = Rect::Empty();
    for (const Vector2D corner : seen.GetCorners()) {
        const Cell cell = grid.WorldToCell(corner);
        cells = cells.Including(Vector2D{cell.X, cell.Y});
    }
    const Rect all = grid.Infinite ? Rect{}.Grown(MaxCellDistance - 1) : Rect{{}, {grid.Columns - 1, grid.Rows - 1}};
    cells = cells.Grown(1).Intersection(all);
    const auto toCell = [](Vector2D place) { return Cell{static_cast<int>(place.X), static_cast<int>(place.Y)}; };
    return {toCell(cells.Min), toCell(cells.Max)};
}

void MapGuides::DrawGrid() const {
    const MapGrid& grid = m_map.GetGrid();
    const bool isOrthogonal = grid.Orientation == MapOrientation::Orthogonal;
    if (GetCellPixels() < (isOrthogonal ? 1 : 2) * SmallestCellPixels) return;
    // Lines are cut to the view, not to the band, or their pixels could differ from band to band.
    const Rect area = isOrthogonal ? m_canvas.GetVisibleBounds() : GetBandBounds();
    const auto [first, last] = FindCells(MoveBox(area, -m_origin).Grown(1));
    if (first.X > last.X || first.Y > last.Y) return;

    const auto saved = m_canvas.Save();
    m_canvas.Transform(Matrix3x3::Translation(m_origin));
    constexpr Color ink{128, 128, 128, 150};  // it shows on light tiles and on dark ones
    if (!isOrthogonal) {
        for (int y = first.Y; y <= last.Y; ++y)
            for (int x = first.X; x <= last.X; ++x)
                m_canvas.StrokePolygon(OutlineCell(grid, {x, y}), Hairline, ink.Faded(0.6));
        return;
    }
    const Rect box = grid.GetCellBounds(first).Including(grid.GetCellBounds(last));
    for (int column = 0; column <= last.X - first.X + 1; ++column) {
        const double x = box.Min.X + static_cast<double>(column) * grid.CellWidth;
        m_canvas.StrokePolyline({{x, box.Min.Y}, {x, box.Max.Y}}, Hairline, ink);
    }
    for (int row = 0; row <= last.Y - first.Y + 1; ++row) {
        const double y = box.Min.Y + static_cast<double>(row) * grid.CellHeight;
        m_canvas.StrokePolyline({{box.Min.X, y}, {box.Max.X, y}}, Hairline, ink);
    }
}

void MapGuides::DrawCollisions() const {
    // A tile whose cell is out of view may still reach into it.
    double reach = 0;
    for (const Tileset& tileset : m_map.GetTilesets())
        if (HasCollisionShapes(tileset))
            reach = std::max(reach, std::max(tileset.TileWidth, tileset.TileHeight) + tileset.Offset.Length() + 1);
    if (reach == 0) return;

    const auto draw = [&](const Path& shapes) {
        constexpr Color ink{255, 70, 70};
        m_canvas.FillPath(shapes, ink.Faded(0.3));
        m_canvas.StrokePath(shapes, {1.5, StrokeUnit::Screen}, ink);
    };
    for (int layer = 0; layer < std::ssize(m_map.GetLayers()); ++layer) {
        const std::optional<Vector2D> place = PlaceLayer(layer);
        if (!place) continue;
        const auto [first, last] =
            FindCells(MoveBox(GetBandBounds(), -*place - SumLayerOffsets(m_map, layer)).Grown(reach));
        const auto saved = m_canvas.Save();
        m_canvas.Transform(Matrix3x3::Translation(*place));
        for (const MapObject& object : m_map.GetLayer(layer).Objects)
            if (object.Visible && object.Shape == ObjectShape::Tile) draw(m_map.GetCollisionShapes(object));
        if (m_map.CountTiles(layer) == 0 || GetCellPixels() < SmallestCellPixels) continue;
        for (int y = first.Y; y <= last.Y; ++y)
            for (int x = first.X; x <= last.X; ++x) {
                const TileDetails* tile = m_map.FindDetails(m_map.GetTile(layer, {x, y}));
                if (tile != nullptr && !tile->Shapes.empty()) draw(m_map.GetCollisionShapes(layer, {x, y}));
            }
    }
}

void MapGuides::DrawNames(NameTags& tags) const {
    for (int layer = static_cast<int>(m_map.GetLayers().size()) - 1; layer >= 0; --layer) {
        const std::optional<Vector2D> place = PlaceLayer(layer);
        for (const MapObject& object : m_map.GetLayer(layer).Objects)
            if (place && object.Visible && !object.Name.empty())
                tags.Draw(object.Name, *place + m_map.GetOutline(object).GetBounds().GetCentre(), colors::White);
    }
}

Vector2D SumLayerOffsets(const TileMap& map, int layer) {
    Vector2D offset;
    for (std::optional<int> holder = layer; holder; holder = map.GetLayer(*holder).Group)
        offset += map.GetLayer(*holder).Offset;
    return offset;
}

}  // namespace rostrum::viewer
