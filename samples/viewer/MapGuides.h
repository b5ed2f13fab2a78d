#pragma once

#include <rostrum/text/Font.h>
#include <rostrum/tilemap/TileMap.h>

namespace rostrum::viewer {

/// The corners of a cell's rectangle, diamond or hexagon. Some may be the same.
[[nodiscard]] std::array<Vector2D, 6> OutlineCell(const MapGrid& grid, Cell cell);

/// A layer's offset and those of its groups together.
[[nodiscard]] Vector2D SumLayerOffsets(const TileMap& map, int layer);

/// Draws a name on a dark plate, centred on a point of the screen. The canvas must be in screen space.
void DrawNameTag(Canvas& canvas, const Font& font, std::string_view name, Vector2D centre, Color ink);

/// Draws what helps to read one map, through the canvas's camera. Cells too small to tell apart get nothing.
class MapGuides {
public:
    MapGuides(Canvas& canvas, const TileMap& map, Vector2D origin, bool parallax)
        : m_canvas(canvas), m_map(map), m_origin(origin), m_parallax(parallax) {}

    void DrawGrid() const;
    void DrawCollisions() const;
    /// A name that would cover another is left out.
    void DrawNames(const Font& font) const;

private:
    /// From one cell to another, both included.
    struct CellRange {
        Cell First;
        Cell Last;
    };

    /// Where a layer's own (0, 0) is shown, its offset aside. Nothing if the layer is hidden.
    [[nodiscard]] std::optional<Vector2D> PlaceLayer(int layer) const;
    /// A range that holds the cells in `area` of the map, and a few more.
    [[nodiscard]] CellRange FindCells(const Rect& area) const;
    /// A box round what will be rendered, in the world.
    [[nodiscard]] Rect GetBandBounds() const;
    [[nodiscard]] double GetCellPixels() const;

    Canvas& m_canvas;
    const TileMap& m_map;
    Vector2D m_origin;
    bool m_parallax;
};

}  // namespace rostrum::viewer
