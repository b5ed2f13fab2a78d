// Reading .world files, and maps that are not finished.
#include <gmock/gmock.h>

#include <regex>

#include "MapSupport.h"
#include "core/File.h"
#include "files/tiled/NamePattern.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;

class WorldFile : public testing::Test, public ScratchFolder {
public:
    static constexpr Color Dark{64, 0, 64};

    WorldFile() {
        Image sheet(32, 16, colors::Red);
        for (int y = 0; y < 16; ++y) std::ranges::fill(sheet.GetRow(y).subspan(16), colors::Blue.ToPixel());
        WritePng(sheet, GetPath() / "sheet.png");
        Write("sheet.tsx", R"(<tileset name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/>
            <tile id="1"><properties><property name="wet" type="bool" value="true"/></properties></tile></tileset>)");
    }

    /// A map of 2 x 1 cells.
    std::filesystem::path WriteMap(const std::string& name, std::string_view cells = "1,2",
                                   std::string_view more = "") const {
        return Write(name,
                     fmt::format(R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" source="sheet.tsx"/><layer><data encoding="csv">{}</data></layer>{}</map>)",
                                 cells, more));
    }

    [[nodiscard]] TileWorld Read(std::string_view json, const ReadOptions& options = {}) const {
        return ReadTiledWorld(Write("all.world", json), options);
    }

    [[nodiscard]] static Image Render(TileWorld& world, const Rect& box) {
        Canvas canvas({static_cast<int>(box.GetSize().X), static_cast<int>(box.GetSize().Y)});
        canvas.SetScreenSpace();
        canvas.Transform(Matrix3x3::Translation({-box.Min.X, box.Max.Y}));
        world.Draw(canvas, {.Complete = true});
        return Renderer().Render(canvas);
    }
};

TEST_F(WorldFile, MatchesTiledOnARealWorld) {
    SKIP_WITHOUT_DATA();
    TileWorld world = ReadTiledWorld(GetDataFolder() / "worlds/worlds/orthogonal.world");
    EXPECT_EQ(Render(world, world.GetBounds()), ReadImage(GetDataFolder() / "worlds/expected.png"));
}

TEST_F(WorldFile, PlacesMapsByListAndByPatternAndSharesTheirTilesets) {
    for (const char* name : {"home.tmx", "m_-1_02.tmx", "m_0_0.tmx", "m_0_0.tmx~", "other.tmx"}) WriteMap(name);
    TileWorld world = Read(R"w({"maps": [{"fileName": "home.tmx", "x": 500, "y": -40}], "type": "world",
        "properties": [{"name": "era", "type": "int", "value": 3}],
        "patterns": [{"regexp": "m_(-?\\d+)_0*(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 16, "offsetY": 5}]})w");
    ASSERT_EQ(world.GetMaps().size(), 3U);
    EXPECT_EQ(world.GetMaps()[0].Bounds, (Rect{{500, 24}, {532, 40}}));
    EXPECT_EQ(world.GetMaps()[1].Origin, Vector2D(-32, -37));
    EXPECT_EQ(world.GetMaps()[2].Origin, Vector2D(0, -5));
    EXPECT_EQ(world.GetSettings().Custom.GetNumber("era"), 3);
    EXPECT_EQ(world.FindMapAt({500, 40}), world.FindMap("home"));
    EXPECT_EQ(world.FindMapAt({532, 30}), std::nullopt);
    EXPECT_EQ(world.FindMapAt({-1, -50}), 1);

    const std::shared_ptr<TileMap> first = world.GetMap(0);
    const std::shared_ptr<TileMap> second = world.GetMap(1);
    EXPECT_EQ(first->GetTilesets()[0].Sheet, second->GetTilesets()[0].Sheet);
    EXPECT_EQ(first->FindDetails(2), second->FindDetails(2));
    Tileset copy = first->GetTilesets()[0];
    copy.Details[1].Class = "changed";
    EXPECT_EQ(second->FindDetails(2)->Class, "");
}

TEST_F(WorldFile, KeepsAndCountsAPictureOfImageLayersOrTileObjectsOnce) {
    const Image large(1024, 1024, colors::Green);
    const std::size_t bytes = large.GetPixels().size_bytes();
    WritePng(large, GetPath() / "large.png");
    const std::string_view imageLayer = R"(<imagelayer><image source="large.png"/></imagelayer>)";
    const std::string_view tileObject = R"(<tileset firstgid="9" tilewidth="1024" tileheight="1024">
        <image source="large.png"/></tileset><objectgroup><object gid="9" y="1024"/></objectgroup>)";
    for (const std::string_view user : {imageLayer, tileObject}) {
        for (int i = 0; i < 8; ++i) WriteMap(fmt::format("m{}_0.tmx", i), "0,0", user);
        TileWorld world = Read(R"w({"patterns": [{"regexp": "m(\\d)_(\\d)", "multiplierX": 32}]})w");
        EXPECT_EQ(Render(world, world.GetBounds()), Image(256, 16, colors::Green));
        EXPECT_GT(world.GetMemoryBytes(), bytes * (user == tileObject ? 2 : 1));  // the texture, and any tileset
        EXPECT_LT(world.GetMemoryBytes(), bytes * 3);
    }
}

TEST_F(WorldFile, DoesNotTrustTheSizesThatItStates) {
    WriteMap("a.tmx", "1,2", R"(<objectgroup><object gid="2" x="200" y="16"/></objectgroup>)");
    TileWorld stale = Read(R"({"maps": [{"fileName": "a.tmx", "width": 4, "height": 4}]})");
    EXPECT_EQ(stale.GetBounds(), (Rect{{0, -16}, {32, 0}}));
    EXPECT_EQ(Render(stale, {{200, -16}, {216, 0}}), Image(16, 16, colors::Blue));

    WriteMap("at_4000_0.tmx");
    EXPECT_EQ(Read(R"w({"patterns": [{"regexp": "at_(\\d+)_(\\d+)"}]})w").GetBounds(), (Rect{{4000, -16}, {4032, 0}}));

    Write("endless.tmx", R"(<map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="sheet.tsx"/><layer><data encoding="csv">
        <chunk x="-160" y="32" width="1" height="1">1</chunk></data></layer></map>)");
    TileWorld endless = Read(R"({"maps": [{"fileName": "endless.tmx"}]})");
    EXPECT_EQ(endless.GetBounds(), (Rect{{-2560, -768}, {-2304, -512}}));
    endless.Survey();
    EXPECT_EQ(endless.GetContentBounds(), (Rect{{-2560, -528}, {-2544, -512}}));
}

TEST_F(WorldFile, ShowsWhatLiesFarOutsideItsMapInAFirstFrame) {
    const Rect there{{3100, -2016}, {3116, -2000}};
    for (const std::string_view layer :
         {R"(<objectgroup><object gid="1" x="3000" y="2016"/></objectgroup>)",
          R"(<imagelayer offsetx="3000" offsety="2000"><image source="sheet.png"/></imagelayer>)",
          R"(<group offsetx="3000"><layer offsety="2000"><data encoding="csv">1,1</data></layer></group>)"}) {
        WriteMap("a.tmx", "0,0", layer);
        TileWorld world = Read(R"({"maps": [{"fileName": "a.tmx", "x": 100, "width": 32, "height": 16}]})");
        EXPECT_EQ(Render(world, there), Image(16, 16, colors::Red)) << layer;
    }
}

TEST_F(WorldFile, TooLargeToMeasureWholeStillShowsWhatLiesFarOutsideItsMap) {
    WriteMap("plain.tmx", "0,0");
    std::string json = R"({"maps": [{"fileName": "a.tmx", "width": 32, "height": 16})";
    for (int i = 1; i < 100 * 100; ++i)
        json += fmt::format(R"(, {{"fileName": "plain.tmx", "x": {}, "y": {}, "width": 32, "height": 16}})",
                            i % 100 * 512, i / 100 * 512);
    int files = 0;
    const auto readFile = [&](const std::filesystem::path& file) {
        ++files;
        return ReadWholeFile(file);
    };
    for (const std::string_view layer :
         {R"(<objectgroup><object gid="1" x="3000" y="2016"/></objectgroup>)",
          R"(<layer offsetx="3000" offsety="2000"><data encoding="csv">1,1</data></layer>)"}) {
        WriteMap("a.tmx", "0,0", layer);
        files = 0;
        TileWorld world = Read(json + "]}", {.ReadFile = readFile});
        EXPECT_EQ(Render(world, {{3000, -2016}, {3016, -2000}}), Image(16, 16, colors::Red)) << layer;
        EXPECT_LT(world.GetReadCount(), 20);
        EXPECT_LT(files, 1100);
    }
}

TEST_F(WorldFile, ShowsAPolygonThatReachesFarOutsideItsMap) {
    WriteMap("a.tmx", "0,0",
             R"(<objectgroup><object><polygon points="0,0 3000,1000 3000,3000"/></object></objectgroup>)");
    TileWorld world = Read(R"({"maps": [{"fileName": "a.tmx", "width": 32, "height": 16}]})");
    Canvas canvas({8, 8});
    canvas.SetCamera(Camera2D({2900, -2000}));
    world.Draw(canvas, {.Maps = {.Shapes = true}, .Complete = true});
    EXPECT_NE(Renderer().Render(canvas).GetPixel(4, 4), colors::Transparent);
}

TEST_F(WorldFile, AMapsBackgroundAndRepeatingPictureStayOnThatMap) {
    WriteMap("a.tmx");
    WriteMap("b.tmx", "0,0",
             R"(<imagelayer repeatx="1" repeaty="1" offsetx="16"><image source="sheet.png"/></imagelayer>)");
    Write(
        "c.tmx",
        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16" backgroundcolor="#010203"/>)");
    TileWorld world =
        Read(R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 32}, {"fileName": "c.tmx", "y": 16}]})");
    const Image picture = Render(world, world.GetBounds());
    EXPECT_EQ((std::vector{picture.GetPixel(0, 0), picture.GetPixel(31, 0), picture.GetPixel(32, 0),
                           picture.GetPixel(63, 0), picture.GetPixel(31, 16), picture.GetPixel(32, 16)}),
              (std::vector{colors::Red, colors::Blue, colors::Blue, colors::Red, Color{1, 2, 3}, colors::Transparent}));
}

TEST_F(WorldFile, SaysWhatIsWrongAndWhere) {
    WriteMap("m_1_x.tmx");
    std::string crowd = R"({"maps": [{})";
    for (int i = 0; i < MaxWorldMaps; ++i) crowd += ",{}";
    const auto withRegexp = [](std::string_view regexp) {
        return fmt::format(R"({{"patterns": [{{"regexp": "{}"}}]}})", regexp);
    };
    const std::pair<std::string, const char*> cases[] = {
        {"{\"maps\": [\n{\"fileName\": \"gone.tmx\"}]}", "all.world:2: the map gone.tmx is missing"},
        {R"({"maps": [{"x": 1}]})", "no fileName"},
        {R"({"maps": [{"fileName": "m_1_x.tmx", "x": 1e12}]})", "x is"},
        {R"({"maps": [{"fileName": "sheet.tsx"}]})", "not a Tiled map"},
        {R"({"maps": []})", "no maps"},
        {R"({"maps": [)", "cut short"},
        {R"({"type": "map"})", "not a Tiled world"},
        {crowd + "]}", "more than 100000 maps"},
        {withRegexp("m_(.)_(."), "a ( has no )"},
        {withRegexp("m_(.)"), "must capture 2 numbers, the x and the y, not 1"},
        {withRegexp("m_(.)_(.)"), "captures \"x\" from m_1_x.tmx"},
        {withRegexp("(?=m)(1)(2)"), "only (?:"},
        {withRegexp("*(1)(2)"), "a repeat follows nothing"},
        {withRegexp("((a{99}){99}){99}"), "longer than 2000 steps"},
        {withRegexp(std::string(9999, '(')), "nested more than 50"},
        {withRegexp("z(1)(2)"), "no file beside the world matches"},
        {R"w({"patterns": [{"regexp": "(1)(2)", "multiplierX": 0}]})w", "a multiplier is 0"}};
    for (const auto& test : cases)
        EXPECT_THAT(GetError([&] { static_cast<void>(Read(test.first)); }), HasSubstr(test.second));
}

TEST_F(WorldFile, KeepingGoingPutsPlaceholdersWhereThingsAreMissing) {
    const char* missing[] = {
        R"(<imagelayer><image source="gone.png" width="32" height="16"/></imagelayer>)",
        R"(<layer><data encoding="csv">77,0</data></layer>)",
        R"(<tileset firstgid="9" source="gone.tsx"/><layer><data encoding="csv">12,0</data></layer>)",
        R"(<tileset firstgid="9" tilewidth="16" tileheight="16"><image source="gone.png"/></tileset>
                                <objectgroup><object gid="9" y="16"/></objectgroup>)",
        R"(<objectgroup><object gid="77" y="16"/></objectgroup>)",
        R"(<objectgroup><object template="gone.tx" y="16"/></objectgroup>)"};
    for (const char* part : missing) {
        const std::filesystem::path file = WriteMap("a.tmx", "1,2", part);
        EXPECT_THROW(static_cast<void>(ReadTiledMap(file)), Error) << part;
        std::vector<std::string> faults;
        const Image picture = RenderWhole(ReadTiledMap(file, {.KeepGoing = true, .Faults = &faults}));
        EXPECT_EQ(faults.size(), 1U) << part;
        EXPECT_EQ((std::pair{picture.GetPixel(0, 0), picture.GetPixel(8, 0)}), (std::pair{Color{255, 0, 255}, Dark}))
            << part;
    }
    EXPECT_THROW(static_cast<void>(ReadTiledMap(Write("a.tmx", "<map"), {.KeepGoing = true})), Error);
}

TEST_F(WorldFile, PickingFindsTilesObjectsAndPicturesFromTheFront) {
    const TileMap map = ReadTiledMap(WriteMap("a.tmx", "1,2", R"(
        <tileset firstgid="9" tilewidth="32" tileheight="16"><image source="sheet.png"/></tileset>
        <layer offsetx="1"><data encoding="csv">9,0</data></layer>
        <layer visible="0"><data encoding="csv">1,1</data></layer>
        <imagelayer parallaxx="0" offsetx="100"><image source="sheet.png"/></imagelayer>
        <objectgroup><object id="1" x="16" width="16" height="16"><ellipse/></object>
          <object id="2" x="0" y="3" rotation="90"><polyline points="0,0 0,-30"/></object></objectgroup>)"));
    const auto describe = [&](Vector2D point, const MapPickOptions& options) {
        std::string text;
        for (const MapHit& hit : map.Pick(point, options))
            text += hit.Object != nullptr ? fmt::format("object {}; ", hit.Object->Id)
                    : hit.Place           ? fmt::format("tile {} of cell {}; ", hit.Tile, hit.Place->X)
                                          : "picture; ";
        return text;
    };
    EXPECT_EQ(describe({24, -8}, {}), "object 1; tile 9 of cell 0; tile 2 of cell 1; ");
    EXPECT_EQ(describe({16.5, -2}, {.Tolerance = 1.5}), "object 2; tile 9 of cell 0; tile 2 of cell 1; ");
    EXPECT_EQ(describe({0.5, -9}, {}), "tile 1 of cell 0; ");
    EXPECT_EQ(describe({110, -8}, {}), "picture; ");
    EXPECT_EQ(describe({160, -8}, {.ViewCentre = Vector2D{50, 0}}), "picture; ");
    EXPECT_EQ(map.GetContentBounds(), (Rect{{0, -16}, {132, 0}}));
}

TEST_F(WorldFile, ATileObjectCarriesItsTilesCollisionShapes) {
    const TileMap map = ReadTiledMap(WriteMap("a.tmx", "1,2", R"(
        <tileset firstgid="9" tilewidth="16" tileheight="16"><image source="sheet.png"/>
          <tile id="0"><objectgroup><object width="4" height="2"/></objectgroup></tile></tileset>
        <objectgroup><object id="1" gid="2147483657" x="100" y="50" width="32" height="16" rotation="90"/></objectgroup>)"));
    // Mirrored and stretched, the shape is at 24 to 32 along the box and 14 to 16 up it. The box is then laid on its
    // side.
    const Rect bounds = map.GetCollisionShapes(*map.FindObject(1)).GetBounds();
    EXPECT_TRUE(IsNear(bounds.Min, {114, -82}));
    EXPECT_TRUE(IsNear(bounds.Max, {116, -74}));
}

TEST(NamePattern, AgreesWithTheStandardLibrary) {
    const char* atoms[] = {"a", "b", "1", ".", "\\d", "\\D", "\\w", "[ab]", "[^a]", "[0-1_-]", "(?:a|b1)", "(?:1|11)"};
    const char* repeats[] = {"", "", "", "*", "+", "?", "*?", "+?", "{2}", "{1,2}", "{0,3}?", "{2,}"};
    Random random(5);
    const auto makePiece = [&] { return std::string(atoms[random.Below(12)]) + repeats[random.Below(12)]; };
    int matches = 0;
    for (int i = 0; i < 400; ++i) {
        std::string pattern = i % 5 == 0 ? "^" : "";
        for (const char* joint : {"(", ")", "(", "|", ")"}) pattern.append(makePiece()).append(joint);
        pattern += i % 7 == 0 ? "$" : i % 7 == 1 ? "\\b" : "";
        const std::regex oracle(pattern);
        const tiled::NamePattern ours(pattern);
        for (int j = 0; j < 10; ++j) {
            std::string name;
            for (int letters = random.Below(12); letters > 0; --letters) name += "aab11_-0"[random.Below(8)];
            std::smatch expected;
            std::int64_t work = 0;
            const auto match = ours.Search(name, work);
            ASSERT_EQ(match.has_value(), std::regex_search(name, expected, oracle)) << pattern << " " << name;
            if (!match) continue;
            ++matches;
            for (int capture = 0; capture < 2; ++capture)
                ASSERT_EQ(match->Captures[capture], expected.str(capture + 1)) << pattern << " " << name;
        }
    }
    EXPECT_GT(matches, 500);
}

TEST(NamePattern, TakesNoLongerThanStepsTimesLetters) {
    std::int64_t work = 0;
    EXPECT_FALSE(tiled::NamePattern("((a*)*)*b").Search(std::string(255, 'a'), work));
    EXPECT_LT(work, 20 * 256);
    EXPECT_EQ(tiled::NamePattern("(?i)^M.P(?<x>\\d)").Search("m\xC3\xA4p7", work)->Captures[0], "7");
}

}  // namespace
}  // namespace rostrum::test
