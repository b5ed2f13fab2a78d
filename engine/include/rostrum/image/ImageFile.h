#pragma once

#include <rostrum/core/Threads.h>
#include <rostrum/image/Image.h>

#include <filesystem>
#include <string_view>

namespace rostrum {

/// Reads a PNG, JPEG, BMP or GIF file. Throws an Error that names the file and the cause.
[[nodiscard]] Image ReadImage(const std::filesystem::path& file);

/// The same for a file's bytes in memory. `name` stands for them in errors.
[[nodiscard]] Image DecodeImage(std::string_view bytes, std::string_view name);

/// Writes a PNG file. An existing file is replaced only by a complete new one. Throws an Error if it cannot.
void WritePng(const Image& image, const std::filesystem::path& file, const Parallelism& threads = 0);

}  // namespace rostrum
