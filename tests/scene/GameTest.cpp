// Plays the sample game as a user would: the real program, started in another folder, under scripted input.
#ifdef GAME_PROGRAM
#include <fmt/format.h>

#include "support/Process.h"

namespace rostrum::test {
namespace {

Outcome PlayGame(int frames, const std::string& script, const std::filesystem::path& map = {}) {
    std::vector<std::string> command{GAME_PROGRAM,           "--size=320x200", "--frames",
                                     std::to_string(frames), "--input",        script};
    if (!map.empty()) command.push_back(map.string());
    return Process(command).Wait();
}

/// A bare field with the given objects.
std::filesystem::path WriteField(const ScratchFolder& folder, std::string_view objects) {
    return folder.Write("field.tmx", fmt::format(R"(<map orientation="orthogonal" width="40" height="40" tilewidth="16"
        tileheight="16"><objectgroup>{}</objectgroup></map>)",
                                                 objects));
}

constexpr std::string_view Duel = R"(<object type="player" x="320" y="320"/><object type="slime" x="320" y="240"/>)";

}  // namespace

TEST(Game, OpensItsOwnMapAndMissilesKillMonsters) {
    EXPECT_EQ(PlayGame(1, "0 tap C").Out, "Hearts: 5, monsters: 16\n");
    EXPECT_EQ(PlayGame(100, "0 press Space").Out, "Hearts: 5, monsters: 15\n");
}

TEST(Game, CanBeWonLostAndPlayedAgain) {
    const ScratchFolder folder;
    const std::filesystem::path map = WriteField(folder, Duel);
    EXPECT_EQ(PlayGame(90, "0 move 160 20; 1 press MouseLeft", map).Out, "Hearts: 5, monsters: 0\n");
    EXPECT_EQ(PlayGame(90, "0 move 160 20; 1 press MouseLeft; 80 release MouseLeft; 85 tap R", map).Out,
              "Hearts: 5, monsters: 1\n");
    EXPECT_EQ(PlayGame(500, "0 move 160 20", map).Out, "Hearts: 0, monsters: 1\n");
}

TEST(Game, SaysWhatAMapLacks) {
    const ScratchFolder folder;
    EXPECT_TRUE(FailsWith(PlayGame(1, "0 tap C", WriteField(folder, "")), "no object of the class \"player\""));
}

}  // namespace rostrum::test
#endif
