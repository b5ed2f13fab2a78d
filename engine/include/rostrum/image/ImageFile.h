#pragma once

#include <rostrum/core/Threads.h>
#include <rostrum/image/Image.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace rostrum {

struct DecodeOptions {
    /// Turns a photo upright, as its EXIF orientation says. If false, the pixels stay as the file stores them.
    bool ApplyOrientation = true;
};

/// The size that an image file states, in pixels. It may be more than an Image can hold.
struct ImageSize {
    std::int64_t Width = 0;
    std::int64_t Height = 0;

    friend constexpr bool operator==(const ImageSize&, const ImageSize&) = default;
};

/// Reads a PNG, JPEG, WebP, BMP or GIF file. Throws an Error that names the file and the cause.
[[nodiscard]] Image ReadImage(const std::filesystem::path& file, const DecodeOptions& options = {});

/// Decodes the bytes of such a file from memory. `name` stands for them in errors.
[[nodiscard]] Image DecodeImage(std::string_view bytes, std::string_view name, const DecodeOptions& options = {});

/// The size of the image that ReadImage would give. Only the file's headers are read, so it may be of any size.
[[nodiscard]] ImageSize ReadImageSize(const std::filesystem::path& file, const DecodeOptions& options = {});

/// Writes a PNG file. An existing file is replaced only by a complete new one. Throws an Error if it cannot.
void WritePng(const Image& image, const std::filesystem::path& file, const Parallelism& threads = 0);

/// The bytes that WritePng would write. Throws an Error for an image with no pixels.
[[nodiscard]] std::string EncodePng(const Image& image, const Parallelism& threads = 0);

}  // namespace rostrum
