#pragma once

#include <fmt/format.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/render/Renderer.h>
#include <rostrum/tilemap/TiledFile.h>

#include "support/Cameras.h"
#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {

inline std::filesystem::path GetOwnMap(const char* name) { return std::filesystem::path(ROSTRUM_TEST_MAPS) / name; }

inline Image RenderView(const TileMap& map, const Camera2D& camera, const Viewport& viewport,
                        const MapDrawOptions& options = {}) {
    Canvas canvas(viewport);
    canvas.SetCamera(camera);
    map.Draw(canvas, options);
    return Renderer({.Threads = 2}).Render(canvas);
}

/// Pixel for pixel, from the world point `topLeft`.
inline Image RenderFrom(const TileMap& map, Vector2D topLeft, int width, int height, MapDrawOptions options) {
    options.Parallax = false;
    Canvas canvas({width, height});
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Translation({-topLeft.X, topLeft.Y}));
    map.Draw(canvas, options);
    return Renderer({.Threads = 2}).Render(canvas);
}

/// As tmxrasterizer frames it.
inline Image RenderWhole(const TileMap& map, const MapDrawOptions& options = {.Sampling = Filter::Nearest}) {
    const Rect bounds = map.GetBounds();
    const Vector2D size = bounds.GetSize();
    return RenderFrom(map, {bounds.Min.X, bounds.Max.Y}, static_cast<int>(size.X), static_cast<int>(size.Y), options);
}

/// No two pixels alike, and `clearShare` of them clear.
inline Image MakeNoise(int width, int height, double clearShare = 0) {
    Random random(width * 1000 + height);
    Image image(width, height);
    for (Pixel& pixel : image.GetPixels()) pixel = random.Between(0, 1) < clearShare ? 0 : random.AnyColor().ToPixel();
    return image;
}

/// One grid of each orientation and each kind of stagger.
inline std::vector<MapGrid> ListGrids(int columns, int rows, int cellWidth, int cellHeight, int hexSide) {
    using enum MapOrientation;
    std::vector<MapGrid> grids;
    for (const MapOrientation orientation : {Orthogonal, Isometric, Staggered, Hexagonal})
        for (int kind = 0; kind < (orientation == Orthogonal || orientation == Isometric ? 1 : 4); ++kind)
            grids.push_back({.Columns = columns,
                             .Rows = rows,
                             .CellWidth = cellWidth,
                             .CellHeight = cellHeight,
                             .Orientation = orientation,
                             .StaggerColumns = kind >= 2,
                             .StaggerEven = kind % 2 == 1,
                             .HexSide = hexSide});
    return grids;
}

inline Tileset MakeTileset(const Image& sheet, int tileWidth, int tileHeight) {
    return {.Sheet = std::make_shared<Image>(sheet), .TileWidth = tileWidth, .TileHeight = tileHeight};
}

inline TileMap MakeMap(const MapGrid& grid, const Tileset& tileset, int layers = 1) {
    TileMap map(grid);
    map.AddTileset(tileset);
    for (int i = 0; i < layers; ++i) map.AddLayer({.Name = std::to_string(i)});
    return map;
}

inline void FillLayer(TileMap& map, int layer, const std::function<TileId()>& choose) {
    std::vector<TileId> tiles(static_cast<std::size_t>(map.GetGrid().Columns) * map.GetGrid().Rows);
    std::generate(tiles.begin(), tiles.end(), choose);
    map.SetTiles(layer, {}, map.GetGrid().Columns, tiles);
}

/// A green tile of just a cell's shape, in the middle of a magenta sheet.
inline Tileset MakeGreenInMagenta(const MapGrid& grid) {
    Image sheet(3 * grid.CellWidth, 3 * grid.CellHeight, {255, 0, 255});
    const Rect box = grid.GetCellBounds({2, 2});
    for (int y = 0; y < grid.CellHeight; ++y)
        for (int x = 0; x < grid.CellWidth; ++x) {
            const bool inside = grid.WorldToCell({box.Min.X + x + 0.501, box.Max.Y - y - 0.50001}) == Cell{2, 2};
            sheet.SetPixel(grid.CellWidth + x, grid.CellHeight + y, inside ? Color{0, 255, 0} : colors::Transparent);
        }
    return MakeTileset(sheet, grid.CellWidth, grid.CellHeight);
}

inline std::string DescribeGrid(const MapGrid& grid) {
    constexpr const char* names[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    return fmt::format(R"(orientation="{}" width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="{:d}" )"
                       R"(renderorder="{}-{}" staggeraxis="{}" staggerindex="{}" hexsidelength="{}")",
                       names[static_cast<int>(grid.Orientation)], grid.Columns, grid.Rows, grid.CellWidth,
                       grid.CellHeight, grid.Infinite, grid.RightToLeft ? "left" : "right",
                       grid.BottomToTop ? "up" : "down", grid.StaggerColumns ? "x" : "y",
                       grid.StaggerEven ? "even" : "odd", grid.HexSide);
}

}  // namespace rostrum::test
