#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/text/Font.h>
#include <rostrum/tilemap/TileMap.h>

namespace rostrum::viewer {

/// The corners of a cell's rectangle, diamond or hexagon. Some may be the same.
[[nodiscard]] std::array<Vector2D, 6> OutlineCell(const MapGrid& grid, Cell cell);

/// A layer's offset and those of its groups together.
[[nodiscard]] Vector2D SumLayerOffsets(const TileMap& map, int layer);

/// Draws names on dark plates, upright and at one size, through the canvas's camera.
class NameTags {
public:
    NameTags(Canvas& canvas, const Font& font) : m_canvas(canvas), m_font(font) {}

    /// Centres it `drop` pixels below a world point. One that would cover an earlier one is left out.
    void Draw(std::string_view name, Vector2D point, Color ink, double drop = 0);

private:
    Canvas& m_canvas;
    const Font& m_font;
    SpatialIndex m_plates;
    std::uint32_t m_count = 0;
    std::vector<SpatialIndex::Entry> m_covered;
};

/// Draws what helps to read one map, through the canvas's camera. Cells too small to tell apart get nothing.
class MapGuides {
public:
    MapGuides(Canvas& canvas, const TileMap& map, Vector2D origin, bool parallax)
        : m_canvas(canvas), m_map(map), m_origin(origin), m_parallax(parallax) {}

    void DrawGrid() const;
    void DrawCollisions() const;
    void DrawNames(NameTags& tags) const;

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
