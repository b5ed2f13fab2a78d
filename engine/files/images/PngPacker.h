// The rows of a PNG file are one zlib stream. Here it is packed in pieces, on all cores, by ISA-L. That is several
// times faster than the zlib inside libpng, and its pieces can be laid end to end.
#pragma once

#include <rostrum/core/Threads.h>
#include <rostrum/image/Image.h>

#include <array>
#include <memory>
#include <string>

namespace rostrum {

/// Pixel art often has at most 256 colours. One byte a pixel then packs smaller, in a quarter of the time.
class PngPalette {
public:
    PngPalette() { m_slots.fill(Unused); }

    /// Adds the image's colours. False if that would make more than 256; those that it had keep their indices.
    [[nodiscard]] bool Include(const Image& image);
    [[nodiscard]] std::span<const Pixel> GetPixels() const { return m_pixels; }
    [[nodiscard]] std::uint8_t GetIndex(Pixel pixel) const { return m_indices[FindSlot(pixel)]; }

private:
    static constexpr int SlotBits = 12;
    static constexpr std::int64_t Unused = -1;

    /// In a hash table with linear probing.
    [[nodiscard]] std::size_t FindSlot(Pixel pixel) const {
        std::size_t slot = pixel * 0x9E3779B1U >> (32 - SlotBits);
        while (m_slots[slot] != pixel && m_slots[slot] != Unused) slot = (slot + 1) % m_slots.size();
        return slot;
    }

    std::array<std::int64_t, 1 << SlotBits> m_slots;
    std::array<std::uint8_t, 1 << SlotBits> m_indices{};
    std::vector<Pixel> m_pixels;
};

/// Some rows, deflated and ended on a whole byte, so that the next piece can follow.
struct PngPiece {
    std::string Packed;
    std::uint32_t Adler = 1;  ///< The checksum of the rows before packing, and their length.
    std::size_t RowBytes = 0;
};

class PngPiecePacker;

class PngPacker {
public:
    explicit PngPacker(const Parallelism& threads);
    ~PngPacker();

    /// Packs the rows as indices into `palette`, or without one as RGBA. `endsStream` says that no more follow.
    [[nodiscard]] std::vector<PngPiece> Pack(const Image& rows, const PngPalette* palette, bool endsStream);

private:
    std::shared_ptr<Executor> m_executor;
    std::unique_ptr<PngPiecePacker[]> m_packers;  ///< One for each thread.
};

/// The rows that a piece of indices was made from.
[[nodiscard]] Image UnpackPngPiece(const PngPiece& piece, const PngPalette& palette, int width);

/// The checksum of a stream that had `checksum`, once `piece` has been added to it.
[[nodiscard]] std::uint32_t ExtendAdler(std::uint32_t checksum, const PngPiece& piece);

}  // namespace rostrum
