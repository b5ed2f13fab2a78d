// Drawing nests: a map acts as one picture, inside whatever its caller has set up.
#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

constexpr Viewport Screen{96, 96};

/// Every kind of layer, each offset so that it is drawn by itself.
TileMap MakeBusyMap() {
    TileMap map = MakeMap({6, 6}, MakeTileset(MakeNoise(32, 32, 0.2), 16, 16), 2);
    Random random(1);
    for (const int layer : {0, 1}) FillLayer(map, layer, [&] { return 1 + random.Below(4); });
    map.GetLayer(1).Offset = {3, -2};
    map.AddLayer({.Kind = LayerKind::Image, .Picture = Texture(MakeNoise(20, 30, 0.3)), .RepeatX = true});
    map.AddLayer({.Kind = LayerKind::Image, .Offset = {40, -40}, .Picture = Texture(MakeNoise(20, 30))});
    map.AddLayer({.Kind = LayerKind::Objects,
                  .Objects = {{.Shape = ObjectShape::Tile, .Position = {30, -60}, .Tile = 2},
                              {.Shape = ObjectShape::Text, .Position = {8, -64}, .Size = {70, 30}, .Text = {"Fig"}}}});
    return map;
}

Image RenderNested(const std::function<void(Canvas&)>& prepare, const std::function<void(Canvas&)>& draw) {
    Canvas canvas(Screen);
    canvas.Clear({40, 90, 140});
    canvas.SetScreenSpace();
    canvas.BeginGroup(0.9);
    canvas.FillRect({{}, {96, 96}}, Color{90, 60, 30});
    canvas.Push();
    prepare(canvas);
    draw(canvas);
    canvas.Pop();
    canvas.EndGroup();
    return Renderer({.Threads = 1}).Render(canvas);
}

TEST(MapNesting, AMapIsDrawnAsItsOwnPictureWouldBe) {
    const TileMap map = MakeBusyMap();
    const MapDrawOptions options{.Parallax = false, .Shapes = true};
    const Texture picture(RenderView(map, Camera2D({48, -48}), Screen, options));  // upright, since it is in the world
    const std::function<void(Canvas&)> settings[] = {[](Canvas&) {},
                                                     [](Canvas& canvas) { canvas.Clip(Rect{{10, 20}, {70, 80}}); },
                                                     [](Canvas& canvas) { canvas.SetViewport({60, 50}); }};
    for (const int setting : {0, 1, 2})
        for (const BlendMode mode : {BlendMode::Over, BlendMode::Add, BlendMode::Multiply, BlendMode::Screen}) {
            const auto prepare = [&](Canvas& canvas) {
                settings[setting](canvas);
                canvas.SetBlendMode(mode);
            };
            const Image actual = RenderNested(prepare, [&](Canvas& canvas) { map.Draw(canvas, options); });
            const Image expected =
                RenderNested(prepare, [&](Canvas& canvas) { canvas.DrawImage(picture, Rect{{}, {96, 96}}); });
            EXPECT_TRUE(IsNear(actual, expected, 3)) << setting << " in mode " << static_cast<int>(mode);
        }
}

TEST(MapNesting, TheStateIsRestoredIfDrawingThrows) {
    TileMap map = MakeBusyMap();
    map.GetLayer(4).Objects[0].Tile = 99;
    Canvas canvas(Screen);
    canvas.SetScreenSpace();
    canvas.SetBlendMode(BlendMode::Add);
    const Matrix3x3 before = canvas.GetPixelFromLocal();
    EXPECT_THROW(map.Draw(canvas), Error);
    EXPECT_EQ(canvas.GetPixelFromLocal(), before);
    EXPECT_EQ(canvas.GetBlendMode(), BlendMode::Add);
    EXPECT_EQ(canvas.GetUp(), Vector2D(0, -1));
    EXPECT_TRUE(canvas.GetAntialiasing());
    EXPECT_THROW(canvas.Pop(), Error);
    EXPECT_NO_THROW((void)Renderer({.Threads = 1}).Render(canvas));  // no group is left open
}

}  // namespace
}  // namespace rostrum::test
