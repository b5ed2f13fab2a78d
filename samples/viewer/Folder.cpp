#include "Folder.h"

#include <rostrum/core/Error.h>

#include <cstdio>
#include <optional>
#include <vector>

#include "Text.h"

namespace rostrum::viewer {
namespace {

namespace fs = std::filesystem;

constexpr int DeepestFolder = 5;
constexpr int MostEntries = 200'000;
constexpr int WorldRank = 2;

/// Much else is JSON too. Tiled writes its keys in the order of the alphabet, so a map's start has these.
bool StartsAsJsonMap(const fs::path& file) {
    std::string start(4096, '\0');
    if (std::FILE* stream = std::fopen(ToText(file).c_str(), "rb")) {
        start.resize(std::fread(start.data(), 1, start.size(), stream));
        std::fclose(stream);
    }
    const auto has = [&](const char* key) { return start.find(key) != std::string::npos; };
    return has("\"layers\"") && (has("\"infinite\"") || has("\"orientation\"") || has("\"tilelayer\""));
}

/// Higher is better; 0 is no map.
int RankKind(const fs::path& file) {
    const std::string extension = GetLowerCaseExtension(file);
    if (extension == ".world") return WorldRank;
    return extension == ".tmx" || extension == ".tmj" || (extension == ".json" && StartsAsJsonMap(file)) ? 1 : 0;
}

}  // namespace

fs::path ChooseFileIn(const fs::path& folder) {
    std::error_code error;
    const fs::path folderName = fs::canonical(folder, error).filename();
    std::optional<std::tuple<int, int, bool, std::uintmax_t, fs::path>> best;
    int entries = 0;
    // Level by level, so that nothing below a world need be looked at.
    std::vector<fs::path> level{folder};
    for (int depth = 0; depth <= DeepestFolder && (!best || std::get<0>(*best) < WorldRank); ++depth) {
        for (const fs::path& holder : std::exchange(level, {})) {
            fs::directory_iterator entry(holder, error);
            for (; !error && entry != fs::directory_iterator() && ++entries < MostEntries; entry.increment(error)) {
                const fs::path& file = entry->path();
                std::error_code ignored;
                if (ToText(file.filename()).starts_with('.')) continue;
                if (entry->is_directory(ignored) && !entry->is_symlink(ignored)) level.push_back(file);
                const int kind = entry->is_regular_file(ignored) ? RankKind(file) : 0;
                if (kind == 0) continue;
                const std::tuple rank{kind, -depth, file.stem() == folderName, entry->file_size(ignored), file};
                if (!best || rank > *best) best = rank;
            }
        }
    }
    if (!best) throw Error(fmt::format("{}: this folder holds no Tiled world or map; name a file", ToText(folder)));
    return std::get<fs::path>(*best);
}

}  // namespace rostrum::viewer
