#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace rostrum::viewer {

/// Throws an Error if writing to `output` would change a file that was read, by whatever path or link either is named.
/// The name "-" is standard output, which a shell may have led to such a file.
void RefuseToOverwrite(std::string_view output, std::span<const std::filesystem::path> filesRead);

}  // namespace rostrum::viewer
