#include <rostrum/image/ImageFile.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum {
namespace {

/// 16384 x 16384. The decoder counts bytes in an int.
constexpr std::int64_t MaxDecodedPixels = std::int64_t{1} << 28;

struct ImageFormat {
    std::string_view Name;
    std::string_view Signature;
    std::int64_t MostPixelsPerByte;  ///< A file that claims more is refused before any memory is spent on it.
};

constexpr std::array<ImageFormat, 4> ImageFormats{{
    {"PNG", "\x89PNG", 8 * 1032},       // one bit a pixel, at deflate's best ratio
    {"JPEG", "\xFF\xD8", 8 * 64},       // one bit for a block of 8 x 8
    {"BMP", "BM", 8},                   // one bit a pixel
    {"GIF", "GIF8", MaxDecodedPixels},  // a frame need not fill the picture
}};

/// Feeds the decoder, and notes when it asks for more than there is. By itself it would go on with zeros.
struct ByteFeed {
    std::string_view Rest;
    bool RanOut = false;

    static int Read(void* feed, char* target, int count) {
        auto& self = *static_cast<ByteFeed*>(feed);
        self.RanOut |= self.Rest.empty() && count > 0;
        const std::size_t copied = self.Rest.copy(target, count);
        self.Rest.remove_prefix(copied);
        return static_cast<int>(copied);
    }
    static void Skip(void* feed, int count) {
        std::string_view& rest = static_cast<ByteFeed*>(feed)->Rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int IsAtEnd(void* feed) { return static_cast<ByteFeed*>(feed)->Rest.empty(); }
};

}  // namespace

ImageSize ReadImageSize(const std::filesystem::path& file, const DecodeOptions& /*options*/) {
    int width = 0, height = 0;
    if (stbi_info(ToUtf8(file).c_str(), &width, &height, nullptr) != 0) return {width, std::abs(height)};
    const Image image = ReadImage(file);
    return {image.GetWidth(), image.GetHeight()};
}

Image ReadImage(const std::filesystem::path& file, const DecodeOptions& options) {
    return DecodeImage(ReadWholeFile(file), ToUtf8(file), options);
}

Image DecodeImage(std::string_view bytes, std::string_view name, const DecodeOptions& /*options*/) {
    const auto* format = std::find_if(ImageFormats.begin(), ImageFormats.end(),
                                      [&](const ImageFormat& known) { return bytes.starts_with(known.Signature); });
    if (bytes.empty()) Fail("{}: the file is empty; save the image again", name);
    if (format == ImageFormats.end()) Fail("{}: not a PNG, JPEG, BMP or GIF image; convert it to one of those", name);

    int width = 0, height = 0;
    const int length = static_cast<int>(std::min<std::uintmax_t>(bytes.size(), MaxFileBytes));
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), length, &width, &height, nullptr) == 0)
        Fail("{}: the {} header is damaged, too large or of a rare kind; save the image again", name, format->Name);
    const std::int64_t rows = std::abs(std::int64_t{height});  // negative in a BMP that starts at the top
    if (width < 1 || rows < 1 || width > MaxImageSide || rows > MaxImageSide || width * rows > MaxDecodedPixels)
        Fail("{}: the image is {} x {} pixels; keep each side from 1 to {} and the whole within {} pixels", name, width,
             rows, MaxImageSide, MaxDecodedPixels);

    ByteFeed feed{bytes, width * rows > length * format->MostPixelsPerByte};
    const stbi_io_callbacks callbacks{ByteFeed::Read, ByteFeed::Skip, ByteFeed::IsAtEnd};
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        feed.RanOut ? nullptr : stbi_load_from_callbacks(&callbacks, &feed, &width, &height, nullptr, 4),
        stbi_image_free);
    if (feed.RanOut || (!decoded && feed.Rest.empty()))
        Fail("{}: the {} file is cut short or damaged; save the image again", name, format->Name);
    if (!decoded) Fail("{}: cannot decode this {} file; save the image again", name, format->Name);

    Image image(width, height);
    const stbi_uc* rgba = decoded.get();
    for (Pixel& pixel : image.GetPixels()) {
        pixel = Color{rgba[0], rgba[1], rgba[2], rgba[3]}.ToPixel();
        rgba += 4;
    }
    return image;
}

}  // namespace rostrum
