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

/// As tmxrasterizer frames it.
inline Image RenderWhole(const TileMap& map, MapDrawOptions options = {.Sampling = Filter::Nearest}) {
    const Rect bounds = map.GetBounds();
    options.Parallax = false;
    const Viewport viewport{static_cast<int>(bounds.GetSize().X), static_cast<int>(bounds.GetSize().Y)};
    return RenderView(map, Camera2D(bounds.GetCentre() - viewport.GetViewBounds().GetCentre()), viewport, options);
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
