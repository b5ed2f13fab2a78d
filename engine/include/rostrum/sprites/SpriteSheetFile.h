#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/sprites/SpriteSheet.h>

namespace rostrum {

/// Reads the JSON that Aseprite or TexturePacker exports, as a hash or as an array, and the image that it names.
/// Throws an Error that names the file, the line and the frame or tag at fault.
[[nodiscard]] SpriteSheet ReadSpriteSheet(const std::filesystem::path& file, const ReadOptions& options = {});

/// Whether a JSON file is meant as a sprite sheet, and not as a map. It reads only the start, and throws nothing.
[[nodiscard]] bool IsSpriteSheet(const std::filesystem::path& file);

}  // namespace rostrum
