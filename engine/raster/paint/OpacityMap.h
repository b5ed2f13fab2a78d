// An opacity map tells where a picture is opaque and where it is clear, so that one look-up can skip a block of pixels
// that would come out clear, or let one that would come out opaque hide what is behind it.
//
// It is a signed distance field. The picture is cut into squares, and each holds +n if all squares less than n steps
// away are opaque, -n if all are clear, and 0 if it is mixed itself. One row across a sprite might read:
//
//     texels    . . . . + # # # # # # #        . clear   + translucent   # opaque
//     map      -4-3-2-1 0 1 2 3 4 3 2 1
//
// A block whose pixels read no further than 2 squares from its centre is opaque wherever the map says 3 or more.
#pragma once

#include <rostrum/image/Image.h>

#include <atomic>
#include <cstdint>
#include <vector>

namespace rostrum {

/// It only saves time, so it is filled in once the picture has been drawn enough to repay that.
class OpacityMap {
public:
    /// The greatest distance that it tells.
    static constexpr int Farthest = 127;

    /// Forgets the old picture, and allocates for one of this size.
    void Reset(int width, int height);
    /// Notes that about `pixelCount` pixels are to be drawn from `texels`, and returns whether the map can be read.
    /// Any number of threads may call it at once.
    bool Request(PixelView texels, int pixelCount);

    /// Row by row. Three more bytes follow the last, for loads of 32 bits.
    [[nodiscard]] const std::int8_t* GetDistances() const { return m_distances.data(); }
    /// A square is 2^shift texels on a side.
    [[nodiscard]] int GetShift() const { return m_shift; }
    [[nodiscard]] int GetColumns() const { return m_columns; }
    /// How many texels are clear all round the picture, counted up to 2.
    [[nodiscard]] int GetClearBorder() const { return m_clearBorder; }

private:
    void ClassifySquares(PixelView texels);
    void LimitDistances(int step);

    std::vector<std::int8_t> m_distances;
    int m_shift = 0;
    int m_columns = 0;
    int m_rows = 0;
    int m_clearBorder = 0;
    std::atomic<std::int64_t> m_pixelsUntilWorthwhile = 0;
    std::atomic<bool> m_ready = false;
};

}  // namespace rostrum
