// Translucent meshes against a ray tracer, and the law that drawing nests.
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/mesh/ObjFile.h>

#include <algorithm>

#include "render/Drawing.h"
#include "support/Space.h"

namespace rostrum::test {
namespace {

Image RenderOnClear(const MeshBatch& batch, const Camera3D& camera, const Viewport& screen = {160, 120}) {
    Canvas canvas(screen);
    batch.Draw(canvas, camera);
    return Renderer({.Threads = 1}).Render(canvas);
}

// The boxes are long, flat, mirrored, inside each other and through each other, and the last cameras are among them.
TEST(TranslucentMeshes, EachPixelBlendsWhatItsRayCrossesFromFarToNear) {
    Random random(1);
    const Mesh cube = Mesh::Cube(2);
    const Viewport screen{240, 160};
    for (int round = 0; round < 8; ++round) {
        const Camera3D camera = Camera3D::LookingAt(
            (round < 6 ? 9 : 2) * AnyVector(random).Normalized(), {},
            {.Kind = round % 3 == 2 ? ProjectionKind::Orthographic : ProjectionKind::Perspective, .NearDepth = 1e-3});
        MeshBatch batch;
        std::vector<std::pair<Matrix4x4, Color>> boxes;
        for (int i = 0; i < 3; ++i) {
            const Vector3D offset = AnyVector(random, 1), scale = AnyVector(random, 3);
            const Matrix4x4 placement = Matrix4x4::Placement(offset, AnyRotation(random), scale);
            boxes.emplace_back(placement.Inverse().value(), random.AnyColor(160));
            batch.Add(cube, placement, {.Tint = boxes.back().second, .Lit = false, .TwoSided = true});
        }
        const Image traced = MakeImage(screen.Width, screen.Height, [&](int x, int y) {
            const Ray ray = camera.ScreenToRay({x + 0.5, y + 0.5}, screen);
            std::vector<std::pair<double, Color>> hits;
            for (const auto& [modelFromWorld, color] : boxes) {
                const Ray local{modelFromWorld * ray.Origin, modelFromWorld.TransformDirection(ray.Direction)};
                const std::optional<double> entry = local.HitBox(cube.GetBounds());
                if (!entry) continue;
                if (*entry > 0) hits.emplace_back(*entry, color);
                hits.emplace_back(100 - Ray{local.At(100), -local.Direction}.HitBox(cube.GetBounds()).value_or(0),
                                  color);
            }
            std::ranges::sort(hits, std::greater(), &std::pair<double, Color>::first);
            Color sum = colors::Transparent;
            for (const auto& hit : hits) sum = Mix(sum, hit.second.WithAlpha(255), 160 / 255.0);
            return sum;
        });
        EXPECT_TRUE(IsNear(RenderOnClear(batch, camera, screen), traced, 4, 0.002)) << round;
    }
}

/// What lies behind the nearest surface may show by three parts in 255.
void ExpectNearlyOpaqueLooksOpaque(const Mesh& mesh) {
    Random random(2);
    for (int round = 0; round < 8; ++round) {
        const Camera3D camera = Camera3D::LookingAt(2 * AnyVector(random).Normalized(), {});
        const auto render = [&](double opacity) {
            MeshBatch batch;
            batch.Add(mesh, {}, {.Tint = colors::White.Faded(opacity), .TwoSided = round % 2 == 0});
            return RenderOnClear(batch, camera, {320, 240});
        };
        EXPECT_TRUE(IsNear(render(0.99), render(1), 6, 0.0002)) << round;
    }
}

TEST(TranslucentMeshes, TheFarSideOfANearlyOpaqueMeshBarelyShows) {
    MeshPart dimpled = Mesh::Sphere(1, 48).GetParts()[0];
    for (MeshVertex& vertex : dimpled.Vertices) {
        const Vector3D place = vertex.Position;
        vertex = {place * (0.6 + 0.35 * std::sin(5 * place.X) * std::cos(4 * place.Y + 3 * place.Z))};
    }
    ExpectNearlyOpaqueLooksOpaque(Mesh({dimpled}));
}

TEST(TranslucentMeshes, NorDoesSpots) {
    SKIP_WITHOUT_DATA();
    ExpectNearlyOpaqueLooksOpaque(ReadObj(GetDataFolder() / "meshes/spot/spot_triangulated.obj"));
}

TEST(TranslucentMeshes, AWireframeIsNoDenserWhereFacesMeet) {
    MeshBatch batch;
    batch.Add(Mesh::Cube(4), {}, {.Tint = {255, 255, 255, 100}, .Lit = false, .Wireframe = true});
    const Image image = RenderOnClear(batch, Camera3D::LookingAt({4, 5, -6}, {}));
    const auto denser = std::ranges::count_if(image.GetPixels(), [](Pixel pixel) { return pixel >> 24 > 100; });
    EXPECT_GT(CountPixels(image, {255, 255, 255, 100}), 300);
    EXPECT_LT(denser, 25);  // where lines meet, at the seven corners
}

MeshBatch MakeGlassAndStone() {
    MeshBatch batch;
    batch.Add(Mesh::Sphere(9), Matrix4x4::Translation({0, 0, 12}), {.Tint = colors::Blue});
    batch.Add(Mesh::Cube(), Matrix4x4::Translation({0, 0, 2}), {.Tint = colors::Red.WithAlpha(150), .TwoSided = true});
    batch.AddLine({-9, 0, 1}, {9, 0.1, 1}, colors::Green.WithAlpha(99), 9);
    return batch;
}

TEST(MeshBatch, IsOnePictureUnderABlendMode) {
    for (const BlendMode mode : {BlendMode::Add, BlendMode::Multiply, BlendMode::Screen, BlendMode::Copy}) {
        const auto render = [&](bool grouped) {
            Canvas canvas({80, 60});
            canvas.Clear({90, 90, 90});
            canvas.SetBlendMode(mode);
            if (grouped) canvas.BeginGroup(1);
            MakeGlassAndStone().Draw(canvas, {});
            if (grouped) canvas.EndGroup();
            EXPECT_EQ(canvas.GetBlendMode(), mode);
            return Renderer().Render(canvas);
        };
        EXPECT_EQ(render(false), render(true));
    }
}

TEST(MeshBatch, StaysInsideTheClipAndViewportAndLeavesThemInForce) {
    for (const BlendMode mode : {BlendMode::Over, BlendMode::Add}) {
        Canvas canvas({80, 60});
        canvas.SetViewport({41, 31, {10, 10}});
        canvas.SetScreenSpace();
        canvas.Clip(Rect{{30, 0}, {80, 60}});
        canvas.SetBlendMode(mode);
        MakeGlassAndStone().Draw(canvas, {});
        const Image drawn = Renderer().Render(canvas);
        EXPECT_TRUE(canvas.IsScreenSpace());
        canvas.FillRect({{0, 0}, {80, 60}}, colors::White);
        const Image allowed = Renderer().Render(canvas);
        EXPECT_EQ(CountPixels(allowed, colors::White), 21 * 31);
        for (int i = 0; i < 80 * 60; ++i) ASSERT_EQ(drawn.GetPixels()[i] != 0, allowed.GetPixels()[i] != 0) << i;
    }
}

}  // namespace
}  // namespace rostrum::test
