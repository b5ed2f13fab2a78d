// BMP files. None of our libraries reads the run-length kinds, and the others are only rows of plain pixels.
//
// A file is a header of 14 bytes, an information header whose size tells its version, a palette, and the rows. They run
// from the bottom up, unless the height is negative.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "files/images/ByteOrder.h"
#include "files/images/ImageFormats.h"

namespace rostrum {
namespace {

enum class BmpCompression : std::uint32_t { None = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

struct BmpLayout {
    /// The fields that matter lie within so many bytes.
    static constexpr std::size_t HeaderBytes = 70;

    explicit BmpLayout(std::string_view bytes) {
        const auto getField = [&](std::size_t offset, int size) { return GetLittleEndian(bytes, offset, size); };
        const std::size_t infoSize = getField(14, 4);
        if (infoSize < 12 || infoSize > 124 || bytes.size() < 26) return;
        PaletteOffset = 14 + infoSize;
        RowsOffset = getField(10, 4);
        if (infoSize == 12) {  // the first version
            Width = getField(18, 2);
            Height = getField(20, 2);
            PixelBits = getField(24, 2);
            PaletteEntryBytes = 3;
            return;
        }
        Width = static_cast<std::int32_t>(getField(18, 4));
        Height = static_cast<std::int32_t>(getField(22, 4));
        PixelBits = getField(28, 2);
        if (infoSize >= 20) Compression = static_cast<BmpCompression>(getField(30, 4));
        if (HasMasks()) {
            const bool hasAlpha = infoSize >= 56 || Compression == BmpCompression::MasksWithAlpha;
            Masks = {getField(54, 4), getField(58, 4), getField(62, 4), hasAlpha ? getField(66, 4) : 0};
        } else if (PixelBits == 16) {
            Masks = {0x7C00, 0x03E0, 0x001F, 0};
        }
    }

    [[nodiscard]] bool HasMasks() const {
        return Compression == BmpCompression::Masks || Compression == BmpCompression::MasksWithAlpha;
    }
    [[nodiscard]] bool HasRuns() const {
        return (Compression == BmpCompression::Runs8 && PixelBits == 8) ||
               (Compression == BmpCompression::Runs4 && PixelBits == 4);
    }
    [[nodiscard]] bool HasPlainRows() const {
        if (PixelBits == 16 || PixelBits == 32) return Compression == BmpCompression::None || HasMasks();
        return Compression == BmpCompression::None && (PixelBits == 24 || (PixelBits > 0 && 8 % PixelBits == 0));
    }

    std::int64_t Width = 0;
    std::int64_t Height = 0;
    std::size_t PixelBits = 0;
    BmpCompression Compression = BmpCompression::None;
    std::array<std::uint32_t, 4> Masks{0xFF0000, 0xFF00, 0xFF, 0xFF000000};  ///< The bits of R, G, B and A.
    std::size_t PaletteOffset = 0;
    std::size_t PaletteEntryBytes = 4;
    std::size_t RowsOffset = 0;
};

class BmpPalette {
public:
    /// Colours that the file leaves out are black.
    BmpPalette(std::string_view bytes, const BmpLayout& layout) : m_indexBits(layout.PixelBits) {
        const std::string_view beforeRows = bytes.substr(0, layout.RowsOffset);
        for (std::size_t i = 0; i < m_colors.size(); ++i) {
            const std::size_t entry = layout.PaletteOffset + i * layout.PaletteEntryBytes;
            m_colors[i] = Color::FromHex(GetLittleEndian(beforeRows, entry, 3)).ToPixel();
        }
    }

    [[nodiscard]] Pixel GetFirst() const { return m_colors[0]; }

    /// The colour of pixel `x` among packed `indices`. The leftmost pixel of a byte is in its highest bits.
    [[nodiscard]] Pixel LookUp(std::string_view indices, std::size_t x) const {
        const std::size_t bit = x * m_indexBits;
        const std::uint32_t shifted = GetByte(indices, bit / 8) << bit % 8 & 255;
        return m_colors[shifted >> (8 - m_indexBits)];
    }

private:
    std::array<Pixel, 256> m_colors{};
    std::size_t m_indexBits;
};

/// The bits of `value` that `mask` picks, scaled to a byte.
std::uint8_t GetMaskedChannel(std::uint32_t value, std::uint32_t mask) {
    if (mask == 0) return 0;
    const int shift = std::countr_zero(mask);
    const std::uint64_t level = (value & mask) >> shift;
    const std::uint64_t full = mask >> shift;
    return static_cast<std::uint8_t>(full == 255 ? level : (255 * level + full / 2) / full);
}

Image DecodeBmpRows(const EncodedImage& file, const BmpLayout& layout) {
    const std::string_view rows = file.Bytes.substr(layout.RowsOffset);
    const std::size_t rowBytes = (file.Width * layout.PixelBits + 7) / 8;
    const std::size_t stride = (rowBytes + 3) / 4 * 4;
    if (rows.size() < std::uint64_t{stride} * (file.Height - 1) + rowBytes) file.FailAsDamaged();

    Image image(file.Width, file.Height);
    const auto fill = [&](const auto& getPixel) {
        for (int y = 0; y < file.Height; ++y) {
            const std::string_view row = rows.substr(y * stride, rowBytes);
            const std::span<Pixel> pixels = image.GetRow(y);
            for (std::size_t x = 0; x < pixels.size(); ++x) pixels[x] = getPixel(row, x);
        }
    };
    if (layout.PixelBits <= 8) {
        const BmpPalette palette(file.Bytes, layout);
        fill([&](std::string_view row, std::size_t x) { return palette.LookUp(row, x); });
    } else if (layout.PixelBits == 24) {
        fill([](std::string_view row, std::size_t x) { return 0xFF000000 | GetLittleEndian(row, 3 * x, 3); });
    } else {
        const std::size_t pixelBytes = layout.PixelBits / 8;
        const std::uint32_t pixelMask = layout.PixelBits == 16 ? 0xFFFF : 0xFFFFFFFF;
        fill([&](std::string_view row, std::size_t x) { return GetLittleEndian(row, pixelBytes * x, 4) & pixelMask; });

        // Many programs leave every alpha at zero, and mean an opaque picture.
        const std::array<std::uint32_t, 4> masks = layout.Masks;
        const bool hasAlpha = std::ranges::any_of(image.GetPixels(), [&](Pixel value) { return value & masks[3]; });
        for (Pixel& pixel : image.GetPixels()) {
            const auto channel = [&](std::size_t which) { return GetMaskedChannel(pixel, masks[which]); };
            pixel = Color{channel(0), channel(1), channel(2), hasAlpha ? channel(3) : std::uint8_t{255}}.ToPixel();
        }
    }
    return image;
}

// The data is pairs of bytes:
//
//     n  v    n pixels from the byte v, again and again       0  0    the end of a row
//     0  n    n >= 3 pixels follow, padded to whole pairs     0  1    the end of the picture
//                                                             0  2    a pair follows: a step right, and some rows on
Image DecodeBmpRuns(const EncodedImage& file, const BmpLayout& layout) {
    std::string_view rest = file.Bytes.substr(layout.RowsOffset);
    const auto take = [&](std::size_t count) {
        if (rest.size() < count) file.FailAsDamaged();
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    };
    const BmpPalette palette(file.Bytes, layout);
    Image image(file.Width, file.Height, Color::FromPixel(palette.GetFirst()));  // for pixels that are stepped over
    const std::size_t width = file.Width;
    std::size_t x = 0;
    int y = 0;
    const auto paint = [&](std::size_t count, std::string_view indices, std::size_t period) {
        for (std::size_t i = 0; i < count && x < width; ++i) image.GetRow(y)[x++] = palette.LookUp(indices, i % period);
    };

    while (y < file.Height - 1 || (y < file.Height && x < width)) {
        const std::string_view pair = take(2);
        const std::size_t count = GetByte(pair, 0);
        const std::size_t escape = GetByte(pair, 1);
        if (count > 0) {
            paint(count, pair.substr(1), 8 / layout.PixelBits);
        } else if (escape == 0) {
            x = 0;
            ++y;
        } else if (escape == 1) {
            break;
        } else if (escape == 2) {
            const std::string_view step = take(2);
            x = std::min(x + GetByte(step, 0), width);
            y += static_cast<int>(GetByte(step, 1));
        } else {
            paint(escape, take((escape * layout.PixelBits + 15) / 16 * 2), escape);
        }
    }
    return image;
}

}  // namespace

ImageHeader ReadBmpHeader(const ByteReader& read) {
    const BmpLayout layout(read(0, BmpLayout::HeaderBytes));
    return {.Width = layout.Width, .Height = std::abs(layout.Height)};
}

Image DecodeBmp(const EncodedImage& file) {
    const BmpLayout layout(file.Bytes);
    if (layout.RowsOffset < layout.PaletteOffset || layout.RowsOffset > file.Bytes.size()) file.FailAsDamaged();
    if (!layout.HasRuns() && !layout.HasPlainRows())
        file.FailBecause(fmt::format("it has {} bits a pixel, and compression {}", layout.PixelBits,
                                     static_cast<std::uint32_t>(layout.Compression)));
    return TurnUpright(layout.HasRuns() ? DecodeBmpRuns(file, layout) : DecodeBmpRows(file, layout),
                       {.FlipY = layout.Height > 0});
}

}  // namespace rostrum
