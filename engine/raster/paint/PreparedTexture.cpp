#include "raster/paint/PreparedTexture.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "raster/paint/Rows.h"

namespace rostrum {
namespace {

/// The mean of two pixels, rounded up, with no carry from one channel to the next.
Pixel Average(Pixel a, Pixel b) { return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F); }

/// Copies the first columns and row after the last, and notes what the level's opacity is.
void FinishLevel(TextureLevel& level) {
    const PixelView view = level.View;
    level.Opaque = true;
    level.AnyOpaque = false;
    for (int y = 0; y < view.Height; ++y) {
        Pixel* row = view.GetRow(y);
        level.Opaque = level.Opaque && std::accumulate(row, row + view.Width, ~Pixel{0}, std::bit_and()) >> 24 == 255;
        level.AnyOpaque = level.AnyOpaque || std::ranges::max(std::span(row, view.Width)) >> 24 == 255;
        for (int x = 0; x < TexelGrid::SpareColumns; ++x) row[view.Width + x] = row[x];
    }
    std::copy_n(view.GetRow(0), level.GetPitch(), view.GetRow(view.Height));
    if (!level.Opaque) level.Opacity.Reset(view.Width, view.Height);
}

/// Makes `level` from `source` by halving its width, its height or both. An odd last column or row counts twice.
void Halve(const TextureLevel& source, MipLevel halvings, TextureLevel& level) {
    ROSTRUM_ASSERT(std::max(halvings.X, halvings.Y) == 1);
    const PixelView from = source.View;
    level.Storage.Resize(GetLevelSize(from.Width, halvings.X), GetLevelSize(from.Height, halvings.Y));
    level.View = level.Storage.GetView();
    for (int y = 0; y < level.View.Height; ++y) {
        const Pixel* upper = from.GetRow(y << halvings.Y);
        const Pixel* lower = from.GetRow(std::min((y << halvings.Y) + halvings.Y, from.Height - 1));
        if (halvings.X == 1) {
            HalveRows(upper, lower, level.View.GetRow(y), from.Width);
        } else {
            std::transform(upper, upper + from.Width, lower, level.View.GetRow(y), Average);
        }
    }
    FinishLevel(level);
}

std::uint8_t FindBorderAlpha(PixelView view) {
    // Alpha is a pixel's highest byte, so the greatest pixel has the greatest alpha.
    Pixel most = 0;
    for (int x = 0; x < view.Width; ++x) most = std::max({most, view.GetRow(0)[x], view.GetRow(view.Height - 1)[x]});
    for (int y = 0; y < view.Height; ++y) most = std::max({most, view.GetRow(y)[0], view.GetRow(y)[view.Width - 1]});
    return static_cast<std::uint8_t>(most >> 24);
}

}  // namespace

PreparedTexture::~PreparedTexture() {
    for (const SqueezedLevel* next = m_squeezed; next != nullptr;) delete std::exchange(next, next->Next);
}

PreparedTexture& PreparedTexture::Of(TextureData& picture) {
    TextureCache* cache = picture.Cache;
    if (cache == nullptr) {
        // If two renderers get here at once, the first one's is kept.
        auto made = std::make_unique<PreparedTexture>(picture);
        if (picture.Cache.compare_exchange_strong(cache, made.get())) cache = made.release();
    }
    return static_cast<PreparedTexture&>(*cache);
}

void PreparedTexture::Invalidate() {
    m_readyLevels = 0;
    m_blitReady = false;
    for (SqueezedLevel* squeezed = m_squeezed; squeezed != nullptr; squeezed = squeezed->Next) squeezed->Ready = false;
}

void PreparedTexture::Prepare(int deepestLevel, bool blitted) {
    ROSTRUM_ASSERT(deepestLevel <= m_picture.GetDeepestLevel());
    const std::lock_guard lock(m_making);
    if (m_readyLevels == 0) PrepareFirstLevel();
    // No thread reads the array before its first level is ready, so until then it can be replaced.
    if (m_readyLevels == 1 && deepestLevel > 0 && m_halvedCapacity < m_picture.GetDeepestLevel()) {
        m_halved = std::make_unique<TextureLevel[]>(m_picture.GetDeepestLevel());
        m_halvedCapacity = m_picture.GetDeepestLevel();
    }
    for (int level = m_readyLevels; level <= deepestLevel; ++level) {
        Halve(level == 1 ? m_first : m_halved[level - 2], {1, 1}, m_halved[level - 1]);
        ++m_readyLevels;
    }
    if (blitted && !m_blitReady) {
        m_blitSource.Assign(m_first.View);
        m_blitReady = true;
    }
}

void PreparedTexture::PrepareFirstLevel() {
    m_picture.PaintNow();
    m_first.View = m_picture.Texels.GetView();
    FinishLevel(m_first);
    m_borderAlpha = m_first.Opaque ? 255 : FindBorderAlpha(m_first.View);
    m_readyLevels = 1;
}

std::uint8_t PreparedTexture::GetBorderAlpha(Region part) const {
    const bool isWhole = part.Width == m_picture.Width && part.Height == m_picture.Height;
    return isWhole || m_first.Opaque ? m_borderAlpha : FindBorderAlpha(m_first.View.Crop(part));
}

PreparedTexture::SqueezedLevel* PreparedTexture::FindSqueezedLevel(MipLevel level) const {
    SqueezedLevel* squeezed = m_squeezed;
    while (squeezed != nullptr && squeezed->Name != level) squeezed = squeezed->Next;
    return squeezed;
}

const TextureLevel& PreparedTexture::GetSqueezedLevel(MipLevel level) {
    SqueezedLevel* squeezed = FindSqueezedLevel(level);
    if (squeezed != nullptr && squeezed->Ready) return squeezed->Level;

    // It is made from the level that is one halving nearer to having both sides alike.
    const MipLevel halvings = level.X > level.Y ? MipLevel{1, 0} : MipLevel{0, 1};
    const TextureLevel& source =
        GetLevel({static_cast<std::uint8_t>(level.X - halvings.X), static_cast<std::uint8_t>(level.Y - halvings.Y)});
    const std::lock_guard lock(m_making);
    squeezed = FindSqueezedLevel(level);
    if (squeezed == nullptr) {
        squeezed = new SqueezedLevel{level, m_squeezed};
        m_squeezed = squeezed;
    }
    if (!squeezed->Ready) {
        Halve(source, halvings, squeezed->Level);
        squeezed->Ready = true;
    }
    return squeezed->Level;
}

}  // namespace rostrum
