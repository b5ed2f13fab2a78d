// JPEG files, which TurboJPEG decodes. A file is a row of segments, and then the scans that hold the pixels. A segment
// is a marker (FF and a code), a length of two bytes that counts itself, and data.
#include <turbojpeg.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <new>
#include <optional>

#include "files/images/ByteOrder.h"
#include "files/images/ImageFormats.h"

namespace rostrum {
namespace {

struct JpegSegment {
    std::uint32_t Code = 0;
    std::uint64_t Start = 0;  ///< Where its marker is.
    std::uint64_t End = 0;

    [[nodiscard]] bool StartsScan() const { return Code == 0xDA; }
    [[nodiscard]] bool MayHoldExif() const { return Code == 0xE1; }
    /// A frame's data is its precision (1 byte), height (2), width (2) and number of components (1).
    [[nodiscard]] bool StartsFrame() const { return Code >> 4 == 0xC && Code != 0xC4 && Code != 0xC8 && Code != 0xCC; }

    [[nodiscard]] std::string ReadData(const ByteReader& read) const { return read(Start + 4, End - Start - 4); }
};

/// The next segment from `offset` on. Stray bytes before it are passed over.
std::optional<JpegSegment> FindJpegSegment(const ByteReader& read, std::uint64_t offset) {
    for (std::string window; (window = read(offset, 256)).size() >= 4; offset += window.size() - 3) {
        for (std::size_t i = 0; i + 4 <= window.size(); ++i) {
            const std::uint32_t code = GetByte(window, i + 1);
            const bool hasData = code >= 0xC0 && code != 0xFF && (code < 0xD0 || code > 0xD9);
            if (GetByte(window, i) != 0xFF || !hasData) continue;
            const std::uint32_t length = std::max(GetBigEndian(window, i + 2, 2), std::uint32_t{2});
            return JpegSegment{code, offset + i, offset + i + 2 + length};
        }
    }
    return std::nullopt;
}

/// Visits the segments up to and including the start of the first scan.
template <class Visit>
void ForEachJpegSegment(const ByteReader& read, const Visit& visit) {
    for (auto segment = FindJpegSegment(read, 2); segment; segment = FindJpegSegment(read, segment->End)) {
        visit(*segment);
        if (segment->StartsScan()) return;
    }
}

/// TurboJPEG reports a fatal error, or else only its first warning. A few warnings cost no pixel, but one could stand
/// in front of the warning that the file is cut short. It does not if it came at the end marker, or the file has its
/// own.
bool IsHarmlessJpegWarning(std::string_view message, std::string_view scans) {
    constexpr std::array<std::string_view, 4> Harmless{"extraneous bytes", "Invalid SOS parameters", "unknown JFIF",
                                                       "Unknown Adobe"};
    const auto says = [&](std::string_view words) { return message.find(words) != message.npos; };
    return std::ranges::any_of(Harmless, says) && (says("marker 0xd9") || scans.rfind("\xFF\xD9") != scans.npos);
}

/// Print programs store each ink inverted, as the share of light that it lets through.
Pixel CmykToPixel(Pixel cmyk) {
    const auto [cyan, magenta, yellow, black] = std::bit_cast<std::array<std::uint8_t, 4>>(cmyk);
    return Color{MultiplyBytes(cyan, black), MultiplyBytes(magenta, black), MultiplyBytes(yellow, black)}.ToPixel();
}

}  // namespace

ImageHeader ReadJpegHeader(const ByteReader& read) {
    ImageHeader header{.MaxSide = 65500};
    bool hasExif = false;
    ForEachJpegSegment(read, [&](const JpegSegment& segment) {
        if (segment.StartsFrame()) {
            const std::string frame = segment.ReadData(read);
            if (frame.size() < 6) return;
            header.Height = GetBigEndian(frame, 1, 2);
            header.Width = GetBigEndian(frame, 3, 2);
            const bool usesHuffmanCodes = segment.Code < 0xC8;
            if (usesHuffmanCodes) header.MaxPixelsPerByte = 8 * 64;  // one bit for a block of 8 x 8
        } else if (segment.MayHoldExif() && !hasExif) {
            const std::string data = segment.ReadData(read);
            hasExif = data.starts_with(ExifSignature);
            if (hasExif) header.ToUpright = ReadExifOrientation(data);
        }
    });
    return header;
}

// Stray bytes and a missing end marker do no harm, but their warnings would hide the one that says that pixels are
// missing. So the decoder is given the segments alone, and an end marker.
Image DecodeJpeg(const EncodedImage& file) {
    const ByteReader read = MakeByteReader(file.Bytes);
    std::string stream = "\xFF\xD8";
    stream.reserve(file.Bytes.size() + 2);
    std::string_view scans;
    bool isCmyk = false;
    ForEachJpegSegment(read, [&](const JpegSegment& segment) {
        if (segment.End > file.Bytes.size()) file.FailAsDamaged();
        if (segment.StartsFrame()) isCmyk = GetByte(segment.ReadData(read), 5) == 4;
        if (segment.StartsScan()) scans = file.Bytes.substr(segment.End);
        stream += file.Bytes.substr(segment.Start, segment.End - segment.Start);
    });
    if (scans.empty()) file.FailAsDamaged();
    stream.append(scans).append("\xFF\xD9");

    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    if (!decoder) throw std::bad_alloc();
    static_assert(std::endian::native == std::endian::little, "a Pixel's bytes are taken to be B, G, R, A");
    Image image(file.Width, file.Height);
    const auto size = static_cast<unsigned long>(stream.size());  // 32 bits on Windows, which hold the largest file
    const int status = tjDecompress2(decoder.get(), reinterpret_cast<const unsigned char*>(stream.data()), size,
                                     reinterpret_cast<unsigned char*>(image.GetPixels().data()), file.Width, 0,
                                     file.Height, isCmyk ? TJPF_CMYK : TJPF_BGRA, TJFLAG_LIMITSCANS);
    if (status != 0) {
        const std::string_view message = tjGetErrorStr2(decoder.get());
        if (message.find("remature end") != message.npos) file.FailAsDamaged();
        if (!IsHarmlessJpegWarning(message, scans)) file.FailBecause(message);
    }
    if (isCmyk) std::ranges::transform(image.GetPixels(), image.GetPixels().begin(), CmykToPixel);
    return image;
}

}  // namespace rostrum
