// Each image format has two functions. One reads what the file says of itself, so that its size can be told, or
// refused, at once. The other decodes the pixels of a file whose header has been checked.
#pragma once

#include <rostrum/image/Image.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/Fail.h"
#include "files/images/Orientation.h"

namespace rostrum {

/// 16384 x 16384. The libraries count bytes in an int.
inline constexpr std::int64_t MaxDecodedPixels = std::int64_t{1} << 28;

/// Gives `count` bytes of a file from `offset` on, or fewer where the file ends.
using ByteReader = std::function<std::string(std::uint64_t offset, std::size_t count)>;

[[nodiscard]] inline ByteReader MakeByteReader(std::string_view bytes) {
    return [bytes](std::uint64_t offset, std::size_t count) {
        return offset < bytes.size() ? std::string(bytes.substr(offset, count)) : std::string();
    };
}

struct ImageHeader {
    std::int64_t Width = 0;  ///< As stored, before the orientation is applied. Below 1 if the header is damaged.
    std::int64_t Height = 0;
    Orientation ToUpright = {};

    int MaxSide = MaxImageSide;  ///< The limits of the decoder, for this kind of file.
    std::int64_t MaxPixels = MaxDecodedPixels;
    /// The format's best compression. A file that claims more is refused before any memory is spent on it.
    std::int64_t MaxPixelsPerByte = MaxDecodedPixels;
};

/// A whole file in memory, whose size is within the limits.
struct EncodedImage {
    std::string_view Name;
    std::string_view FormatName;
    std::string_view Bytes;
    int Width = 0;
    int Height = 0;

    [[noreturn]] void FailAsDamaged() const {
        Fail("{}: the {} file is cut short or damaged; save the image again", Name, FormatName);
    }
    [[noreturn]] void FailBecause(std::string_view reason) const {
        Fail("{}: cannot decode this {} file ({}); save the image again", Name, FormatName, reason);
    }
};

[[nodiscard]] ImageHeader ReadPngHeader(const ByteReader& read);
[[nodiscard]] Image DecodePng(const EncodedImage& file);

[[nodiscard]] ImageHeader ReadJpegHeader(const ByteReader& read);
[[nodiscard]] Image DecodeJpeg(const EncodedImage& file);

[[nodiscard]] ImageHeader ReadWebpHeader(const ByteReader& read);
[[nodiscard]] Image DecodeWebp(const EncodedImage& file);

[[nodiscard]] ImageHeader ReadBmpHeader(const ByteReader& read);
[[nodiscard]] Image DecodeBmp(const EncodedImage& file);

[[nodiscard]] ImageHeader ReadGifHeader(const ByteReader& read);
[[nodiscard]] Image DecodeGif(const EncodedImage& file);

}  // namespace rostrum
