// A whole TrueType font whose glyphs are boxes, so that the right pixels are known exactly.
#pragma once

#include <rostrum/text/Font.h>

#include <map>
#include <string>

namespace rostrum::test {

/// At size 8 it is a pixel font, with 6 pixels above the baseline, 2 below and 5 to each character.
/// "A" is a box of 4 x 5 on the baseline, and "B" one of 2 x 2, a pixel up and to the right.
/// "C" is layered: a red "A" under a "B" in the text's colour.
inline Font MakeBoxFont() {
    const auto words = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
        return bytes;
    };
    const auto box = [&](int left, int bottom, int right, int top) {
        return words({1, left, bottom, right, top, 3, 0, 0x0101, 0x0101}) + words({left, 0, right - left, 0}) +
               words({bottom, top - bottom, 0, bottom - top});
    };
    const std::map<std::string, std::string> tables{
        {"COLR", words({0, 1, 0, 14, 0, 20, 2, /* glyph */ 3, 0, 2, /* layers */ 1, 0, 2, 0xFFFF})},
        {"CPAL", words({0, 1, 1, 1, 0, 14, 0, /* blue, green, red, alpha */ 0x0000, 0xFFFF})},
        {"cmap", words({0, 1, 3, 1, 0, 12, /* format */ 6, 16, 0, 'A', 3, 1, 2, 3})},
        {"glyf", box(0, 0, 400, 500) + box(100, 100, 300, 300)},
        {"head", words({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, /* em */ 800, 0, 0, 0, 0, 0, 0, 0, 0}) +
                     words({0, 0, 400, 500, 0, 8, 2, 0, 0})},
        {"hhea", words({1, 0, 600, -200, 0, 500, 0, 0, 400, 1, 0, 0, 0, 0, 0, 0, 0, 4})},
        {"hmtx", words({500, 0, 500, 0, 500, 100, 500, 0})},
        {"loca", words({0, 0, 17, 34, 34})},
        {"maxp", words({1, 0, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0})},
    };
    const auto count = static_cast<int>(tables.size());
    std::string directory = words({1, 0, count, 128, 3, 16 * count - 128}), contents;
    for (const auto& [tag, table] : tables) {
        const int offset = 12 + 16 * count + static_cast<int>(contents.size());
        directory += tag + words({0, 0, 0, offset, 0, static_cast<int>(table.size())});
        contents += table + std::string(-table.size() % 4, 0);
    }
    return Font::FromMemory(directory + contents, "boxes");
}

}  // namespace rostrum::test
