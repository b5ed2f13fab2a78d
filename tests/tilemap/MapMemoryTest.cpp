// A map's memory follows its tiles and what is in view.
#include "canvas/Recorder.h"
#include "tilemap/CellStore.h"
#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

std::vector<std::shared_ptr<TextureData>> ListTextures(const Canvas& canvas) {
    std::vector<std::shared_ptr<TextureData>> textures;
    for (const auto& use : Recorder::GetFinishedList(canvas).Textures) textures.push_back(use.Picture);
    return textures;
}

TEST(MapMemory, SparseLayersTakeTexelsOnlyWhereTheirTilesAre) {
    const Tileset tileset = MakeTileset(MakeNoise(16, 16, 0.2), 16, 16);
    TileMap map = MakeMap({128, 128}, tileset);
    // Clear tiles in all the other cells give the same picture, from whole chunks.
    TileMap dense = MakeMap({128, 128}, tileset);
    const TileId clear = dense.AddTileset(MakeTileset(Image(16, 16), 16, 16));
    FillLayer(dense, 0, [&] { return clear; });
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const Cell cell{random.Below(128), random.Below(128)};
        map.SetTile(0, cell, 1);
        dense.SetTile(0, cell, 1);
    }
    for (const double zoom : {1.0, 0.4}) {
        Canvas canvas({2048, 2048});
        canvas.SetCamera(Camera2D({1024, -1024}, 0, zoom));
        map.Draw(canvas);
        double texels = 0;
        for (const auto& texture : ListTextures(canvas)) texels += texture->Width * texture->Height;
        EXPECT_LT(texels, 200 * 16 * 16 * 2);
    }
    for (const double zoom : {1.7, 0.8, 0.3})
        for (const double degrees : {0, 25}) {
            const Camera2D camera({1000.3, -1000.6}, degrees, zoom);
            EXPECT_TRUE(IsNear(RenderView(map, camera, {500, 500}), RenderView(dense, camera, {500, 500}), 3)) << zoom;
        }
}

TEST(MapMemory, EmptiedPagesAreFreed) {
    const Lattice lattice({.Infinite = true});
    const std::vector tilesets{Tileset{.Sheet = std::make_shared<Image>(16, 16), .FirstId = 1}};
    TilePalette palette(lattice);
    const std::array tile{palette.GetIndex(tilesets, 1)};
    CellStore store;
    for (int x = 0; x < 3000; ++x) {
        store.SetRow(lattice, palette, {x, -x}, tile);
        store.SetRow(lattice, palette, {x - 1, 1 - x}, std::array<PaletteIndex, 1>{});
    }
    EXPECT_EQ(store.ListPages({-9999, -9999, 9999, 9999}).size(), 1U);
    EXPECT_EQ(store.GetCells(lattice), MakeUnitBox(2999, -2999));
}

TEST(MapMemory, NoDrawOfAFrameEvictsAnother) {
    constexpr int layers = 12;
    TileMap map = MakeMap({256, 16}, MakeTileset(MakeNoise(16, 16), 16, 16), layers);
    for (int layer = 0; layer < layers; ++layer) FillLayer(map, layer, [] { return 1; });
    map.GetSettings().CacheBytes = 0;
    Canvas canvas({1000, 100});
    Renderer renderer({.Threads = 1});
    std::weak_ptr<TextureData> early;
    for (int frame = 0; frame < 10; ++frame) {
        canvas.Clear();
        canvas.SetCamera(Camera2D({512 + 256 * frame, -128}));
        for (int layer = 0; layer < layers; ++layer) map.Draw(canvas, {.FirstLayer = layer, .EndLayer = layer + 1});
        const auto isUnpainted = [](const auto& texture) { return static_cast<bool>(texture->PaintLater); };
        const auto textures = ListTextures(canvas);
        EXPECT_EQ(std::ranges::count_if(textures, isUnpainted), frame == 0 ? 4 * layers : layers) << frame;
        if (frame == 0) early = textures.back();
        (void)renderer.Render(canvas);
    }
    EXPECT_TRUE(early.expired());
}

}  // namespace
}  // namespace rostrum::test
