// Blurring pixels that lie in rows. A Gaussian is separable: blurring down and then across is the same as blurring
// both ways at once. Either way is a weighted sum of rows. Down, those are the picture's neighbouring rows. Across,
// they are one row, started a pixel further on each time:
//
//     result[x] = 1/4 row[x - 1] + 1/2 row[x] + 1/4 row[x + 1]
#pragma once

#include <array>
#include <span>

#include "primitives/FixedPoint.h"

namespace rostrum {

/// Pixels, and where they lie in some frame.
struct PlacedPixels {
    PixelView View;
    PixelBox Box;

    [[nodiscard]] PlacedPixels Crop(PixelBox part) const {
        ROSTRUM_ASSERT(Box.Contains(part));
        return {View.Crop(ToRegion(part.Moved(-Box.Left, -Box.Top))), part};
    }
};

/// Makes the rows of one picture by filtering another. Round the source all is clear, up to the edge of its frame,
/// whose pixels then go on for ever.
class RowFilter {
public:
    /// Each pixel of the target is the mean of 4 x 4 of the source's, weighed by (1, 3, 3, 1) / 8 each way.
    [[nodiscard]] static RowFilter Halving(PlacedPixels source, PixelBox frame, PlacedPixels target);
    /// A Gaussian of up to 64 pixels across and down. With `toShadow`, the result is white with the source's alpha.
    [[nodiscard]] static RowFilter Gaussian(PlacedPixels source, PixelBox frame, PlacedPixels target,
                                            Vector2D deviation, bool toShadow);

    [[nodiscard]] PixelBox GetTargetBox() const { return m_target.Box; }
    /// How many pixels of scratch memory MakeRow needs.
    [[nodiscard]] std::size_t GetScratchSize() const;
    /// Writes row `y` of the target's frame. Threads may make different rows at once.
    void MakeRow(int y, Pixel* scratch) const;

private:
    static constexpr int MaxTaps = 2 * 3 * 64 + 1;

    /// Weights in 15 bits, for the pixels from `First` steps away onwards.
    struct Weights {
        std::array<std::int16_t, MaxTaps> Values;
        int Count;
        int First;

        [[nodiscard]] std::span<const std::int16_t> GetAll() const { return std::span(Values).first(Count); }
    };

    [[nodiscard]] static Weights GetGaussianWeights(double deviation);
    /// The source's columns that a row of the target reads.
    [[nodiscard]] std::pair<int, int> GetColumnsRead() const;
    void SumDown(int y, int left, int right, Pixel* line) const;

    PlacedPixels m_source;
    PixelBox m_frame;
    PlacedPixels m_target;
    Weights m_across;
    Weights m_down;
    int m_step = 1;  ///< The source's pixels to one of the target's.
    bool m_toShadow = false;
};

}  // namespace rostrum
