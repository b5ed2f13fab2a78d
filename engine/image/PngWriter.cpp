// A PNG file is a signature and a few chunks round one zlib stream. libdeflate makes that stream several times faster
// than the zlib inside libpng does.
#include <libdeflate.h>
#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <optional>
#include <string>

#include "core/Fail.h"
#include "core/File.h"
#include "core/HugePages.h"

namespace rostrum {
namespace {

/// PNG's own numbers. Art made of repeated tiles packs best as it is; smooth pictures as differences.
enum class RowFilter : std::uint8_t { Plain = 0, MinusAbove = 2 };

constexpr int DeflateLevel = 1;

/// Writes straight R, G, B, A bytes.
void UnpackRow(std::span<const Pixel> row, std::uint8_t* rgba) {
    static_assert(std::endian::native == std::endian::little);
    // Most pixels are opaque or clear and need no division, so this loop is kept simple enough to be vectorised.
    std::uint32_t translucent = 0;
    for (std::size_t x = 0; x < row.size(); ++x) {
        const Pixel pixel = row[x];
        const Pixel swapped = (pixel & 0xFF00FF00) | (pixel >> 16 & 255) | (pixel & 255) << 16;
        std::memcpy(rgba + 4 * x, &swapped, 4);
        translucent |= ((pixel >> 24) + 1) & 254;
    }
    if (translucent == 0) return;
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (const Pixel alpha = row[x] >> 24; alpha == 0 || alpha == 255) continue;
        const Color color = Color::FromPixel(row[x]);
        std::memcpy(rgba + 4 * x, &color, 4);
    }
}

std::unique_ptr<std::uint8_t[]> AllocateRows(std::size_t size) {
    auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(size);
    PreferHugePages(rows.get(), size);
    return rows;
}

std::string Deflate(std::span<const std::uint8_t> bytes, libdeflate_compressor& compressor) {
    const std::size_t bound = libdeflate_zlib_compress_bound(&compressor, bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(bound);
    return {packed.get(), libdeflate_zlib_compress(&compressor, bytes.data(), bytes.size(), packed.get(), bound)};
}

/// Some rows of `image` as a zlib stream.
std::string PackRows(const Image& image, int top, int count, RowFilter filter, libdeflate_compressor& compressor) {
    const std::size_t rowBytes = std::size_t{4} * image.GetWidth(), size = (rowBytes + 1) * count;
    const auto filtered = AllocateRows(size);
    std::vector<std::uint8_t> row(rowBytes), above(rowBytes);
    for (int y = 0; y < count; ++y) {
        std::uint8_t* out = filtered.get() + y * (rowBytes + 1);
        *out++ = static_cast<std::uint8_t>(filter);
        UnpackRow(image.GetRow(top + y), filter == RowFilter::Plain ? out : row.data());
        if (filter == RowFilter::Plain) continue;
        std::transform(row.begin(), row.end(), above.begin(), out, std::minus<>());
        row.swap(above);
    }
    return Deflate({filtered.get(), size}, compressor);
}

/// Tries both filters on a few bands of rows.
RowFilter ChooseFilter(const Image& image, libdeflate_compressor& compressor) {
    constexpr int bands = 4;
    const int height = image.GetHeight(), rows = std::min(height, 6);
    const auto measure = [&](RowFilter filter) {
        std::size_t size = 0;
        for (int band = 0; band < bands; ++band)
            size += PackRows(image, (height - rows) * (2 * band + 1) / (2 * bands), rows, filter, compressor).size();
        return size;
    };
    return measure(RowFilter::MinusAbove) < measure(RowFilter::Plain) ? RowFilter::MinusAbove : RowFilter::Plain;
}

/// Pixel art often has at most 256 colours. One byte a pixel then packs in a quarter of the time.
/// Returns the zlib stream, or nothing if there are more.
std::optional<std::string> PackIndexed(const Image& image, libdeflate_compressor& compressor,
                                       std::vector<Color>& outPalette) {
    constexpr int slotBits = 12;
    std::vector<std::int64_t> pixelInSlot(1 << slotBits, -1);  // a hash table with linear probing
    std::array<std::uint8_t, 1 << slotBits> indexInSlot{};
    const std::size_t size = image.GetPixels().size() + image.GetHeight();
    const auto rows = AllocateRows(size);
    std::uint8_t* out = rows.get();
    for (int y = 0; y < image.GetHeight(); ++y) {
        *out++ = static_cast<std::uint8_t>(RowFilter::Plain);
        for (const Pixel pixel : image.GetRow(y)) {
            std::size_t slot = pixel * 0x9E3779B1U >> (32 - slotBits);
            while (pixelInSlot[slot] != pixel) {
                if (pixelInSlot[slot] >= 0) {
                    slot = (slot + 1) % indexInSlot.size();
                    continue;
                }
                if (outPalette.size() == 256) return std::nullopt;
                pixelInSlot[slot] = pixel;
                indexInSlot[slot] = static_cast<std::uint8_t>(outPalette.size());
                outPalette.push_back(Color::FromPixel(pixel));
            }
            *out++ = indexInSlot[slot];
        }
    }
    return Deflate({rows.get(), size}, compressor);
}

void AppendBigEndian(std::string& bytes, std::size_t value) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
}

void AppendPngChunk(std::string& png, std::string_view type, std::string_view data) {
    AppendBigEndian(png, data.size());
    const std::size_t start = png.size();
    png.append(type).append(data);
    AppendBigEndian(png, libdeflate_crc32(0, png.data() + start, png.size() - start));
}

void AppendPalette(std::string& png, std::span<const Color> palette) {
    std::string colours, alphas;
    for (const Color color : palette) {
        for (const std::uint8_t channel : {color.R, color.G, color.B}) colours += static_cast<char>(channel);
        alphas += static_cast<char>(color.A);
    }
    AppendPngChunk(png, "PLTE", colours);
    AppendPngChunk(png, "tRNS", alphas);
}

}  // namespace

void WritePng(const Image& image, const std::filesystem::path& file) {
    if (image.GetPixels().empty()) Fail("{}: cannot write an image that has no pixels", ToUtf8(file));
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(DeflateLevel), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    std::vector<Color> palette;
    std::optional<std::string> indexed = PackIndexed(image, *compressor, palette);
    const std::string stream =
        indexed ? std::move(*indexed)
                : PackRows(image, 0, image.GetHeight(), ChooseFilter(image, *compressor), *compressor);

    std::string header;
    AppendBigEndian(header, image.GetWidth());
    AppendBigEndian(header, image.GetHeight());
    const char colourType = indexed ? 3 : 6;  // palette, or RGBA
    header += {8, colourType, 0, 0, 0};       // 8 bits a channel, deflate, filtered by rows, not interlaced

    constexpr std::size_t chunkBytes = 1 << 20;  // some readers refuse very long chunks
    std::string png = "\x89PNG\r\n\x1A\n";
    AppendPngChunk(png, "IHDR", header);
    if (indexed) AppendPalette(png, palette);
    for (std::size_t start = 0; start < stream.size(); start += chunkBytes)
        AppendPngChunk(png, "IDAT", std::string_view(stream).substr(start, chunkBytes));
    AppendPngChunk(png, "IEND", "");
    WriteWholeFile(file, png);
}

}  // namespace rostrum
