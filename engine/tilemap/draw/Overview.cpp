#include "tilemap/draw/Overview.h"

#include "core/Assert.h"
#include "raster/paint/Rows.h"

namespace rostrum {

void OverviewPyramid::HalveFrom(PixelView finer) {
    ROSTRUM_ASSERT(finer.Width == Side && finer.Height == Side);
    for (Image& half : m_halved) {
        half = Image(finer.Width / 2, finer.Height / 2);
        for (int y = 0; y < half.GetHeight(); ++y)
            HalveRows(finer.GetRow(2 * y), finer.GetRow(2 * y + 1), half.GetRow(y).data(), finer.Width);
        finer = half.GetView();
    }
    m_source.reset();
}

const Image& OverviewPyramid::GetHalved(int halvings) {
    ROSTRUM_ASSERT(halvings >= 1 && halvings <= Halvings);
    const std::scoped_lock lock(m_mutex);
    if (m_source) {
        Image full(Side, Side);
        m_source->Paint(full.GetView());
        HalveFrom(full.GetView());
    }
    return m_halved[halvings - 1];
}

void OverviewPyramid::Adopt(const Composition& larger, PixelView painted) {
    ROSTRUM_ASSERT(larger.Texels.Contains(m_texels));
    const std::scoped_lock lock(m_mutex);
    if (!m_source || m_source->StaysInCells() != larger.StaysInCells()) return;  // the two ways round differently
    const IntBox<int> base = m_texels.Moved(-larger.Texels.Left, -larger.Texels.Top).As<int>();
    HalveFrom(painted.Crop({base.Left, base.Top, Side, Side}));
}

void PaintOverview(std::span<const std::shared_ptr<OverviewPyramid>> pyramids, int halvings, const GridBox& texels,
                   PixelView target) {
    FillRows(target, 0);
    const auto locate = [&](const OverviewPyramid& pyramid) {
        return Coarsen(pyramid.GetTexels(), std::int64_t{1} << halvings).Moved(-texels.Left, -texels.Top);
    };
    if (halvings <= OverviewPyramid::Halvings) {
        for (const auto& pyramid : pyramids) {
            const Image& image = pyramid->GetHalved(halvings);
            const GridBox place = locate(*pyramid), box = place.Intersection({0, 0, target.Width, target.Height});
            for (std::int64_t y = box.Top; y < box.Bottom; ++y)
                std::copy_n(&image.GetRow(static_cast<int>(y - place.Top))[box.Left - place.Left], box.GetWidth(),
                            target.GetRow(static_cast<int>(y)) + box.Left);
        }
        return;
    }

    // Further out, a texel is the mean of several whole pyramids.
    std::map<Pixel*, std::array<std::uint64_t, 4>> sums;
    for (const auto& pyramid : pyramids) {
        const GridBox place = locate(*pyramid);
        const Pixel mean = pyramid->GetHalved(OverviewPyramid::Halvings).GetPixels()[0];
        auto& channels = sums[target.GetRow(static_cast<int>(place.Top)) + place.Left];
        for (int channel = 0; channel < 4; ++channel) channels[channel] += mean >> (8 * channel) & 255;
    }
    const int shift = 2 * (halvings - OverviewPyramid::Halvings);
    for (const auto& [texel, channels] : sums)
        for (int channel = 0; channel < 4; ++channel)
            *texel |= static_cast<Pixel>(((channels[channel] >> (shift - 1)) + 1) / 2) << (8 * channel);
}

}  // namespace rostrum
