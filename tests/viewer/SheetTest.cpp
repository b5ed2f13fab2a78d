#include "Fixtures.h"

namespace rostrum::test {
namespace {

TEST(SheetCommand, PlaysAndDescribesASpriteSheet) {
    const QuadMap files;
    const std::string sheet = files.Write("hero.json", R"({"frames": [
        {"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 500},
        {"filename": "b", "frame": {"x": 100, "y": 0, "w": 4, "h": 4}, "duration": 250}],
        "meta": {"image": "sheet.png", "frameTags": [{"name": "blink", "from": 0, "to": 1}]}})");
    EXPECT_EQ(GetPicture({"render", sheet, "--time", "0.4", "-o", "out.png"}), Image(4, 4, QuadMap::Red));
    EXPECT_EQ(GetPicture({"render", sheet, "--time", "0.6", "-o", "out.png"}), Image(4, 4, QuadMap::Green));
    EXPECT_NE(RunViewer({"info", sheet}).Out.find("blink: 2 frames, 0.75 s"), std::string::npos);
    EXPECT_TRUE(FailsWith(RunViewer({"info", files.Write("bad.json", R"({"frames": [)")}), "bad.json:1: "));
}

}  // namespace
}  // namespace rostrum::test
