#pragma once

#include "View.h"

namespace rostrum::viewer {

/// What came of reading a file.
struct Opening {
    std::filesystem::path File;  ///< The one that was chosen, if a folder was named.
    std::filesystem::file_time_type Began = {};
    std::unique_ptr<View> Shown = {};  ///< Null if it failed.
    std::string Failure = {};
    bool IsPartMissing = false;                     ///< It failed for a fault that --keep-going might get past.
    std::vector<std::filesystem::path> Files = {};  ///< All that was tried, and all of a world's maps.
    std::vector<std::string> Faults = {};           ///< What can be seen to be wrong.
    std::vector<std::string> Warnings = {};
};

/// Makes a view of the options' file, and reads as much as the command needs. It throws no Error, and may run on any
/// thread.
[[nodiscard]] Opening OpenFile(const Options& options);

/// Carries out --hide-layer and --show-layer. Throws an Error for a name that no layer has, if that can be known.
void ApplyLayerOptions(View& view, const Options& options);

}  // namespace rostrum::viewer
