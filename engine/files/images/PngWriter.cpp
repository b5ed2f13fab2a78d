// A PNG file is a signature and a few chunks round one zlib stream. Here that stream is packed in bands of rows, on all
// cores, by ISA-L. It is several times faster than the zlib inside libpng, and its pieces can be laid end to end.
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <string>

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum {
namespace {

/// PNG's own numbers. Art made of repeated tiles packs best as it is; smooth pictures as differences.
enum class RowFilter : std::uint8_t { Plain = 0, MinusAbove = 2 };

/// Few enough to stay in a core's cache from unpacking to packing.
constexpr int BandBytes = 1 << 19;

/// Pixel art often has at most 256 colours. One byte a pixel then packs smaller, in a quarter of the time.
class Palette {
public:
    /// Empty if the image has more.
    explicit Palette(const Image& image) {
        m_pixels.fill(Unused);
        for (const Pixel pixel : image.GetPixels()) {
            const std::size_t slot = FindSlot(pixel);
            if (m_pixels[slot] == pixel) [[likely]]
                continue;
            if (m_colors.size() == 256) {
                m_colors.clear();
                return;
            }
            m_pixels[slot] = pixel;
            m_indices[slot] = static_cast<std::uint8_t>(m_colors.size());
            m_colors.push_back(Color::FromPixel(pixel));
        }
    }

    [[nodiscard]] std::span<const Color> GetColors() const { return m_colors; }
    [[nodiscard]] std::uint8_t GetIndex(Pixel pixel) const { return m_indices[FindSlot(pixel)]; }

private:
    static constexpr int SlotBits = 12;
    static constexpr std::int64_t Unused = -1;

    /// In a hash table with linear probing.
    [[nodiscard]] std::size_t FindSlot(Pixel pixel) const {
        std::size_t slot = pixel * 0x9E3779B1U >> (32 - SlotBits);
        while (m_pixels[slot] != pixel && m_pixels[slot] != Unused) slot = (slot + 1) % m_pixels.size();
        return slot;
    }

    std::array<std::int64_t, 1 << SlotBits> m_pixels;
    std::array<std::uint8_t, 1 << SlotBits> m_indices{};
    std::vector<Color> m_colors;
};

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

/// Some rows, deflated and ended on a whole byte, so that the next band can follow.
struct Band {
    std::string Packed;
    std::uint32_t Adler = 1;  ///< The checksum of the rows before packing, and their length.
    std::size_t RowBytes = 0;
};

/// Working memory for packing bands, one to a thread.
class BandPacker {
public:
    Band Pack(const Image& image, const Palette& palette, RowFilter filter, int top, int count) {
        FilterRows(image, palette, filter, top, count);
        m_packed.resize(m_rows.size() + m_rows.size() / 8 + 1024);  // what does not pack is stored, with small headers
        isal_deflate_stateless_init(&m_stream);
        m_stream.level = 2;
        m_stream.level_buf = m_tables.data();
        m_stream.level_buf_size = static_cast<std::uint32_t>(m_tables.size());
        m_stream.flush = FULL_FLUSH;
        m_stream.end_of_stream = top + count == image.GetHeight();
        m_stream.next_in = m_rows.data();
        m_stream.avail_in = static_cast<std::uint32_t>(m_rows.size());
        m_stream.next_out = m_packed.data();
        m_stream.avail_out = static_cast<std::uint32_t>(m_packed.size());
        if (const int code = isal_deflate_stateless(&m_stream); code != COMP_OK)
            Fail("cannot pack a PNG's rows (ISA-L's error {})", code);
        return {{m_packed.data(), m_stream.next_out}, isal_adler32(1, m_rows.data(), m_rows.size()), m_rows.size()};
    }

private:
    void FilterRows(const Image& image, const Palette& palette, RowFilter filter, int top, int count) {
        const bool indexed = !palette.GetColors().empty();
        const std::size_t rowBytes = std::size_t{indexed ? 1U : 4U} * image.GetWidth();
        m_rows.resize((rowBytes + 1) * count);
        m_row.resize(rowBytes);
        m_above.assign(rowBytes, 0);
        if (filter == RowFilter::MinusAbove && top > 0) UnpackRow(image.GetRow(top - 1), m_above.data());
        for (int y = 0; y < count; ++y) {
            const std::span<const Pixel> row = image.GetRow(top + y);
            std::uint8_t* out = &m_rows[y * (rowBytes + 1)];
            *out++ = static_cast<std::uint8_t>(filter);
            if (indexed) {
                std::ranges::transform(row, out, [&](Pixel pixel) { return palette.GetIndex(pixel); });
            } else if (filter == RowFilter::Plain) {
                UnpackRow(row, out);
            } else {
                UnpackRow(row, m_row.data());
                std::transform(m_row.begin(), m_row.end(), m_above.begin(), out, std::minus<>());
                m_row.swap(m_above);
            }
        }
    }

    isal_zstream m_stream;
    std::array<std::uint8_t, ISAL_DEF_LVL2_DEFAULT> m_tables;
    std::vector<std::uint8_t> m_rows, m_row, m_above, m_packed;
};

/// Tries both filters on a few rows here and there.
RowFilter ChooseFilter(const Image& image, const Palette& palette, BandPacker& packer) {
    if (!palette.GetColors().empty()) return RowFilter::Plain;
    constexpr int Samples = 4;
    const int height = image.GetHeight(), rows = std::min(height, 6);
    const auto measure = [&](RowFilter filter) {
        std::size_t size = 0;
        for (int i = 0; i < Samples; ++i)
            size +=
                packer.Pack(image, palette, filter, (height - rows) * (2 * i + 1) / (2 * Samples), rows).Packed.size();
        return size;
    };
    return measure(RowFilter::MinusAbove) < measure(RowFilter::Plain) ? RowFilter::MinusAbove : RowFilter::Plain;
}

std::vector<Band> PackBands(const Image& image, const Palette& palette, const Parallelism& threads) {
    const int height = image.GetHeight(), rows = BandBytes / (image.GetWidth() * (palette.GetColors().empty() ? 4 : 1));
    std::vector<Band> bands((height + rows - 1) / rows);
    const std::shared_ptr<Executor> executor =
        bands.size() == 1 ? MakeThreadPool({.Threads = 1}) : threads.GetExecutor();
    const auto packers = std::make_unique_for_overwrite<BandPacker[]>(executor->GetThreadCount());
    const RowFilter filter = ChooseFilter(image, palette, packers[0]);
    executor->ForEach(static_cast<int>(bands.size()), [&](int band, int thread) {
        bands[band] = packers[thread].Pack(image, palette, filter, band * rows, std::min(rows, height - band * rows));
    });
    return bands;
}

// Adler-32 is two sums: `low` of 1 and the bytes, and `high` of every value that `low` takes. A band's own sums took
// `low` to start from 1, so each of its steps fell short by the rest of what went before.
std::uint32_t GetChecksum(std::span<const Band> bands) {
    constexpr std::uint64_t Modulus = 65521;
    std::uint64_t low = 1, high = 0;
    for (const Band& band : bands) {
        const std::uint64_t shortfall = low + Modulus - 1;
        high = (high + (band.Adler >> 16) + band.RowBytes * shortfall) % Modulus;
        low = ((band.Adler & 0xFFFF) + shortfall) % Modulus;
    }
    return static_cast<std::uint32_t>(high << 16 | low);
}

void AppendBigEndian(std::string& bytes, std::size_t value) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
}

void AppendPngChunk(std::string& png, std::string_view type, std::string_view data) {
    AppendBigEndian(png, data.size());
    const std::size_t start = png.size();
    png.append(type).append(data);
    AppendBigEndian(png,
                    crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(png.data()) + start, png.size() - start));
}

void AppendPalette(std::string& png, std::span<const Color> palette) {
    std::string rgb, alphas;
    for (const Color color : palette) {
        for (const std::uint8_t channel : {color.R, color.G, color.B}) rgb += static_cast<char>(channel);
        alphas += static_cast<char>(color.A);
    }
    AppendPngChunk(png, "PLTE", rgb);
    AppendPngChunk(png, "tRNS", alphas);
}

}  // namespace

void WritePng(const Image& image, const std::filesystem::path& file, const Parallelism& threads) {
    if (image.GetPixels().empty()) Fail("{}: cannot write an image that has no pixels", ToUtf8(file));
    WriteWholeFile(file, EncodePng(image, threads));
}

std::string EncodePng(const Image& image, const Parallelism& threads) {
    if (image.GetPixels().empty()) Fail("cannot make a PNG of an image that has no pixels");
    const Palette palette(image);
    const bool indexed = !palette.GetColors().empty();
    std::vector<Band> bands = PackBands(image, palette, threads);
    bands.front().Packed.insert(0, "\x78\x01");  // zlib's header: deflate, with a window of 32 KB
    AppendBigEndian(bands.back().Packed, GetChecksum(bands));

    std::string header;
    AppendBigEndian(header, image.GetWidth());
    AppendBigEndian(header, image.GetHeight());
    const char colorType = indexed ? 3 : 6;  // palette, or RGBA
    header += {8, colorType, 0, 0, 0};       // 8 bits a channel, deflate, filtered by rows, not interlaced

    std::string png = "\x89PNG\r\n\x1A\n";
    AppendPngChunk(png, "IHDR", header);
    if (indexed) AppendPalette(png, palette.GetColors());
    for (const Band& band : bands) AppendPngChunk(png, "IDAT", band.Packed);
    AppendPngChunk(png, "IEND", "");
    return png;
}

}  // namespace rostrum
