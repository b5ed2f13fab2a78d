#pragma once

#include <filesystem>

namespace rostrum::viewer {

/// The file that someone who opens a folder means: a world in it or a few levels below, or else a map. Of several, the
/// least deep wins, then one named as the folder, then the largest. Throws an Error if there is none.
[[nodiscard]] std::filesystem::path ChooseFileIn(const std::filesystem::path& folder);

}  // namespace rostrum::viewer
