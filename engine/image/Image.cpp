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

}  // namespace rostrum
