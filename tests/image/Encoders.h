// Image files for the tests, made by other people's encoders or byte by byte.
#pragma once

#include <gmock/gmock.h>
#include <rostrum/image/ImageFile.h>
#include <turbojpeg.h>
#include <webp/encode.h>

#include "support/Support.h"

namespace rostrum::test {

inline std::string ToLittleEndian(std::uint64_t number, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> 8 * i);
    return bytes;
}

inline std::string ToBigEndian(std::uint64_t number, int size) {
    const std::string bytes = ToLittleEndian(number, size);
    return {bytes.rbegin(), bytes.rend()};
}

inline std::string ToBytes(std::initializer_list<int> values) { return {values.begin(), values.end()}; }

/// Smooth, so that lossy formats keep it well, and different under every turn and flip.
inline Image MakeRamps(int width = 48, int height = 32) {
    Image image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.SetPixel(x, y, Color::FromHex((40 + 3 * x) << 16 | (30 + 4 * y) << 8 | 90));
    return image;
}

inline std::string EncodeJpeg(const Image& image, int flags = 0, TJPF layout = TJPF_BGRA) {
    tjhandle encoder = tjInitCompress();
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    tjCompress2(encoder, reinterpret_cast<const unsigned char*>(image.GetPixels().data()), image.GetWidth(), 0,
                image.GetHeight(), layout, &bytes, &size, TJSAMP_444, 98, flags);
    std::string file(bytes, bytes + size);
    tjFree(bytes);
    tjDestroy(encoder);
    return file;
}

inline std::string EncodeWebp(const Image& image, bool lossless) {
    const std::vector<std::uint8_t> rgba = image.ToRgba();
    const int width = image.GetWidth();
    std::uint8_t* bytes = nullptr;
    const std::size_t size = lossless ? WebPEncodeLosslessRGBA(rgba.data(), width, image.GetHeight(), 4 * width, &bytes)
                                      : WebPEncodeRGBA(rgba.data(), width, image.GetHeight(), 4 * width, 98, &bytes);
    std::string file(bytes, bytes + size);
    WebPFree(bytes);
    return file;
}

inline std::string MakeWebpChunk(const std::string& type, const std::string& data) {
    return type + ToLittleEndian(data.size(), 4) + data + std::string(data.size() % 2, '\0');
}

/// A WebP file of the kind that can hold EXIF data (flag 8) or an animation (flag 2).
inline std::string MakeExtendedWebp(int flags, int width, int height, const std::string& chunks) {
    const std::string header = ToLittleEndian(flags, 4) + ToLittleEndian(width - 1, 3) + ToLittleEndian(height - 1, 3);
    return MakeWebpChunk("RIFF", "WEBP" + MakeWebpChunk("VP8X", header) + chunks);
}

/// The checksum is left at zero.
inline std::string MakePngChunk(const std::string& type, const std::string& data) {
    return ToBigEndian(data.size(), 4) + type + data + std::string(4, '\0');
}

inline std::string MakePngStart(std::int64_t width, std::int64_t height, int bits, int colorType) {
    return "\x89PNG\r\n\x1A\n" +
           MakePngChunk("IHDR", ToBigEndian(width, 4) + ToBigEndian(height, 4) + ToBytes({bits, colorType, 0, 0, 0}));
}

inline std::string GetDecodeError(const std::string& file) {
    return GetError([&] { (void)DecodeImage(file, "a"); });
}

inline ImageSize ReadSizeOf(const std::string& file, const DecodeOptions& options = {}) {
    return ReadImageSize(ScratchFolder().Write("a", file), options);
}

}  // namespace rostrum::test
