#include <fmt/format.h>
#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <set>

#include "support/Process.h"

namespace rostrum::test {
namespace {

std::string GetProgram(const std::string& sample) { return std::string(SAMPLE_PROGRAMS "/") + sample; }

std::vector<std::string> ListSamples() {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(SAMPLE_SOURCES))
        if (entry.path().extension() == ".cpp") names.insert(entry.path().stem());
    return {names.begin(), names.end()};
}

Image Photograph(const std::string& sample, int frames, const std::string& script = ";") {
    Process process(
        {GetProgram(sample), "--frames", std::to_string(frames), "--screenshot", "out.png", "--input", script});
    const Outcome outcome = process.Wait();
    EXPECT_EQ(outcome.Status, 0);
    EXPECT_EQ(outcome.Err, "");
    return ReadImage(process.GetFolder() / "out.png");
}

class EverySample : public testing::TestWithParam<std::string> {};

TEST_P(EverySample, DrawsWithNoDisplay) {
    const Image picture = Photograph(GetParam(), 20);
    std::vector<Pixel> pixels(picture.GetPixels().begin(), picture.GetPixels().end());
    // A colour that fills 99 % of the picture fills most of any spread of pixels, so it is their median.
    std::vector<Pixel> spread;
    for (std::size_t i = 0; i < pixels.size(); i += 97) spread.push_back(pixels[i]);
    std::ranges::sort(spread);
    const auto plain = static_cast<std::size_t>(std::ranges::count(pixels, spread[spread.size() / 2]));
    EXPECT_LT(plain, pixels.size() * 99 / 100) << "the picture is all but blank";
}

TEST_P(EverySample, NeverRunsUnseen) { EXPECT_TRUE(FailsWith(Process({GetProgram(GetParam())}).Wait(), "no display")); }

TEST_P(EverySample, GivesHelpAndRefusesAMisspeltOption) {
    const std::string program = GetProgram(GetParam());
    const Outcome help = Process({program, "--help"}).Wait();
    EXPECT_EQ(help.Status, 0);
    EXPECT_NE(help.Out.find("--screenshot OUT.png"), std::string::npos);

    EXPECT_TRUE(FailsWith(Process({program, "--frmaes", "3"}).Wait(), "--frmaes"));
    // The program exits with its fonts open. Fontconfig holds some memory by offset, which a leak checker cannot
    // follow.
    Process headless({program, "--frmaes", "3", "--size", "8x8", "--screenshot", "out.png"},
                     {"LSAN_OPTIONS=detect_leaks=0"});
    EXPECT_TRUE(FailsWith(headless.Wait(), "no option --frmaes"));
    EXPECT_TRUE(std::filesystem::is_empty(headless.GetFolder()));
}

INSTANTIATE_TEST_SUITE_P(Samples, EverySample, testing::ValuesIn(ListSamples()), [](auto sample) {
    std::ranges::replace(sample.param, '-', '_');
    return sample.param;
});

TEST(Samples, GiveTheSamePictureOnEveryRun) { EXPECT_EQ(Photograph("sprites", 30), Photograph("sprites", 30)); }

TEST(Samples, HelloFollowsADrag) {
    const Image dragged = Photograph("hello", 4, "0 move 100 100; 1 press MouseLeft; 2 move 100 300");
    EXPECT_EQ(dragged.GetPixel(260, 500), colors::Yellow);
    EXPECT_EQ(dragged.GetPixel(260, 300), colors::Slate);
}

TEST(Samples, PanMovesTheWorldWithTheHand) {
    const Image before = Photograph("pan", 1);
    const Image after = Photograph("pan", 2, "0 move 0 0; 0 press MouseLeft; 1 move 37 11");
    for (int x = 0; x < 400; ++x) ASSERT_EQ(after.GetPixel(x + 37, 151), before.GetPixel(x, 140)) << x;
}

TEST(Samples, RotateTurnsThePictureWithTheHand) {
    // It starts 20° round, with north that far to the right of the top. The hand turns it a quarter turn clockwise.
    const Image turned = Photograph("rotate", 2, "0 move 480 100; 0 press MouseLeft; 1 move 680 300");
    const Vector2D north = Vector2D{480, 300} + 150 * Vector2D::FromAngle(20 - 2);
    EXPECT_EQ(turned.GetPixel(static_cast<int>(north.X), static_cast<int>(north.Y)), colors::Orange);
}

TEST(Samples, ZoomKeepsWhatIsUnderThePointer) {
    const Image before = Photograph("zoom", 1), after = Photograph("zoom", 2, "0 move 755 300; 1 wheel 9");
    EXPECT_NE(after, before);
    // The outermost disc's edge was 5 px to the right of the pointer, and is now 5 * 1.2^9 = 25.8 px from it.
    EXPECT_NE(after.GetPixel(779, 300), colors::Slate);
    EXPECT_EQ(after.GetPixel(782, 300), colors::Slate);
}

TEST(Samples, TheGameHasWallsOnAnInfiniteMap) {
    const ScratchFolder folder;
    WritePng(Image(16, 16, colors::Grey), folder.GetPath() / "tile.png");
    // A slime walks straight at the player, and three tiles lie between them, above and to the left of the origin.
    constexpr const char* field = R"(
        <map orientation="orthogonal" infinite="1" width="4" height="4" tilewidth="16" tileheight="16">
          <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.png"/><tile id="0" type="{}"/></tileset>
          <layer><data encoding="csv"><chunk x="-6" y="-5" width="3" height="1">1,1,1</chunk></data></layer>
          <objectgroup><object type="player" x="-72" y="-50"/><object type="slime" x="-72" y="-95"/></objectgroup>
        </map>)";
    const auto play = [&](std::string_view tileClass) {
        const std::filesystem::path map = folder.Write("map.tmx", fmt::format(field, tileClass));
        return Process({GetProgram("game"), "--size=320x200", "--frames", "100", map}).Wait();
    };
    EXPECT_EQ(play("grass").Out, "Hearts: 4, monsters: 1\n");
    EXPECT_EQ(play("wall").Out, "Hearts: 5, monsters: 1\n");
}

TEST(Samples, RejectABadCommandLineInOneLine) {
    const auto run = [](const std::string& option, const std::string& value) {
        return Process({GetProgram("hello"), option, value}).Wait();
    };
    EXPECT_TRUE(FailsWith(run("--frames", "many"), "--frames is \"many\""));
    EXPECT_TRUE(FailsWith(run("--size", "99999x1"), "99999"));
    EXPECT_TRUE(FailsWith(run("--input", "1 jump"), "\"1 jump\""));
    EXPECT_TRUE(FailsWith(run("--screenshot", "nowhere/out.png"), "nowhere/out.png"));
    EXPECT_TRUE(FailsWith(run("--screenshot", "a.jpg"), "only PNG"));
    EXPECT_TRUE(FailsWith(Process({GetProgram("game"), "--frames", "1", "--sise", "8x8"}).Wait(), "no option --sise"));
}

TEST(Samples, WriteAScreenshotToStandardOutput) {
    EXPECT_EQ(DecodeImage(Process({GetProgram("hello"), "--screenshot", "-"}).Wait().Out, "out"),
              Photograph("hello", 1));
}

}  // namespace
}  // namespace rostrum::test
