#include "files/images/PngPacker.h"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/Fail.h"

namespace rostrum {
namespace {

/// PNG's own numbers. Art made of repeated tiles packs best as it is; smooth pictures as differences.
enum class RowFilter : std::uint8_t { Plain = 0, MinusAbove = 2 };

/// Few enough to stay in a core's cache from unpacking to packing.
constexpr int PieceBytes = 1 << 19;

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

}  // namespace

bool PngPalette::Include(const Image& image) {
    for (const Pixel pixel : image.GetPixels()) {
        const std::size_t slot = FindSlot(pixel);
        if (m_slots[slot] == pixel) [[likely]]
            continue;
        if (m_pixels.size() == 256) return false;
        m_slots[slot] = pixel;
        m_indices[slot] = static_cast<std::uint8_t>(m_pixels.size());
        m_pixels.push_back(pixel);
    }
    return true;
}

/// Working memory for packing pieces, one to a thread.
class PngPiecePacker {
public:
    PngPiece Pack(const Image& image, const PngPalette* palette, RowFilter filter, int top, int count, bool isLast) {
        FilterRows(image, palette, filter, top, count);
        m_packed.resize(m_rows.size() + m_rows.size() / 8 + 1024);  // what does not pack is stored, with small headers
        isal_deflate_stateless_init(&m_stream);
        m_stream.level = 2;
        m_stream.level_buf = m_tables.data();
        m_stream.level_buf_size = static_cast<std::uint32_t>(m_tables.size());
        m_stream.flush = FULL_FLUSH;
        m_stream.end_of_stream = isLast;
        m_stream.next_in = m_rows.data();
        m_stream.avail_in = static_cast<std::uint32_t>(m_rows.size());
        m_stream.next_out = m_packed.data();
        m_stream.avail_out = static_cast<std::uint32_t>(m_packed.size());
        if (const int code = isal_deflate_stateless(&m_stream); code != COMP_OK)
            Fail("cannot pack a PNG's rows (ISA-L's error {})", code);
        return {{m_packed.data(), m_stream.next_out}, isal_adler32(1, m_rows.data(), m_rows.size()), m_rows.size()};
    }

    /// Tries both filters on a few rows here and there.
    RowFilter ChooseFilter(const Image& image) {
        constexpr int Samples = 4;
        const int height = image.GetHeight();
        const int rows = std::min(height, std::clamp(PieceBytes / 8 / image.GetWidth(), 1, 6));
        const auto measure = [&](RowFilter filter) {
            std::size_t size = 0;
            for (int i = 0; i < Samples; ++i) {
                const int top = (height - rows) * (2 * i + 1) / (2 * Samples);
                size += Pack(image, nullptr, filter, top, rows, false).Packed.size();
            }
            return size;
        };
        return measure(RowFilter::MinusAbove) < measure(RowFilter::Plain) ? RowFilter::MinusAbove : RowFilter::Plain;
    }

private:
    void FilterRows(const Image& image, const PngPalette* palette, RowFilter filter, int top, int count) {
        const std::size_t rowBytes = std::size_t{palette != nullptr ? 1U : 4U} * image.GetWidth();
        m_rows.resize((rowBytes + 1) * count);
        m_row.resize(rowBytes);
        m_above.assign(rowBytes, 0);
        if (filter == RowFilter::MinusAbove && top > 0) UnpackRow(image.GetRow(top - 1), m_above.data());
        for (int y = 0; y < count; ++y) {
            const std::span<const Pixel> row = image.GetRow(top + y);
            std::uint8_t* out = &m_rows[y * (rowBytes + 1)];
            // The row above a band's first is gone. Less a row of zeros, that one is plain.
            *out++ = static_cast<std::uint8_t>(top + y == 0 ? RowFilter::Plain : filter);
            if (palette != nullptr) {
                std::ranges::transform(row, out, [&](Pixel pixel) { return palette->GetIndex(pixel); });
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

PngPacker::PngPacker(const Parallelism& threads)
    : m_executor(threads.GetExecutor()),
      m_packers(std::make_unique_for_overwrite<PngPiecePacker[]>(m_executor->GetThreadCount())) {}

PngPacker::~PngPacker() = default;

std::vector<PngPiece> PngPacker::Pack(const Image& rows, const PngPalette* palette, bool endsStream) {
    const int height = rows.GetHeight();
    const int rowsInPiece = PieceBytes / (rows.GetWidth() * (palette != nullptr ? 1 : 4));
    const RowFilter filter = palette != nullptr ? RowFilter::Plain : m_packers[0].ChooseFilter(rows);
    std::vector<PngPiece> pieces((height + rowsInPiece - 1) / rowsInPiece);
    m_executor->ForEach(static_cast<int>(pieces.size()), [&](int piece, int thread) {
        const int top = piece * rowsInPiece;
        const int count = std::min(rowsInPiece, height - top);
        pieces[piece] = m_packers[thread].Pack(rows, palette, filter, top, count, endsStream && top + count == height);
    });
    return pieces;
}

Image UnpackPngPiece(const PngPiece& piece, const PngPalette& palette, int width) {
    std::vector<std::uint8_t> indices(piece.RowBytes);
    const auto state = std::make_unique_for_overwrite<inflate_state>();
    isal_inflate_init(state.get());
    state->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(piece.Packed.data()));
    state->avail_in = static_cast<std::uint32_t>(piece.Packed.size());
    state->next_out = indices.data();
    state->avail_out = static_cast<std::uint32_t>(indices.size());
    if (const int code = isal_inflate(state.get()); code != ISAL_DECOMP_OK || state->avail_out != 0)
        Fail("cannot unpack a PNG's rows (ISA-L's error {})", code);

    const std::size_t pitch = width + 1;  // each row starts with its filter
    Image rows(width, static_cast<int>(indices.size() / pitch));
    for (int y = 0; y < rows.GetHeight(); ++y)
        std::ranges::transform(std::span(indices).subspan(y * pitch + 1, width), rows.GetRow(y).begin(),
                               [&](std::uint8_t index) { return palette.GetPixels()[index]; });
    return rows;
}

// Adler-32 is two sums: `low` of 1 and the bytes, and `high` of every value that `low` takes. A piece's own sums took
// `low` to start from 1, so each of its steps fell short by the rest of what went before.
std::uint32_t ExtendAdler(std::uint32_t checksum, const PngPiece& piece) {
    constexpr std::uint64_t Modulus = 65521;
    const std::uint64_t shortfall = (checksum & 0xFFFF) + Modulus - 1;
    const std::uint64_t high = ((checksum >> 16) + (piece.Adler >> 16) + piece.RowBytes * shortfall) % Modulus;
    const std::uint64_t low = ((piece.Adler & 0xFFFF) + shortfall) % Modulus;
    return static_cast<std::uint32_t>(high << 16 | low);
}

}  // namespace rostrum
