// Worlds, inspection, unfinished maps, fly-throughs and large pictures, through the rostrum command.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "Fixtures.h"
#include "core/File.h"
#include "support/Sanitizers.h"

namespace rostrum::test {
namespace {

class WorldCommand : public testing::Test, public QuadMap {
public:
    static constexpr Color Magenta{255, 0, 255};

    WorldCommand() { SaveWorld(); }

    [[nodiscard]] std::string GetWorld() const { return GetFile("land.world"); }

    [[nodiscard]] static Image Operate(const std::string& file, const std::string& script, int frames = 10) {
        return GetPicture({file, "--size", "400x400", "--frames", std::to_string(frames), "--input", script,
                           "--screenshot", "out.png"});
    }

    [[nodiscard]] static nlohmann::json GetJson(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"info", "--json"});
        return nlohmann::json::parse(RunViewer(arguments).Out);
    }
};

TEST_F(WorldCommand, RendersAndDescribesAWorldOrTheFolderThatHoldsIt) {
    const Image picture = RenderWith({GetWorld()});
    EXPECT_EQ(picture.GetWidth(), 1100);
    EXPECT_EQ((std::vector{picture.GetPixel(0, 0), picture.GetPixel(500, 0), picture.GetPixel(1099, 199)}),
              (std::vector{Red, colors::Transparent, Blue}));
    EXPECT_EQ(RenderWith({GetFile("")}), picture);
    EXPECT_EQ(RenderWith({GetWorld(), "--show-layer", "Snow"}).GetPixel(0, 0), colors::White);
    EXPECT_TRUE(
        FailsWith(RunViewer({"render", GetWorld(), "-o", "out.png", "--hide-layer", "Sky"}), "no layer is named"));
    EXPECT_EQ(RunViewer({"info", GetWorld()}).Out, R"(world of 2 maps
picture: 1100 x 200 pixels, centred at 550,-100
maps, from the back:
  quad: 200 x 200 pixels at 0,0
  isle: 100 x 100 pixels at 1000,-100
)");

    std::filesystem::remove(GetWorld());
    EXPECT_EQ(Operate(GetFile("sheet.png"), "1 drop " + GetFile("")), Operate(GetFile(), ";"));
    EXPECT_TRUE(FailsWith(RunViewer({"info", "."}), "no Tiled world or map"));
}

TEST_F(WorldCommand, NeverReplacesAFileOfAWorld) {
    const std::string before = ReadWholeFile(GetFile("sheet.png"));
    EXPECT_TRUE(FailsWith(RunViewer({"render", GetWorld(), "-o", GetFile("sheet.png"), "--size=9x9", "--view=0,0,1"}),
                          "an input"));
    EXPECT_TRUE(FailsWith(RunViewer({GetWorld(), "--screenshot", GetFile("sheet.png")}), "an input"));
    EXPECT_TRUE(FailsWith(RunViewer({"render", GetWorld(), "--raw", "-o", GetFile("isle.tmx")}), "an input"));
    EXPECT_EQ(ReadWholeFile(GetFile("sheet.png")), before);
}

TEST_F(WorldCommand, InfoGivesScriptsWhatAClickShows) {
    const nlohmann::json world = GetJson({GetWorld()});
    EXPECT_EQ(world["maps"][1]["origin"], nlohmann::json({1000, -100}));
    EXPECT_EQ(world["maps"][1]["layers"][1]["objects"][0]["position"], nlohmann::json({1040, -140}));
    EXPECT_EQ(GetJson({GetFile()})["tilesets"][0]["tileCount"], 5);
    EXPECT_EQ(GetJson({GetFile("sheet.png")})["size"], nlohmann::json({500, 100}));

    const nlohmann::json map = GetJson({GetWorld(), "--at", "1050,-150"})["maps"][0];
    EXPECT_EQ(map["name"], "isle");
    EXPECT_EQ(map["layers"][0]["object"]["name"], "Treasure");
    EXPECT_EQ(map["layers"][0]["object"]["properties"]["gold"], 12);
    EXPECT_EQ(map["layers"][1]["tile"]["number"], 2);
    EXPECT_EQ(map["layers"][1]["tileset"]["name"], "Colours");
    EXPECT_THAT(RunViewer({"info", GetWorld(), "--at", "1050,-150"}).Out, testing::HasSubstr("    object: Treasure\n"));
    EXPECT_TRUE(GetJson({GetWorld(), "--at", "500,0"})["maps"].empty());
}

TEST_F(WorldCommand, AClickOpensAPanelWhichEscapeCloses) {
    const Image start = Operate(GetFile(), ";");
    EXPECT_NE(Operate(GetFile(), "0 move 50 300; 1 tap MouseLeft").GetPixel(380, 20), Green);
    EXPECT_EQ(Operate(GetFile(), "0 move 50 300; 1 tap MouseLeft; 2 tap Escape; 4 tap '1'"),
              Operate(GetFile(), "4 tap '1'"));
    EXPECT_EQ(Operate(GetFile(), "0 tap '/'; 1 press D; 1 tap 'g'; 3 release D; 4 tap Escape"), start);
}

TEST_F(WorldCommand, SearchFliesToAnObjectOrAMap) {
    const Image object = Operate(GetWorld(), "0 tap '/'; 1 type trez; 2 tap Backspace; 3 tap Enter; 70 tap Escape", 72);
    EXPECT_EQ(object, GetPicture({GetWorld(), "--size=400x400", "--view=treasure", "--screenshot=out.png"}));
    EXPECT_EQ(object.GetPixel(200, 200), Blue);
    EXPECT_EQ(Operate(GetWorld(), "0 tap '/'; 1 type QUAD; 3 tap Enter", 70).GetPixel(100, 100), Red);
    EXPECT_TRUE(FailsWith(RunViewer({"render", GetWorld(), "-o", "-", "--view", "trea"}), "there is \"Treasure\""));
}

TEST_F(WorldCommand, TheMiddleButtonPansAndAKeyGivesOneToOne) {
    const Image moved =
        Operate(GetFile(), "0 tap 'p'; 0 move 9 9; 1 press MouseMiddle; 2 move 39 9; 3 release MouseMiddle");
    EXPECT_EQ((std::vector{moved.GetPixel(129, 100), moved.GetPixel(130, 100), moved.GetPixel(329, 299)}),
              (std::vector{colors::Slate, Red, Yellow}));
}

TEST_F(WorldCommand, FitFramesTheTilesOfAnInfiniteMap) {
    const std::string map =
        Write("endless.tmx", R"(<map orientation="orthogonal" infinite="1" tilewidth="100" tileheight="100">
        <tileset firstgid="1" source="sheet.tsx"/><layer><data encoding="csv">
        <chunk x="-3" y="5" width="1" height="1">2</chunk></data></layer></map>)");
    EXPECT_EQ(Operate(map, ";"), Image(400, 400, Green));
    EXPECT_EQ(RenderWith({map}).GetWidth(), 1600);
}

TEST_F(WorldCommand, GuidesAreDrawnOnlyWhereTheyBelong) {
    SaveTileset(R"(<tile id="0"><objectgroup><object width="20" height="20"/></objectgroup></tile>)");
    Save("2147483649,2,3,4");
    const Image collisions = RenderWith({GetWorld(), "--collisions"});
    EXPECT_NE(collisions.GetPixel(90, 10), Red);
    EXPECT_EQ(collisions.GetPixel(10, 10), Red);
    const Image grid = RenderWith({GetFile(), "--grid"});
    EXPECT_NE(grid.GetPixel(99, 50), Red);
    EXPECT_EQ(grid.GetPixel(97, 50), Red);
    EXPECT_NE(RenderWith({GetFile("isle.tmx"), "--names"}).GetPixel(50, 50), Blue);

    const std::string signs =
        Write("signs.tmx", R"(<map orientation="orthogonal" width="1" height="2" tilewidth="90" tileheight="90">
        <objectgroup><object width="90" height="40"><text>Hello</text></object><object y="99" width="50" height="50"/></objectgroup></map>)");
    const Image text = RenderWith({signs, "--text"});
    EXPECT_NE(text, Image(90, 180));
    EXPECT_EQ(text.GetPixel(20, 120).A, 0);
}

TEST_F(WorldCommand, WorkInProgressOpensButRendersOnlyIfTold) {
    std::filesystem::remove(GetFile("sheet.png"));
    for (const std::string& file : {GetFile(), GetWorld()}) {
        EXPECT_TRUE(FailsWith(RunViewer({"render", file, "-o", "out.png"}), "--keep-going"));
        EXPECT_TRUE(FailsWith(RunViewer({"info", file}), "sheet.png"));
        const Outcome render = RunViewer({"render", file, "-o", "-", "--keep-going"});
        EXPECT_EQ(render.Status, 0);
        EXPECT_THAT(render.Err, testing::ContainsRegex("^rostrum: warning: .*sheet.png"));
        EXPECT_EQ(DecodeImage(render.Out, "output").GetPixel(0, 0), Magenta);
    }
    const auto look = [&](const char* script) {
        return DecodeImage(RunViewer({GetFile(), "--size=400x400", "--screenshot=-", "--input", script}).Out, "output");
    };
    EXPECT_EQ(look(";").GetPixel(5, 5), Magenta);
    EXPECT_NE(look(";").GetPixel(20, 350), look("0 tap 'x'").GetPixel(20, 350));
}

TEST_F(WorldCommand, DoesNotAdviseGoingOnPastABadPattern) {
    const Outcome info = RunViewer({"info", Write("bad.world", R"({"patterns": [{"regexp": "quad"}]})")});
    EXPECT_TRUE(FailsWith(info, "must capture 2 numbers"));
    EXPECT_THAT(info.Err, testing::Not(testing::HasSubstr("--keep-going")));
}

TEST_F(WorldCommand, FliesThroughViewsIntoEachKindOfOutput) {
    const std::vector<std::string> flight{"render",          GetWorld(),       "--size=8x6",
                                          "--view=50,-50,1", "--view=150,-50", "--view=Treasure",
                                          "--duration=1",    "--fps=5",        "-o"};
    const auto with = [&](std::vector<std::string> more) {
        more.insert(more.begin(), flight.begin(), flight.end());
        return more;
    };
    Process numbered(ViewerCommand(with({"f%03d.png"})));
    ASSERT_EQ(numbered.Wait().Status, 0);
    std::string rgba;
    for (int frame = 1; frame <= 5; ++frame)
        for (const std::uint8_t byte : ReadImage(numbered.GetFolder() / fmt::format("f{:03}.png", frame)).ToRgba())
            rgba += static_cast<char>(byte);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(numbered.GetFolder()), {}), 5);
    EXPECT_EQ(ReadImage(numbered.GetFolder() / "f001.png"), Image(8, 6, Red));
    EXPECT_EQ(ReadImage(numbered.GetFolder() / "f003.png"), Image(8, 6, Green));
    EXPECT_EQ(ReadImage(numbered.GetFolder() / "f005.png").GetPixel(4, 3), Blue);
    EXPECT_EQ(RunViewer(with({"-", "--raw"})).Out, rgba);
    EXPECT_THAT(RunViewer(with({"-"})).Out, testing::HasSubstr(std::string("acTL\0\0\0\5", 8)));
}

TEST_F(WorldCommand, ADurationPlaysTheAnimations) {
    SaveTileset(
        R"(<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="2" duration="100"/></animation></tile>)");
    const Outcome raw = RunViewer({"render", GetFile(), "--size=1x1", "--view=50,-50,1", "--time=0.05",
                                   "--duration=0.3", "--fps=10", "--raw", "-o", "-"});
    EXPECT_EQ(raw.Out, std::string("\xFF\0\0\xFF\0\0\xFF\xFF\xFF\0\0\xFF", 12));
}

TEST_F(WorldCommand, NamesABadFlightInOneLine) {
    const std::pair<std::vector<std::string>, const char*> cases[] = {{{"--view=1,2,3,4,5"}, "--view is"},
                                                                      {{"--view=1,2,0"}, "--view is"},
                                                                      {{"--view=1,2", "--at=1,2"}, "give one"},
                                                                      {{"--fps=0"}, "--fps is"},
                                                                      {{"--fps=9"}, "something that moves"},
                                                                      {{"--duration=1e6"}, "frames"},
                                                                      {{"--json"}, "goes with info"}};
    for (auto [arguments, cause] : cases) {
        arguments.insert(arguments.begin(), {"render", GetFile(), "-o", "out.png"});
        EXPECT_TRUE(FailsWith(RunViewer(arguments), cause));
    }
}

TEST_F(WorldCommand, ALargePictureNeedsLessMemoryThanItsPixels) {
#if defined(ROSTRUM_ADDRESS_SANITIZER) || defined(ROSTRUM_THREAD_SANITIZER)
    GTEST_SKIP() << "a sanitizer reserves more than the limit";
#endif
    // 10,000 x 10,000 pixels are 400 MB.
    Process render({"sh", "-c", R"(ulimit -d 200000; exec "$@")", "sh", VIEWER_PROGRAM, "render", GetFile(),
                    "--zoom=50", "--threads=1", "-o", "out.png"});
    ASSERT_EQ(render.Wait().Err, "");
    EXPECT_EQ(ReadImageSize(render.GetFolder() / "out.png"), (ImageSize{10000, 10000}));
}

}  // namespace
}  // namespace rostrum::test
