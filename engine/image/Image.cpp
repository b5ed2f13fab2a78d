#include <rostrum/image/Image.h>

#include "core/Fail.h"
#include "core/HugePages.h"

namespace rostrum {

void CheckImageSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > MaxImageSide || height > MaxImageSide || width * height > MaxImagePixels)
        Fail("a picture cannot be {} x {} pixels; keep each side from 1 to {} and the whole within {} pixels", width,
             height, MaxImageSide, MaxImagePixels);
}

Image::Image(int width, int height, Color fill) : m_width(width), m_height(height) {
    CheckImageSize(width, height);
    const std::size_t count = static_cast<std::size_t>(width) * height;
    m_pixels.reserve(count);
    PreferHugePages(m_pixels.data(), count * sizeof(Pixel));
    m_pixels.assign(count, fill.ToPixel());
}

Image Image::FromRgba(int width, int height, std::span<const std::uint8_t> rgba) {
    CheckImageSize(width, height);
    const std::uint64_t needed = std::uint64_t{4} * width * height;
    if (rgba.size() != needed)
        Fail("Image::FromRgba: there are {} bytes for {} x {} pixels; give {}, four for each", rgba.size(), width,
             height, needed);
    Image image(width, height);
    const std::uint8_t* bytes = rgba.data();
    for (Pixel& pixel : image.m_pixels) {
        pixel = Color{bytes[0], bytes[1], bytes[2], bytes[3]}.ToPixel();
        bytes += 4;
    }
    return image;
}

std::vector<std::uint8_t> Image::ToRgba() const {
    std::vector<std::uint8_t> rgba(4 * m_pixels.size());
    std::uint8_t* bytes = rgba.data();
    for (const Pixel pixel : m_pixels) {
        const Color color = Color::FromPixel(pixel);
        for (const std::uint8_t channel : {color.R, color.G, color.B, color.A}) *bytes++ = channel;
    }
    return rgba;
}

}  // namespace rostrum
