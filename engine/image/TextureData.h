#pragma once

#include <rostrum/image/Texture.h>

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

namespace rostrum {

/// Where a picture is opaque and where it is clear, so that whole blocks of pixels can be decided by one look-up.
/// It only saves time, so it is filled in once the picture has been drawn enough to repay that.
struct Silhouette {
    /// A cell holds +n if all cells less than n steps away, itself included, are opaque, -n if all are clear, else 0.
    std::unique_ptr<std::int8_t[]> Cells;
    int Shift = 0;  ///< A cell is 2^Shift texels on a side.
    int Columns = 0;
    int Rows = 0;
    int ClearBorder = 0;  ///< How many texels are clear all round, counted up to 2.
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

/// A small picture made ready for drawing at 1:1; see raster/paint/Stamp.h.
struct Stamp {
    static constexpr int MaxSide = 128;
    static constexpr int Margin = 3;  ///< Clear texels all round, for the blocks that hang over its edge.

    /// Rows of blocks are worked on up to this many at once, so the masks are padded to a multiple of it.
    static constexpr int RowsAtOnce = 8;

    /// Where in Touched and Opaque it starts, when it lies `x` pixels right of the corner of a block and `y` below.
    [[nodiscard]] int GetFirstRow(int x, int y) const { return (y * (Margin + 1) + x) * RowsEach; }

    std::vector<Pixel> Texels;
    std::vector<std::uint64_t> Touched, Opaque;  ///< For each row of blocks, those that it shows in and that it hides.
    int Pitch = 0;
    int RowCount = 0;  ///< The most rows of blocks that it can lie on.
    int RowsEach = 0;
    std::atomic<bool> Ready = false;
};

/// One picture of a texture. What it shows never changes; PrepareTexture fills in its levels as they are needed.
struct TextureData {
    static constexpr int MaxLevels = 17;

    int Width = 0;
    int Height = 0;
    int LevelCount = 1;
    std::atomic<int> ReadyLevels = 0;
    Stamp AsStamp;
    std::function<void(PixelView)> PaintLater;
    std::mutex Preparing;
    std::array<TextureLevel, MaxLevels> Levels;
};

}  // namespace rostrum
