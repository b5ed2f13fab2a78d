// Reads the project's own files.
#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace rostrum::test {

inline const std::filesystem::path ProjectFolder = PROJECT_FOLDER;

/// The files below one of the project's folders that have one of the extensions, as paths from the project's folder.
inline std::vector<std::filesystem::path> ListFiles(const std::string& folder,
                                                    const std::vector<std::string>& extensions) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(ProjectFolder / folder))
        if (std::ranges::count(extensions, entry.path().extension().string()) > 0)
            files.push_back(entry.path().lexically_relative(ProjectFolder));
    std::ranges::sort(files);
    return files;
}

inline std::vector<std::string> ReadLines(const std::filesystem::path& file) {
    std::ifstream stream(ProjectFolder / file);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace rostrum::test
