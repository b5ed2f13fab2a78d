// The viewer in a real window, on an X server of its own, worked by xdotool. Nothing here waits for a set time: each
// step asks until the screen shows what it should.
#include <rostrum/tilemap/MapGrid.h>

#include <cstring>
#include <thread>

#include "Fixtures.h"
#include "core/File.h"
#include "support/XServer.h"

namespace rostrum::test {
namespace {

class RealWindow : public testing::Test, public QuadMap {
public:
    std::optional<XServer> Server;
    std::optional<Process> Viewer;

    void SetUp() override {
        if (!XServer::IsInstalled()) GTEST_SKIP() << "Xvfb, xdotool or setxkbmap is not installed";
    }

    /// Starts the viewer in a window of 400 x 300, in the middle of a screen of 640 x 480.
    /// `keyboard` holds arguments for setxkbmap.
    void Start(const std::string& file, int depth = 24, const std::string& keyboard = "") {
        Server.emplace(depth);
        if (!keyboard.empty()) Server->Run("setxkbmap " + keyboard);
        // X11's libraries keep memory to the end, and SDL unloads them before a leak checker could tell whose it is.
        Viewer.emplace(ViewerCommand({file, "--size", "400x300", "--zoom", "1", "--background", "ff00ff"}),
                       std::vector<std::string>{"DISPLAY=" + Server->GetDisplay(), "LSAN_OPTIONS=detect_leaks=0"});
    }

    /// Opens the map at 1:1, at the screen's top left. The map's centre is at (200, 150).
    void Open(int depth = 24, const std::string& keyboard = "") {
        ASSERT_NO_FATAL_FAILURE(Start(GetFile(), depth, keyboard));
        ASSERT_TRUE(Eventually([&] { return Grab().GetPixel(270, 190) == Red; })) << Viewer->ReadErr();
        Do("search --name ^Rostrum windowmove --sync 0 0 windowfocus --sync");
        ASSERT_TRUE(ShowsMap({200, 150}));
    }

    /// Runs xdotool.
    void Do(const std::string& commands) const { Server->Run("exec xdotool " + commands); }

    /// The screen, from the file that Xvfb keeps it in. Its header is big-endian, and 12 bytes a colour follow it.
    [[nodiscard]] Image Grab() const {
        const std::string dump = ReadWholeFile(Server->GetFolder() / "Xvfb_screen0");
        const auto field = [&](int index) {
            int value = 0;
            for (int i = 0; i < 4; ++i) value = value << 8 | static_cast<std::uint8_t>(dump[4 * index + i]);
            return value;
        };
        const int start = field(0) + 12 * field(19), bytes = field(11) / 8, stride = field(12);
        Image screen(field(4), field(5));
        for (int y = 0; y < screen.GetHeight(); ++y) {
            Pixel* row = screen.GetRow(y).data();
            for (int x = 0, width = screen.GetWidth(); x < width; ++x) {
                Pixel p = 0;
                std::memcpy(&p, dump.data() + start + y * stride + x * bytes, bytes);
                if (bytes == 2) p = (p >> 11) * 255 / 31 << 16 | (p >> 5 & 63) * 255 / 63 << 8 | (p & 31) * 255 / 31;
                row[x] = p | 0xff000000;
            }
        }
        return screen;
    }

    testing::AssertionResult Shows(const std::function<bool(const Image&)>& test) const {
        if (Eventually([&] { return test(Grab()); })) return testing::AssertionSuccess();
        const std::filesystem::path file = std::filesystem::absolute("unexpected-screen.png");
        WritePng(Grab(), file);
        return testing::AssertionFailure() << "the screen stayed as in " << file << "; " << Viewer->ReadErr();
    }

    testing::AssertionResult Shows(int x, int y, Color color) const {
        return Shows([=](const Image& screen) { return screen.GetPixel(x, y) == color; });
    }

    /// The four cells meet at `centre`, and the first one is `side` pixels wide.
    testing::AssertionResult ShowsMap(Cell centre, int side = 100,
                                      const std::vector<Color>& cells = {Red, Green, Blue, Yellow}) const {
        return Shows([&](const Image& screen) {
            const auto at = [&](int x, int y) { return screen.GetPixel(centre.X + x, centre.Y + y); };
            return std::vector{at(-2, -2), at(1, -2), at(-2, 1), at(1, 1)} == cells && at(1 - side, -2) == cells[0] &&
                   at(-2 - side, -2) == Backdrop;
        });
    }

    /// Seconds of processor time that the viewer has used.
    [[nodiscard]] double GetBusySeconds() const {
        clockid_t clock = 0;
        timespec time{};
        EXPECT_TRUE(clock_getcpuclockid(Viewer->GetId(), &clock) == 0 && clock_gettime(clock, &time) == 0);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    }

    static constexpr Color Backdrop{255, 0, 255};
};

TEST_F(RealWindow, TheMousePansZoomsAndTurns) {
    ASSERT_NO_FATAL_FAILURE(Open());
    Do("mousemove 50 50 mousedown 1 mousemove 90 70");
    ASSERT_TRUE(ShowsMap({240, 170}));
    Do("mouseup 1 mousemove 290 170 click 4 click 4");  // by 1.44, about a point 50 px right of the centre
    ASSERT_TRUE(ShowsMap({218, 170}, 144));
    Do("click 5 click 5");
    ASSERT_TRUE(ShowsMap({240, 170}));
    Do("mousemove 20 20 mousedown 3 mousemove 380 20 mouseup 3");  // a quarter turn clockwise about the window's middle
    ASSERT_TRUE(ShowsMap({180, 190}, 100, {Blue, Red, Yellow, Green}));
    Do("key Escape");
    const Outcome outcome = Viewer->Wait();
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_EQ(outcome.Err, "");
}

TEST_F(RealWindow, KeysPanTurnZoomFitAndReset) {
    ASSERT_NO_FATAL_FAILURE(Open());
    // How long a key is held is not ours to set, so each is tapped, and only the way that things went is checked.
    const std::tuple<const char*, int, int, Color> taps[] = {{"d", 299, 100, Backdrop}, {"Up", 150, 50, Backdrop},
                                                             {"q", 200, 60, Red},       {"e", 199, 60, Green},
                                                             {"equal", 99, 100, Red},   {"minus", 100, 100, Backdrop}};
    for (const auto& [key, x, y, color] : taps) {
        Do(fmt::format("key --delay 0 {}", key));
        ASSERT_TRUE(Shows(x, y, color)) << key;
        Do("key 0");
        ASSERT_TRUE(ShowsMap({200, 150})) << key;
    }
    Do("key f");
    ASSERT_TRUE(ShowsMap({200, 150}, 150));
}

struct Layout {
    const char* Name;
    const char* Plus;  ///< For xdotool: X11's numbers for the keys' places.
    const char* Minus;
};

void PrintTo(const Layout& layout, std::ostream* out) { *out << layout.Name; }

class RealKeyboard : public RealWindow, public testing::WithParamInterface<Layout> {};

TEST_P(RealKeyboard, PlusAndMinusZoomAndDoNothingElse) {
    ASSERT_NO_FATAL_FAILURE(Open(24, GetParam().Name));
    const Image start = Grab();
    Do(fmt::format("key --delay 0 {}", GetParam().Plus));
    ASSERT_TRUE(Shows(99, 100, Red));
    Do("key 19");  // the digit 0
    ASSERT_TRUE(Shows([&](const Image& screen) { return screen == start; })) << "a digit's layer was switched";
    Do(fmt::format("key --delay 0 {}", GetParam().Minus));
    ASSERT_TRUE(Shows(100, 100, Backdrop));
}

INSTANTIATE_TEST_SUITE_P(Layouts, RealKeyboard,
                         testing::Values(Layout{"se", "20", "61"}, Layout{"tr", "50+13", "21"},
                                         Layout{"fr", "50+21", "15"}, Layout{"ch", "50+10", "61"},
                                         Layout{"hu", "50+12", "61"}, Layout{"jp", "50+47", "20"},
                                         Layout{"cz", "10", "61"}),
                         [](const auto& layout) { return std::string(layout.param.Name); });

TEST_F(RealWindow, EscapeGoesWithTheUserWhoSwapsItWithCapsLock) {
    ASSERT_NO_FATAL_FAILURE(Open(24, "us -option caps:swapescape"));
    Do("key 09 key 09 key f");  // the place of Esc
    ASSERT_TRUE(ShowsMap({200, 150}, 150));
    Do("key 66");
    const Outcome outcome = Viewer->Wait();
    EXPECT_EQ(outcome.Status, 0) << outcome.Err;
}

TEST_F(RealWindow, AResizeKeepsTheCameraAndMatchesRender) {
    ASSERT_NO_FATAL_FAILURE(Open());
    Do("search --name ^Rostrum windowsize 640 480");
    const Image expected = RenderWith({GetFile(), "--size", "640x480", "--zoom", "1", "--background", "ff00ff"});
    ASSERT_TRUE(Shows([&](const Image& screen) { return screen == expected; }));
    Do("search --name ^Rostrum windowsize 242 124");
    ASSERT_TRUE(ShowsMap({121, 62}));
}

TEST_F(RealWindow, SavesAreReloadedAndABrokenOneKeepsThePicture) {
    ASSERT_NO_FATAL_FAILURE(Open());
    Do("mousemove 50 50 mousedown 1 mousemove 90 70 mouseup 1");
    ASSERT_TRUE(ShowsMap({240, 170}));
    Save("4,3,2,1");
    ASSERT_TRUE(ShowsMap({240, 170}, 100, {Yellow, Blue, Green, Red}));
    SaveSheet(colors::Teal);
    ASSERT_TRUE(ShowsMap({240, 170}, 100, {Yellow, Blue, Green, colors::Teal}));

    Write("sheet.tsx", "<tileset name=");
    ASSERT_TRUE(Eventually([&] { return Viewer->ReadErr().find("sheet.tsx") != std::string::npos; }));
    ASSERT_TRUE(Shows([](const Image& screen) { return screen.GetPixel(200, 15) != Backdrop; })) << "no notice";
    ASSERT_TRUE(ShowsMap({240, 170}, 100, {Yellow, Blue, Green, colors::Teal}));

    SaveTileset("");
    ASSERT_TRUE(Shows(200, 15, Backdrop));
    Do("key 3");  // a layer that was shown by hand stays shown
    ASSERT_TRUE(Shows(190, 120, colors::White));
    Save("1,1,1,1");
    ASSERT_TRUE(ShowsMap({240, 170}, 100, {colors::White, colors::Teal, colors::Teal, colors::Teal}));
}

TEST_F(RealWindow, AnObjectOfAWorldIsFoundByNameAndItsMapIsReloaded) {
    SaveWorld();
    ASSERT_NO_FATAL_FAILURE(Start(GetFile("land.world")));
    ASSERT_TRUE(Shows(320, 240, Backdrop));
    Do("search --name ^Rostrum windowmove --sync 0 0 windowfocus --sync key slash");
    ASSERT_TRUE(Shows([](const Image& screen) {
        return screen.GetPixel(380, 20) != Backdrop && screen.GetPixel(395, 20) == Backdrop;
    }));
    Do("type treas");
    ASSERT_TRUE(Shows([](const Image& screen) { return screen.GetPixel(380, 95) != Backdrop; })) << "no result";
    Do("key Return");
    ASSERT_TRUE(Shows(200, 150, Blue));

    SaveIsle(2);
    ASSERT_TRUE(Shows(200, 150, Green));
    SaveIsle(1);
    SaveSheet(colors::Teal);
    ASSERT_TRUE(Shows(200, 150, colors::Teal));
    std::filesystem::remove(GetFile("sheet.png"));
    ASSERT_TRUE(Eventually([&] { return Viewer->ReadErr().find("sheet.png") != std::string::npos; }));
    SaveSheet(Red);
    ASSERT_TRUE(Shows(200, 150, Red));
    Write("land.world", R"({"maps": [{"fileName": "quad.tmx", "x": 900, "y": 0}]})");
    ASSERT_TRUE(Shows(200, 150, Yellow));
}

TEST_F(RealWindow, AModelIsReloadedWithItsMaterialAndItsTexture) {
    Write("paint.mtl", "newmtl paint\nKd 0 0 1\n");
    const std::string model =
        Write("plate.obj", "mtllib paint.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
    ASSERT_NO_FATAL_FAILURE(Start(model));
    const auto showsOnly = [&](std::uint8_t Color::* channel) {
        return Shows([=](const Image& screen) {
            const Color middle = screen.GetPixel(320, 240);
            return middle.*channel > 0 && middle.*channel == middle.R + middle.G + middle.B;
        });
    };
    ASSERT_TRUE(showsOnly(&Color::B));
    WritePng(Image(2, 2, Green), GetFile("skin.png"));
    Write("paint.mtl", "newmtl paint\nmap_Kd skin.png\n");
    ASSERT_TRUE(showsOnly(&Color::G));
    WritePng(Image(2, 2, Red), GetFile("skin.png"));
    ASSERT_TRUE(showsOnly(&Color::R));
}

TEST_F(RealWindow, AnAnimationWakesTheViewer) {
    ASSERT_NO_FATAL_FAILURE(Open());
    SaveTileset(
        R"(<tile id="3"><animation><frame tileid="3" duration="250"/><frame tileid="4" duration="250"/></animation></tile>)");
    for (const Color color : {colors::White, Yellow, colors::White}) ASSERT_TRUE(Shows(250, 200, color));
}

TEST_F(RealWindow, AnIdleViewerSleeps) {
    ASSERT_NO_FATAL_FAILURE(Open());
    EXPECT_TRUE(Eventually([&] {
        const double before = GetBusySeconds();
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return GetBusySeconds() - before < 0.005;
    }));
}

TEST_F(RealWindow, ASixteenBitScreenShowsTheSame) { Open(16); }

}  // namespace
}  // namespace rostrum::test
