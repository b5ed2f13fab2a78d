#include "files/images/Orientation.h"

#include <algorithm>
#include <array>

#include "files/images/ByteOrder.h"

namespace rostrum {
namespace {

/// By EXIF's numbers, from 1.
constexpr std::array<Orientation, 8> ExifOrientations{{
    {},
    {.FlipX = true},
    {.FlipX = true, .FlipY = true},
    {.FlipY = true},
    {.Transpose = true},
    {.FlipY = true, .Transpose = true},  // a quarter turn clockwise
    {.FlipX = true, .FlipY = true, .Transpose = true},
    {.FlipX = true, .Transpose = true},  // a quarter turn counter-clockwise
}};

/// Takes a few rows at a time, so that what it reads and what it writes both stay in the cache.
Image Transpose(const Image& image) {
    constexpr int BandRows = 32;
    Image transposed(image.GetHeight(), image.GetWidth());
    for (int top = 0; top < image.GetHeight(); top += BandRows) {
        const int bottom = std::min(top + BandRows, image.GetHeight());
        for (int x = 0; x < image.GetWidth(); ++x)
            for (int y = top; y < bottom; ++y) transposed.GetRow(x)[y] = image.GetRow(y)[x];
    }
    return transposed;
}

}  // namespace

// EXIF data is laid out as a TIFF file: its byte order, the number 42, and the offset of a directory. That holds a
// count, and entries of 12 bytes: a tag (2), a type (2), a count (4) and a value (4).
Orientation ReadExifOrientation(std::string_view exif) {
    constexpr std::uint32_t OrientationTag = 0x112;
    constexpr std::uint32_t LongType = 4;
    if (exif.starts_with(ExifSignature)) exif.remove_prefix(ExifSignature.size());
    const auto getNumber = exif.starts_with("MM") ? GetBigEndian : GetLittleEndian;
    if (getNumber(exif, 2, 2) != 42) return {};

    const std::size_t directory = getNumber(exif, 4, 4);
    const std::size_t count = getNumber(exif, directory, 2);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        if (getNumber(exif, entry, 2) != OrientationTag) continue;
        const int valueSize = getNumber(exif, entry + 2, 2) == LongType ? 4 : 2;
        const std::uint32_t value = getNumber(exif, entry + 8, valueSize);
        if (value >= 1 && value <= ExifOrientations.size()) return ExifOrientations[value - 1];
    }
    return {};
}

Image TurnUpright(Image stored, Orientation orientation) {
    const int height = stored.GetHeight();
    if (orientation.FlipX)
        for (int y = 0; y < height; ++y) std::ranges::reverse(stored.GetRow(y));
    if (orientation.FlipY)
        for (int y = 0; y < height / 2; ++y) std::ranges::swap_ranges(stored.GetRow(y), stored.GetRow(height - 1 - y));
    if (orientation.Transpose) return Transpose(stored);
    return stored;
}

}  // namespace rostrum
