// A page cannot read the system's fonts, so a program brings its own: rostrum_pack puts them in a folder, with an
// index. Each is downloaded when it is first opened. The index has a line for each, as fontconfig describes it:
//
//     DejaVuSans.ttf|0|DejaVu Sans|400|0|False|20-7e a0-2e9 2ec-2ee
//
// That is its file, its place in that file, its family, weight and slant, whether it is coloured, and its characters.
#include <emscripten/em_js.h>

#include <algorithm>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "text/FontCatalog.h"

// clang-format off
EM_ASYNC_JS(bool, DownloadFontFile, (const char* name), { return Module.page.downloadFont(UTF8ToString(name)); })
// clang-format on

namespace rostrum {
namespace {

constexpr const char* FontFolder = "/rostrum/fonts/";

struct CharacterRange {
    std::uint32_t First = 0;
    std::uint32_t Last = 0;
};

std::vector<CharacterRange> ReadRanges(std::string_view text) {
    std::vector<CharacterRange> ranges;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next < end; ++next) {
        CharacterRange& range = ranges.emplace_back();
        next = std::from_chars(next, end, range.First, 16).ptr;
        range.Last = range.First;
        if (next < end && *next == '-') next = std::from_chars(next + 1, end, range.Last, 16).ptr;
    }
    return ranges;
}

/// Removes the start of `text`, up to and with the first `separator`, and returns it without that.
std::string TakeUntil(char separator, std::string_view& text) {
    std::string start(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(start.size() + 1, text.size()));
    return start;
}

CatalogEntry ReadEntry(std::string_view line) {
    const auto read = [&] { return TakeUntil('|', line); };
    const std::string file = read();
    const int index = ToNumber<int>(read()).value_or(0);
    CatalogEntry entry{.Family = read(), .Weight = ToNumber<int>(read()).value_or(400)};
    entry.Font.File = FontFolder + file;
    entry.Font.Index = index;
    entry.Font.IsBold = entry.Weight >= 600;
    entry.Font.IsItalic = read() != "0";
    entry.Font.IsColored = read() == "True";
    entry.Font.MayHave = [ranges =
                              std::make_shared<const std::vector<CharacterRange>>(ReadRanges(read()))](char32_t code) {
        const auto range = std::ranges::lower_bound(*ranges, std::uint32_t{code}, {}, &CharacterRange::Last);
        return range != ranges->end() && range->First <= code;
    };
    entry.Font.Fetch = [file] {
        if (!DownloadFontFile(file.c_str())) Fail("{}: cannot download it", file);
    };
    return entry;
}

class BrowserFonts final : public SystemFonts {
public:
    BrowserFonts() {
        std::error_code missing;
        for (const auto& file : std::filesystem::directory_iterator(FontFolder, missing)) {
            if (file.path().extension() != ".txt") continue;  // the index came with the program, and has its name
            const std::string index = ReadWholeFile(file);
            for (std::string_view rest = index; !rest.empty();) m_catalog.push_back(ReadEntry(TakeUntil('\n', rest)));
        }
    }

    std::vector<InstalledFont> Rank(const std::string& family, FontStyle style) override {
        std::vector<std::string> families{family};
        if (ToLowerAscii(family) == "serif") families.emplace_back("DejaVu Serif");
        if (ToLowerAscii(family) == "monospace") families.emplace_back("DejaVu Sans Mono");
        families.emplace_back("DejaVu Sans");
        return RankCatalog(m_catalog, families, style);
    }

private:
    std::vector<CatalogEntry> m_catalog;
};

}  // namespace

std::unique_ptr<SystemFonts> OpenSystemFonts() { return std::make_unique<BrowserFonts>(); }

}  // namespace rostrum
