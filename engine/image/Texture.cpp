#include <rostrum/image/Texture.h>

#include <algorithm>

#include "core/Fail.h"
#include "core/HugePages.h"
#include "image/TextureData.h"

namespace rostrum {
namespace {

void CopyPixels(const Image& image, Region region, PixelView target) {
    for (int y = 0; y < region.Height; ++y)
        std::ranges::copy(image.GetRow(region.Y + y).subspan(region.X, region.Width), target.GetRow(y));
}

void CopyRegion(TextureData& data, const Image& image, Region region) {
    data.Resize(region.Width, region.Height);
    CopyPixels(image, region, data.Texels.GetView());
}

Region GetWhole(const Image& image) { return {0, 0, image.GetWidth(), image.GetHeight()}; }

}  // namespace

void CheckRegion(Region region, int width, int height) {
    CheckImageSize(region.Width, region.Height);
    if (region.X < 0 || region.Y < 0 || region.X > width - region.Width || region.Y > height - region.Height)
        Fail("the region of {} x {} at ({}, {}) reaches outside its {} x {} image; choose one inside it", region.Width,
             region.Height, region.X, region.Y, width, height);
}

void TexelGrid::Resize(int width, int height) {
    const std::size_t count = static_cast<std::size_t>(width + SpareColumns) * (height + 1) + 2 * Slack;
    if (count > m_capacity) {
        // A grid that has had to grow may well do so again.
        const std::size_t capacity = m_texels ? count + count / 4 : count;
        m_texels = std::make_unique_for_overwrite<Pixel[]>(capacity);
        PreferHugePages(m_texels.get(), capacity * sizeof(Pixel));
        m_capacity = capacity;
    }
    m_width = width;
    m_height = height;
}

Texture::Texture(const Image& image, TextureOptions options) : Texture(image, GetWhole(image), options) {}

Texture::Texture(const Image& atlas, Region region, TextureOptions options) {
    CheckRegion(region, atlas.GetWidth(), atlas.GetHeight());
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
    CopyRegion(GetSpare(), image, GetWhole(image));
    std::swap(m_shared->Present, m_shared->Previous);
}

void Texture::Update(const Image& image, int x, int y) {
    const Region part{x, y, image.GetWidth(), image.GetHeight()};
    CheckRegion(part, GetWidth(), GetHeight());
    m_shared->Present->PaintNow();
    const PixelView old = m_shared->Present->Texels.GetView();
    if (m_shared->Present.use_count() == 1) {
        m_shared->Present->Resize(old.Width, old.Height);  // the size is the same, so the texels stay
    } else {
        TextureData& copy = GetSpare();
        copy.Resize(old.Width, old.Height);
        for (int row = 0; row < old.Height; ++row)
            std::copy_n(old.GetRow(row), old.Width, copy.Texels.GetView().GetRow(row));
        std::swap(m_shared->Present, m_shared->Previous);
    }
    CopyPixels(image, GetWhole(image), m_shared->Present->Texels.GetView().Crop(part));
}

TextureData& Texture::GetSpare() {
    if (m_shared->Previous.use_count() != 1) m_shared->Previous = std::make_shared<TextureData>(GetData()->Options);
    return *m_shared->Previous;
}

int Texture::GetWidth() const { return IsEmpty() ? 0 : GetData()->Width; }

int Texture::GetHeight() const { return IsEmpty() ? 0 : GetData()->Height; }

}  // namespace rostrum
