#pragma once

#include <rostrum/image/Texture.h>

#include <algorithm>
#include <atomic>
#include <bit>

namespace rostrum {

/// Throws an Error unless `region` has some pixels, and lies inside a picture of this size.
void CheckRegion(Region region, int width, int height);

/// Texels in rows, with a few spare columns on the right and one spare row below for the rasterizer's filters.
class TexelGrid {
public:
    static constexpr int SpareColumns = 3;

    /// Leaves the texels unset. Keeps the memory if that is enough.
    void Resize(int width, int height);

    [[nodiscard]] PixelView GetView() const {
        return {m_texels ? m_texels.get() + Slack : nullptr, m_width, m_height,
                (m_width + SpareColumns) * std::ptrdiff_t{sizeof(Pixel)}};
    }

private:
    /// Kernels load up to 16 texels at once, of which only one need be the grid's. So this many lie before and after
    /// it.
    static constexpr std::size_t Slack = 16;

    std::unique_ptr<Pixel[]> m_texels;
    std::size_t m_capacity = 0;
    int m_width = 0;
    int m_height = 0;
};

/// What the rasterizer has worked out about a picture, such as its mip levels. It lives as long as the picture does.
class TextureCache {
public:
    virtual ~TextureCache() = default;
    /// Called when the picture has been overwritten, which happens only while no canvas holds it.
    virtual void Invalidate() = 0;
};

/// One picture of a texture. While a canvas holds it, what it shows never changes.
struct TextureData {
    explicit TextureData(TextureOptions options) : Options(options) {}
    ~TextureData() { delete Cache.load(); }
    TextureData(const TextureData&) = delete;
    TextureData& operator=(const TextureData&) = delete;

    /// Readies it to be overwritten with a picture of this size. No canvas may hold it.
    void Resize(int width, int height) {
        Texels.Resize(width, height);
        Width = width;
        Height = height;
        PaintLater = nullptr;
        if (TextureCache* const cache = Cache) cache->Invalidate();
    }
    /// Fills in the texels of a deferred picture, if that has yet to be done.
    void PaintNow() {
        if (!PaintLater) return;
        Texels.Resize(Width, Height);
        PaintLater(Texels.GetView());
        PaintLater = nullptr;
    }

    /// How often a side of `size` texels can be halved: until one texel is left, or never without mip levels.
    [[nodiscard]] int CountHalvings(int size) const {
        return Options.Mips ? static_cast<int>(std::bit_width(static_cast<unsigned>(size - 1))) : 0;
    }
    [[nodiscard]] int GetDeepestLevel() const { return CountHalvings(std::max(Width, Height)); }

    int Width = 0;
    int Height = 0;
    TextureOptions Options;
    std::atomic<TextureCache*> Cache = nullptr;  ///< Owned. The first renderer to need it makes it.
    TexelGrid Texels;                            ///< Empty until PaintLater, if any, has run.
    std::function<void(PixelView)> PaintLater;
};

}  // namespace rostrum
