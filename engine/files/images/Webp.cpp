// WebP files, which libwebp decodes. After 12 bytes come chunks: a type (4 bytes), a length (4), and data that is
// padded to an even length.
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "files/images/ByteOrder.h"
#include "files/images/ImageFormats.h"

namespace rostrum {
namespace {

Orientation ReadWebpOrientation(const ByteReader& read) {
    for (std::uint64_t offset = 12;;) {
        const std::string start = read(offset, 8);
        if (start.size() < 8 || start[0] < 'A') return {};
        const std::uint64_t size = GetLittleEndian(start, 4, 4);
        if (start.starts_with("EXIF"))
            return ReadExifOrientation(read(offset + 8, std::min<std::uint64_t>(size, MaxExifBytes)));
        offset += 8 + size + size % 2;
    }
}

}  // namespace

ImageHeader ReadWebpHeader(const ByteReader& read) {
    const std::string start = read(0, 64);
    int width = 0;
    int height = 0;
    if (WebPGetInfo(reinterpret_cast<const std::uint8_t*>(start.data()), start.size(), &width, &height) == 0) return {};
    return {.Width = width, .Height = height, .ToUpright = ReadWebpOrientation(read)};
}

// A still picture counts as an animation of one frame. A frame may cover only a part of the picture.
Image DecodeWebp(const EncodedImage& file) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.Bytes.data()), file.Bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> frames(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame{};
    if (!frames || WebPDemuxGetFrame(frames.get(), 1, &frame) == 0) file.FailAsDamaged();
    const std::unique_ptr<WebPIterator, void (*)(WebPIterator*)> release(&frame, WebPDemuxReleaseIterator);
    if (frame.x_offset + frame.width > file.Width || frame.y_offset + frame.height > file.Height) file.FailAsDamaged();

    Image image(file.Width, file.Height);
    const std::span<Pixel> target =
        image.GetPixels().subspan(static_cast<std::size_t>(frame.y_offset) * file.Width + frame.x_offset);
    if (WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, reinterpret_cast<std::uint8_t*>(target.data()),
                           target.size_bytes(), 4 * file.Width) == nullptr)
        file.FailAsDamaged();
    for (Pixel& pixel : target) pixel = std::bit_cast<Color>(pixel).ToPixel();
    return image;
}

}  // namespace rostrum
