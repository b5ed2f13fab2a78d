#include <rostrum/platform/Window.h>

#include "support/Support.h"

namespace rostrum::test {
namespace {

using Words = std::vector<std::string>;

OtherArguments ParseWords(CommandLine& line, std::vector<const char*> words) {
    words.insert(words.begin(), "program");
    return line.Parse(static_cast<int>(words.size()), words.data());
}

TEST(CommandLine, TakesValuesInEveryFormAndSortsTheRest) {
    Words values;
    bool fast = false;
    CommandLine line;
    line.AddOption("-o, --output FILE", "", [&](const OptionValue& value) { values.emplace_back(value.Text); });
    line.AddFlag("--fast", "", fast);
    const OtherArguments others = ParseWords(
        line, {"-o", "-a", "x", "--output=b=c", "-od", "--slow", "-5", "-", "--output", "", "--", "--fast", "-o"});
    EXPECT_EQ(values, (Words{"-a", "b=c", "d", ""}));
    EXPECT_FALSE(fast);
    EXPECT_TRUE(line.WasGiven("--output") && line.WasGiven("-o") && !line.WasGiven("--fast"));
    EXPECT_EQ(others.All, (Words{"x", "--slow", "-5", "-", "--", "--fast", "-o"}));
    EXPECT_EQ(others.Operands, (Words{"x", "-5", "-", "--fast", "-o"}));
    EXPECT_EQ(GetError([&] { others.RejectOptions(); }), "there is no option --slow; --help lists them");
    EXPECT_TRUE(GetError([&] { ParseWords(line, {"--fast=no"}); }).starts_with("--fast takes no value"));
}

TEST(CommandLine, NamesTheOptionThatIsWrong) {
    const std::vector<const char*> cases[] = {
        {"--frames"},         {"--frames", "0"},         {"--frames", "1.5"}, {"--frames", "99999999999"},
        {"--size", "800"},    {"--size", "0x10"},        {"--size", "8x6x4"}, {"--size", "65535x65535"},
        {"--screenshot", ""}, {"--screenshot", "a.jpg"}, {"--threads", "0"},  {"--screenshot", "a.png.bak"}};
    for (const auto& words : cases) {
        WindowOptions options;
        CommandLine line;
        AddWindowOptions(line, options);
        EXPECT_TRUE(GetError([&] { ParseWords(line, words); }).starts_with(words[0])) << words.back();
    }
}

TEST(CommandLine, ConvertsValuesAsPeopleWriteThem) {
    EXPECT_EQ((OptionValue{"", "+3"}.AsInteger(1, 3)), 3);
    EXPECT_EQ((OptionValue{"", "-2.5e1"}.AsNumber()), -25);
    EXPECT_EQ((OptionValue{"", "-1, 2.5"}.AsPoint()), Vector2D(-1, 2.5));
    EXPECT_EQ((OptionValue{"", "3X4"}.AsSize()), (Viewport{3, 4}));
    EXPECT_EQ((OptionValue{"", "a.b/그림.PNG"}.AsPngName()), "a.b/그림.PNG");
}

}  // namespace
}  // namespace rostrum::test
