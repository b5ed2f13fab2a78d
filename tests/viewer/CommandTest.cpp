// The rostrum command, run as a user runs it, with no display.
#include <algorithm>

#include "Fixtures.h"
#include "core/File.h"
#include "support/Sanitizers.h"

namespace rostrum::test {
namespace {

class Command : public testing::Test, public QuadMap {
public:
    /// The window's last frame after a script, on this map at 400 x 400, where the map just fits.
    [[nodiscard]] Image Operate(const std::string& script, int frames = 10) const {
        return GetPicture({GetFile(), "--size", "400x400", "--frames", std::to_string(frames), "--input", script,
                           "--screenshot", "out.png"});
    }
};

/// The colours in the middles of a picture's four quarters, by rows.
std::vector<Color> GetQuarters(const Image& image) {
    const int x = image.GetWidth() / 4, y = image.GetHeight() / 4;
    return {image.GetPixel(x, y), image.GetPixel(3 * x, y), image.GetPixel(x, 3 * y), image.GetPixel(3 * x, 3 * y)};
}

Vector2D GetSize(const Image& image) { return {image.GetWidth(), image.GetHeight()}; }

TEST_F(Command, PrintsItsHelpAndVersion) {
    const Outcome help = RunViewer({"render", "--help"});
    EXPECT_EQ(help.Status, 0);
    for (const char* option : {"--size", "--at", "--rotate", "--zoom", "--filter", "--background", "--time",
                               "--hide-layer", "--show-layer", "--shapes", "--threads", "--frames", "rostrum info"})
        EXPECT_NE(help.Out.find(option), std::string::npos) << option;
    EXPECT_TRUE(RunViewer({"--version"}).Out.starts_with("rostrum 0."));
}

TEST_F(Command, NeverRunsUnseen) { EXPECT_TRUE(FailsWith(RunViewer({GetFile()}), "rostrum render")); }

TEST_F(Command, NamesABadValueInOneLine) {
    const std::pair<std::string, std::string> cases[] = {
        {"--size", "800"},       {"--size", "0x5"},         {"--size", "70000x5"},      {"--at", "1"},
        {"--at", "1,5,2,5"},     {"--at", "nan,0"},         {"--rotate", "inf"},        {"--rotate", "3,5"},
        {"--zoom", "0"},         {"--zoom", "-1"},          {"--zoom", "1e10"},         {"--filter", "cubic"},
        {"--background", "red"}, {"--background", "12345"}, {"--background", "+12345"}, {"--time", "-1"},
        {"--threads", "0"},      {"-o", "out.jpg"}};
    for (const auto& [option, value] : cases)
        EXPECT_TRUE(FailsWith(RunViewer({"render", GetFile(), "-o", "out.png", option, value}),
                              fmt::format("{} is \"{}\"", option, value)));
}

TEST_F(Command, NamesABadCommandLineOrFileInOneLine) {
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{"--sise", "5x5"}, "--sise"},
        {{"--zoom"}, "--zoom"},
        {{"render", GetFile()}, "needs -o"},
        {{GetFile(), "-o", "out.png"}, "-o goes with render"},
        {{"render", "-o", "out.png", "--frames", "3"}, "--frames goes with the window"},
        {{"rendre", GetFile()}, "\"rendre\""},
        {{"info"}, "needs a file"},
        {{"info", "missing.tmx"}, "missing.tmx"},
        {{"missing.png"}, "missing.png"},
        {{"info", "new\nline\x1b[2J.obj"}, "new\\x0aline\\x1b[2J.obj"},
        {{"info", Write("notes.txt", "words")}, "notes.txt"},
        {{"info", GetFile("sheet.tsx")}, "tileset"},
        {{"info", Write("bad.obj", "v 0 0 0\nf 1 2 3\n")}, "bad.obj"},
        {{"render", GetFile(), "-o", "nowhere/out.png"}, "nowhere/out.png"},
        {{"render", GetFile(), "-o", "out.png", "--zoom", "1000"}, "200000 x 200000"},
        {{"render", GetFile(), "-o", "out.png", "--hide-layer", "ground"}, "the map has \"Ground\""},
        {{"render", GetFile("sheet.png"), "-o", "out.png", "--show-layer", "A"}, "only a map"}};
    for (const auto& [arguments, cause] : cases) EXPECT_TRUE(FailsWith(RunViewer(arguments), cause));
}

TEST_F(Command, ReplacesAnOutputOnlyWithAWholeNewOne) {
    const std::string output = Write("out.png", "precious");
    Save("1,2,3");
    EXPECT_TRUE(FailsWith(RunViewer({"render", GetFile(), "-o", output}), "quad.tmx"));
    EXPECT_EQ(ReadWholeFile(output), "precious");

    // A disk that fills after 512 bytes.
    Save("1,2,3,4");
    const Outcome cutShort = Process({"sh", "-c", R"(trap '' XFSZ; ulimit -f 1; exec "$@")", "sh", VIEWER_PROGRAM,
                                      "render", GetFile(), "--rotate", "10", "-o", output})
                                 .Wait();
    EXPECT_TRUE(FailsWith(cutShort, "out.png"));
    EXPECT_EQ(ReadWholeFile(output), "precious");

    EXPECT_EQ(RunViewer({"render", GetFile(), "-o", output}).Status, 0);
    EXPECT_EQ(GetSize(ReadImage(output)), Vector2D(200, 200));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(GetFile("")), {}), 4) << "a temporary file was left";
}

TEST_F(Command, CopiesAnImageAtOneToOneWithEveryFilter) {
    for (const char* filter : {"nearest", "linear", "sharp"})
        EXPECT_EQ(RenderWith({GetFile("sheet.png"), "--filter", filter}), ReadImage(GetFile("sheet.png"))) << filter;
}

TEST_F(Command, AtZoomOneEveryTexelIsAPixelWhateverTheSizes) {
    const auto countPure = [](const Image& picture) {
        return std::ranges::count_if(picture.GetPixels(), [](Pixel p) { return p == 0xffffffff || p == 0xff000000; });
    };
    for (const auto& [width, height] : {std::pair{20, 10}, {21, 11}, {20, 11}}) {
        Image checks(width, height);
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                checks.SetPixel(x, y, (x + y) % 2 == 0 ? Color{0, 0, 0} : Color{255, 255, 255});
        const std::string file = GetFile("checks.png");
        WritePng(checks, file);
        EXPECT_EQ(RenderWith({file}), checks);

        // The last three are sizes that the picture fits at zoom 1.
        const std::vector<std::string> framings[] = {{"--size=80x60", "--zoom=1"},
                                                     {"--size=81x61", "--zoom=1"},
                                                     {"--size=81x60", "--zoom=1", "--rotate=90"},
                                                     {"--size=81x61", "--zoom=1", "--at=5,-5"},
                                                     {fmt::format("--size={}x60", width)},
                                                     {fmt::format("--size={}x61", width)},
                                                     {fmt::format("--size=80x{}", height)}};
        for (std::vector<std::string> arguments : framings) {
            SCOPED_TRACE(fmt::format("{} x {} in {}", width, height, arguments[0]));
            arguments.push_back(file);
            EXPECT_EQ(countPure(RenderWith(arguments)), width * height);
            arguments.insert(arguments.end(), {"--screenshot", "out.png"});
            EXPECT_EQ(countPure(GetPicture(arguments)), width * height);
        }
    }
}

TEST_F(Command, ChoosesWhatTheCameraOptionsLeaveOut) {
    const Image wide = RenderWith({GetFile(), "--size", "100x50"});
    EXPECT_EQ((std::vector{wide.GetPixel(24, 5), wide.GetPixel(25, 5), wide.GetPixel(74, 45), wide.GetPixel(75, 45)}),
              (std::vector{colors::Transparent, Red, Yellow, colors::Transparent}));
    EXPECT_EQ(GetSize(RenderWith({GetFile(), "--zoom", "1.1"})), Vector2D(220, 220));
    EXPECT_EQ(GetSize(RenderWith({GetFile(), "--rotate", "-45"})), Vector2D(283, 283));
    EXPECT_EQ(GetQuarters(RenderWith({GetFile(), "--rotate", "90"})), (std::vector{Blue, Red, Yellow, Green}));
    EXPECT_EQ(RenderWith({GetFile(), "--size", "50x50", "--at", "150,-50", "--zoom", "1"}), Image(50, 50, Green));
}

TEST_F(Command, LeavesParallaxOutOfAPictureOfTheWhole) {
    Save("1,2,3,4", "", R"(parallaxx="0" parallaxy="0")");
    EXPECT_EQ(GetQuarters(RenderWith({GetFile()})), (std::vector{Red, Green, Blue, Yellow}));
    for (const char* option : {"--zoom=1", "--zoom=0.25", "--size=50x50", "--rotate=0"})
        EXPECT_EQ(GetQuarters(RenderWith({GetFile(), option})), (std::vector{Red, Green, Blue, Yellow})) << option;
    EXPECT_EQ(GetQuarters(RenderWith({GetFile(), "--at", "100,-100"}))[3], Red);
}

TEST_F(Command, FiltersMapsSharplyAndImagesLinearly) {
    const auto render = [&](const char* file, std::vector<std::string> more = {}) {
        more.insert(more.end(),
                    {GetFile(file), "--size", "40x40", "--at", "100,-50", "--zoom", "9.3", "--rotate", "20"});
        return RenderWith(more);
    };
    EXPECT_EQ(render("quad.tmx"), render("quad.tmx", {"--filter", "sharp"}));
    EXPECT_NE(render("quad.tmx"), render("quad.tmx", {"--filter", "nearest"}));
    EXPECT_EQ(render("sheet.png"), render("sheet.png", {"--filter", "linear"}));
    EXPECT_NE(render("sheet.png"), render("sheet.png", {"--filter", "sharp"}));
}

TEST_F(Command, TheBackgroundIsTheMapsUnlessGiven) {
    Save("0,2,3,4", R"(backgroundcolor="#102030")");
    EXPECT_EQ(RenderWith({GetFile()}).GetPixel(5, 5), (Color{16, 32, 48}));
    EXPECT_EQ(RenderWith({GetFile(), "--background", "none"}).GetPixel(5, 5), colors::Transparent);
    EXPECT_EQ(RenderWith({GetFile(), "--background", "#FF000080"}).GetPixel(5, 5), (Color{255, 0, 0, 128}));
}

TEST_F(Command, ShowsAndHidesLayersAndShapes) {
    EXPECT_EQ(GetQuarters(RenderWith({"--show-layer", "Snow", GetFile()})),
              (std::vector{colors::White, Green, Blue, Yellow}));
    EXPECT_EQ(RenderWith({"--hide-layer", "Ground", "--hide-layer", "Zones", GetFile(), "--shapes"}), Image(200, 200));
    EXPECT_NE(RenderWith({GetFile(), "--shapes"}).GetPixel(120, 150), Yellow);
    EXPECT_EQ(RenderWith({GetFile()}).GetPixel(120, 150), Yellow);
}

TEST_F(Command, TimeChoosesTheFrameOfAnAnimation) {
    SaveTileset(
        R"(<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="2" duration="100"/></animation></tile>)");
    EXPECT_EQ(RenderWith({GetFile(), "--time", "0.15"}).GetPixel(5, 5), Blue);
    EXPECT_EQ(Operate(";").GetPixel(5, 5), Blue);
    EXPECT_EQ(Operate("2 tap Space").GetPixel(5, 5), Red);
}

TEST_F(Command, InfoListsSizeLayersAndTilesets) {
    EXPECT_EQ(RunViewer({"info", GetFile()}).Out, R"(orthogonal map, 2 x 2 cells of 100 x 100 pixels
picture: 200 x 200 pixels, centred at 100,-100
layers, from the back:
  Ground: 4 tiles
  Weather: group, hidden
    Snow: 1 tile, hidden
  Zones: 1 object
tilesets:
  Colours: 5 tiles of 100 x 100, from id 1
)");
    EXPECT_EQ(RunViewer({"info", GetFile("sheet.png")}).Out, "image, 500 x 100 pixels\n");
}

TEST_F(Command, InfoReadsOnlyTheHeaderOfAnImage) {
    const std::string start = ReadWholeFile(GetFile("sheet.png")).substr(0, 100);
    EXPECT_EQ(RunViewer({"info", Write("start.png", start)}).Out, "image, 500 x 100 pixels\n");
}

TEST_F(Command, AFaultThatCannotBeSeenInAMapIsAWarning) {
    const std::string map = Write("spare.tmx", R"(
        <map orientation="orthogonal" width="1" height="1" tilewidth="100" tileheight="100">
          <tileset firstgid="1" source="sheet.tsx"/><tileset firstgid="9" source="absent.tsx"/>
          <layer width="1" height="1"><data encoding="csv">2</data></layer></map>)");
    const Outcome outcome = RunViewer({"render", map, "-o", "-"});
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_TRUE(outcome.Err.starts_with("rostrum: warning: ")) << outcome.Err;
    EXPECT_NE(outcome.Err.find("absent.tsx"), std::string::npos);
    EXPECT_EQ(DecodeImage(outcome.Out, "output"), Image(100, 100, Green));
}

TEST_F(Command, TheLayerOptionsDecideWhichFaultsCanBeSeen) {
    const std::string map = Write("skies.tmx", R"(
        <map orientation="orthogonal" width="1" height="1" tilewidth="100" tileheight="100">
          <tileset firstgid="1" source="sheet.tsx"/>
          <layer width="1" height="1"><data encoding="csv">2</data></layer>
          <group name="Day"><imagelayer name="Sun"><image source="sun.png"/></imagelayer></group>
          <group name="Night" visible="0"><imagelayer name="Moon"><image source="moon.png"/></imagelayer></group>
        </map>)");
    EXPECT_EQ(RunViewer({"render", map, "-o", "-"}).Status, 1);
    for (const char* hidden : {"Sun", "Day"}) {
        const Outcome outcome = RunViewer({"render", map, "-o", "-", "--hide-layer", hidden});
        ASSERT_EQ(outcome.Status, 0) << outcome.Err;
        EXPECT_EQ(DecodeImage(outcome.Out, "output"), Image(100, 100, Green));
    }
    const Outcome outcome = RunViewer({"render", map, "-o", "-", "--hide-layer", "Day", "--show-layer", "Moon"});
    EXPECT_EQ(outcome.Status, 1);
    EXPECT_NE(outcome.Err.find("moon.png"), std::string::npos);
    EXPECT_EQ(outcome.Err.find("sun.png"), std::string::npos);
}

TEST_F(Command, OpensWebP) {
    using namespace std::string_view_literals;
    // Three by two green pixels, from libwebp's lossless encoder.
    const std::string file = Write(
        "green.webp", "RIFF\x1c\0\0\0WEBPVP8L\x0f\0\0\0\x2f\x02\x40\0\0\x07\xd0\xff\x88\xfe\x07\x22\xa2\xff\x01\0"sv);
    EXPECT_EQ(RenderWith({file}), Image(3, 2, Green));
    EXPECT_EQ(RunViewer({"info", file}).Out, "image, 3 x 2 pixels\n");
}

TEST_F(Command, InfoCannotCommandTheTerminal) {
    const std::string map =
        Write("odd.tmj", R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [], "layers": [{"type": "objectgroup", "name": "a\u001b[2J", "objects": []}]})");
    EXPECT_NE(RunViewer({"info", map}).Out.find("a\\x1b[2J: 0 objects"), std::string::npos);
}

TEST_F(Command, DrawsAndOrbitsAModelWithoutMirroringIt) {
    // A right triangle whose square corner is at the bottom left, as seen from its front.
    const std::string model = Write("corner.OBJ", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const Image front = RenderWith({model, "--size", "100x100", "--rotate", "0"});
    EXPECT_EQ(front.GetPixel(30, 70).A, 255);
    EXPECT_EQ(front.GetPixel(75, 55).A, 0);
    EXPECT_EQ(RenderWith({model, "--size", "100x100", "--rotate", "180"}).GetPixel(75, 55).A, 255);

    const Image dragged = GetPicture({model, "--size", "100x100", "--rotate", "0", "--frames", "2", "--screenshot",
                                      "out.png", "--input", "0 press MouseLeft; 1 nudge 75 0"});
    EXPECT_TRUE(IsNear(dragged, RenderWith({model, "--size", "100x100", "--rotate", "-30", "--background", "202830"}),
                       1, 0.001));
}

TEST_F(Command, TheBuiltInWorldMovesAndIsTheSameInTheWindowAndOnAnyThreads) {
    const Image world = RenderWith({"--size", "320x180", "--time", "2", "--threads", "1"});
    EXPECT_EQ(
        GetPicture({"--size", "320x180", "--time", "2", "--threads", "7", "--frames", "3", "--screenshot", "out.png"}),
        world);
    EXPECT_NE(RenderWith({"--size", "320x180", "--time", "3"}), world);
}

TEST_F(Command, KeysFitAndReset) {
    const Image start = Operate(";");
    EXPECT_EQ(Operate("0 press D; 1 wheel 2; 4 release D; 8 tap 'f'"), start);
    EXPECT_EQ(Operate("0 press Q; 4 release Q; 8 tap '0'"), start);
    EXPECT_NE(Operate("0 press Q; 4 release Q; 8 tap 'f'"), start);
}

TEST_F(Command, ShortcutsMeantForOtherProgramsDoNothing) {
    EXPECT_EQ(Operate("0 press LeftControl; 1 press S; 1 tap 'l'; 2 tap '1'; 3 release LeftControl"), Operate(";"));
}

TEST_F(Command, OneThreadMeansThatNoneIsStarted) {
    if (Process({"strace", "true"}).Wait().Status != 0) GTEST_SKIP() << "strace is not installed, or may not trace";
#ifdef ROSTRUM_THREAD_SANITIZER
    GTEST_SKIP() << "the sanitizer starts a thread of its own";
#endif
    const auto countThreads = [&](std::vector<std::string> arguments, const char* threads) {
        arguments.insert(arguments.begin(), {"strace", "-e", "trace=clone,clone3", VIEWER_PROGRAM});
        arguments.insert(arguments.end(), {GetFile(), "--size", "1500x1500", "--threads", threads});
        // A leak checker has a thread of its own, and cannot work under a tracer.
        const Outcome outcome = Process(arguments, {"LSAN_OPTIONS=detect_leaks=0"}).Wait();
        EXPECT_EQ(outcome.Status, 0) << outcome.Err;
        int count = 0;
        for (std::size_t at = 0; (at = outcome.Err.find("CLONE_THREAD", at)) != std::string::npos; ++at) ++count;
        return count;
    };
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{"--screenshot", "out.png", "--input", "0 tap F12"}, {"render", "-o", "out.png"}}) {
        EXPECT_EQ(countThreads(arguments, "1"), 0);
        EXPECT_EQ(countThreads(arguments, "3"), 2) << "reading, rendering and writing should share two workers";
    }
}

TEST_F(Command, KeysAndClicksShowLayersAndPanels) {
    EXPECT_EQ(Operate("0 tap '3'").GetPixel(100, 150), colors::White);
    EXPECT_EQ(Operate("0 tap 'l'; 1 move 100 36; 2 tap MouseLeft; 3 tap 'l'"), Image(400, 400, colors::Slate));
    EXPECT_NE(Operate("0 tap 'o'").GetPixel(240, 300), Yellow);
    EXPECT_NE(Operate("0 tap 'h'").GetPixel(100, 100), Red);
    EXPECT_NE(Operate("0 tap 'i'").GetPixel(5, 395), Blue);
    EXPECT_EQ(Operate("0 tap 'h'; 1 tap 'h'"), Operate(";"));
}

TEST_F(Command, ADroppedFileIsOpenedUnlessItIsBroken) {
    EXPECT_EQ(Operate("1 drop " + GetFile("sheet.png")).GetPixel(390, 200), colors::White);

    Process process(
        ViewerCommand({GetFile(), "--frames", "3", "--input", "1 drop missing.tmx", "--screenshot", "out.png"}));
    EXPECT_NE(process.Wait().Err.find("missing.tmx"), std::string::npos);
    EXPECT_EQ(GetQuarters(ReadImage(process.GetFolder() / "out.png"))[2], Blue);
}

TEST_F(Command, F12SavesWithoutPanelsAndNeverOverwrites) {
    Process process(ViewerCommand(
        {GetFile(), "--size", "400x400", "--frames", "4", "--input", "0 tap 'h'; 1 tap F12; 2 tap '1'; 3 tap F12"}));
    EXPECT_NE(process.Wait().Out.find("rostrum-002.png"), std::string::npos);
    EXPECT_EQ(ReadImage(process.GetFolder() / "rostrum-001.png"), Operate(";"));
    EXPECT_EQ(ReadImage(process.GetFolder() / "rostrum-002.png"), Image(400, 400, colors::Slate));
}

TEST_F(Command, MatchesTiledOnRealMaps) {
    SKIP_WITHOUT_DATA();
    for (const char* map : {"desert/desert.tmx", "sewers/sewers.tmx"}) {
        const std::filesystem::path file = std::filesystem::absolute(GetDataFolder() / "maps" / map);
        EXPECT_TRUE(IsNear(RenderWith({file}), ReadImage(file.parent_path() / "expected.png"), 2)) << map;
    }
}

}  // namespace
}  // namespace rostrum::test
