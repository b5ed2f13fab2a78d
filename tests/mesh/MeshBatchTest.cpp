// Meshes seen through a 3D camera.
#include "raster/Targets.h"
// Highway must see the targets first.
#include <hwy/targets.h>
#include <rostrum/camera/OrbitCamera.h>
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/mesh/ObjFile.h>

#include <algorithm>

#include "render/Drawing.h"
#include "support/Space.h"

namespace rostrum::test {
namespace {

constexpr Viewport Small{160, 120};

Image RenderBatch(const MeshBatch& batch, const Camera3D& camera, const Viewport& screen = Small, int threads = 1) {
    Canvas canvas(screen);
    canvas.Clear(colors::Black);
    batch.Draw(canvas, camera);
    return Renderer({.Threads = threads}).Render(canvas);
}

/// A square of side `side` that faces a camera at the origin from `depth` ahead.
Matrix4x4 PlaceWall(double depth, double side = 100) {
    return Matrix4x4::Placement({0, 0, depth}, Quaternion::FromAxisAngle({1, 0, 0}, -90), side);
}

Texture MakeChequer(int side, Color first, Color second) {
    return Texture(MakeImage(side, side, [&](int x, int y) { return (x + y) % 2 ? second : first; }));
}

TEST(MeshBatch, EachPixelShowsWhatItsRayHitsFirst) {
    Random random(1);
    const Mesh cube = Mesh::Cube(2);
    for (int round = 0; round < 12; ++round) {
        const Vector3D centre{round < 6 ? 0 : 1e9, 0, 0};
        const Camera3D camera = Camera3D::LookingAt(
            centre + 14 * AnyVector(random).Normalized(), centre,
            {.Kind = round % 2 ? ProjectionKind::Perspective : ProjectionKind::Orthographic, .FieldOfView = 40});
        MeshBatch batch;
        std::vector<std::pair<Matrix4x4, Color>> boxes;
        for (int i = 0; i < 6; ++i) {
            const Vector3D offset = AnyVector(random, 2), scale = AnyVector(random, 2);  // half are mirror images
            const Matrix4x4 placement = Matrix4x4::Placement(offset, AnyRotation(random), scale);
            boxes.emplace_back(placement.Inverse().value(), random.AnyColor());
            batch.Add(cube, Matrix4x4::Translation(centre) * placement, {.Tint = boxes.back().second, .Lit = false});
        }

        const Viewport screen{96, 64};
        Image traced(96, 64, colors::Black);
        for (int i = 0; i < 96 * 64; ++i) {
            const Ray ray = camera.ScreenToRay(Vector2D{i % 96, i / 96} + Vector2D{0.5, 0.5}, screen);
            double nearest = MM::Infinity;
            for (const auto& [modelFromWorld, color] : boxes) {
                const Ray local{modelFromWorld * (ray.Origin - centre),
                                modelFromWorld.TransformDirection(ray.Direction)};
                const double distance = local.HitBox(cube.GetBounds()).value_or(MM::Infinity);
                if (distance < nearest) traced.SetPixel(i % 96, i / 96, color);
                nearest = std::min(nearest, distance);
            }
        }
        EXPECT_TRUE(IsNear(RenderBatch(batch, camera, screen), traced, 0, 0.001)) << round;
    }
}

// Every ray from outside a closed mesh crosses as many backs as fronts. From inside, it crosses one back more.
void ExpectNoCracks(const Mesh& mesh) {
    Random random(2);
    const double reach = mesh.GetBounds().GetSize().Length();
    const Vector3D centre = mesh.GetBounds().GetCentre();
    Renderer renderer({.Threads = 1});
    for (int round = 0; round < 24; ++round) {
        const Vector3D eye = centre + reach * (round % 8) / 8 * AnyVector(random).Normalized();
        const Camera3D camera = Camera3D::LookingAt(eye, centre + AnyVector(random, reach / 10), {.NearDepth = 1e-6});
        const auto countCrossings = [&](bool backsToo) {
            MeshBatch batch;
            batch.Add(mesh, {}, {.Tint = {255, 255, 255, 1}, .Lit = false, .TwoSided = backsToo});
            Canvas canvas(Small);
            batch.Draw(canvas, camera);
            return renderer.Render(canvas);
        };
        const Image fronts = countCrossings(false), both = countCrossings(true);
        const auto getSurplus = [&](int i) {
            return both.GetPixel(i % 160, i / 160).A - 2 * fronts.GetPixel(i % 160, i / 160).A;
        };
        ASSERT_GT(std::ranges::max(both.GetPixels()), 0U);
        for (int i = 0; i < 160 * 120; ++i) ASSERT_EQ(getSurplus(i), getSurplus(0)) << round << ", pixel " << i;
    }
}

TEST(MeshBatch, ClosedShapesHaveNoCracksFromOutsideOrInside) {
    ExpectNoCracks(Mesh::Cube());
    ExpectNoCracks(Mesh::Sphere(1, 150));
}

TEST(MeshBatch, OtherPeoplesModelsHaveNoCracks) {
    SKIP_WITHOUT_DATA();
    for (const char* name : {"spot/spot_quadrangulated.obj", "koala/koala_low_resolution.obj", "wingnut/wingnut.obj"})
        ExpectNoCracks(ReadObj(GetDataFolder() / "meshes" / name));
}

TEST(MeshBatch, TheNearPlaneCutsNoCrackAsTheCameraPassesThroughASurface) {
    Random random(3);
    MeshBatch batch;
    batch.Add(Mesh::Sphere(1, 12), {}, {.Lit = false, .TwoSided = true});
    for (int step = 0; step <= 40; ++step) {
        const Vector3D eye = (1.1 - step * 0.01) * AnyVector(random).Normalized();
        const Camera3D camera = Camera3D::LookingAt(eye, AnyVector(random, 0.1), {.FieldOfView = 50});
        ASSERT_EQ(RenderBatch(batch, camera), Image(160, 120, colors::White)) << step;
    }
}

TEST(MeshBatch, OnlyFrontsBetweenTheTwoDepthsAreSeen) {
    for (const ProjectionKind kind : {ProjectionKind::Perspective, ProjectionKind::Orthographic}) {
        const auto isSeen = [&](const Matrix4x4& placement, bool twoSided = false) {
            MeshBatch batch;
            batch.Add(Mesh::Plane(), placement, {.Lit = false, .TwoSided = twoSided});
            return RenderBatch(batch, Camera3D({}, {.Kind = kind})).GetPixel(80, 60) == colors::White;
        };
        EXPECT_TRUE(isSeen(PlaceWall(0.11)) && isSeen(PlaceWall(999)));
        EXPECT_FALSE(isSeen(PlaceWall(0.09)) || isSeen(PlaceWall(1001)) || isSeen(PlaceWall(-5), true));
        const Matrix4x4 turnedAway = PlaceWall(5) * Matrix4x4::Rotation({1, 0, 0}, 180);
        EXPECT_FALSE(isSeen(turnedAway));
        EXPECT_TRUE(isSeen(turnedAway, true));
        EXPECT_FALSE(isSeen(PlaceWall(std::nan(""))) || isSeen(PlaceWall(5, 0)));
    }
}

TEST(MeshBatch, DepthTellsAMillimetreAtNineHundredMetres) {
    MeshBatch batch;
    batch.Add(Mesh::Plane(), PlaceWall(900, 5000), {.Tint = colors::Red, .Lit = false});
    batch.Add(Mesh::Plane(), PlaceWall(900.001, 5000), {.Tint = colors::Blue, .Lit = false});
    EXPECT_EQ(RenderBatch(batch, {}), Image(160, 120, colors::Red));
}

TEST(MeshBatch, TexturesArePerspectiveCorrectAndFadeToTheirMeanWithDistance) {
    MeshBatch batch;
    batch.Add(Mesh::Plane(2000, 500), {},
              {.Picture = MakeChequer(2, colors::White, colors::Black), .Sampling = Filter::Nearest, .Lit = false});
    const Camera3D camera = Camera3D::LookingAt({0.3, 2, 0}, {2, 2, 7});
    const Image image = RenderBatch(batch, camera);
    for (int y = 80; y < 120; ++y)
        for (int x = 0; x < 160; ++x) {
            const Ray ray = camera.ScreenToRay({x + 0.5, y + 0.5}, Small);
            const Vector3D cell = ray.At(ray.HitPlane({}, {0, 1, 0}).value()) / 2;
            const double sign = std::sin(MM::Pi * cell.X) * std::sin(MM::Pi * cell.Z);
            if (std::abs(sign) < 0.02) continue;
            ASSERT_EQ(image.GetPixel(x, y), sign < 0 ? colors::White : colors::Black) << x << ", " << y;
        }
    for (int x = 0; x < 160; ++x) ASSERT_NEAR(image.GetPixel(x, 62).G, 128, 1);
}

TEST(MeshBatch, LightFollowsTheCosineOfTheTrueNormal) {
    const auto getShade = [](const Matrix4x4& placement, Vector3D light) {
        MeshBatch batch;
        batch.SetLight({.Direction = light, .Diffuse = {200, 100, 0}, .Ambient = {20, 20, 20}});
        batch.Add(Mesh::Plane(), placement, {.TwoSided = true});
        return RenderBatch(batch, {}).GetPixel(80, 60);
    };
    EXPECT_EQ(getShade(PlaceWall(5), {0, 0, 7}), (Color{220, 120, 20}));
    EXPECT_EQ(getShade(PlaceWall(5), {0, 4, 3}), (Color{140, 80, 20}));
    EXPECT_EQ(getShade(PlaceWall(5), {0, 0, -1}), (Color{20, 20, 20}));
    EXPECT_EQ(getShade(PlaceWall(5) * Matrix4x4::Rotation({1, 0, 0}, 180), {0, 0, 1}), (Color{220, 120, 20}));
    EXPECT_EQ(getShade(PlaceWall(5) * Matrix4x4::Scale({-1, 1, 1}), {0, 0, 1}), (Color{220, 120, 20}));
    // A slope of 45° that is stretched to rise 3 in 4.
    const Matrix4x4 slope = Matrix4x4::Placement({0, 0, 9}, {}, {1, 3, 4}) * Matrix4x4::Rotation({1, 0, 0}, -45);
    EXPECT_EQ(getShade(slope, {0, 0, 1}), (Color{140, 80, 20}));
}

TEST(MeshBatch, TranslucentMeshesBlendFromFarToNearInAnyOrder) {
    const std::array tints{Color{255, 0, 0, 128}, Color{0, 255, 0, 128}, Color{0, 0, 255}, Color{9, 9, 9, 200}};
    std::array order{0, 1, 2, 3};
    do {
        MeshBatch batch;
        for (const int i : order) batch.Add(Mesh::Plane(), PlaceWall(2 + i), {.Tint = tints[i], .Lit = false});
        ASSERT_EQ(RenderBatch(batch, {}, {8, 8}), Image(8, 8, {128, 64, 63}));
    } while (std::ranges::next_permutation(order).found);
}

TEST(MeshBatch, OpaqueTexelsHideAndClearOnesDoNot) {
    const auto wall = [](double depth, Color tint) {
        MeshPart part = Mesh::Plane().GetParts()[0];
        for (MeshVertex& vertex : part.Vertices)
            vertex = {PlaceWall(depth) * vertex.Position, {}, vertex.TexCoord, tint};
        part.Picture = MakeChequer(2, colors::White, depth < 3 ? colors::Transparent : colors::White.WithAlpha(9));
        return part;
    };
    MeshPart behind = wall(3, colors::Blue);
    for (MeshVertex& vertex : behind.Vertices) vertex.TexCoord = {0.25, 0.25};
    MeshBatch batch;
    batch.Add(Mesh({wall(2, colors::Red), behind}), {}, {.Sampling = Filter::Nearest, .Lit = false});
    const Image image = RenderBatch(batch, {});
    EXPECT_EQ(CountPixels(image, colors::Red), 160 * 60);
    EXPECT_EQ(CountPixels(image, colors::Blue), 160 * 60);
}

TEST(MeshBatch, LinesHaveTheirWidthAndAreHiddenAndClipped) {
    MeshBatch batch;
    batch.AddLine({-1e6, 0, 9}, {1e6, 0, 9}, colors::Red, 4);
    EXPECT_EQ(CountPixels(RenderBatch(batch, {}), colors::Red), 4 * 160);
    batch.Add(Mesh::Plane(), Matrix4x4::Translation({50, 0, 0}) * PlaceWall(5));
    EXPECT_EQ(CountPixels(RenderBatch(batch, {}), colors::Red), 4 * 80);

    batch.Clear();
    batch.AddLine({0, -1, -50}, {0, -1, 5000}, colors::Red, 2);  // from behind the camera to the horizon
    EXPECT_NEAR(CountPixels(RenderBatch(batch, {}), colors::Red), 2 * 60, 2);
}

TEST(MeshBatch, AWireframeShowsOverItsOwnSolid) {
    for (const ProjectionKind kind : {ProjectionKind::Perspective, ProjectionKind::Orthographic}) {
        const Camera3D camera = Camera3D::LookingAt({4, 5, -6}, {}, {.Kind = kind});
        MeshBatch batch;
        batch.Add(Mesh::Cube(4), {}, {.Tint = colors::Red, .Lit = false, .Wireframe = true});
        const int alone = CountPixels(RenderBatch(batch, camera), colors::Red);
        EXPECT_TRUE(alone > 300 && alone < 900) << alone;
        batch.Add(Mesh::Cube(4));
        EXPECT_GE(CountPixels(RenderBatch(batch, camera), colors::Red), 0.98 * alone);
    }
}

TEST(MeshBatch, DrawsInOrderWith2DAndSharesNoDepthWithOtherCalls) {
    MeshBatch nearby, distant;
    nearby.Add(Mesh::Plane(), PlaceWall(1), {.Tint = colors::Red, .Lit = false});
    distant.Add(Mesh::Plane(), PlaceWall(50, 10), {.Tint = colors::Green, .Lit = false});
    Canvas canvas(Small);
    canvas.SetScreenSpace();
    canvas.FillRect({{0, 0}, {160, 120}}, colors::Blue);
    canvas.SetViewport({101, 61, {30, 30}});
    nearby.Draw(canvas, {});
    distant.Draw(canvas, {});
    canvas.SetViewport(Small);
    canvas.FillRect({{0, 0}, {40, 40}}, colors::White);
    nearby.Clear();  // the canvas keeps what it needs

    const Image image = Renderer().Render(canvas);
    EXPECT_EQ(image.GetPixel(80, 60), colors::Green);
    EXPECT_EQ(CountPixels(image, colors::White), 40 * 40);
    EXPECT_EQ(CountPixels(image, colors::Red) + CountPixels(image, colors::Green), 101 * 61 - 10 * 10);
}

TEST(MeshBatch, AHiDpiCanvasShowsTheSameViewWithMorePixels) {
    MeshBatch batch;
    batch.Add(Mesh::Sphere(), Matrix4x4::Translation({0.3, 0.2, 2}));
    Canvas canvas({80, 60}, 160, 120);
    canvas.Clear(colors::Black);
    batch.Draw(canvas, {});
    EXPECT_EQ(Renderer().Render(canvas), RenderBatch(batch, {}));
}

TEST(MeshBatch, GivesTheSameBytesOnEveryTargetAndThreadCount) {
    Random random(4);
    const Texture solid = MakeChequer(37, colors::Orange, colors::Blue);
    const Texture holed = MakeChequer(8, colors::White, colors::Transparent);
    const Mesh ball = Mesh::Sphere(1, 40);
    MeshBatch batch;
    batch.Add(Mesh::Plane(500, 90), Matrix4x4::Translation({0, -3, 0}), {.Picture = solid});
    for (int i = 0; i < 40; ++i)
        batch.Add(ball, Matrix4x4::Placement(AnyVector(random, 6), AnyRotation(random), AnyVector(random, 2)),
                  {.Tint = random.AnyColor(i % 5 ? 255 : 150),
                   .Picture = std::array{solid, holed, Texture()}[i % 3],
                   .Sampling = static_cast<Filter>(random.Below(3)),
                   .TwoSided = i % 4 == 0,
                   .Wireframe = i % 11 == 0});
    Canvas canvas({701, 403});
    batch.Draw(canvas, Camera3D::LookingAt({1, 2, -6}, {}));
    canvas.FillRect({{-100, -150}, {200, 50}}, colors::Grey);

    const Image plain = Renderer({.Threads = 1, .Occlusion = false}).Render(canvas);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const int threads : {1, 2, 7})
            EXPECT_EQ(Renderer({.Threads = threads}).Render(canvas), plain)
                << hwy::TargetName(target) << ' ' << threads;
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace rostrum::test
