// What the rasterizer works out about a picture in order to draw it. Each part is made when it is first needed, and is
// kept with the picture for later frames.
//
// A *mip level* is the picture halved some times. Reading one in place of the picture, when that is drawn small, makes
// every texel count towards some pixel, so fine detail turns to its mean and does not shimmer.
#pragma once

#include <mutex>

#include "image/TextureData.h"
#include "primitives/MipLevel.h"
#include "raster/paint/Blit.h"
#include "raster/paint/OpacityMap.h"

namespace rostrum {

/// A picture at one size. Copies of its first few columns follow its last, and of its first row its last row. A filter
/// can therefore read the texels to the right and below with no test: they are right when it repeats, and weigh nothing
/// when not.
struct TextureLevel {
    /// Texels from the start of one row to the start of the next.
    [[nodiscard]] int GetPitch() const { return View.Width + TexelGrid::SpareColumns; }

    PixelView View;
    bool Opaque = false;  ///< Whether all its texels are.
    bool AnyOpaque = false;
    mutable OpacityMap Opacity;
    TexelGrid Storage;  ///< What View looks at, except in the first level, which is the picture itself.
};

/// Any number of threads may use it at once.
class PreparedTexture final : public TextureCache {
public:
    explicit PreparedTexture(TextureData& picture) : m_picture(picture) {}
    ~PreparedTexture() override;
    PreparedTexture(const PreparedTexture&) = delete;
    PreparedTexture& operator=(const PreparedTexture&) = delete;

    /// The one that belongs to `picture`.
    [[nodiscard]] static PreparedTexture& Of(TextureData& picture);

    [[nodiscard]] bool IsPrepared(int deepestLevel, bool blitted) const {
        return m_readyLevels > deepestLevel && (!blitted || m_blitReady);
    }
    /// Makes the levels that halve both sides alike, down to `deepestLevel`, and if `blitted`, the source for blits.
    void Prepare(int deepestLevel, bool blitted);
    void Invalidate() override;

    [[nodiscard]] const TextureData& GetPicture() const { return m_picture; }
    /// Levels must be prepared down to the lesser of its two numbers. If those differ, it may make the level now.
    [[nodiscard]] const TextureLevel& GetLevel(MipLevel level) {
        ROSTRUM_ASSERT(m_readyLevels > std::min(level.X, level.Y));
        if (level.X != level.Y) [[unlikely]]
            return GetSqueezedLevel(level);
        return level.X == 0 ? m_first : m_halved[level.X - 1];
    }
    [[nodiscard]] const BlitSource& GetBlitSource() const {
        ROSTRUM_ASSERT(m_blitReady);
        return m_blitSource;
    }
    /// The greatest alpha of any texel along the four sides of a part of the picture.
    [[nodiscard]] std::uint8_t GetBorderAlpha(Region part) const;

private:
    /// A level that is halved more often one way than the other. Few pictures need any, so they are kept in a list.
    struct SqueezedLevel {
        MipLevel Name;
        SqueezedLevel* Next;
        std::atomic<bool> Ready = false;
        TextureLevel Level;
    };

    void PrepareFirstLevel();
    const TextureLevel& GetSqueezedLevel(MipLevel level);
    [[nodiscard]] SqueezedLevel* FindSqueezedLevel(MipLevel level) const;

    TextureData& m_picture;
    std::atomic<int> m_readyLevels = 0;
    std::atomic<bool> m_blitReady = false;
    std::uint8_t m_borderAlpha = 0;  ///< Of the whole picture.
    BlitSource m_blitSource;
    TextureLevel m_first;
    std::unique_ptr<TextureLevel[]> m_halved;  ///< Levels (1, 1), (2, 2) and so on.
    int m_halvedCapacity = 0;
    std::atomic<SqueezedLevel*> m_squeezed = nullptr;  ///< Owned. It only grows, so it is read with no lock.
    std::mutex m_making;
};

}  // namespace rostrum
