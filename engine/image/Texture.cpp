#include <rostrum/image/Texture.h>

#include <algorithm>

#include "core/Fail.h"
#include "core/HugePages.h"
#include "image/TextureData.h"

namespace rostrum {
namespace {

void CopyRegion(TextureData& data, const Image& image, Region region) {
    data.Texels.Resize(region.Width, region.Height);
    data.Width = region.Width;
    data.Height = region.Height;
    data.PaintLater = nullptr;
    if (TextureCache* const cache = data.Cache) cache->Invalidate();
    const PixelView texels = data.Texels.GetView();
    for (int y = 0; y < region.Height; ++y)
        std::ranges::copy(image.GetRow(region.Y + y).subspan(region.X, region.Width), texels.GetRow(y));
}

Region GetWhole(const Image& image) { return {0, 0, image.GetWidth(), image.GetHeight()}; }

}  // namespace

void TexelGrid::Resize(int width, int height) {
    if (width == m_width && height == m_height) return;
    constexpr std::size_t Slack = 3;  // kernels load four texels at once, and may start at the last
    const std::size_t count = static_cast<std::size_t>(width + 1) * (height + 1) + Slack;
    m_texels = std::make_unique_for_overwrite<Pixel[]>(count);
    PreferHugePages(m_texels.get(), count * sizeof(Pixel));
    m_width = width;
    m_height = height;
}

Texture::Texture(const Image& image, TextureOptions options) : Texture(image, GetWhole(image), options) {}

Texture::Texture(const Image& atlas, Region region, TextureOptions options) {
    CheckImageSize(region.Width, region.Height);
    if (region.X < 0 || region.Y < 0 || region.X > atlas.GetWidth() - region.Width ||
        region.Y > atlas.GetHeight() - region.Height)
        Fail("the region of {} x {} at ({}, {}) reaches outside its {} x {} image; choose one inside it", region.Width,
             region.Height, region.X, region.Y, atlas.GetWidth(), atlas.GetHeight());
    m_shared = std::make_shared<Shared>(Shared{std::make_shared<TextureData>(options), nullptr});
    CopyRegion(*m_shared->Present, atlas, region);
}

Texture Texture::Deferred(int width, int height, std::function<void(PixelView)> paint, TextureOptions options) {
    CheckImageSize(width, height);
    if (!paint) Fail("a deferred texture was given no function; pass one that paints it");
    Texture texture;
    texture.m_shared = std::make_shared<Shared>(Shared{std::make_shared<TextureData>(options), nullptr});
    texture.m_shared->Present->Width = width;
    texture.m_shared->Present->Height = height;
    texture.m_shared->Present->PaintLater = std::move(paint);
    return texture;
}

void Texture::Update(const Image& image) {
    if (IsEmpty()) {
        *this = Texture(image);
        return;
    }
    CheckImageSize(image.GetWidth(), image.GetHeight());
    // A picture that no canvas still holds can be overwritten.
    if (m_shared->Present.use_count() == 1) return CopyRegion(*m_shared->Present, image, GetWhole(image));
    if (m_shared->Previous.use_count() != 1) m_shared->Previous = std::make_shared<TextureData>(GetData()->Options);
    CopyRegion(*m_shared->Previous, image, GetWhole(image));
    std::swap(m_shared->Present, m_shared->Previous);
}

int Texture::GetWidth() const { return IsEmpty() ? 0 : GetData()->Width; }

int Texture::GetHeight() const { return IsEmpty() ? 0 : GetData()->Height; }

}  // namespace rostrum
