// Whole maps against the pictures that Tiled's own renderer makes of them.
#include <fstream>

#include "support/Process.h"
#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

TEST(OtherPeoplesMaps, MatchTheirReferencePictures) {
    SKIP_WITHOUT_DATA();
    const std::filesystem::path folder = GetDataFolder() / "maps";
    std::ifstream index(folder / "index.tsv");
    std::string file, reference, features;
    std::getline(index, features);
    int count = 0;
    for (int left = 0, top = 0; index >> file >> reference >> left >> top && std::getline(index, features); ++count) {
        const TileMap map = ReadTiledMap(folder / file);
        const bool resampled =
            features.find("objrot") != std::string::npos || features.find("rot120") != std::string::npos;
        // The pictures are Tiled 1.8's, which frames offset layers and images otherwise.
        const Image expected = ReadImage(folder / reference);
        const Image actual =
            RenderFrom(map, {left, -top}, expected.GetWidth(), expected.GetHeight(), {Filter::Nearest});
        EXPECT_TRUE(IsNear(actual, expected, 3, resampled ? 0.005 : 0)) << file;
        if (features.find(" offset") == std::string::npos) {
            EXPECT_EQ(map.GetBounds(),
                      Rect::FromCorners({left, -top}, {left + expected.GetWidth(), -top - expected.GetHeight()}))
                << file;
        }
    }
    EXPECT_EQ(count, 17);
}

Outcome RunTmxrasterizer(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), ROSTRUM_TMXRASTERIZER);
    return Process(arguments, {"QT_QPA_PLATFORM=offscreen"}).Wait();
}

/// Where version 1.8 starts its picture: at the cells' corner, moved by the offsets of layers of every kind.
Vector2D FindOldCorner(const TileMap& map) {
    std::vector<Vector2D> offsets;
    Rect reach;
    bool hasTiles = false;
    for (const MapLayer& layer : map.GetLayers()) {
        hasTiles |= layer.Kind == LayerKind::Tiles;
        offsets.push_back(layer.Offset + (layer.Group ? offsets[*layer.Group] : Vector2D{}));
        if (layer.Kind != LayerKind::Group) reach = reach.Including(offsets.back());
    }
    if (map.GetGrid().Infinite && hasTiles) return {map.GetBounds().Min.X, map.GetBounds().Max.Y};
    return {std::floor(reach.Min.X), std::ceil(reach.Max.Y)};
}

/// Every tmxrasterizer calls itself 1.0, so its version is told by what it does.
struct TiledVersion {
    bool Is18 = false;       ///< It repeats images, and its frame does not grow to hold them.
    bool IsCurrent = false;  ///< From 1.10.1: its frame grows, and a hexagon may have an odd height.
    bool HasBlendModes = false;
};

TiledVersion ProbeVersion() {
    const ScratchFolder folder;
    WritePng(Image(2, 9, {100, 0, 0}), folder.GetPath() / "red.png");
    const auto render = [&](std::string_view layers) {
        const MapGrid grid{4, 2, 2, 3, MapOrientation::Hexagonal, false, false, false, false, false, 1};
        const auto map = folder.Write("a.tmx", fmt::format("<map {}>{}</map>", DescribeGrid(grid), layers));
        const auto out = folder.GetPath() / "out.png";
        return RunTmxrasterizer({map.string(), out.string()}).Status == 0 ? ReadImage(out) : Image(1, 1);
    };
    const Image images = render(R"(<imagelayer repeatx="1"><image source="red.png"/></imagelayer>
                                   <imagelayer mode="add"><image source="red.png"/></imagelayer>)");
    return {.Is18 = images.GetHeight() < 9 && images.GetPixel(3, 0).R == 100,
            .IsCurrent = images.GetHeight() == 9 && render("").GetHeight() == 5,
            .HasBlendModes = images.GetPixel(0, 0).R == 200};
}

/// The current version is trusted for everything here, and 1.8 for the pixels of what it knows, but not for the
/// picture's frame. With any other, the tests are skipped.
class AgainstTmxrasterizer : public testing::Test {
protected:
    void SetUp() override {
        if (std::string_view(ROSTRUM_TMXRASTERIZER).empty()) GTEST_SKIP() << "tmxrasterizer is not installed";
        static const TiledVersion version = ProbeVersion();
        if (!version.Is18 && !version.IsCurrent) GTEST_SKIP() << "tmxrasterizer is neither 1.8, nor 1.10.1 or later";
        IsCurrent = version.IsCurrent;
        HasBlendModes = version.HasBlendModes;
        WritePng(MakeNoise(64, 64, 0.3), m_folder.GetPath() / "noise.png");
    }

    /// `columns` x `rows` random tiles from 0 to 4, flipped at random.
    std::string MakeCsv(int columns, int rows, TileId flipsOfGrid) {
        std::string csv;
        for (int i = 0; i < columns * rows; ++i) {
            const TileId tile = m_random.Below(5), flipped = static_cast<TileId>(m_random.Below(16)) << 28;
            csv +=
                fmt::format("{}{}", i == 0 ? "" : ",", tile == 0 ? 0 : tile | (flipped & flipsOfGrid & AllowedFlips));
        }
        return csv;
    }

    std::string MakeLayer(const MapGrid& grid, std::string_view attributes = "") {
        const TileId allowed =
            grid.Orientation == MapOrientation::Hexagonal ? flips::Horizontal | flips::Vertical : flips::All;
        const std::string data = grid.Infinite
                                     ? R"(<chunk x="-16" y="-32" width="16" height="16">)" + MakeCsv(16, 16, allowed) +
                                           R"(</chunk><chunk x="0" y="-16" width="16" height="16">)" +
                                           MakeCsv(16, 16, allowed) + "</chunk>"
                                     : MakeCsv(grid.Columns, grid.Rows, allowed);
        return fmt::format(R"(<layer width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)", grid.Columns,
                           grid.Rows, attributes, data);
    }

    void Compare(const MapGrid& grid, std::string_view layers, std::string_view tilesetAttributes = "",
                 int milliseconds = 0) {
        const std::filesystem::path out = m_folder.GetPath() / "out.png";
        const std::filesystem::path file =
            m_folder.Write("map.tmx", fmt::format(R"(<map {}>
            <tileset firstgid="1" tilewidth="22" tileheight="18" margin="3" spacing="2" {}>
              <tileoffset x="-3" y="2"/><image source="noise.png"/>
              <tile id="3"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="30"/></animation></tile>
            </tileset>{}</map>)",
                                                  DescribeGrid(grid), tilesetAttributes, layers));
        const std::string time = std::to_string(milliseconds);
        ASSERT_EQ(
            RunTmxrasterizer({"--no-smoothing", "--advance-animations", time, file.string(), out.string()}).Status, 0);

        const TileMap map = ReadTiledMap(file);
        const MapDrawOptions options{.Sampling = Sampling, .Seconds = milliseconds / 1000.0};
        const Image expected = ReadImage(out);
        const Image actual =
            IsCurrent ? RenderWhole(map, options)
                      : RenderFrom(map, FindOldCorner(map), expected.GetWidth(), expected.GetHeight(), options);
        EXPECT_TRUE(IsNear(actual, expected, 3))
            << DescribeGrid(grid) << tilesetAttributes << " at " << time << layers.substr(0, 99);
    }

    bool IsCurrent = false;
    bool HasBlendModes = false;
    TileId AllowedFlips = flips::All;
    Filter Sampling = Filter::Sharp;

private:
    ScratchFolder m_folder;
    Random m_random{7};
};

TEST_F(AgainstTmxrasterizer, EveryOrientationWithFlippedOversizeTiles) {
    for (const auto& grids : {ListGrids(37, 35, 16, 12, 6), ListGrids(1, 1, 16, 12, 6)})
        for (const MapGrid& grid : grids) Compare(grid, MakeLayer(grid));
}

TEST_F(AgainstTmxrasterizer, OddSizes) {
    AllowedFlips = 0;  // Qt rounds half a pixel one way for a plain tile and the other way for a flipped one
    for (const MapGrid& grid : ListGrids(5, 6, 15, 13, 4)) Compare(grid, MakeLayer(grid));
}

TEST_F(AgainstTmxrasterizer, HexagonsWithAnOddSide) {
    if (!IsCurrent) GTEST_SKIP() << "version 1.8 spaces them otherwise";
    AllowedFlips = 0;
    for (const auto& grids : {ListGrids(5, 6, 15, 13, 7), ListGrids(5, 6, 16, 12, 7), ListGrids(4, 4, 65, 65, 33)})
        for (const MapGrid& grid : std::span(grids).subspan(6)) Compare(grid, MakeLayer(grid));
}

TEST_F(AgainstTmxrasterizer, OverlappingTilesBlendOneByOne) {
    if (!HasBlendModes) GTEST_SKIP() << "this version has no blend modes";
    const MapGrid grid{6, 5};
    for (const char* mode : {R"(mode="add")", R"(mode="multiply")", R"(mode="screen")"})
        Compare(grid, MakeLayer(grid) + MakeLayer(grid, mode));
}

TEST_F(AgainstTmxrasterizer, OddIsometricCellsRoundAsTheirLayerDecides) {
    AllowedFlips = 0;
    // Their sizes put the corner of the layer in each quarter of a cell, on rows of both kinds.
    for (const auto& [width, height] : {std::pair{9, 5}, {11, 3}, {13, 3}, {21, 10}, {22, 3}, {23, 11}, {31, 15}}) {
        const MapGrid grid{18, 32, width, height, MapOrientation::Isometric};
        if (IsCurrent || width <= 22) Compare(grid, MakeLayer(grid));  // 1.8 differs if a cell is wider than its tile
    }
}

TEST_F(AgainstTmxrasterizer, AnInfiniteMapWithNoTilesStartsAtTheOrigin) {
    for (const int kind : {3, 9}) {
        MapGrid grid = ListGrids(5, 5, 16, 12, 6)[kind];
        grid.Infinite = true;
        Compare(grid, R"(<imagelayer><image source="noise.png"/></imagelayer>)");
    }
}

TEST_F(AgainstTmxrasterizer, InfiniteMaps) {
    for (MapGrid grid : ListGrids(5, 5, 16, 12, 6)) {
        grid.Infinite = true;
        // Version 1.8 crops an infinite isometric map wrongly.
        if (IsCurrent || grid.Orientation != MapOrientation::Isometric) Compare(grid, MakeLayer(grid));
    }
}

TEST_F(AgainstTmxrasterizer, RenderOrders) {
    for (int order = 1; order < 4; ++order) {
        const MapGrid grid{.Columns = 40, .Rows = 40, .RightToLeft = order % 2 == 1, .BottomToTop = order >= 2};
        Compare(grid, MakeLayer(grid));
    }
}

TEST_F(AgainstTmxrasterizer, GroupsPassOnTheirLooks) {
    AllowedFlips = 0;
    const MapGrid grid{6, 5, 24, 24};
    Compare(grid, R"(<group offsetx="5" offsety="-7.5" opacity="0.5" tintcolor="#80ffc0">)" +
                      MakeLayer(grid, R"(offsetx="-9.25")") + R"(<group offsety="20" tintcolor="#ff8040">)" +
                      MakeLayer(grid, R"(opacity="0.8")") + MakeLayer(grid) + R"(</group></group><group visible="0">)" +
                      MakeLayer(grid, R"(offsetx="30")") + "</group>");
}

TEST_F(AgainstTmxrasterizer, AnimationFrames) {
    const MapGrid grid{6, 5};
    const std::string layers = MakeLayer(grid) + R"(<objectgroup><object gid="4" x="10" y="40"/></objectgroup>)";
    for (const int time : {100, 101, 130, 131}) Compare(grid, layers, "", time);
}

TEST_F(AgainstTmxrasterizer, TileObjects) {
    const std::string objects = R"(<objectgroup offsetx="4" offsety="2">
        <object gid="1" x="48" y="60"/> <object gid="2147483650" x="54" y="48" width="22" height="18"/>
        <object gid="1073741827" x="36" y="72" rotation="90"/> <object gid="2147483649" x="84" y="24" rotation="-90"/>
        <object gid="2" x="72" y="72" rotation="180"/> <object gid="2" x="24" y="24" visible="0"/>
        </objectgroup>)";
    for (const MapGrid& grid : {MapGrid{8, 9, 24, 12}, MapGrid{8, 9, 24, 12, MapOrientation::Isometric}})
        Compare(grid, objects);
    for (const char* alignment : {"topleft", "top", "topright", "left", "center", "right", "bottom", "bottomright"})
        Compare({8, 8}, objects, fmt::format(R"(objectalignment="{}")", alignment));
}

TEST_F(AgainstTmxrasterizer, ScaledAndTurnedTileObjectsTakeTheSameTexels) {
    Compare({8, 8}, R"(<objectgroup><object gid="3" x="20.3" y="70.8" rotation="90"/></objectgroup>)");
    Sampling = Filter::Nearest;
    // The halves in x make up for the tileset's offset, which is scaled with the tile.
    Compare({8, 8}, R"(<objectgroup>
        <object gid="1" x="11.5" y="30" width="11" height="9"/> <object gid="3221225474" x="31.5" y="30" width="11" height="9"/>
        <object gid="2" x="70" y="60" width="44" height="36"/> <object gid="3" x="20.5" y="110" width="33" height="36"/>
        </objectgroup>)");
    // On a hexagonal map, these two flags make half a turn.
    Compare(ListGrids(4, 4, 16, 12, 6)[6], R"(<objectgroup><object gid="805306369" x="20" y="30"/></objectgroup>)");
}

TEST_F(AgainstTmxrasterizer, ImageLayers) {
    for (const char* attributes : {R"(x="9" y="4")", R"(offsetx="7.5" offsety="-3" repeatx="1")",
                                   R"(offsetx="5" repeaty="1")", R"(offsetx="3" offsety="8" repeatx="1" repeaty="1")"})
        Compare({12, 10},
                fmt::format(R"(<imagelayer {}><image source="noise.png"/></imagelayer><imagelayer/>)", attributes));
}

}  // namespace
}  // namespace rostrum::test
