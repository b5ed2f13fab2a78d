// The blend modes of layers, and maps inside groups with effects.
#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

TEST(MapBlending, ReadsEachOfTiledsModes) {
    using enum BlendMode;
    const ScratchFolder folder;
    const std::pair<const char*, BlendMode> modes[] = {{"normal", Over},          {"add", Add},
                                                       {"multiply", Multiply},    {"screen", Screen},
                                                       {"overlay", Overlay},      {"darken", Darken},
                                                       {"lighten", Lighten},      {"color-dodge", ColorDodge},
                                                       {"color-burn", ColorBurn}, {"hard-light", HardLight},
                                                       {"soft-light", SoftLight}, {"difference", Difference},
                                                       {"exclusion", Exclusion}};
    for (const auto& [name, mode] : modes) {
        const std::string text = fmt::format(R"(<map width="1" height="1" tilewidth="4" tileheight="4">
            <layer mode="{}"><data encoding="csv">0</data></layer></map>)",
                                             name);
        EXPECT_EQ(ReadTiledMap(folder.Write("a.tmx", text)).GetLayers()[0].Blend, mode) << name;
    }
}

TEST(MapBlending, EachTileMeetsAllThatIsBehindIt) {
    Image sheet(192, 32);
    for (int x = 0; x < 192; ++x)
        for (int y = 0; y < 32; ++y) sheet.SetPixel(x, y, {std::array<std::uint8_t, 3>{200, 50, 20}[x / 64], 0, 0});
    TileMap map = MakeMap({2, 1, 32, 32}, MakeTileset(sheet, 64, 32), 2);
    FillLayer(map, 0, [] { return 1; });
    map.SetTile(1, {0, 0}, 2);
    map.SetTile(1, {1, 0}, 3);
    map.GetLayer(1).Blend = BlendMode::Difference;
    for (const double zoom : {0.25, 1.0, 3.0}) {
        const auto look = [&](double x) {
            return RenderView(map, Camera2D({x, -16}, 20, zoom), {1, 1}).GetPixel(0, 0);
        };
        EXPECT_NEAR(look(16).R, 200 - 50, 1) << zoom;
        EXPECT_NEAR(look(48).R, 200 - 50 - 20, 1) << zoom;
        EXPECT_NEAR(look(80).R, 200 - 20, 1) << zoom;
    }
}

TEST(MapBlending, OverlappingTilesLookAsIfEachHadALayer) {
    using enum BlendMode;
    const Tileset tileset = MakeTileset(MakeNoise(44, 36, 0.3), 22, 18);
    const std::array modes{Overlay,   Darken,    Lighten,    ColorDodge, ColorBurn,
                           HardLight, SoftLight, Difference, Exclusion};
    for (std::size_t kind = 0; const MapGrid& grid : ListGrids(4, 4, 16, 12, 6)) {
        std::vector<Cell> cells(16);
        for (int i = 0; i < 16; ++i) cells[i] = {i % 4, i / 4};
        std::ranges::sort(cells, {}, [&](Cell cell) {
            const Vector2D centre = grid.GetCellBounds(cell).GetCentre();
            return std::pair(-centre.Y, centre.X);
        });

        const BlendMode mode = modes[kind++ % modes.size()];
        const auto render = [&](int layers) {
            TileMap map = MakeMap(grid, tileset, 1 + layers);
            FillLayer(map, 0, [] { return 1; });
            for (int i = 0; i < 16; ++i) {
                map.SetTile(1 + i % layers, cells[i], 2 + i % 3);
                map.GetLayer(1 + i % layers).Blend = mode;
            }
            return RenderWhole(map);
        };
        EXPECT_EQ(render(1), render(16)) << DescribeGrid(grid);
    }
}

// The layer is several chunks, and none of them may clear what another has kept.
TEST(MapBlending, ALayerKeepsOrErasesAsOnePicture) {
    using enum BlendMode;
    TileMap map = MakeMap({40, 1, 16, 16}, MakeTileset(Image(16, 16, colors::Red), 16, 16), 2);
    FillLayer(map, 0, [] { return 1; });
    for (const int column : {0, 39}) map.SetTile(1, {column, 0}, 1);
    for (const BlendMode mode : {Keep, Within, Erase}) {
        map.GetLayer(1).Blend = mode;
        const Image image = RenderWhole(map);
        for (const int x : {8, 24, 320, 632})
            EXPECT_EQ(image.GetPixel(x, 8).A, (x == 8 || x == 632) == (mode == Erase) ? 0 : 255) << x;
    }
}

TEST(MapBlending, TilesOutsideTheFrameCastTheirShadowIntoIt) {
    TileMap map = MakeMap({1, 1, 16, 16}, MakeTileset(Image(16, 16, colors::Red), 16, 16));
    map.SetTile(0, {}, 1);
    Canvas canvas({16, 16});
    canvas.SetCamera(Camera2D({408, -8}));
    canvas.BeginGroup({.DropShadow = Shadow{.Tint = colors::Black, .Offset = {400, 0}, .Blur = 1}});
    map.Draw(canvas);
    canvas.EndGroup();
    EXPECT_GT(Renderer({.Threads = 1}).Render(canvas).GetPixel(8, 8).A, 250);
}

}  // namespace
}  // namespace rostrum::test
