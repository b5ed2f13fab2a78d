#pragma once

#include <rostrum/image/Texture.h>

#include <array>
#include <atomic>
#include <mutex>

namespace rostrum {

/// Where a picture is opaque and where it is clear, so that whole blocks of pixels can be decided by one look-up.
/// It only saves time, so it is filled in once the picture has been drawn enough to repay that.
struct Silhouette {
    /// A cell holds +n if all cells less than n steps away, itself included, are opaque, -n if all are clear, else 0.
    std::unique_ptr<std::int8_t[]> Cells;
    int Shift = 0;  ///< A cell is 2^Shift texels on a side.
    int Columns = 0;
    int Rows = 0;
    std::atomic<std::int64_t> PixelsUntilWorthwhile = 0;
    std::atomic<bool> Ready = false;
};

/// A picture at one size. A copy of its first column follows its last, and likewise for rows. A filter can therefore
/// read the texels to the right and below with no test: they are right when it repeats, and weigh nothing when not.
struct TextureLevel {
    /// Leaves the texels unset. Keeps the memory if the size is the same.
    void Resize(int width, int height);

    [[nodiscard]] int GetPitch() const { return Width + 1; }
    [[nodiscard]] PixelView GetView() const {
        return {Texels.get(), Width, Height, GetPitch() * std::ptrdiff_t{sizeof(Pixel)}};
    }

    std::unique_ptr<Pixel[]> Texels;
    int Width = 0;
    int Height = 0;
    bool Opaque = false;
    mutable Silhouette Shape;
};

/// One picture of a texture. What it shows never changes; PrepareTexture fills in its levels as they are needed.
struct TextureData {
    static constexpr int MaxLevels = 17;

    int Width = 0;
    int Height = 0;
    int LevelCount = 1;
    std::atomic<int> ReadyLevels = 0;
    std::function<void(PixelView)> PaintLater;
    std::mutex Preparing;
    std::array<TextureLevel, MaxLevels> Levels;
};

}  // namespace rostrum
