#include "tilemap/MapBounds.h"

namespace rostrum {
namespace {

Rect RoundOutwards(const Rect& rect) {
    return {{std::floor(rect.Min.X), std::floor(rect.Min.Y)}, {std::ceil(rect.Max.X), std::ceil(rect.Max.Y)}};
}

/// Along an axis on which the picture repeats, it needs no more space.
Rect IncludeImageLayer(Rect bounds, const MapLayer& layer, Vector2D offset) {
    const Vector2D size = layer.Picture.GetSize();
    const Rect both = RoundOutwards(bounds.Including(offset).Including(offset + Vector2D{size.X, -size.Y}));
    const Rect& across = layer.RepeatX ? bounds : both;
    const Rect& down = layer.RepeatY ? bounds : both;
    return {{across.Min.X, down.Min.Y}, {across.Max.X, down.Max.Y}};
}

}  // namespace

Rect BoundCells(const MapGrid& grid, const GridBox& cells) {
    if (grid.Orientation == MapOrientation::Isometric) {
        // The diamond's left corner is the last row's first cell. Each half pixel is dropped, as in Tiled.
        const std::int64_t left =
            (cells.Left - cells.Bottom) * grid.CellWidth / 2 + std::int64_t{grid.Rows} * grid.CellWidth / 2;
        const std::int64_t top = (cells.Left + cells.Top) * grid.CellHeight / 2;
        const std::int64_t sides = cells.GetWidth() + cells.GetHeight();
        return {{left, -(top + sides * grid.CellHeight / 2)}, {left + sides * grid.CellWidth / 2, -top}};
    }
    // Rows or columns may zigzag, so the outermost cell is at a corner or next to one.
    Rect bounds = Rect::Empty();
    for (const std::int64_t y : {cells.Top, std::min(cells.Top + 1, cells.Bottom - 1), cells.Bottom - 1})
        for (const std::int64_t x : {cells.Left, std::min(cells.Left + 1, cells.Right - 1), cells.Right - 1})
            bounds = bounds.Including(grid.GetCellBounds({static_cast<int>(x), static_cast<int>(y)}));
    return bounds;
}

GridBox BoundShownCells(MapState& state) {
    GridBox cells{};
    for (std::size_t layer = 0; layer < state.Layers.size(); ++layer)
        if (state.Styles[layer].Visible) cells = Unite(cells, state.Cells.Layers[layer].GetCells(state.Cells.Layout));
    return cells;
}

Rect TileMap::GetCellBounds() const {
    const GridBox cells = m_state->Cells.GetBox();
    return cells.IsEmpty() ? Rect::Empty() : BoundCells(GetGrid(), cells);
}

Rect BoundGrid(const MapGrid& grid, const GridBox& cells) {
    if (cells.IsEmpty()) return BoundCells(grid, {0, 0, 1, 1});
    return BoundCells(grid, grid.Infinite ? RoundOutAsTiled(cells) : cells);
}

Rect BoundMap(MapState& state) {
    Rect bounds = BoundGrid(state.Cells.Layout.GetGrid(), state.Cells.GetBox());

    Rect offsets;
    InheritStyles(state.Layers, state.Styles);
    for (std::size_t i = 0; i < state.Layers.size(); ++i) {
        const MapLayer& layer = state.Layers[i];
        if (layer.Kind == LayerKind::Tiles) offsets = RoundOutwards(offsets.Including(state.Styles[i].Offset));
        if (layer.Kind == LayerKind::Image) bounds = IncludeImageLayer(bounds, layer, state.Styles[i].Offset);
    }
    return {bounds.Min + offsets.Min, bounds.Max + offsets.Max};
}

}  // namespace rostrum
