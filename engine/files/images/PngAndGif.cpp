// PNG and GIF files, which stb_image decodes.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "files/images/ByteOrder.h"
#include "files/images/ImageFormats.h"

namespace rostrum {
namespace {

void* ReallocateZeroed(void* memory, std::size_t oldSize, std::size_t newSize) {
    void* moved = std::calloc(newSize, 1);
    if (moved == nullptr || memory == nullptr) return moved;
    std::memcpy(moved, memory, std::min(oldSize, newSize));
    std::free(memory);
    return moved;
}

}  // namespace
}  // namespace rostrum

// A damaged file can make stb_image copy bytes that it never wrote. So it is compiled here, on memory that is zeroed.
#define STBI_MALLOC(size) std::calloc(size, 1)
#define STBI_REALLOC_SIZED rostrum::ReallocateZeroed
#define STBI_FREE std::free
#define STBI_ASSERT(condition)
#define STBI_ONLY_PNG
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace rostrum {
namespace {

/// Feeds the decoder, and notes when it asks for more than there is. By itself it would go on with zeros.
struct ByteFeed {
    std::string_view Rest;
    bool RanOut = false;

    static int Read(void* feed, char* target, int count) {
        auto& self = *static_cast<ByteFeed*>(feed);
        self.RanOut |= self.Rest.empty() && count > 0;
        const std::size_t copied = self.Rest.copy(target, count);
        self.Rest.remove_prefix(copied);
        return static_cast<int>(copied);
    }
    static void Skip(void* feed, int count) {
        std::string_view& rest = static_cast<ByteFeed*>(feed)->Rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int IsAtEnd(void* feed) { return static_cast<ByteFeed*>(feed)->Rest.empty(); }
};

Image DecodeWithStb(const EncodedImage& file, std::string_view bytes) {
    ByteFeed feed{bytes};
    const stbi_io_callbacks callbacks{ByteFeed::Read, ByteFeed::Skip, ByteFeed::IsAtEnd};
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_callbacks(&callbacks, &feed, &width, &height, nullptr, 4), stbi_image_free);
    if (feed.RanOut || !rgba) file.FailAsDamaged();
    return Image::FromRgba(width, height, {rgba.get(), std::size_t{4} * width * height});
}

/// After a PNG's signature come chunks. Each is a length (4 bytes), a type (4), its data and a checksum (4).
struct PngChunk {
    std::uint64_t Offset = 0;  ///< Of the data.
    std::size_t Size = 0;      ///< 0 if there is no such chunk.
};

/// Reads only the length and type of each chunk on the way.
PngChunk FindPngChunk(const ByteReader& read, std::string_view type) {
    for (std::uint64_t offset = 8;;) {
        const std::string start = read(offset, 8);
        if (start.size() < 8 || start[4] < 'A' || start.ends_with("IEND")) return {};
        const PngChunk chunk{offset + 8, GetBigEndian(start, 0, 4)};
        if (start.ends_with(type)) return chunk;
        offset = chunk.Offset + chunk.Size + 4;
    }
}

}  // namespace

ImageHeader ReadPngHeader(const ByteReader& read) {
    constexpr std::size_t FieldBytes = 13;
    const PngChunk fieldChunk = FindPngChunk(read, "IHDR");
    const std::string fields = read(fieldChunk.Offset, std::min(fieldChunk.Size, FieldBytes));
    if (fields.size() != FieldBytes) return {};

    const PngChunk exif = FindPngChunk(read, "eXIf");
    ImageHeader header{.Width = GetBigEndian(fields, 0, 4),
                       .Height = GetBigEndian(fields, 4, 4),
                       .ToUpright = ReadExifOrientation(read(exif.Offset, std::min(exif.Size, MaxExifBytes))),
                       .MaxPixelsPerByte = 8 * 1032};  // one bit a pixel, at deflate's best ratio

    // Colour of 16 bits takes eight bytes a pixel, and one more a row. They must stay just short of 2 GiB.
    const bool hasColor = (GetByte(fields, 9) & 2) != 0;
    if (hasColor && GetByte(fields, 8) == 16) header.MaxPixels = MaxDecodedPixels - 65536;
    return header;
}

// stb_image looks a pixel up in its palette unchecked, so a short palette is filled up with black, as libpng does.
// It reads no checksums.
Image DecodePng(const EncodedImage& file) {
    constexpr std::size_t FullPaletteBytes = 3 * 256;
    const PngChunk palette = FindPngChunk(MakeByteReader(file.Bytes), "PLTE");
    if (palette.Size == 0 || palette.Size >= FullPaletteBytes) return DecodeWithStb(file, file.Bytes);
    if (palette.Offset + palette.Size > file.Bytes.size()) file.FailAsDamaged();

    std::string padded;
    padded.reserve(file.Bytes.size() + FullPaletteBytes);
    padded.append(file.Bytes).insert(palette.Offset + palette.Size, FullPaletteBytes - palette.Size, '\0');
    padded[palette.Offset - 6] = FullPaletteBytes >> 8;  // the low two bytes of the chunk's length
    padded[palette.Offset - 5] = FullPaletteBytes & 255;
    return DecodeWithStb(file, padded);
}

ImageHeader ReadGifHeader(const ByteReader& read) {
    const std::string size = read(6, 4);
    if (size.size() < 4) return {};
    return {.Width = GetLittleEndian(size, 0, 2), .Height = GetLittleEndian(size, 2, 2)};
}

Image DecodeGif(const EncodedImage& file) { return DecodeWithStb(file, file.Bytes); }

}  // namespace rostrum
