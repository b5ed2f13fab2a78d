#pragma once

#include <rostrum/image/Image.h>
#include <rostrum/math/Vector2D.h>

#include <cstdint>
#include <functional>
#include <memory>

namespace rostrum {

struct TextureData;

/// How texels become pixels. At 1:1 all three copy the source; below half size all read from mip levels, if any.
enum class Filter : std::uint8_t {
    Nearest,  ///< The texel under the pixel's centre.
    Linear,   ///< A blend of the four nearest texels.
    Sharp,    ///< Crisp texels with anti-aliased borders, so pixel art neither blurs nor shimmers.
};

struct TextureOptions {
    /// Halved copies for drawing below half size without shimmer. Each is made when it is first needed.
    bool Mips = true;
};

/// A picture that is ready to be drawn. A cheap, shared handle: its copies are the same texture.
class Texture {
public:
    /// No picture: it draws nothing.
    Texture() = default;
    explicit Texture(const Image& image, TextureOptions options = {});
    /// One region of an atlas. It is copied and has mip levels of its own, so its neighbours can never bleed in.
    /// Throws an Error if the region is not inside the image.
    Texture(const Image& atlas, Region region, TextureOptions options = {});

    /// A texture whose texels are made only when a renderer first needs them, on one of its threads. `paint` is called
    /// once, unless it throws, and must write every pixel. It must own what it reads, and is destroyed when it has run.
    [[nodiscard]] static Texture Deferred(int width, int height, std::function<void(PixelView)> paint,
                                          TextureOptions options = {});

    /// Replaces the picture, at any size, for every copy of this handle. Calls already recorded keep the old one.
    void Update(const Image& image);
    /// Replaces a part of the picture likewise, with its top left at texel (x, y). Throws an Error if it does not fit.
    void Update(const Image& image, int x, int y);

    [[nodiscard]] int GetWidth() const;
    [[nodiscard]] int GetHeight() const;
    [[nodiscard]] Vector2D GetSize() const { return {GetWidth(), GetHeight()}; }
    [[nodiscard]] bool IsEmpty() const { return !m_shared; }

    /// The present picture as the renderer reads it; it never changes. The texture must not be empty.
    [[nodiscard]] const std::shared_ptr<TextureData>& GetData() const { return m_shared->Present; }

    /// True for copies of one handle.
    friend bool operator==(const Texture&, const Texture&) = default;

private:
    struct Shared {
        std::shared_ptr<TextureData> Present;
        std::shared_ptr<TextureData> Previous;  ///< Kept so that updating on every frame allocates nothing.
    };

    /// Makes Previous a picture that no canvas holds.
    TextureData& GetSpare();

    std::shared_ptr<Shared> m_shared;
};

}  // namespace rostrum
