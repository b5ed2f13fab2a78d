#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

/// Peers place glyphs less finely, and Cairo on whole pixels.
constexpr double GlyphLeeway = 2;

Workload MakeScreenText(ScreenText text) {
    RequireCaptionFont();
    return {.Batches = {std::move(text)}, .Leeway = GlyphLeeway};
}

}  // namespace

void RequireCaptionFont() {
    if (!std::filesystem::exists(CaptionFont)) throw Unavailable{"install fonts-dejavu-core"};
}

Workload MakePage(Random& random) {
    constexpr std::array words{"the",    "camera", "turns",  "over",   "a",       "harbour", "where", "Seven",
                               "boats",  "lie,",   "and",    "zooms",  "quickly", "into",    "its",   "market.",
                               "Nobody", "jumps",  "except", "during", "1,200",   "grey",    "of",    "evenings"};
    constexpr int LinePitch = 16;
    constexpr std::size_t LineLength = 265;
    ScreenText page;
    for (int baseline = LinePitch; baseline < 1080; baseline += LinePitch) {
        std::string line;
        while (line.size() < LineLength) line.append(words[random.Below(words.size())]).push_back(' ');
        page.Rows.push_back({line, {8, baseline}, colors::White});
    }
    return MakeScreenText(std::move(page));
}

Workload MakeNumbers(Random& random) {
    ScreenText table{.Changes = true};
    for (int row = 0; row < 50; ++row)
        for (int column = 0; column < 20; ++column)
            table.Rows.push_back(
                {"", {10 + 95 * column, 20 + 21 * row}, random.Below(2) ? colors::Green : colors::Red});
    return MakeScreenText(std::move(table));
}

}  // namespace rostrum::bench
