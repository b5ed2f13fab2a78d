#include "tilemap/draw/Overview.h"

#include "raster/paint/Rows.h"

namespace rostrum {

void OverviewPage::HalveFrom(PixelView finer) {
    for (Image& half : m_halved) {
        half = Image(finer.Width / 2, finer.Height / 2);
        for (int y = 0; y < half.GetHeight(); ++y)
            HalveRows(finer.GetRow(2 * y), finer.GetRow(2 * y + 1), half.GetRow(y).data(), finer.Width);
        finer = half.GetView();
    }
    m_source.reset();
}

const Image& OverviewPage::GetHalved(int halvings) {
    const std::scoped_lock lock(m_mutex);
    if (m_source) {
        Image full(Side, Side);
        m_source->Paint(full.GetView());
        HalveFrom(full.GetView());
    }
    return m_halved[halvings - 1];
}

void OverviewPage::Adopt(PixelView painted) {
    const std::scoped_lock lock(m_mutex);
    if (m_source) HalveFrom(painted);
}

void PaintOverview(std::span<const std::shared_ptr<OverviewPage>> pages, int halvings, const GridBox& texels,
                   PixelView target) {
    FillRows(target, 0);
    const auto locate = [&](const OverviewPage& page) {
        return page.GetTexels().Coarser(std::int64_t{1} << halvings).Moved(-texels.Left, -texels.Top);
    };
    if (halvings <= OverviewPage::Halvings) {
        for (const auto& page : pages) {
            const Image& image = page->GetHalved(halvings);
            const GridBox place = locate(*page), box = place.Intersection({0, 0, target.Width, target.Height});
            for (std::int64_t y = box.Top; y < box.Bottom; ++y)
                std::copy_n(&image.GetRow(static_cast<int>(y - place.Top))[box.Left - place.Left], box.GetWidth(),
                            target.GetRow(static_cast<int>(y)) + box.Left);
        }
        return;
    }

    // Further out, a texel is the mean of several whole pages.
    std::map<Pixel*, std::array<std::uint64_t, 4>> sums;
    for (const auto& page : pages) {
        const GridBox place = locate(*page);
        const Pixel mean = page->GetHalved(OverviewPage::Halvings).GetPixels()[0];
        auto& channels = sums[target.GetRow(static_cast<int>(place.Top)) + place.Left];
        for (int channel = 0; channel < 4; ++channel) channels[channel] += mean >> (8 * channel) & 255;
    }
    const int shift = 2 * (halvings - OverviewPage::Halvings);
    for (const auto& [texel, channels] : sums)
        for (int channel = 0; channel < 4; ++channel)
            *texel |= static_cast<Pixel>(((channels[channel] >> (shift - 1)) + 1) / 2) << (8 * channel);
}

}  // namespace rostrum
