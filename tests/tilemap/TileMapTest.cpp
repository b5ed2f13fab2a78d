#include <climits>

#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

TEST(MapGrid, APointLiesInTheCellWhoseCentreIsNearest) {
    // Which holds for squares, for square diamonds, and for hexagons that are squashed just so.
    Random random(1);
    for (const MapGrid& grid : ListGrids(9, 7, 16, 16, 8)) {
        Vector2D squash{1, 1};
        if (grid.Orientation == MapOrientation::Hexagonal)
            (grid.StaggerColumns ? squash.Y : squash.X) = std::sqrt(0.75);
        for (int i = 0; i < 200; ++i) {
            const Vector2D point = random.Inside({{-999, -999}, {999, 999}});
            const auto measure = [&](Cell cell) {
                return (Matrix3x3::Scale(squash) * (grid.CellToWorld(cell) - point)).Length();
            };
            const Cell cell = grid.WorldToCell(point);
            for (int other = 0; other < 25; ++other)
                ASSERT_LE(measure(cell), measure({cell.X + other % 5 - 2, cell.Y + other / 5 - 2}))
                    << DescribeGrid(grid);
        }
        EXPECT_FALSE(grid.Contains(grid.WorldToCell({1e300, std::nan("")})));
    }
}

TEST(MapGrid, OddHexagonsAreSpacedAsInCurrentTiled) {
    MapGrid grid{4, 4, 65, 65, MapOrientation::Hexagonal};
    grid.HexSide = 33;
    EXPECT_EQ(grid.GetCellBounds({1, 3}), Rect::FromCorners({96, -147}, {160, -212}));
    EXPECT_EQ(TileMap(grid).GetBounds().GetSize(), Vector2D(4 * 64 + 32, 4 * 49 + 16));
}

TEST(TileMap, IsFramedAsInCurrentTiled) {
    TileMap map({1, 1, 32, 32});
    map.AddLayer({.Kind = LayerKind::Objects, .Offset = {-500, 500}});
    const int image = map.AddLayer({.Kind = LayerKind::Image, .Picture = Texture(Image(640, 480))});
    EXPECT_EQ(map.GetBounds(), Rect::FromCorners({}, {640, -480}));
    map.GetLayer(image).Offset = {-10.5, -20};
    map.GetLayer(image).RepeatY = true;
    map.AddLayer({.Offset = {2.5, 7}});
    EXPECT_EQ(map.GetBounds(), Rect::FromCorners({-11, 7}, {633, -32}));
}

TEST(TileMap, MovingAGroupMovesItsObjects) {
    TileMap map = MakeMap({4, 4}, MakeTileset(MakeNoise(16, 16), 16, 16), 0);
    const int group = map.AddLayer({.Kind = LayerKind::Group, .Offset = {3, 0}});
    map.AddLayer({.Kind = LayerKind::Objects,
                  .Group = group,
                  .Objects = {{.Id = 1, .Shape = ObjectShape::Tile, .Position = {5, -20}, .Tile = 1}}});
    const MapObject& object = *map.FindObject(1);
    const Image before = RenderView(map, Camera2D(), {64, 64});
    map.GetLayer(group).Offset += {10, -4};
    EXPECT_EQ(RenderView(map, Camera2D({10, -4}), {64, 64}), before);
    EXPECT_EQ(object.Position, Vector2D(15, -24));
    map.GetLayer(group).Offset += {1, 1};
    EXPECT_EQ(map.GetOutline(object).GetBounds().Min, Vector2D(16, -23));
}

TEST(TileMap, ScaledTilesKeepTheirDetail) {
    Tileset tileset = MakeTileset(MakeNoise(64, 64), 64, 64);
    tileset.FitToCell = true;
    TileMap map = MakeMap({9, 9, 8, 8}, tileset);
    map.SetTile(0, {5, 4}, 1);
    EXPECT_EQ(RenderView(map, Camera2D(map.CellToWorld({5, 4}), 0, 8), {64, 64}), *tileset.Sheet);
}

TEST(TileMap, KeepsWhatIsSetAndRefusesTheRest) {
    Random random(2);
    for (const MapGrid& grid : ListGrids(70, 40, 8, 8, 4)) {
        TileMap map = MakeMap(grid, MakeTileset(MakeNoise(16, 16), 8, 8));
        std::vector<TileId> set;
        FillLayer(map, 0, [&] { return set.emplace_back(random.Below(5)); });
        EXPECT_THROW(map.SetTiles(0, {}, 2, std::array<TileId, 2>{set[0] ^ 1, 99}), Error);
        EXPECT_THROW(map.SetTile(0, {70, 0}, 1), Error);
        EXPECT_THROW(map.SetTile(0, {INT_MAX, INT_MIN}, 1), Error);
        EXPECT_THROW(map.SetTile(1, {}, 1), Error);
        for (int i = 0; i < 70 * 40; ++i) ASSERT_EQ(map.GetTile(0, {i % 70, i / 70}), set[i]);
        EXPECT_EQ(map.GetTile(0, {-1, 0}), 0U);
        EXPECT_EQ(map.CountTiles(0), 70 * 40 - std::count(set.begin(), set.end(), 0));
    }
}

TEST(TileMap, ShowsNoSeamAndNoBleedThroughAnyCamera) {
    Random random(3);
    for (const auto& grids : {ListGrids(200, 200, 16, 16, 8), ListGrids(200, 200, 44, 22, 10)})
        for (const MapGrid& grid : grids) {
            TileMap map = MakeMap(grid, MakeGreenInMagenta(grid));
            FillLayer(map, 0, [] { return 5; });
            for (const double zoom : {37.3, 1.9392626, 1.0, 0.51, 0.37, 0.2, 0.11, 0.06, 0.027}) {
                const Camera2D camera(map.CellToWorld({100, 100}) + random.Inside({{}, {9, 9}}),
                                      random.Below(3) == 0 ? 0 : random.Between(0, 360), zoom);
                const int side = static_cast<int>(std::min(600 * zoom, 300.0));
                const Image view = RenderView(map, camera, {side, side}, {static_cast<Filter>(random.Below(3))});
                ASSERT_TRUE(IsNear(view, Image(side, side, {0, 255, 0}), 0)) << DescribeGrid(grid) << " at " << zoom;
            }
        }
}

TEST(TileMap, FarLevelsAreTheMeanOfTheFullPicture) {
    Random random(4);
    TileMap map = MakeMap({256, 256, 4, 4}, MakeTileset(MakeNoise(16, 16), 4, 4), 2);
    FillLayer(map, 0, [&] { return 1 + random.Below(16); });
    FillLayer(map, 1, [&] { return random.Below(3) == 0 ? (1 + random.Below(16)) | flips::Diagonal : 0; });
    map.GetLayer(1).Opacity = 0.6;
    const Image full = RenderWhole(map);
    for (const int factor : {2, 4, 8, 64, 1024}) {
        const int side = 1024 / factor;
        Image mean(side, side);
        for (int i = 0; i < side * side; ++i)
            for (int shift = 0; shift < 32; shift += 8) {
                double sum = 0;
                for (int y = 0; y < factor; ++y)
                    for (const Pixel pixel : full.GetRow(i / side * factor + y).subspan(i % side * factor, factor))
                        sum += pixel >> shift & 255;
                mean.GetPixels()[i] |= static_cast<Pixel>(std::lround(sum / factor / factor)) << shift;
            }
        Camera2D camera;
        camera.Fit({{0, -1024}, {1024, 0}}, {side, side});
        EXPECT_TRUE(IsNear(RenderView(map, camera, {side, side}), mean, 2)) << factor;
    }
}

TEST(TileMap, TheCacheNeverChangesAPixel) {
    Tileset tileset = MakeTileset(MakeNoise(40, 40, 0.2), 10, 10);
    tileset.Details[2].Animation = {{5, 100}, {6, 100}, {7, 50}};
    for (const MapGrid& grid :
         {MapGrid{90, 90, 10, 10}, ListGrids(90, 90, 8, 6, 4)[1], ListGrids(90, 90, 8, 6, 4)[9]}) {
        Random random(5);
        TileMap used = MakeMap(grid, tileset, 2);
        FillLayer(used, 0, [&] { return 4 + random.Below(10); });
        for (int step = 0; step < 24; ++step) {
            for (int i = 0; i < 5; ++i)
                used.SetTile(random.Below(2), {random.Below(90), random.Below(90)}, random.Below(5));
            if (step == 12) used.GetLayer(1).Tint = colors::Red;
            if (step == 18) used.GetSettings().CacheBytes = 0;
            TileMap fresh = MakeMap(grid, tileset, 2);
            fresh.GetLayer(1).Tint = used.GetLayer(1).Tint;
            for (int layer = 0; layer < 2; ++layer)
                FillLayer(fresh, layer, [&, i = -1]() mutable { return ++i, used.GetTile(layer, {i % 90, i / 90}); });
            const Camera2D camera(used.CellToWorld({45, 45}), 20, std::array{0.7, 0.2, 0.03}[step % 3]);
            const MapDrawOptions options{.Seconds = std::floor(step / 6.0) * 0.11};
            ASSERT_EQ(RenderView(used, camera, {400, 300}, options), RenderView(fresh, camera, {400, 300}, options))
                << step;
        }
    }
}

TEST(TileMap, IsStillUnlessAnAnimatedTileIsUsed) {
    Tileset tileset = MakeTileset(MakeNoise(32, 16), 16, 16);
    tileset.Details[0].Animation = {{0, 10}};
    tileset.Details[1].Animation = {{0, 100}, {1, 100}};
    TileMap map = MakeMap({4, 4}, tileset);
    map.SetTile(0, {}, 1);
    const int things = map.AddLayer({.Kind = LayerKind::Objects, .Objects = {{.Shape = ObjectShape::Tile, .Tile = 1}}});
    EXPECT_EQ(map.GetStillSeconds(0), MM::Infinity);
    map.GetLayer(things).Objects[0].Tile = 2 | flips::Horizontal;
    EXPECT_EQ(map.GetStillSeconds(0), 0.101);
    map.GetLayer(things).Objects.clear();
    EXPECT_EQ(map.GetStillSeconds(0), MM::Infinity);
    map.SetTile(0, {}, 2);
    EXPECT_EQ(map.GetStillSeconds(0.35), 0.051);
}

TEST(TileMap, StaysStillForJustAsLongAsItSays) {
    for (const int lastMilliseconds : {30, 0}) {
        Tileset tileset = MakeTileset(MakeNoise(48, 16), 16, 16);
        tileset.Details[0].Animation = {{0, 100}, {1, 7}, {2, lastMilliseconds}};
        TileMap map = MakeMap({1, 1}, tileset);
        map.SetTile(0, {}, 1);
        const auto getPicture = [&](double seconds) { return RenderWhole(map, {.Seconds = seconds}); };
        int changes = 0;
        for (double now = 0; changes < 7 && map.GetStillSeconds(now) < MM::Infinity; ++changes) {
            const double next = now + map.GetStillSeconds(now);
            EXPECT_EQ(getPicture(next - 0.001), getPicture(now)) << now;
            EXPECT_NE(getPicture(next), getPicture(now)) << now;
            now = next;
        }
        EXPECT_EQ(changes, lastMilliseconds == 0 ? 2 : 7);
    }
}

TEST(TileMap, ADrawKeepsWhatTheMapHeldThen) {
    auto map = std::make_unique<TileMap>(MakeMap({4, 4}, MakeTileset(Image(16, 16, colors::Red), 16, 16)));
    map->SetTile(0, {}, 1);
    Canvas canvas({32, 16});
    canvas.SetCamera(Camera2D({16, -8}));
    map->Draw(canvas);
    map->SetTiles(0, {}, 2, std::array<TileId, 2>{0, 1});
    map.reset();
    const Image image = Renderer().Render(canvas);
    EXPECT_EQ(image.GetPixel(8, 8), colors::Red);
    EXPECT_EQ(image.GetPixel(24, 8), colors::Transparent);
}

TEST(TileMap, DrawsCellsMillionsApart) {
    TileMap map = MakeMap({.Infinite = true}, MakeTileset(Image(16, 16, colors::Red), 16, 16));
    const std::array<Cell, 2> cells{{{-MaxCellDistance, MaxCellDistance}, {1000000, -3000000}}};
    for (const Cell cell : cells) map.SetTile(0, cell, 1);
    for (const Cell cell : cells)
        EXPECT_EQ(RenderView(map, Camera2D(map.CellToWorld(cell), 10, 3), {20, 20}), Image(20, 20, colors::Red));
    for (const double zoom : {1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9})
        EXPECT_EQ(RenderView(map, Camera2D({}, 0, zoom), {640, 480}), Image(640, 480));
}

TEST(TileMap, AnInfiniteIsometricMapIsFramedAsAFiniteOne) {
    const Tileset tileset = MakeTileset(MakeNoise(16, 8), 16, 8);
    TileMap finite = MakeMap({32, 16, 16, 8, MapOrientation::Isometric}, tileset);
    TileMap infinite = MakeMap({3, 3, 16, 8, MapOrientation::Isometric, true}, tileset);
    for (const Cell cell : {Cell{0, 15}, Cell{31, 0}, Cell{7, 9}}) {
        finite.SetTile(0, cell, 1);
        infinite.SetTile(0, {cell.X - 48, cell.Y + 16}, 1);
    }
    EXPECT_EQ(RenderWhole(infinite), RenderWhole(finite));
}

TEST(TileMap, ScalesTilesToTheCellOnRequest) {
    Tileset tileset = MakeTileset(MakeNoise(4, 2), 4, 2);
    tileset.FitToCell = true;
    for (const bool keepAspect : {false, true}) {
        tileset.KeepAspect = keepAspect;
        TileMap map = MakeMap({1, 1, 8, 8}, tileset);
        map.SetTile(0, {}, 1);
        const Image image = RenderWhole(map);
        for (int y = 0; y < 8; ++y)
            for (int x = 0; x < 8; ++x)
                ASSERT_EQ(image.GetPixel(x, y), tileset.Sheet->GetPixel(x / 2, keepAspect ? y / 2 - 1 : y / 4));
    }
}

TEST(TileMap, LayersCanBeRangedHiddenBlendedAndSlowed) {
    Image sheet(32, 16, {200, 0, 0});
    for (int i = 0; i < 256; ++i) sheet.SetPixel(16 + i % 16, i / 16, {0, 100, 0});
    TileMap map = MakeMap({1, 1}, MakeTileset(sheet, 16, 16), 2);
    map.SetTile(0, {}, 1);
    map.SetTile(1, {}, 2);
    const auto look = [&](Vector2D at, const MapDrawOptions& options = {}) {
        return RenderView(map, Camera2D(at), {2, 2}, options).GetPixel(0, 0);
    };
    EXPECT_EQ(look({8, -8}), (Color{0, 100, 0}));
    EXPECT_EQ(look({8, -8}, {.EndLayer = 1}), (Color{200, 0, 0}));
    map.GetLayer(1).Blend = BlendMode::Add;
    EXPECT_EQ(look({8, -8}), (Color{200, 100, 0}));
    EXPECT_EQ(look({8, -8}, {.FirstLayer = 1}), (Color{0, 100, 0}));
    EXPECT_TRUE(map.SetLayerVisible("0", false));
    EXPECT_FALSE(map.SetLayerVisible("2", false));
    EXPECT_EQ(look({8, -8}), (Color{0, 100, 0}));

    // 400 to the right of the origin, a layer at a quarter of the speed has come 300 along.
    map.GetLayer(1).Parallax = {0.25, 1};
    map.GetSettings().ParallaxOrigin = {-92, 0};
    EXPECT_EQ(look({308, -8}), (Color{0, 100, 0}));
    EXPECT_EQ(look({8, -8}), colors::Transparent);
    EXPECT_EQ(look({8, -8}, {.Parallax = false}), (Color{0, 100, 0}));
}

TEST(TileMap, ARepeatingStripDoesNotShowItsOppositeEdge) {
    Image picture(8, 8);
    for (int x = 0; x < 8; ++x) picture.SetPixel(x, 7, colors::Red);
    TileMap map({1, 1});
    map.AddLayer({.Kind = LayerKind::Image, .Picture = Texture(picture), .RepeatX = true});
    EXPECT_EQ(RenderView(map, Camera2D({100, 0}, 5, 5.3), {200, 20}, {Filter::Linear}), Image(200, 20));
    EXPECT_EQ(RenderView(map, Camera2D({100, -7.75}, 0, 8), {200, 2}, {Filter::Linear}), Image(200, 2, colors::Red));
}

TEST(TileMap, InScreenSpaceAMapPixelIsAScreenPixel) {
    const TileMap map = ReadTiledMap(GetOwnMap("features.tmx"));
    Canvas canvas({64, 64});
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Translation({16, 16}));
    map.Draw(canvas, {.Parallax = false});
    EXPECT_EQ(Renderer().Render(canvas), RenderView(map, Camera2D({16, -16}), {64, 64}, {.Parallax = false}));
}

TEST(TileMap, DrawsEachShapeOnItsOutline) {
    using enum ObjectShape;
    const std::vector<Vector2D> points{{0, 0}, {30, -5}, {10, -25}};
    for (const MapOrientation orientation : {MapOrientation::Orthogonal, MapOrientation::Isometric}) {
        TileMap map({4, 4, 32, 16, orientation});
        MapLayer& layer = map.GetLayer(map.AddLayer({.Kind = LayerKind::Objects, .ShapeColor = colors::Red}));
        const Camera2D camera({110, -10}, 10, 1.5);
        Canvas expected({400, 160});
        expected.SetCamera(camera);
        for (const ObjectShape shape : {Rectangle, Ellipse, Capsule, Polygon, Polyline}) {
            const Vector2D at{45 * std::ssize(layer.Objects), 0};
            layer.Objects.push_back(
                {.Shape = shape, .Position = at, .Size = {24, 12}, .Rotation = 20, .Points = points});
            const Path outline = map.GetOutline(layer.Objects.back());
            if (shape != Polyline) expected.FillPath(outline, colors::Red.Faded(0.2));
            expected.StrokePath(outline, {2, StrokeUnit::Screen, LineCap::Round, LineJoin::Round}, colors::Red);
        }
        EXPECT_TRUE(IsNear(RenderView(map, camera, {400, 160}, {.Shapes = true}), Renderer().Render(expected), 24));
    }
}

TEST(TileMap, DrawsShapesAndTextOnlyOnRequest) {
    TileMap map({4, 4});
    map.AddLayer({.Kind = LayerKind::Objects,
                  .Objects = {{.Position = {4, -4}, .Size = {20, 10}},
                              {.Shape = ObjectShape::Point, .Position = {50, -10}},
                              {.Shape = ObjectShape::Text, .Position = {0, -32}, .Size = {32, 32}, .Text = {"MMMMMM"}}},
                  .ShapeColor = colors::Red});
    EXPECT_EQ(RenderWhole(map), Image(64, 64));
    const Image image = RenderWhole(map, {.Shapes = true});
    EXPECT_EQ(image.GetPixel(4, 8), colors::Red);
    EXPECT_EQ(image.GetPixel(14, 8).A, 51);
    EXPECT_EQ(image.GetPixel(50, 10), colors::Red);
    int inkInBox = 0, inkBeyond = 0;
    for (int x = 0; x < 64; ++x) (x < 32 ? inkInBox : inkBeyond) += image.GetPixel(x, 42).A;
    EXPECT_GT(inkInBox, 500);
    EXPECT_EQ(inkBeyond, 0);
}

}  // namespace
}  // namespace rostrum::test
