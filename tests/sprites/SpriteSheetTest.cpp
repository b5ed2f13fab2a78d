#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/render/Renderer.h>
#include <rostrum/sprites/SpriteSheetFile.h>

#include "support/Support.h"

namespace rostrum::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Image Develop(const Texture& picture) {
    Canvas canvas({picture.GetWidth(), picture.GetHeight()});
    canvas.SetScreenSpace();
    canvas.DrawImage(picture, Rect{{}, picture.GetSize()}, {.Sampling = Filter::Nearest});
    return Renderer({.Threads = 1}).Render(canvas);
}

std::vector<int> ListNumbers(const Animation& animation) {
    std::vector<int> numbers;
    for (const SpriteFrame& frame : animation.GetFrames()) numbers.push_back(frame.Number);
    return numbers;
}

class Sheet : public testing::Test {
public:
    static Color GetColorAt(int x, int y) { return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 9}; }

    Sheet() {
        Image image(8, 8);
        for (int i = 0; i < 64; ++i) image.SetPixel(i % 8, i / 8, GetColorAt(i % 8, i / 8));
        WritePng(image, Folder.GetPath() / "hero.png");
    }

    [[nodiscard]] SpriteSheet Read(std::string_view json) const {
        return ReadSpriteSheet(Folder.Write("hero.json", json));
    }

    /// Four frames of 2 x 4, named "d" down to "a", and `meta`.
    [[nodiscard]] SpriteSheet ReadStrip(std::string_view meta) const {
        std::string frames;
        for (int i = 0; i < 4; ++i)
            frames += fmt::format(R"({}"{:c}": {{"frame": {{"x": {}, "y": 0, "w": 2, "h": 4}}, "duration": {}}})",
                                  i > 0 ? "," : "", 'd' - i, 2 * i, 10 * (i + 1));
        return Read(fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "hero.png", {}}}}})", frames, meta));
    }

    ScratchFolder Folder;
};

TEST_F(Sheet, UndoesTrimmingAndRotation) {
    const SpriteSheet sheet = Read(R"({"frames": [{"filename": "sword", "frame": {"x": 1, "y": 4, "w": 2, "h": 3},
        "rotated": true, "trimmed": true, "spriteSourceSize": {"x": 2, "y": 1, "w": 2, "h": 3},
        "sourceSize": {"w": 5, "h": 4}, "pivot": {"x": 0.25, "y": 1}}], "meta": {"image": ".\\hero.png"}})");
    Image expected(5, 4);  // it was turned clockwise, so its top left pixel lies at the top right
    for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 2; ++x) expected.SetPixel(2 + x, 1 + y, GetColorAt(3 - y, 4 + x));
    EXPECT_EQ(Develop(sheet.GetFrame("sword").Picture), expected);
    EXPECT_EQ(sheet.Frames[0].Pivot, Vector2D(0.25, 1));
    EXPECT_TRUE(IsSpriteSheet(Folder.GetPath() / "hero.json"));
    EXPECT_FALSE(IsSpriteSheet(Folder.Write("map.json", R"({"height": 1, "properties": [{"name": "frames"}]})")));
}

TEST_F(Sheet, PlaysTagsInTheirDirections) {
    const auto play = [&](std::string_view direction, std::string_view more = "") {
        return ReadStrip(fmt::format(R"("frameTags": [{{"name": "go", "from": 1, "to": 3, "direction": "{}" {}}}])",
                                     direction, more))
            .GetAnimation("go");
    };
    EXPECT_THAT(ListNumbers(play("forward")), ElementsAre(1, 2, 3));
    EXPECT_THAT(ListNumbers(play("reverse")), ElementsAre(3, 2, 1));
    EXPECT_THAT(ListNumbers(play("pingpong")), ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(ListNumbers(play("pingpong_reverse")), ElementsAre(3, 2, 1, 2));
    EXPECT_THAT(ListNumbers(play("pingpong", R"(, "repeat": "3")")), ElementsAre(1, 2, 3, 2, 1, 2, 3));
    EXPECT_TRUE(play("forward", R"(, "repeat": "1")").IsOverAt(0.09));

    const Animation loop = play("forward");
    for (const auto& [seconds, index] : {std::pair{0.019, 0}, {0.02, 1}, {0.089, 2}, {0.09, 0}, {9.05, 2}})
        EXPECT_EQ(loop.GetIndexAt(seconds), index) << seconds;
    EXPECT_NEAR(loop.GetStillSeconds(0.03), 0.02, 1e-6);
}

TEST_F(Sheet, TakesPivotsFromASlice) {
    const SpriteSheet sheet = ReadStrip(R"("slices": [{"name": "hitbox", "keys": [{"frame": 0}]}, {"keys": [
        {"frame": 1, "bounds": {"x": 0, "y": 1}, "pivot": {"x": 1, "y": 3}},
        {"frame": 3, "bounds": {"x": 0, "y": 0}, "pivot": {"x": 0, "y": 1}}]}])");
    EXPECT_EQ(sheet.Frames[0].Pivot, Vector2D(0.5, 0.5));
    EXPECT_EQ(sheet.Frames[2].Pivot, Vector2D(0.5, 1));
    EXPECT_EQ(sheet.Frames[3].Pivot, Vector2D(0, 0.25));
}

TEST_F(Sheet, MakesAnimationsOfNumberedNamesOrOfLists) {
    const std::string frames = fmt::format(R"("frames": {{"run_10.png": {0}, "run_9.png": {0}, "tree.png": {0}}})",
                                           R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 2}})");
    const SpriteSheet numbered = Read(R"({"textures": [{"image": "hero.png", )" + frames + "}]}");
    EXPECT_THAT(ListNumbers(numbered.GetAnimation("run")), ElementsAre(1, 0));
    EXPECT_THAT(GetError([&] { return numbered.GetAnimation("walk"); }),
                HasSubstr("hero.json: there is no animation \"walk\"; the sheet has \"run\""));
    const SpriteSheet listed = Read("{" + frames + R"(, "animations": {"grow": ["tree.png", "run_10.png"]}})");
    EXPECT_THAT(ListNumbers(listed.GetAnimation("grow")), ElementsAre(2, 0));
}

TEST_F(Sheet, KeepsItsOrderThroughAToolThatSortsKeys) {
    const SpriteSheet sheet = Read(fmt::format(R"({{"frames": {{"hero 10.ase": {0}, "hero 2.ase": {0}}}}})",
                                               R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 2}})"));
    EXPECT_EQ(sheet.Frames[0].Name, "hero 2.ase");
}

TEST_F(Sheet, ABrokenOneNamesItsFileAndFrame) {
    const std::pair<std::string, std::string> cases[] = {
        {R"("frame": {"x": 7, "y": 0, "w": 2, "h": 2})", "are not all in the image of 8 x 8"},
        {R"("frame": {"x": 0, "y": 0, "w": 2})", "there is no \"h\""},
        {R"("frame": {"x": -1, "y": 0, "w": 2, "h": 2})", "\"x\" is \"-1\""},
        {R"("frame": {"x": 0.5, "y": 0, "w": 2, "h": 2})", "a whole number"},
        {R"("frame": {"x": 0, "y": 0, "w": 0, "h": 2})", "cannot be 0 x 2"},
        {R"("frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 0)", "\"duration\" is \"0\""},
        {R"("frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "rotated": 90)", "true or false"},
        {R"("frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 1, "h": 2})", "do not fit"},
        {R"("frame": 3)", "must be an object"}};
    for (const auto& [frame, cause] : cases) {
        const std::string json = "{\"frames\": {\n\"jump\": {" + frame + "}}}";
        EXPECT_THAT(GetError([&] { return Read(json); }),
                    testing::AllOf(HasSubstr("hero.json:2: frame 0 (\"jump\"): "), HasSubstr(cause)));
    }
    EXPECT_THAT(GetError([&] { return ReadStrip(R"("frameTags": [{"name": "go", "from": 1, "to": 4}])"); }),
                HasSubstr("tag \"go\": \"to\" is \"4\""));
    EXPECT_THAT(GetError([&] { return Read(R"({"frames": [{}], "meta": {"image": "gone.png"}})"); }),
                HasSubstr("gone.png"));
    for (const char* json : {"", "[]", "3", "{}", "{\"frames\": [", "{\"frames\": [1]}", "{\"frames\": 1}"})
        EXPECT_THAT(GetError([&] { return Read(json); }), HasSubstr("hero.json:1: ")) << json;
}

TEST(RealSheets, AreReadAsTheirToolsMeantThem) {
    SKIP_WITHOUT_DATA();
    const SpriteSheet man = ReadSpriteSheet(GetDataFolder() / "sheets/16x16Deliveryman.json");
    EXPECT_THAT(ListNumbers(man.GetAnimation("walk")), ElementsAre(2, 3, 4, 5));
    EXPECT_DOUBLE_EQ(man.GetAnimation("idle").GetSeconds(), 1.05);

    // The walker's head hardly moves, so it is in one place in every frame only if the rotated ones stand upright.
    const SpriteSheet city = ReadSpriteSheet(GetDataFolder() / "sheets/cityscene.json");
    const Animation& walk = city.GetAnimation("capguy/walk");
    ASSERT_EQ(walk.GetFrames().size(), 8);
    const Color cap = Develop(walk.GetFrames()[0].Picture).GetPixel(100, 30);
    for (const SpriteFrame& frame : walk.GetFrames()) {
        EXPECT_EQ(frame.Picture.GetSize(), Vector2D(187, 324));
        const Color own = Develop(frame.Picture).GetPixel(100, 30);
        EXPECT_TRUE(own.A == 255 && std::abs(own.R - cap.R) + std::abs(own.B - cap.B) < 60) << frame.Name;
    }
}

}  // namespace
}  // namespace rostrum::test
