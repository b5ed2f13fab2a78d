#pragma once

#include <rostrum/image/Color.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

namespace rostrum {

/// The longest side of an image, a texture or a canvas, in pixels.
inline constexpr int MaxImageSide = 65535;
/// The most pixels in one: 4 GiB of memory.
inline constexpr std::int64_t MaxImagePixels = std::int64_t{1} << 30;

/// Throws an Error unless both sides are at least 1 and within the two limits above.
void CheckImageSize(std::int64_t width, std::int64_t height);

/// Whole pixels of an image, counted from its top left.
struct Region {
    int X = 0;
    int Y = 0;
    int Width = 0;
    int Height = 0;

    friend constexpr bool operator==(const Region&, const Region&) = default;
};

/// Pixels in memory that someone else owns.
struct PixelView {
    Pixel* Pixels = nullptr;  ///< The top left one.
    int Width = 0;
    int Height = 0;
    std::ptrdiff_t Stride = 0;  ///< Bytes from one row to the next: a multiple of 4, negative if the last comes first.

    [[nodiscard]] Pixel* GetRow(int y) const { return Pixels + y * (Stride / std::ptrdiff_t{sizeof(Pixel)}); }

    /// `region` must lie inside.
    [[nodiscard]] PixelView Crop(Region region) const {
        return {GetRow(region.Y) + region.X, region.Width, region.Height, Stride};
    }
};

/// A picture in memory. Pixel (0, 0) is at the top left. A plain value: copying it copies the pixels.
class Image {
public:
    /// No pixels.
    Image() = default;
    /// Throws an Error for an impossible size.
    Image(int width, int height, Color fill = colors::Transparent);

    /// Copies R, G, B, A bytes with straight alpha, row by row from the top with no gaps.
    /// Throws an Error for an impossible size, or unless there are four bytes for each pixel.
    [[nodiscard]] static Image FromRgba(int width, int height, std::span<const std::uint8_t> rgba);
    /// The pixels as such bytes. Translucent colours come back rounded.
    [[nodiscard]] std::vector<std::uint8_t> ToRgba() const;

    [[nodiscard]] int GetWidth() const { return m_pixels.empty() ? 0 : m_width; }
    [[nodiscard]] int GetHeight() const { return m_pixels.empty() ? 0 : m_height; }

    /// Transparent outside the image. A translucent colour comes back rounded, since pixels are premultiplied.
    [[nodiscard]] Color GetPixel(int x, int y) const {
        return Holds(x, y) ? Color::FromPixel(GetRow(y)[x]) : colors::Transparent;
    }
    /// Replaces the pixel. Does nothing outside the image.
    void SetPixel(int x, int y, Color color) {
        if (Holds(x, y)) GetRow(y)[x] = color.ToPixel();
    }

    /// All the pixels, row by row with no gaps.
    [[nodiscard]] std::span<const Pixel> GetPixels() const { return m_pixels; }
    [[nodiscard]] std::span<Pixel> GetPixels() { return m_pixels; }
    /// `y` must be a row of the image.
    [[nodiscard]] std::span<const Pixel> GetRow(int y) const { return GetPixels().subspan(GetRowStart(y), m_width); }
    [[nodiscard]] std::span<Pixel> GetRow(int y) { return GetPixels().subspan(GetRowStart(y), m_width); }

    [[nodiscard]] PixelView GetView() {
        return {m_pixels.data(), GetWidth(), GetHeight(), m_width * std::ptrdiff_t{sizeof(Pixel)}};
    }

    friend bool operator==(const Image&, const Image&) = default;

private:
    /// Starts the pixels on a cache line, so that a vector of them does not straddle two.
    template <class Value>
    struct LineAllocator {
        using value_type = Value;  // NOLINT(readability-identifier-naming): the standard's name
        static constexpr std::align_val_t Line{64};

        LineAllocator() = default;
        template <class Other>
        explicit LineAllocator(const LineAllocator<Other>& /*other*/) {}
        // NOLINTBEGIN(readability-identifier-naming)
        Value* allocate(std::size_t count) { return static_cast<Value*>(::operator new(count * sizeof(Value), Line)); }
        void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, Line); }
        // NOLINTEND(readability-identifier-naming)
        bool operator==(const LineAllocator&) const = default;
    };

    [[nodiscard]] bool Holds(int x, int y) const { return x >= 0 && y >= 0 && x < GetWidth() && y < m_height; }
    [[nodiscard]] std::size_t GetRowStart(int y) const { return static_cast<std::size_t>(y) * m_width; }

    int m_width = 0;
    int m_height = 0;
    std::vector<Pixel, LineAllocator<Pixel>> m_pixels;
};

}  // namespace rostrum
