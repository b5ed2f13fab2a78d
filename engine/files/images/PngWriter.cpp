// A PNG file is a signature and some chunks. An animated one has a chunk before each frame that says how long it shows.
//
//     still       IHDR  [PLTE tRNS]  IDAT IDAT ...  IEND
//     animated    IHDR  acTL   fcTL IDAT IDAT ...   fcTL fdAT fdAT ...   IEND
//
// A palette comes first in the file, but is known only at the last row. So a still picture is held back, packed, for as
// long as its colours fit one. If they stop fitting, what was held is unpacked and written as RGBA after all.
#include <isa-l/crc.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/image/PngWriter.h>

#include <cmath>
#include <optional>

#include "core/Fail.h"
#include "core/File.h"
#include "files/images/PngPacker.h"

namespace rostrum {
namespace {

constexpr std::size_t MaxHeldBytes = std::size_t{64} << 20;

std::string ToBigEndian(std::size_t value, int bytes = 4) {
    std::string text;
    for (int shift = 8 * bytes - 8; shift >= 0; shift -= 8) text += static_cast<char>(value >> shift);
    return text;
}

}  // namespace

class PngWriter::Encoder {
public:
    Encoder(ByteSink sink, int width, int height, const PngOptions& options)
        : m_sink(std::move(sink)), m_width(width), m_height(height), m_options(options), m_packer(options.Threads) {
        if (options.Frames == 1) m_palette.emplace();
    }

    void Add(const Image& rows) {
        const int rowsLeft = m_frame < m_options.Frames ? m_height - m_rowsDone : 0;
        if (rows.GetWidth() != m_width || rows.GetHeight() > rowsLeft)
            Fail("cannot add {} x {} pixels to a PNG that has room for {} x {}", rows.GetWidth(), rows.GetHeight(),
                 m_width, rowsLeft);
        m_rowsDone += rows.GetHeight();
        const bool endsFrame = m_rowsDone == m_height;

        if (m_palette && (m_heldBytes > MaxHeldBytes || !m_palette->Include(rows))) GiveUpPalette();
        if (m_palette) {
            Hold(m_packer.Pack(rows, &*m_palette, endsFrame));
            if (endsFrame) WritePieces(std::move(m_held), true);
        } else {
            WritePieces(m_packer.Pack(rows, nullptr, endsFrame), endsFrame);
        }
        if (!endsFrame) return;
        m_rowsDone = 0;
        if (++m_frame == m_options.Frames) WriteChunk("IEND", "");
    }

private:
    void Hold(std::vector<PngPiece> pieces) {
        for (PngPiece& piece : pieces) {
            m_heldBytes += piece.Packed.size();
            m_held.push_back(std::move(piece));
        }
    }

    void GiveUpPalette() {
        const PngPalette palette = *std::exchange(m_palette, std::nullopt);
        for (const PngPiece& piece : std::exchange(m_held, {}))
            WritePieces(m_packer.Pack(UnpackPngPiece(piece, palette, m_width), nullptr, false), false);
    }

    void WritePieces(std::vector<PngPiece> pieces, bool endsFrame) {
        if (!m_checksum) {
            if (m_frame == 0) WriteHeader();
            if (m_options.Frames > 1) WriteFrameControl();
            pieces.front().Packed.insert(0, "\x78\x01");  // zlib's header: deflate, with a window of 32 KB
            m_checksum = 1;
        }
        for (const PngPiece& piece : pieces) m_checksum = ExtendAdler(*m_checksum, piece);
        if (endsFrame) pieces.back().Packed += ToBigEndian(*std::exchange(m_checksum, std::nullopt));
        for (const PngPiece& piece : pieces) {
            if (m_frame == 0) {
                WriteChunk("IDAT", piece.Packed);
            } else {
                WriteChunk("fdAT", ToBigEndian(m_sequence++) + piece.Packed);
            }
        }
    }

    void WriteHeader() const {
        m_sink("\x89PNG\r\n\x1A\n");
        const char colorType = m_palette ? 3 : 6;         // palette, or RGBA
        const std::string format{8, colorType, 0, 0, 0};  // 8 bits a channel, deflate, filtered by rows, not interlaced
        WriteChunk("IHDR", ToBigEndian(m_width) + ToBigEndian(m_height) + format);
        if (m_options.Frames > 1) WriteChunk("acTL", ToBigEndian(m_options.Frames) + ToBigEndian(0));  // 0: for ever
        if (!m_palette) return;

        std::string rgb;
        std::string alphas;
        for (const Pixel pixel : m_palette->GetPixels()) {
            const Color color = Color::FromPixel(pixel);
            for (const std::uint8_t channel : {color.R, color.G, color.B}) rgb += static_cast<char>(channel);
            alphas += static_cast<char>(color.A);
        }
        WriteChunk("PLTE", rgb);
        WriteChunk("tRNS", alphas);
    }

    void WriteFrameControl() {
        const std::string place = ToBigEndian(m_width) + ToBigEndian(m_height) + ToBigEndian(0) + ToBigEndian(0);
        const std::string seconds = ToBigEndian(100, 2) + ToBigEndian(std::lround(100 * m_options.FramesPerSecond), 2);
        const std::string mixing{0, 0};  // the frame before is not cleared, and this one replaces it, alpha and all
        WriteChunk("fcTL", ToBigEndian(m_sequence++) + place + seconds + mixing);
    }

    void WriteChunk(std::string_view type, std::string_view data) const {
        std::string chunk = ToBigEndian(data.size());
        chunk.reserve(data.size() + 12);
        chunk.append(type).append(data);
        chunk += ToBigEndian(crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(&chunk[4]), chunk.size() - 4));
        m_sink(chunk);
    }

    ByteSink m_sink;
    int m_width;
    int m_height;
    PngOptions m_options;
    PngPacker m_packer;

    std::optional<PngPalette> m_palette;
    std::vector<PngPiece> m_held;
    std::size_t m_heldBytes = 0;

    int m_frame = 0;
    int m_rowsDone = 0;
    std::optional<std::uint32_t> m_checksum;  ///< Of the frame so far, once any of it is written.
    std::uint32_t m_sequence = 0;             ///< Numbers the chunks of an animation.
};

PngWriter::PngWriter(ByteSink sink, int width, int height, const PngOptions& options) {
    CheckImageSize(width, height);
    if (options.Frames < 1 || !(options.FramesPerSecond >= 0.01) || options.FramesPerSecond > 600)
        Fail("a PNG cannot have {} frames at {} a second; give at least 1, at 0.01 to 600", options.Frames,
             options.FramesPerSecond);
    m_encoder = std::make_unique<Encoder>(std::move(sink), width, height, options);
}

PngWriter::~PngWriter() = default;

void PngWriter::Add(const Image& rows) { m_encoder->Add(rows); }

void WritePng(const Image& image, const std::filesystem::path& file, const Parallelism& threads) {
    if (image.GetPixels().empty()) Fail("{}: cannot write an image that has no pixels", ToUtf8(file));
    WriteWholeFile(file, EncodePng(image, threads));
}

std::string EncodePng(const Image& image, const Parallelism& threads) {
    if (image.GetPixels().empty()) Fail("cannot make a PNG of an image that has no pixels");
    std::string png;
    const ByteSink append = [&](std::string_view bytes) { png += bytes; };
    PngWriter(append, image.GetWidth(), image.GetHeight(), {.Threads = threads}).Add(image);
    return png;
}

}  // namespace rostrum
