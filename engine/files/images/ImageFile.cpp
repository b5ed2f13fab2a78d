#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <array>

#include "core/File.h"
#include "files/images/ImageFormats.h"

namespace rostrum {
namespace {

struct ImageFormat {
    std::string_view Name;
    std::string_view Signature;
    std::size_t SignatureOffset;
    ImageHeader (*ReadHeader)(const ByteReader&);
    Image (*Decode)(const EncodedImage&);
};

constexpr std::array<ImageFormat, 5> ImageFormats{{
    {"PNG", "\x89PNG", 0, ReadPngHeader, DecodePng},
    {"JPEG", "\xFF\xD8", 0, ReadJpegHeader, DecodeJpeg},
    {"WebP", "WEBP", 8, ReadWebpHeader, DecodeWebp},
    {"BMP", "BM", 0, ReadBmpHeader, DecodeBmp},
    {"GIF", "GIF8", 0, ReadGifHeader, DecodeGif},
}};

const ImageFormat& FindImageFormat(const ByteReader& read, std::string_view name) {
    for (const ImageFormat& format : ImageFormats)
        if (read(format.SignatureOffset, format.Signature.size()) == format.Signature) return format;
    if (read(0, 1).empty()) Fail("{}: the file is empty; save the image again", name);
    Fail("{}: not a PNG, JPEG, WebP, BMP or GIF image; convert it to one of those", name);
}

ImageHeader ReadImageHeader(const ImageFormat& format, const ByteReader& read, std::string_view name,
                            const DecodeOptions& options) {
    ImageHeader header = format.ReadHeader(read);
    if (header.Width < 1 || header.Height < 1)
        Fail("{}: the {} header is cut short or damaged; save the image again", name, format.Name);
    if (!options.ApplyOrientation) header.ToUpright = {};
    return header;
}

ImageSize GetUprightSize(const ImageHeader& header) {
    if (header.ToUpright.Transpose) return {header.Height, header.Width};
    return {header.Width, header.Height};
}

}  // namespace

ImageSize ReadImageSize(const std::filesystem::path& file, const DecodeOptions& options) {
    InputFile input(file);
    const ByteReader read = [&](std::uint64_t offset, std::size_t count) { return input.Read(offset, count); };
    const std::string name = ToUtf8(file);
    return GetUprightSize(ReadImageHeader(FindImageFormat(read, name), read, name, options));
}

Image ReadImage(const std::filesystem::path& file, const DecodeOptions& options) {
    return DecodeImage(ReadWholeFile(file), ToUtf8(file), options);
}

Image DecodeImage(std::string_view bytes, std::string_view name, const DecodeOptions& options) {
    CheckFileSize(bytes.size(), name);
    const ByteReader read = MakeByteReader(bytes);
    const ImageFormat& format = FindImageFormat(read, name);
    const ImageHeader header = ReadImageHeader(format, read, name, options);

    const auto [width, height] = GetUprightSize(header);
    if (std::max(width, height) > header.MaxSide || width * height > header.MaxPixels)
        Fail("{}: the image is too large, at {} x {} pixels; the limit is {} a side and {} in all, so scale it down",
             name, width, height, header.MaxSide, header.MaxPixels);

    const EncodedImage file{name, format.Name, bytes, static_cast<int>(header.Width), static_cast<int>(header.Height)};
    if (width * height > static_cast<std::int64_t>(bytes.size()) * header.MaxPixelsPerByte) file.FailAsDamaged();
    return TurnUpright(format.Decode(file), header.ToUpright);
}

}  // namespace rostrum
