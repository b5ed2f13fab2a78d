#include "tilemap/world/Ground.h"

#include "tilemap/MapBounds.h"

namespace rostrum {

Ground FindGround(const TileMap& map, LayerRange layers) {
    MapState& state = MapState::Of(map);
    InheritStyles(state.GetSettledLayers(), state.Styles);
    int fullest = 0;
    std::int64_t most = 0;
    for (int layer = layers.First; layer < layers.End && layer < std::ssize(state.Layers); ++layer) {
        const std::int64_t count = state.Cells.Layers[layer].GetTileCount();
        if (!state.Styles[layer].Visible || count <= most) continue;
        most = count;
        fullest = layer;
    }
    if (most == 0) return {};

    const GridBox cells = BoundShownCells(state);
    const Rect box = BoundCells(map.GetGrid(), cells).Transformed(Matrix3x3::Translation(state.Styles[fullest].Offset));
    const GridBox cell = state.Cells.Layout.GetCellBox();
    const GridBox tile = Unite(cell, state.Cells.Layers[fullest].GetExtent().Pixels);  // with +Y down
    return {.Box = box,
            .Reach = {box.Min + Vector2D{tile.Left, cell.Bottom - tile.Bottom},
                      box.Max + Vector2D{tile.Right - cell.Right, -tile.Top}},
            .IsWholeZigzag = state.Cells.Layout.HasShiftedRows() && most == cells.GetWidth() * cells.GetHeight()};
}

// A sweep from left to right: each is compared only with those that start before it ends.
void FindOverlaps(std::span<GroundOverlap> grounds) {
    std::ranges::sort(grounds, {}, [](const GroundOverlap& ground) { return ground.Reach.Min.X; });
    for (auto one = grounds.begin(); one != grounds.end(); ++one)
        for (auto other = one + 1; other != grounds.end() && other->Reach.Min.X < one->Reach.Max.X; ++other) {
            const Rect both = one->Reach.Intersection(other->Reach);
            if (both.Min.Y >= both.Max.Y) continue;
            one->Shared = one->Shared.Including(both);
            other->Shared = other->Shared.Including(both);
        }
    std::ranges::sort(grounds, {}, &GroundOverlap::Map);
}

}  // namespace rostrum
