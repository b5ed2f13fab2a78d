// Canvas::DrawTriangles.
#include <gmock/gmock.h>

#include <algorithm>

#include "render/Drawing.h"
#include "support/Cameras.h"

namespace rostrum::test {
namespace {

constexpr Color HalfWhite{255, 255, 255, 128};
constexpr std::array<std::uint32_t, 6> QuadIndices{0, 1, 2, 0, 2, 3};

Canvas MakeBlackScreen(int width, int height) { return MakeScreen(width, height, colors::Black); }

std::array<Vertex2D, 4> MakeQuad(const Rect& rect, Color tint, const Rect& texCoords = {{0, 0}, {1, 1}}) {
    std::array<Vertex2D, 4> quad;
    for (std::size_t i = 0; i < 4; ++i) quad[i] = {rect.GetCorners()[i], tint, texCoords.GetCorners()[i]};
    return quad;
}

TEST(DrawTriangles, AQuadBlendsEachOfItsPixelsOnce) {
    for (const double offset : {4.0, 4.5}) {  // at 4.5 every edge runs through pixels' centres
        Canvas canvas = MakeBlackScreen(16, 16);
        canvas.DrawTriangles(MakeQuad({{offset, offset}, {offset + 8, offset + 8}}, HalfWhite), QuadIndices);
        Image expected(16, 16, colors::Black);
        for (int i = 0; i < 64; ++i) expected.SetPixel(4 + i % 8, 4 + i / 8, {128, 128, 128});
        EXPECT_EQ(Render(canvas), expected);
    }
}

TEST(DrawTriangles, AJitteredGridIsWatertightAtAnyAngleZoomAndPlace) {
    Random random(1);
    constexpr std::uint32_t side = 41;
    Renderer renderer;
    for (const double zoom : {21.0, 33.0, 400.0, 1e4, 1e6, 1e9}) {
        const Vector2D centre{zoom < 1000 ? 7e8 : 0, 0};
        std::vector<Vertex2D> vertices;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t i = 0; i < side * side; ++i) {
            const Vector2D cell = Vector2D{i % side, i / side} - Vector2D{20, 20};
            vertices.push_back({centre + cell + random.Inside({{-0.2, -0.2}, {0.2, 0.2}}), HalfWhite});
            if (i % side > 0 && i >= side)  // wound both ways
                indices.insert(indices.end(), {i, i - 1, i - side, i - side - 1, i - 1, i - side});
        }
        const Camera2D camera(vertices[side * side / 2].Position, random.Between(0, 360), zoom);
        Canvas canvas = MakeBlackScreen(601, 303);
        canvas.SetCamera(camera);
        canvas.DrawTriangles(vertices, indices);
        EXPECT_EQ(renderer.Render(canvas), Image(601, 303, {128, 128, 128})) << zoom;
    }
}

TEST(DrawTriangles, CoversThePixelsWhoseCentresItHoldsAndMixesItsColours) {
    Random random(2);
    Renderer renderer({.Threads = 1});
    for (int round = 0; round < 60; ++round) {
        std::array<Vertex2D, 3> corners;
        for (Vertex2D& corner : corners)
            corner = {Vector2D{random.Below(640) - 80, random.Below(480) - 80} / 8, random.AnyColor()};
        Canvas canvas = MakeBlackScreen(61, 43);
        canvas.DrawTriangles(corners, std::array{0U, 1U, 2U});
        const Image image = renderer.Render(canvas);

        for (int i = 0; i < 61 * 43; ++i) {
            const int x = i % 61, y = i / 61;
            const auto from = [&](int corner) { return corners[corner % 3].Position - Vector2D{x + 0.5, y + 0.5}; };
            std::array<double, 3> weights{};
            for (int k = 0; k < 3; ++k) weights[k] = Cross(from(k + 1), from(k + 2));
            const double area = weights[0] + weights[1] + weights[2];
            double green = 0;
            for (int k = 0; k < 3; ++k) green += (weights[k] /= area) * corners[k].Tint.G;
            const double least = std::ranges::min(weights);
            if (least == 0) continue;
            ASSERT_NEAR(image.GetPixel(x, y).G, least > 0 ? green : 0, least > 0 ? 1 : 0) << x << ", " << y;
        }
    }
}

TEST(DrawTriangles, AtOneToOneEveryFilterCopiesTheTexture) {
    const Image noise = MakeNoise(37, 21, 1);
    for (const Filter filter : {Filter::Nearest, Filter::Linear, Filter::Sharp}) {
        Canvas canvas = MakeBlackScreen(37, 21);
        canvas.DrawTriangles(MakeQuad({{0, 0}, {37, 21}}, colors::White), QuadIndices,
                             {.Picture = Texture(noise), .Sampling = filter});
        EXPECT_EQ(Render(canvas), noise);
    }
}

TEST(DrawTriangles, ATextureRepeatsOrClampsBeyondItsEdges) {
    const Image noise = MakeNoise(5, 3, 2);
    for (const Extend beyond : {Extend::Repeat, Extend::Clamp}) {
        Canvas canvas = MakeBlackScreen(15, 9);
        canvas.DrawTriangles(MakeQuad({{0, 0}, {15, 9}}, colors::White, {{-1, -1}, {2, 2}}), QuadIndices,
                             {.Picture = Texture(noise), .Beyond = beyond});
        Image expected(15, 9);
        for (int y = 0; y < 9; ++y)
            for (int x = 0; x < 15; ++x)
                expected.SetPixel(x, y,
                                  beyond == Extend::Repeat
                                      ? noise.GetPixel(x % 5, y % 3)
                                      : noise.GetPixel(std::clamp(x - 5, 0, 4), std::clamp(y - 3, 0, 2)));
        EXPECT_EQ(Render(canvas), expected);
    }
}

TEST(DrawTriangles, BlendModesClipsAndGroupsApplyAsToARectangle) {
    using enum BlendMode;
    const Rect back{{10, 10}, {50, 40}}, front{{30, 20}, {70, 60}};
    for (const BlendMode mode : {Over, Copy, Add, Multiply, Screen})
        for (const Color color : {colors::Orange, colors::Teal.WithAlpha(90)})
            for (const bool grouped : {false, true}) {
                const auto render = [&](const auto& draw) {
                    Canvas canvas = MakeBlackScreen(80, 64);
                    canvas.FillCircle({40, 30}, 30, colors::Blue);
                    Path clip;
                    clip.AddCircle({38, 33}, 27);
                    canvas.Clip(clip);
                    canvas.Clip(Rect{{13, 0}, {61, 55}});
                    if (grouped) canvas.BeginGroup(0.6);
                    canvas.SetBlendMode(mode);
                    draw(canvas);
                    if (grouped) canvas.EndGroup();
                    return Render(canvas);
                };
                const Image triangles = render([&](Canvas& canvas) {
                    for (const Rect& rect : {back, front}) canvas.DrawTriangles(MakeQuad(rect, color), QuadIndices);
                });
                const Image rects = render([&](Canvas& canvas) {
                    for (const Rect& rect : {back, front}) canvas.FillRect(rect, color);
                });
                EXPECT_TRUE(IsNear(triangles, rects, 1)) << static_cast<int>(mode) << ' ' << grouped;
            }
}

TEST(DrawTriangles, LaterTrianglesGoOverEarlierOnes) {
    Random random(3);
    for (const std::uint8_t alpha : {std::uint8_t{255}, std::uint8_t{100}}) {
        std::vector<Vertex2D> vertices;
        std::vector<std::uint32_t> indices;
        Canvas apart = MakeBlackScreen(90, 70), together = MakeBlackScreen(90, 70);
        for (int i = 0; i < 6000; ++i) {
            const Rect rect = Rect::FromCentre({random.Below(90), random.Below(70)}, {6, 4});
            const Color color = random.AnyColor(alpha);
            apart.FillRect(rect, color);
            for (const std::uint32_t corner : QuadIndices) indices.push_back(4 * i + corner);
            for (const Vertex2D& vertex : MakeQuad(rect, color)) vertices.push_back(vertex);
        }
        together.DrawTriangles(vertices, indices);
        EXPECT_EQ(Render(together), Render(apart));
    }
}

TEST(DrawTriangles, BadNumbersDrawNothingAndHugeOnesTheirVisiblePart) {
    const auto render = [](Vector2D tip, Vector2D texCoord) {
        Canvas canvas = MakeBlackScreen(8, 8);
        canvas.DrawTriangles(std::array<Vertex2D, 3>{{{{0, -20}}, {{0, 20}}, {tip, colors::White, texCoord}}},
                             std::array{0U, 1U, 2U}, {.Picture = Texture(Image(3, 3, colors::White))});
        return Render(canvas);
    };
    EXPECT_EQ(render({std::nan(""), 0}, {}), Image(8, 8, colors::Black));
    EXPECT_EQ(render({MM::Infinity, 0}, {}), Image(8, 8, colors::Black));
    EXPECT_EQ(render({99, 0}, {std::nan(""), 0}), Image(8, 8, colors::Black));
    EXPECT_EQ(render({0, 0}, {}), Image(8, 8, colors::Black));
    EXPECT_EQ(render({1e300, 0}, {}), Image(8, 8, colors::White));
    EXPECT_EQ(render({99, 0}, {1e300, -1e30}), Image(8, 8, colors::White));
}

TEST(DrawTriangles, AnIndexOutOfRangeIsAnError) {
    Canvas canvas = MakeBlackScreen(8, 8);
    const auto quad = MakeQuad({{0, 0}, {8, 8}}, colors::White);
    EXPECT_THAT(GetError([&] { canvas.DrawTriangles(quad, std::array{0U, 1U, 4U}); }),
                testing::HasSubstr("index 2 is 4"));
    EXPECT_EQ(Render(canvas), Image(8, 8, colors::Black));
}

}  // namespace
}  // namespace rostrum::test
