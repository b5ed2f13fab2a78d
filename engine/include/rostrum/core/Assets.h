#pragma once

#include <filesystem>

namespace rostrum {

/// The file or folder `assets/NAME` beside the running program, whatever the working directory is. In a browser it is
/// `/assets/NAME`, among the preloaded files. CMake's `rostrum_add_assets` puts a folder there.
/// Throws an Error if there is nothing of that name.
[[nodiscard]] std::filesystem::path FindAssets(const std::filesystem::path& name);

}  // namespace rostrum
