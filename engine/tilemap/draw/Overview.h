// The levels beyond the cell level, where a texel stands for many cells. They are put together from pyramids, so that
// cells are visited once for all those levels, and a change costs one pyramid.
//
//     A map of 1024 x 1024 cells has 8 x 8 pyramids. Three levels beyond the cell level it is 128 texels wide, and each
//     pyramid gives 16 x 16 of them. Nine levels beyond, it is 2 texels wide, each the mean of 4 x 4 pyramids' tips.
#pragma once

#include <optional>

#include "tilemap/draw/Composition.h"

namespace rostrum {

/// A mip pyramid: a square of the picture at the cell level, halved again and again down to one texel.
class OverviewPyramid {
public:
    static constexpr int Halvings = 7;
    static constexpr int Side = 1 << Halvings;  ///< In texels of the cell level, which itself is not kept.
    static constexpr std::size_t Bytes = sizeof(Pixel) * Side * Side / 3;

    explicit OverviewPyramid(Composition source) : m_texels(source.Texels), m_source(std::move(source)) {}

    /// Where it lies at the cell level.
    [[nodiscard]] const GridBox& GetTexels() const { return m_texels; }
    /// `halvings` is from 1 to Halvings. Painted when first asked for, on any thread.
    [[nodiscard]] const Image& GetHalved(int halvings);
    /// Saves it the painting, if its texels have just been painted as a part of `larger`.
    void Adopt(const Composition& larger, PixelView painted);

private:
    void HalveFrom(PixelView finer);

    GridBox m_texels;
    std::mutex m_mutex;
    std::optional<Composition> m_source;
    std::array<Image, Halvings> m_halved;
};

/// Paints `texels` of the level that lies `halvings` beyond the cell level. `pyramids` are those that touch them.
void PaintOverview(std::span<const std::shared_ptr<OverviewPyramid>> pyramids, int halvings, const GridBox& texels,
                   PixelView target);

}  // namespace rostrum
