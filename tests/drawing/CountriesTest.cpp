// Real borders, drawn as a tiling.
#include <samples/support/GeoJson.h>
#include <support/Random.h>
#include <support/Support.h>

#include <set>

namespace rostrum::test {
namespace {

/// Squares that lie wholly on land and are crossed by many borders: in central Europe and the Sahel.
constexpr std::array InlandSquares{Rect{{15.8, 46}, {21.8, 52}}, Rect{{0, 8}, {16, 24}}};

void ExpectNoBackgroundInland(const std::string& file) {
    std::vector<Path> shapes;
    for (const GeoFeature& country : ReadGeoJson(file)) shapes.push_back(country.Shape);
    const Tiling tiling(shapes);
    Random random(1);
    std::vector<Paint> paints(shapes.size(), colors::Black);
    for (Paint& paint : paints) paint = random.AnyColor();

    const auto getCountry = [&](Vector2D point) {
        return std::ranges::find_if(shapes,
                                    [&](const Path& shape) { return shape.Contains(point, FillRule::EvenOdd); });
    };
    const Viewport viewport{160, 160};
    Renderer renderer({.Threads = 1});
    Canvas canvas(viewport);
    for (int i = 0; i < 60; ++i) {
        // Home in on a border, by halving the way between two points in different countries.
        const Rect& square = InlandSquares[i % 2];
        Vector2D here = random.Inside(square), there = random.Inside(square);
        while (getCountry(here) == getCountry(there)) there = random.Inside(square);
        const auto country = getCountry(here);
        for (int halving = 0; halving < 36; ++halving) {
            const Vector2D middle = (here + there) / 2;
            (country->Contains(middle, FillRule::EvenOdd) ? here : there) = middle;
        }
        Camera2D camera;
        camera.SetPosition(here);
        camera.SetRotation(random.Between(0, 360));
        camera.SetZoom(std::pow(10, i < 40 ? random.Between(0, 2.5) : random.Between(2.5, 9)));
        canvas.Clear();
        canvas.SetCamera(camera);
        canvas.SetAntialiasing(i % 6 < 4);
        canvas.FillTiling(tiling, paints);
        const Image image = renderer.Render(canvas);

        int leaks = 0;
        std::set<Pixel> seen;
        const Rect inland = square.Grown(-1 / camera.GetZoomRatio());
        for (int y = 0; y < viewport.Height; ++y)
            for (int x = 0; x < viewport.Width; ++x) {
                seen.insert(image.GetRow(y)[x]);
                if (inland.Contains(camera.ScreenToWorld({x + 0.5, y + 0.5}, viewport)))
                    leaks += image.GetPixel(x, y).A < 255;
            }
        EXPECT_EQ(leaks, 0) << "view " << i << " at zoom " << camera.GetZoomRatio();
        EXPECT_GE(seen.size(), 2) << "view " << i << " shows no border";
    }
}

TEST(Countries, LeaveNoBackgroundOnInlandBorders) { ExpectNoBackgroundInland(SAMPLE_DATA "/countries-110m.geojson"); }

TEST(Countries, LeaveNoBackgroundOnDetailedInlandBorders) {
    SKIP_WITHOUT_DATA();
    ExpectNoBackgroundInland((GetDataFolder() / "geo/countries-10m.geojson").string());
}

TEST(GeoJson, ReadsTheFormsThatToolsWrite) {
    const ScratchFolder folder;
    const std::string polygon =
        R"({"type": "Polygon", "coordinates": [[[0, 0, 9], [4, 0, 9], [0, 3e0, 9], [0, 0, 9]]]})";
    const std::string feature = R"({"type": "Feature", "properties": null, "geometry": )";
    const std::vector<std::string> forms{
        polygon, "\xEF\xBB\xBF" + feature + polygon + "}",
        R"({"type": "GeometryCollection", "geometries": [{"type": "Point", "coordinates": [9, 9]}, )" + polygon + "]}",
        R"({"type": "FeatureCollection", "features": [)" + feature + "null}, " + feature + polygon + "}]}"};
    for (const std::string& form : forms) {
        const std::vector<GeoFeature> features = ReadGeoJson(folder.Write("map.geojson", form).string());
        ASSERT_EQ(features.size(), 1) << form;
        EXPECT_EQ(features[0].Shape.GetBounds(), (Rect{{0, 0}, {4, 3}}));
    }
}

TEST(GeoJson, ABadFileIsNamed) {
    const ScratchFolder folder;
    for (const char* text : {"", "[1]", R"({"type": "Topology"})", R"({"type": "Polygon", "coordinates": [[[1]]]})"}) {
        const std::string file = folder.Write("bad.geojson", text).string();
        EXPECT_TRUE(GetError([&] { ReadGeoJson(file); }).starts_with(file + ": ")) << text;
    }
    const std::string misspelt = folder.Write("bad.geojson", R"({"type": "polygon\u001b"})").string();
    EXPECT_NE(GetError([&] { ReadGeoJson(misspelt); }).find(R"(the type "polygon\u001b" is unknown)"),
              std::string::npos);
}

}  // namespace
}  // namespace rostrum::test
