// What must hold at every zoom: a map keeps its shade, and two maps meet with no line.
#include "raster/Targets.h"
// Highway must see the targets first.
#include <hwy/targets.h>

#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

/// The mean of each premultiplied channel, as a picture of one pixel.
Image GetShade(const Image& image) {
    Image shade(1, 1);
    for (int shift = 0; shift < 32; shift += 8) {
        double sum = 0;
        for (const Pixel pixel : image.GetPixels()) sum += pixel >> shift & 255;
        shade.GetPixels()[0] |= static_cast<Pixel>(std::lround(sum / image.GetWidth() / image.GetHeight())) << shift;
    }
    return shade;
}

void ExpectOneShade(const TileMap& map, std::string_view what) {
    const auto look = [&](double zoom) {
        const int side = static_cast<int>(std::min(900 * zoom, 256.0));
        return GetShade(RenderView(map, Camera2D(map.CellToWorld({100, 100}), 7, zoom), {side, side}));
    };
    const Image full = look(1);
    for (const double zoom : {0.51, 0.5, 0.3, 0.12, 0.06, 0.02})
        EXPECT_TRUE(IsNear(look(zoom), full, 4)) << what << " at " << zoom << ": " << DescribeGrid(map.GetGrid());
}

TEST(MapShade, HoldsWhereTilesOverlap) {
    // A translucent tile, and an opaque one whose dark lower half is hidden by the next row.
    Image tall(32, 32, colors::White);
    std::ranges::fill(tall.GetPixels().subspan(32 * 16), colors::Black.ToPixel());
    for (const auto& grids : {ListGrids(200, 200, 24, 16, 8), ListGrids(200, 200, 31, 15, 7)})
        for (const int kind : {0, 1, 2, 9})
            for (const Image& tile : {Image(32, 32, {200, 100, 0, 70}), tall}) {
                TileMap map = MakeMap(grids[kind], MakeTileset(tile, 32, 32));
                FillLayer(map, 0, [] { return 1; });
                ExpectOneShade(map, "plain");
                map.GetLayer(0).Opacity = 0.3;
                ExpectOneShade(map, "faded");
                map.GetLayer(0).Blend = BlendMode::Add;
                ExpectOneShade(map, "added");
            }
}

TEST(MapShade, HoldsWhereLayersShareACell) {
    // Stripes, the stripes between them, and black stripes on white.
    Image sheet(48, 16);
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 16; ++x) {
            sheet.SetPixel(x % 2 * 16 + x, y, colors::White);
            sheet.SetPixel(32 + x, y, x % 2 == 0 ? colors::Black : colors::White);
        }
    for (const TileId lower : {1, 2, 3}) {
        TileMap map = MakeMap({200, 200}, MakeTileset(sheet, 16, 16), 2);
        FillLayer(map, 0, [&] { return lower; });
        FillLayer(map, 1, [] { return 1; });
        ExpectOneShade(map, std::to_string(lower));
    }
}

TEST(MapShade, OverlappingTilesOfAnAddedLayerAddUp) {
    TileMap map = MakeMap({2, 1, 8, 8}, MakeTileset(Image(16, 8, {100, 0, 0}), 16, 8));
    map.SetTiles(0, {}, 2, std::array<TileId, 2>{1, 1});
    map.GetLayer(0).Blend = BlendMode::Add;
    EXPECT_EQ(RenderWhole(map).GetPixel(4, 4), (Color{100, 0, 0}));
    EXPECT_EQ(RenderWhole(map).GetPixel(12, 4), (Color{200, 0, 0}));
}

/// Draws a map many times, `across` and `down` apart, and expects nothing but `color` round a corner where four meet.
void ExpectNoLine(const TileMap& map, Vector2D corner, Vector2D across, Vector2D down, Color color,
                  std::initializer_list<double> zooms) {
    Random random(1);
    Renderer renderer({.Threads = 1});
    for (const double zoom : zooms)
        for (const double degrees : {0.0, 2.0, random.Between(0, 360)})
            for (const Filter filter : {Filter::Sharp, Filter::Linear, Filter::Nearest}) {
                Canvas canvas({48, 48});
                canvas.SetCamera(Camera2D(corner + random.Inside({{}, {1, 1}}), degrees, zoom));
                const int reach = 1 + static_cast<int>(50 / zoom / std::min(across.Length(), down.Length()));
                for (int y = -reach; y < reach; ++y)
                    for (int x = -reach; x < reach; ++x) {
                        const auto saved = canvas.Save();
                        canvas.Transform(Matrix3x3::Translation(x * across + y * down));
                        map.Draw(canvas, {filter});
                    }
                ASSERT_TRUE(IsNear(renderer.Render(canvas), Image(48, 48, color), 1))
                    << DescribeGrid(map.GetGrid()) << " at " << zoom << ", " << degrees << ", filter "
                    << static_cast<int>(filter);
            }
}

TEST(MapsSideBySide, OrthogonalOnesShowNoLine) {
    for (const bool infinite : {false, true}) {
        const Color color = infinite ? colors::Green : Color{200, 100, 0};
        TileMap map =
            MakeMap({37, 21, 24, 16, MapOrientation::Orthogonal, infinite}, MakeTileset(Image(24, 16, color), 24, 16));
        FillLayer(map, 0, [] { return 1; });
        ExpectNoLine(map, {}, {37 * 24, 0}, {0, -21 * 16}, color, {9.3, 1.0, 0.7, 0.37, 0.11, 0.04, 0.013, 0.005});
    }
}

TEST(MapsSideBySide, TranslucentOnesShowNoLine) {
    const Color color{255, 255, 255, 128};
    TileMap map = MakeMap({20, 20}, MakeTileset(Image(16, 16, color), 16, 16));
    FillLayer(map, 0, [] { return 1; });
    ExpectNoLine(map, {}, {320, 0}, {0, -320}, color, {9.3, 0.7, 0.11, 0.02});
}

TEST(MapsSideBySide, ZigzagEdgesShowNoLine) {
    const std::vector<MapGrid> grids = ListGrids(40, 40, 32, 16, 8);
    for (const int kind : {1, 2, 9}) {
        TileMap map = MakeMap(grids[kind], MakeGreenInMagenta(grids[kind]));
        FillLayer(map, 0, [] { return 5; });
        const Vector2D corner = map.CellToWorld({0, 0});
        ExpectNoLine(map, corner, map.CellToWorld({40, 0}) - corner, map.CellToWorld({0, 40}) - corner, {0, 255, 0},
                     {3.3, 1.0, 0.7, 0.37, 0.11, 0.04, 0.015});
    }
}

TEST(MapsSideBySide, ImageLayersShowNoLine) {
    TileMap map({1, 1});
    map.AddLayer({.Kind = LayerKind::Image, .Picture = Texture(Image(201, 150, colors::Green))});
    ExpectNoLine(map, {}, {201, 0}, {0, -150}, colors::Green, {9.3, 1.0, 0.7, 0.11, 0.02, 0.009});
    map.GetLayer(0).Opacity = 0.5;
    ExpectNoLine(map, {}, {201, 0}, {0, -150}, colors::Green.Faded(0.5), {9.3, 0.7, 0.11});
}

TEST(MapsSideBySide, ALoneTurnedMapKeepsSmoothEdges) {
    TileMap map = MakeMap({4, 4}, MakeTileset(Image(16, 16, colors::White), 16, 16));
    FillLayer(map, 0, [] { return 1; });
    const Image image = RenderView(map, Camera2D({32, -32}, 10), {100, 100});
    const auto isPartial = [](Pixel pixel) { return pixel >> 24 > 20 && pixel >> 24 < 235; };
    EXPECT_GT(std::ranges::count_if(image.GetPixels(), isPartial), 150);
}

TEST(MapsSideBySide, ALoneTurnedImageLayerKeepsSmoothEdges) {
    const auto isPartial = [](Pixel pixel) { return pixel >> 24 > 20 && pixel >> 24 < 235; };
    for (const bool isStrip : {false, true}) {
        TileMap map({1, 1});
        map.AddLayer({.Kind = LayerKind::Image, .Picture = Texture(Image(30, 64, colors::White))});
        map.GetLayer(0).RepeatX = isStrip;
        const Image image = RenderView(map, Camera2D({15, -32}, 10), {100, 100});
        EXPECT_GT(std::ranges::count_if(image.GetPixels(), isPartial), 120) << isStrip;
        if (isStrip) ExpectNoLine(map, {}, {3000, 0}, {0, -64}, colors::White, {9.3, 0.7, 0.11});
    }
}

TEST(MapCompositing, GivesTheSameBytesOnEveryTarget) {
    const auto render = [](const MapGrid& grid, int tileSide, double zoom) {
        Random random(6);
        TileMap map = MakeMap(grid, MakeTileset(MakeNoise(2 * tileSide, 2 * tileSide, 0.3), tileSide, tileSide), 5);
        for (int layer = 0; layer < 5; ++layer) {
            FillLayer(map, layer, [&] { return random.Below(5); });
            map.GetLayer(layer).Blend = layer < 2 ? BlendMode::Over : static_cast<BlendMode>(layer);
            map.GetLayer(layer).Opacity = layer % 2 == 0 ? 1 : 0.7;
        }
        return RenderView(map, Camera2D(map.CellToWorld({6, 6}), 5, zoom), {90, 70});
    };
    for (const auto& [kind, tileSide] : {std::pair{0, 16}, {0, 21}, {1, 21}})
        for (const double zoom : {1.0, 0.4, 0.2, 0.02}) {
            const MapGrid grid = ListGrids(12, 12, 16, 16, 8)[kind];
            const Image expected = render(grid, tileSide, zoom);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                EXPECT_EQ(render(grid, tileSide, zoom), expected) << hwy::TargetName(target) << " at " << zoom;
            }
            hwy::SetSupportedTargetsForTest(0);
        }
}

}  // namespace
}  // namespace rostrum::test
