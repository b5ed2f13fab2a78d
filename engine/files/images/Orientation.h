// A camera stores a photo as its sensor saw it, and notes in the EXIF data how to turn it upright.
#pragma once

#include <rostrum/image/Image.h>

#include <cstddef>
#include <string_view>

namespace rostrum {

/// The steps that turn a stored picture upright, in this order.
struct Orientation {
    bool FlipX = false;
    bool FlipY = false;
    bool Transpose = false;
};

/// The most EXIF data that a JPEG segment holds. The orientation comes near its start.
inline constexpr std::size_t MaxExifBytes = 65535;

/// Marks EXIF data in a JPEG file. Some programs write it in PNG and WebP files too.
inline constexpr std::string_view ExifSignature("Exif\0\0", 6);

/// Data that is damaged, or names no orientation, leaves the picture as it is.
[[nodiscard]] Orientation ReadExifOrientation(std::string_view exif);

[[nodiscard]] Image TurnUpright(Image stored, Orientation orientation);

}  // namespace rostrum
