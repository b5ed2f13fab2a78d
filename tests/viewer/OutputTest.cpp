// Where the rostrum command writes, and where it must not.
#include "Fixtures.h"
#include "core/File.h"

namespace rostrum::test {
namespace {

namespace fs = std::filesystem;

class Output : public testing::Test, public QuadMap {
public:
    /// Runs the viewer under a shell, with `redirection` after its arguments.
    static Outcome RunRedirected(std::vector<std::string> arguments, const std::string& redirection) {
        arguments.insert(arguments.begin(), {"sh", "-c", "exec \"$@\" " + redirection, "sh", VIEWER_PROGRAM});
        return Process(arguments).Wait();
    }

    /// Tries every way of writing to `victim` while `input` is open.
    static void ExpectUntouched(const std::string& input, const std::string& victim, const char* cause = "an input") {
        const std::string before = ReadWholeFile(victim);
        const fs::path folder = fs::path(victim).parent_path();
        fs::create_symlink(victim, folder / "soft.png");
        fs::create_hard_link(victim, folder / "hard.png");
        fs::create_directory_symlink(folder, folder / "loop");
        std::vector<std::string> names{folder / "soft.png", folder / "loop/./hard.png"};
        if (victim.ends_with(".png")) names.push_back(victim);

        for (const std::string& name : names) {
            EXPECT_TRUE(FailsWith(RunViewer({"render", input, "-o", name}), cause)) << victim;
            EXPECT_TRUE(FailsWith(RunViewer({input, "--screenshot", name}), cause)) << victim;
        }
        const std::string append = ">>'" + victim + "'";
        EXPECT_TRUE(FailsWith(RunRedirected({"render", input, "-o", "-"}, append), cause)) << victim;
        EXPECT_TRUE(FailsWith(RunRedirected({"render", input, "-o", "/dev/stdout"}, append), cause)) << victim;
        EXPECT_TRUE(FailsWith(RunRedirected({"info", input}, append), cause)) << victim;
        EXPECT_EQ(ReadWholeFile(victim), before) << victim;
        for (const char* link : {"soft.png", "hard.png", "loop"}) fs::remove(folder / link);
    }
};

TEST_F(Output, NeverReplacesAFileOfAMap) {
    for (const char* victim : {"quad.tmx", "sheet.tsx", "sheet.png"}) ExpectUntouched(GetFile(), GetFile(victim));

    const std::string map = Write("things.tmx", R"(
        <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
          <objectgroup><object id="1" template="box.tx"/></objectgroup></map>)");
    ExpectUntouched(map, Write("box.tx", R"(<template><object width="4" height="4"/></template>)"));
}

TEST_F(Output, NeverReplacesAnImageOrAFileOfAModel) {
    ExpectUntouched(GetFile("sheet.png"), GetFile("sheet.png"));
    Write("paint.mtl", "newmtl paint\nmap_Kd sheet.png\n");
    const std::string model = Write("a.obj", "mtllib paint.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
    for (const char* victim : {"a.obj", "paint.mtl", "sheet.png"}) ExpectUntouched(model, GetFile(victim));
}

TEST_F(Output, NeverReplacesAFont) {
    const Outcome match = Process({"fc-match", "--format=%{file}", "sans-serif"}).Wait();
    if (match.Status != 0 || match.Out.empty()) GTEST_SKIP() << "fc-match is not installed, or finds no font";
    ExpectUntouched(GetFile(), Write("copy.ttf", ReadWholeFile(match.Out)), "a font");
}

TEST_F(Output, NeverReplacesAFileThatIsDroppedLater) {
    const std::string sheet = GetFile("sheet.png"), before = ReadWholeFile(sheet);
    EXPECT_TRUE(
        FailsWith(RunViewer({"--size", "8x8", "--frames", "3", "--screenshot", sheet, "--input", "1 drop " + sheet}),
                  "an input"));
    EXPECT_EQ(ReadWholeFile(sheet), before);
}

TEST_F(Output, TheScreenshotKeyFollowsNoLink) {
    const std::string before = ReadWholeFile(GetFile("sheet.png"));
    fs::create_symlink("sheet.png", GetFile("rostrum-001.png"));
    fs::create_symlink("absent.png", GetFile("rostrum-002.png"));
    Process process({"env", "-C", GetFile(""), VIEWER_PROGRAM, "quad.tmx", "--frames", "1", "--input", "0 tap F12"});
    EXPECT_NE(process.Wait().Out.find("rostrum-003.png"), std::string::npos);
    EXPECT_EQ(ReadWholeFile(GetFile("sheet.png")), before);
    EXPECT_FALSE(fs::exists(GetFile("absent.png")));
}

TEST_F(Output, ADashIsStandardOutput) {
    Process render(ViewerCommand({"render", GetFile(), "-o", "-"}));
    EXPECT_EQ(DecodeImage(render.Wait().Out, "output"), RenderWith({GetFile()}));
    EXPECT_TRUE(fs::is_empty(render.GetFolder()));

    const Outcome window = RunViewer({GetFile(), "--size", "200x200", "--screenshot", "-", "--input", "0 tap F12"});
    EXPECT_EQ(DecodeImage(window.Out, "output").GetPixel(199, 199), Yellow);
}

TEST_F(Output, AFailedWriteToStandardOutputIsAnError) {
    const std::vector<std::string> commands[] = {{"info", GetFile()},
                                                 {"--help"},
                                                 {"--version"},
                                                 {"render", GetFile(), "-o", "-"},
                                                 {GetFile(), "--screenshot", "-"},
                                                 {GetFile(), "--frames", "1", "--input", "0 tap F12"}};
    for (const auto& command : commands)
        for (const char* redirection : {">/dev/full", ">&-"})
            EXPECT_TRUE(FailsWith(RunRedirected(command, redirection), "standard output")) << command[0] << redirection;
}

}  // namespace
}  // namespace rostrum::test
