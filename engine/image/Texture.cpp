#include <rostrum/image/Texture.h>

#include <algorithm>
#include <bit>

#include "core/Fail.h"
#include "core/HugePages.h"
#include "image/TextureData.h"

namespace rostrum {
namespace {

void Describe(TextureData& data, int width, int height, TextureOptions options) {
    data.Width = width;
    data.Height = height;
    // Halving, rounded up, reaches one texel after ceil(log2(side)) steps.
    data.LevelCount = options.Mips ? 1 + static_cast<int>(std::bit_width(std::max<unsigned>(width, height) - 1)) : 1;
    data.ReadyLevels = 0;
    data.AsStamp.Ready = false;
    data.PaintLater = nullptr;
}

void CopyRegion(TextureData& data, const Image& image, Region region, TextureOptions options) {
    Describe(data, region.Width, region.Height, options);
    data.Levels[0].Resize(region.Width, region.Height);
    const PixelView texels = data.Levels[0].GetView();
    for (int y = 0; y < region.Height; ++y)
        std::ranges::copy(image.GetRow(region.Y + y).subspan(region.X, region.Width), texels.GetRow(y));
}

Region GetWhole(const Image& image) { return {0, 0, image.GetWidth(), image.GetHeight()}; }

}  // namespace

void TextureLevel::Resize(int width, int height) {
    Shape.Ready = false;
    if (width == Width && height == Height) return;

    // Kernels load four texels, or four cells, at once and may start at the last.
    constexpr std::size_t Slack = 3;
    const int shift =
        std::clamp(static_cast<int>(std::bit_width(static_cast<unsigned>(width * height - 1)) - 13) / 2, 0, 3);
    const int columns = ((width - 1) >> shift) + 1, rows = ((height - 1) >> shift) + 1;
    auto cells = std::make_unique<std::int8_t[]>(static_cast<std::size_t>(columns) * rows + Slack);
    const std::size_t texelCount = static_cast<std::size_t>(width + 1) * (height + 1) + Slack;
    Texels = std::make_unique_for_overwrite<Pixel[]>(texelCount);
    PreferHugePages(Texels.get(), texelCount * sizeof(Pixel));
    Width = width;
    Height = height;
    Shape.Cells = std::move(cells);
    Shape.Shift = shift;
    Shape.Columns = columns;
    Shape.Rows = rows;
}

Texture::Texture(const Image& image, TextureOptions options) : Texture(image, GetWhole(image), options) {}

Texture::Texture(const Image& atlas, Region region, TextureOptions options) {
    CheckImageSize(region.Width, region.Height);
    if (region.X < 0 || region.Y < 0 || region.X > atlas.GetWidth() - region.Width ||
        region.Y > atlas.GetHeight() - region.Height)
        Fail("the region of {} x {} at ({}, {}) reaches outside its {} x {} image; choose one inside it", region.Width,
             region.Height, region.X, region.Y, atlas.GetWidth(), atlas.GetHeight());
    m_shared = std::make_shared<Shared>(Shared{std::make_shared<TextureData>(), nullptr, options});
    CopyRegion(*m_shared->Present, atlas, region, options);
}

Texture Texture::Deferred(int width, int height, std::function<void(PixelView)> paint, TextureOptions options) {
    CheckImageSize(width, height);
    if (!paint) Fail("a deferred texture was given no function; pass one that paints it");
    Texture texture;
    texture.m_shared = std::make_shared<Shared>(Shared{std::make_shared<TextureData>(), nullptr, options});
    Describe(*texture.m_shared->Present, width, height, options);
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
    if (m_shared->Present.use_count() > 1) {
        if (m_shared->Previous.use_count() != 1) m_shared->Previous = std::make_shared<TextureData>();
        std::swap(m_shared->Present, m_shared->Previous);
    }
    CopyRegion(*m_shared->Present, image, GetWhole(image), m_shared->Options);
}

int Texture::GetWidth() const { return IsEmpty() ? 0 : GetData()->Width; }

int Texture::GetHeight() const { return IsEmpty() ? 0 : GetData()->Height; }

}  // namespace rostrum
