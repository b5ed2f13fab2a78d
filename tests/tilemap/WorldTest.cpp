// Worlds that are made in code: what is read, what is kept, and what is drawn.
#include <rostrum/scene/Camera.h>
#include <rostrum/scene/TileWorldRenderer.h>

#include <atomic>
#include <thread>

#include "MapSupport.h"

namespace rostrum::test {
namespace {

constexpr Color Grass{0, 255, 0};
constexpr WorldDrawOptions Whole{.Complete = true};

/// A square of maps, each of 8 x 8 cells of 16 pixels.
struct Patchwork {
    static constexpr int MapSide = 128;

    [[nodiscard]] TileWorld Make(int across, const ReadOptions& options = {}) {
        std::vector<WorldMap> maps;
        for (int i = 0; i < across * across; ++i) {
            const Vector2D origin{i % across * MapSide, -(i / across) * MapSide};
            maps.push_back(
                {std::to_string(i), std::to_string(i), origin, Rect::FromCorner(origin, {MapSide, -MapSide})});
        }
        const auto read = [this](const WorldMap& place, const ReadOptions& /*options*/) {
            ++Reads;
            if (place.Name == Broken) throw Error("it is broken");
            TileMap map = MakeMap({.Columns = 8, .Rows = 8}, Tiles);
            Random random(std::stoi(place.Name));
            FillLayer(map, 0, [&] { return 1 + random.Below(Tiles.GetTileCount()); });
            return map;
        };
        return {std::move(maps), read, options};
    }

    Tileset Tiles = MakeTileset(Image(16, 16, Grass), 16, 16);
    std::string Broken;
    std::atomic<int> Reads = 0;
};

Image RenderWorld(TileWorld& world, const Camera2D& camera, const Viewport& viewport,
                  const WorldDrawOptions& options = Whole) {
    Canvas canvas(viewport);
    canvas.SetCamera(camera);
    world.Draw(canvas, options);
    return Renderer({.Threads = 1}).Render(canvas);
}

void DrawUntilRead(TileWorld& world, const Camera2D& camera, const Viewport& viewport) {
    Canvas canvas(viewport);
    do {
        canvas.Clear();
        canvas.SetCamera(camera);
        world.Draw(canvas);
        std::this_thread::yield();
    } while (world.IsReading());
}

TEST(World, OfTenThousandMapsCostsWhatIsInView) {
    Patchwork patches;
    TileWorld world = patches.Make(100);
    EXPECT_EQ(patches.Reads, 0);
    const Camera2D camera({6400, -6400});
    EXPECT_EQ(RenderWorld(world, camera, {256, 256}), Image(256, 256, Grass));
    const int reads = patches.Reads;
    EXPECT_LE(reads, 12 * 12);
    RenderWorld(world, camera, {256, 256});
    EXPECT_EQ(patches.Reads, reads);
}

TEST(World, HasNoSeamAtAnyAngleOrZoom) {
    Patchwork patches;
    TileWorld world = patches.Make(30);
    Random random(3);
    for (int i = 0; i < 40; ++i) {
        const double zoom = std::exp2(random.Between(-4, 4));
        const Vector2D corner{15 * Patchwork::MapSide, -15 * Patchwork::MapSide};
        const Camera2D camera(corner + random.Inside(Rect{}.Grown(9)) / zoom, i % 3 == 0 ? 0 : random.Between(0, 360),
                              zoom);
        const MapDrawOptions maps{.Sampling = static_cast<Filter>(i / 3 % 3)};
        EXPECT_EQ(RenderWorld(world, camera, {141, 110}, {.Maps = maps, .Complete = true}), Image(141, 110, Grass))
            << i;
    }
}

TEST(World, OfIsometricMapsHasNoSeamNearOrFar) {
    const MapGrid grid{
        .Columns = 8, .Rows = 8, .CellWidth = 32, .CellHeight = 16, .Orientation = MapOrientation::Isometric};
    const Tileset tiles = MakeGreenInMagenta(grid);
    std::vector<WorldMap> maps;
    for (int i = 0; i < 40 * 40; ++i) {
        const Vector2D origin{(i % 40 - i / 40) * 128, (i % 40 + i / 40) * -64};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {256, -128})});
    }
    TileWorld world(maps, [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
        TileMap map = MakeMap(grid, tiles);
        FillLayer(map, 0, [] { return 5; });
        return map;
    });
    for (const double zoom : {3.3, 1.0, 0.7, 0.3, 0.11, 0.055})
        for (const double degrees : {0.0, 21.0})
            EXPECT_TRUE(IsNear(RenderWorld(world, Camera2D({131, -2563}, degrees, zoom), {150, 100}),
                               Image(150, 100, Grass), 0))
                << zoom << " at " << degrees;

    // A window that zooms out has larger thumbnails at hand.
    const Camera2D further({131, -2563}, 0, 0.02);
    DrawUntilRead(world, further, {50, 36});
    EXPECT_TRUE(IsNear(RenderWorld(world, further, {50, 36}, {}), Image(50, 36, Grass), 0));

    EXPECT_EQ(world.FindMapAt({128, -1}), 0);
    EXPECT_EQ(world.FindMapAt({250, -120}), 1);
    EXPECT_EQ(world.FindMapAt({250, -1}), std::nullopt);
}

TEST(World, FromFarOutHasNoSeamWhereMapsAreInfiniteOffsetOrOverhung) {
    const Tileset tiles = MakeTileset(Image(16, 16, Grass), 16, 16);
    std::vector<WorldMap> maps;
    for (int i = 0; i < 30 * 30; ++i) {
        const Vector2D origin{i % 30 * 80, i / 30 * -80};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {80, -80})});
    }
    for (const std::string_view kind : {"infinite", "offset", "overhung"}) {
        TileWorld world(maps, [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
            TileMap map = MakeMap({.Columns = 5, .Rows = 5, .Infinite = kind == "infinite"}, tiles);
            for (int i = 0; i < 5 * 5; ++i) map.SetTile(0, {i % 5, i / 5}, 1);
            if (kind == "offset") map.GetLayer(0).Offset = {7, 3};
            const MapObject tree{.Shape = ObjectShape::Tile, .Position = {-91, 27}, .Size = {64, 64}, .Tile = 1};
            if (kind == "overhung") map.AddLayer({.Kind = LayerKind::Objects, .Objects = {tree}});
            return map;
        });
        for (const double degrees : {0.0, 33.0})
            EXPECT_EQ(RenderWorld(world, Camera2D({1203.3, -1198.6}, degrees, 0.11), {180, 180}),
                      Image(180, 180, Grass))
                << kind << " at " << degrees;
        if (kind != "overhung") continue;
        const Image corner = RenderWorld(world, Camera2D({800, -800}, 0, 0.125), {240, 240});
        EXPECT_EQ(corner.GetPixel(12, 12), Grass);  // the first map's tree
    }
}

TEST(World, HasNoSeamWhereMapsOverlapByTheirEmptyCells) {
    std::vector<WorldMap> maps;
    for (int i = 0; i < 30 * 30; ++i) {
        const Vector2D origin{i % 30 * 96, i / 30 * -96};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {160, -160})});
    }
    for (const std::string_view kind : {"margin", "translucent", "jigsaw", "layer offset", "tile offset"}) {
        const Color ground = kind == "translucent" ? Grass.WithAlpha(128) : Grass;
        Tileset tiles = MakeTileset(Image(16, 16, ground), 16, 16);
        if (kind == "tile offset") tiles.Offset = {5, -3};
        TileWorld world(maps, [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
            TileMap map = MakeMap({.Columns = 10, .Rows = 10}, tiles);
            for (int i = 0; i < 6 * 6; ++i) {
                const Cell cell{2 + i % 6, 2 + i / 6};
                const bool isKnob = kind == "jigsaw" && cell.X < 4 && cell.Y > 4;
                map.SetTile(0, {cell.X + (isKnob ? 6 : 0), cell.Y}, 1);
            }
            if (kind == "layer offset") map.GetLayer(0).Offset = {7, 3};
            return map;
        });
        for (const double zoom : {2.3, 1.0, 0.7, 0.37, 0.2, 0.11, 0.07})
            for (const double degrees : {0.0, 33.0}) {
                if (ground != Grass && degrees != 0) continue;  // turned thumbnails overlap by a sliver
                const Viewport view = zoom < 0.1 ? Viewport{130, 130} : Viewport{180, 180};
                EXPECT_TRUE(IsNear(RenderWorld(world, Camera2D({1473.3, -1468.6}, degrees, zoom), view),
                                   Image(view.Width, view.Height, ground), 0))
                    << kind << " at " << zoom << " and " << degrees << " degrees";
            }
    }
}

TEST(World, ShowsNoGroundThroughARoofThatCrossesFromMapToMap) {
    Image sheet(32, 16, Grass);
    for (int y = 0; y < 16; ++y) std::ranges::fill(sheet.GetRow(y).subspan(16), colors::Red.ToPixel());
    const Tileset tiles = MakeTileset(sheet, 16, 16);
    std::vector<WorldMap> maps;
    for (int i = 0; i < 6 * 6; ++i) {
        const Vector2D origin{i % 6 * 96, i / 6 * -96};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {96, -96})});
    }
    for (const int margin : {0, 1}) {
        TileWorld world(maps, [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
            TileMap map = MakeMap({.Columns = 6 + 2 * margin, .Rows = 6 + 2 * margin}, tiles);
            const MapObject crate{.Shape = ObjectShape::Tile, .Position = {48, -64}, .Size = {16, 16}, .Tile = 1};
            map.AddLayer({.Kind = LayerKind::Objects, .Objects = {crate}});  // which parts the roof from the ground
            const int roof = map.AddLayer({});
            map.SetTiles(0, {margin, margin}, 6, std::vector<TileId>(6 * 6, 1));
            map.SetTiles(roof, {margin, margin}, 6, std::vector<TileId>(6 * 6, 2));
            return map;
        });
        for (const double zoom : {2.3, 0.7, 0.37})
            for (const double degrees : {0.0, 33.0})
                EXPECT_TRUE(IsNear(RenderWorld(world, Camera2D({301.3, -298.6}, degrees, zoom), {120, 120}),
                                   Image(120, 120, colors::Red), 0))
                    << margin << " at " << zoom << " and " << degrees << " degrees";
    }
}

TEST(World, OfIsometricMapsHasNoSeamWhereTheyOverlapByTheirEmptyCells) {
    const MapGrid grid{
        .Columns = 16, .Rows = 16, .CellWidth = 32, .CellHeight = 16, .Orientation = MapOrientation::Isometric};
    const Tileset tiles = MakeGreenInMagenta(grid);
    std::vector<WorldMap> maps;
    for (int i = 0; i < 40 * 40; ++i) {
        const Vector2D origin{(i % 40 - i / 40) * 128, (i % 40 + i / 40) * -64};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {512, -256})});
    }
    for (const int knob : {0, 4}) {
        TileWorld world(maps, [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
            TileMap map = MakeMap(grid, tiles);
            for (int i = 0; i < 8 * 8; ++i) map.SetTile(0, {3 + i % 8 + (i / 8 < 4 ? knob : 0), 4 + i / 8}, 5);
            return map;
        });
        for (const double zoom : {3.3, 0.7, 0.3, 0.11, 0.055})
            EXPECT_TRUE(
                IsNear(RenderWorld(world, Camera2D({259, -2663}, 21, zoom), {150, 100}), Image(150, 100, Grass), 0))
                << knob << " at " << zoom;
    }
}

TEST(World, FromFarOutFollowsAnimationAndParallax) {
    Image sheet(48, 16, Grass);
    for (int y = 0; y < 16; ++y) {
        std::ranges::fill(sheet.GetRow(y).subspan(16), colors::Blue.ToPixel());
        std::ranges::fill(sheet.GetRow(y).subspan(32), colors::Red.ToPixel());
    }
    Tileset tiles = MakeTileset(sheet, 16, 16);
    tiles.Details[0].Animation = {{0, 500}, {1, 500}};
    Image stripes(64, 64);
    for (int y = 0; y < 16; ++y) std::ranges::fill(stripes.GetRow(y), colors::White.ToPixel());
    const auto make = [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
        TileMap map = MakeMap({.Columns = 8, .Rows = 8}, tiles, 3);
        FillLayer(map, 0, [] { return 1; });
        map.SetTile(1, {3, 3}, 3);
        map.GetLayer(1).Parallax = {0.75, 0.75};
        map.SetTile(2, {5, 5}, 3);
        map.GetLayer(2).Blend = BlendMode::Add;
        map.AddLayer({.Kind = LayerKind::Image,
                      .Parallax = {0.5, 0.5},
                      .Picture = Texture(stripes),
                      .RepeatX = true,
                      .RepeatY = true});
        return map;
    };
    std::vector<WorldMap> maps;
    for (int i = 0; i < 20 * 20; ++i) {
        const Vector2D origin{i % 20 * 128, i / 20 * -128};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {128, -128})});
    }
    TileWorld world(maps, make);
    const TileMap map = make({}, {});
    const Camera2D camera({1280, -1280}, 0, 0.25);
    for (const double seconds : {0.0, 0.7, 1.2, 0.6})
        for (const bool parallax : {true, false}) {
            const MapDrawOptions options{.Seconds = seconds, .Parallax = parallax, .RepeatBeyondMap = false};
            Canvas canvas({640, 640});
            for (const WorldMap& place : maps) {
                canvas.SetCamera(camera);
                canvas.Transform(Matrix3x3::Translation(place.Origin));
                map.Draw(canvas, options);
            }
            EXPECT_TRUE(IsNear(RenderWorld(world, camera, {640, 640}, {.Maps = options, .Complete = true}),
                               Renderer().Render(canvas), 1))
                << seconds << (parallax ? " with parallax" : "");
        }
    EXPECT_EQ(world.FindInMemory(0), nullptr);

    const std::int64_t reads = world.GetReadCount();
    RenderWorld(world, camera, {640, 640}, {.Maps = {.Seconds = 0.9}, .Complete = true});
    EXPECT_EQ(world.GetReadCount(), reads);  // no tile has changed since 0.6
}

TEST(World, FromFarOutKeepsThumbnailsThatLookLikeItsMaps) {
    Patchwork patches;
    patches.Tiles = MakeTileset(MakeNoise(64, 64), 16, 16);
    TileWorld world = patches.Make(20);
    const Image distant = RenderWorld(world, Camera2D({1280, -1280}, 0, 0.125), {320, 320});
    EXPECT_EQ(world.FindInMemory(0), nullptr);
    EXPECT_LT(world.GetMemoryBytes(), 2U << 20);

    const Image close = RenderWorld(world, Camera2D({512, -512}, 0, 0.125), {128, 128});
    EXPECT_NE(world.FindInMemory(0), nullptr);
    Image part(128, 128);
    for (int y = 0; y < 128; ++y) std::copy_n(distant.GetRow(y).data(), 128, part.GetRow(y).data());
    EXPECT_TRUE(IsNear(part, close, 1));
}

TEST(World, DropsMapsUnderItsBudgetButNotOneThatIsHeld) {
    Patchwork patches;
    TileWorld world = patches.Make(60);
    world.GetSettings().MemoryBytes = 12 << 20;
    const std::shared_ptr<TileMap> held = world.GetMap(0);
    const std::weak_ptr<TileMap> let = world.GetMap(1);
    for (int step = 0; step < 100; ++step) {
        EXPECT_EQ(RenderWorld(world, Camera2D({200 + 70 * step, -200 - 70 * step}), {64, 64}), Image(64, 64, Grass));
        EXPECT_LE(world.GetMemoryBytes(), world.GetSettings().MemoryBytes);
    }
    EXPECT_TRUE(let.expired());
    EXPECT_EQ(world.GetMap(0), held);

    for (int map = 0; map < 600; ++map) static_cast<void>(world.GetMap(map));
    EXPECT_LE(world.GetMemoryBytes(), world.GetSettings().MemoryBytes);
}

TEST(World, ReadsMeanwhileWithAThreadOrWithout) {
    for (const int threads : {1, 2}) {
        Patchwork patches;
        patches.Tiles = MakeTileset(MakeNoise(64, 64), 16, 16);
        TileWorld world = patches.Make(12, {.Threads = threads});
        const Camera2D camera({500, -400}, 20, 0.8);
        Canvas canvas({200, 150});
        canvas.SetCamera(camera);
        EXPECT_FALSE(world.Draw(canvas));
        DrawUntilRead(world, camera, {200, 150});
        EXPECT_TRUE(world.Draw(canvas));
        const int reads = patches.Reads;
        EXPECT_EQ(reads, world.GetReadCount());
        EXPECT_EQ(RenderWorld(world, camera, {200, 150}, {}), RenderWorld(world, camera, {200, 150}));

        EXPECT_FALSE(world.IsSurveyed());
        world.StartSurvey();
        DrawUntilRead(world, camera, {200, 150});
        EXPECT_TRUE(world.IsSurveyed());
        EXPECT_EQ(patches.Reads, 144);
    }
}

TEST(World, AMapThatFailsIsAnErrorOnlyInACompleteFrameThatShowsIt) {
    Patchwork patches;
    patches.Broken = "1";
    TileWorld world = patches.Make(2);
    EXPECT_EQ(RenderWorld(world, Camera2D({64, -64}), {128, 128}), Image(128, 128, Grass));
    const Camera2D over({192, -64});
    EXPECT_EQ(GetError([&] { RenderWorld(world, over, {128, 128}); }), "it is broken");
    EXPECT_EQ(GetError([&] { static_cast<void>(world.GetMap(1)); }), "it is broken");
    EXPECT_EQ(world.GetFaults(), std::vector<std::string>{"it is broken"});

    TileWorld lenient = patches.Make(2, {.KeepGoing = true});
    const Image placeholder = RenderWorld(lenient, over, {128, 128});
    EXPECT_EQ(placeholder.GetPixel(64, 20), (Color{64, 0, 64}));
    EXPECT_EQ(RenderWorld(world, over, {128, 128}, {}), placeholder);
}

TEST(World, KeepsTheOldPictureUntilAReloadHasSucceeded) {
    Patchwork patches;
    TileWorld world = patches.Make(1, {.Threads = 1, .KeepGoing = true});
    const Camera2D camera({64, -64});
    const auto look = [&](TileWorld& at, const WorldDrawOptions& options) {
        return RenderWorld(at, camera, {8, 8}, options).GetPixel(4, 4);
    };
    EXPECT_EQ(look(world, Whole), Grass);
    patches.Tiles = MakeTileset(Image(16, 16, colors::Red), 16, 16);
    patches.Broken = "0";
    world.Reload(0);
    EXPECT_EQ(look(world, Whole), Grass);
    patches.Broken.clear();
    world.Reload(0);
    EXPECT_EQ(look(world, Whole), colors::Red);
    EXPECT_TRUE(world.GetFaults().empty());

    patches.Tiles = MakeTileset(Image(16, 16, colors::Blue), 16, 16);
    TileWorld newer = patches.Make(1, {.Threads = 1});
    newer.TakeOver(std::move(world));
    EXPECT_EQ(look(newer, {}), colors::Red);
    EXPECT_EQ(look(newer, Whole), colors::Blue);
    newer.SetLayerVisible("0", false);
    newer.Reload(0);
    EXPECT_EQ(look(newer, Whole), colors::Transparent);
}

TEST(World, InBandsHasTheBytesOfTheWholePicture) {
    Patchwork patches;
    patches.Tiles = MakeTileset(MakeNoise(64, 64, 0.2), 16, 16);
    for (const Camera2D& camera :
         {Camera2D({900, -900}), Camera2D({901.3, -877}, 33, 1.7), Camera2D({1500, -1500}, 5, 0.1)}) {
        TileWorld world = patches.Make(24);
        world.GetSettings().MemoryBytes = 0;
        Canvas canvas({203, 700});
        std::vector<Pixel> banded;
        const auto draw = [&] {
            canvas.SetCamera(camera);
            world.Draw(canvas, Whole);
        };
        const auto take = [&](const Image& rows) { std::ranges::copy(rows.GetPixels(), std::back_inserter(banded)); };
        Renderer().RenderInBands(canvas, draw, take, 1);
        TileWorld fresh = patches.Make(24);
        const Image whole = RenderWorld(fresh, camera, {203, 700});
        EXPECT_TRUE(std::ranges::equal(banded, whole.GetPixels())) << camera.GetZoomRatio();
    }
}

TEST(World, InBandsHasTheBytesOfTheWholePictureWhereMapsOverlapAndUnderABlur) {
    const Tileset tiles = MakeTileset(MakeNoise(64, 64, 0.2), 16, 16);
    std::vector<WorldMap> maps;
    for (int i = 0; i < 24 * 24; ++i) {
        const Vector2D origin{i % 24 * 100, i / 24 * -110};
        maps.push_back({.Origin = origin, .Bounds = Rect::FromCorner(origin, {128, -128})});
    }
    TileWorld world(maps, [&](const WorldMap& /*place*/, const ReadOptions& /*options*/) {
        TileMap map = MakeMap({.Columns = 8, .Rows = 8}, tiles);
        Random random(1);
        FillLayer(map, 0, [&] { return random.Below(3); });
        return map;
    });
    for (const Camera2D& camera : {Camera2D({901.3, -877}, 33, 1.7), Camera2D({1200, -1500}, 5, 0.1)})
        for (const double blur : {0.0, 5.0}) {
            Canvas canvas({203, 700});
            const auto draw = [&] {
                canvas.SetCamera(camera);
                canvas.BeginGroup({.Blur = blur});
                world.Draw(canvas, Whole);
                canvas.EndGroup();
            };
            std::vector<Pixel> banded;
            const auto take = [&](const Image& rows) {
                std::ranges::copy(rows.GetPixels(), std::back_inserter(banded));
            };
            Renderer().RenderInBands(canvas, draw, take, 1);
            canvas.Clear();
            draw();
            EXPECT_TRUE(std::ranges::equal(banded, Renderer().Render(canvas).GetPixels()))
                << camera.GetZoomRatio() << " " << blur;
        }
}

TEST(World, IsDrawnByASceneInItsObjectsSpace) {
    Patchwork patches;
    Scene scene;
    GameObject land = scene.Create({-128, 128});
    land.Add<TileWorldRenderer>(std::make_shared<TileWorld>(patches.Make(1)), Whole);
    scene.Create().Add<Camera>();
    Canvas canvas({64, 64});
    scene.Draw(canvas);
    const Image picture = Renderer().Render(canvas);
    EXPECT_EQ(picture.GetPixel(31, 31), Grass);
    EXPECT_NE(picture.GetPixel(32, 32), Grass);
}

}  // namespace
}  // namespace rostrum::test
