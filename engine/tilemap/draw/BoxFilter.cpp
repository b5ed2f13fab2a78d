#include "tilemap/draw/BoxFilter.h"

#include "core/Assert.h"

namespace rostrum {
namespace {

/// The length that a pixel and a texel share, where a pixel is axis.HalfTexels long and a texel axis.HalfPixels.
std::int64_t MeasureOverlap(const LatticeAxis& axis, std::int64_t pixel, std::int64_t texel) {
    const std::int64_t start = std::max(pixel * axis.HalfTexels, texel * axis.HalfPixels);
    const std::int64_t end = std::min((pixel + 1) * axis.HalfTexels, (texel + 1) * axis.HalfPixels);
    return end - start;
}

}  // namespace

void BoxFilter::Start(const LatticeAxis& axisX, const LatticeAxis& axisY, const GridBox& texels) {
    ROSTRUM_ASSERT(axisX.HalfTexels <= axisX.HalfPixels && axisY.HalfTexels <= axisY.HalfPixels);
    m_axisX = axisX;
    m_axisY = axisY;
    m_texels = texels;
    m_sums.assign(texels.GetWidth() * texels.GetHeight(), {});
}

void BoxFilter::Add(const GridBox& box, std::span<const Pixel> pixels) {
    ROSTRUM_ASSERT(std::ssize(pixels) == box.GetWidth() * box.GetHeight());
    const std::size_t rowBytes = sizeof(Pixel) * box.GetWidth();
    const GridBox touched = PixelsToTexels(m_axisX, m_axisY, box).Intersection(m_texels);
    for (std::int64_t texelY = touched.Top; texelY < touched.Bottom; ++texelY) {
        const GridBox rows = TexelsToPixels(m_axisX, m_axisY, MakeUnitBox(0, texelY));
        m_columnSums.assign(rowBytes, 0);
        std::uint32_t* sums = m_columnSums.data();
        for (std::int64_t y = std::max(rows.Top, box.Top); y < std::min(rows.Bottom, box.Bottom); ++y) {
            const auto weight = static_cast<std::uint32_t>(MeasureOverlap(m_axisY, y, texelY));
            const auto* bytes = reinterpret_cast<const std::uint8_t*>(&pixels[(y - box.Top) * box.GetWidth()]);
            for (std::size_t i = 0; i < rowBytes; ++i) sums[i] += bytes[i] * weight;
        }
        AddAcross(box.Left, &m_sums[(texelY - m_texels.Top) * m_texels.GetWidth()]);
    }
}

void BoxFilter::AddAcross(std::int64_t left, ChannelSums* outRow) const {
    std::int64_t texel = DivideDown(left * m_axisX.HalfTexels, m_axisX.HalfPixels);
    std::int64_t restOfTexel = (texel + 1) * m_axisX.HalfPixels - left * m_axisX.HalfTexels;
    const auto add = [&](const std::uint32_t* column, std::uint64_t weight) {
        if (texel < m_texels.Left || texel >= m_texels.Right) return;
        for (int channel = 0; channel < 4; ++channel)
            outRow[texel - m_texels.Left][channel] += column[channel] * weight;
    };
    for (std::size_t i = 0; i < m_columnSums.size(); i += 4) {
        add(&m_columnSums[i], std::min(m_axisX.HalfTexels, restOfTexel));
        restOfTexel -= m_axisX.HalfTexels;
        if (restOfTexel > 0) continue;
        ++texel;
        if (restOfTexel < 0) add(&m_columnSums[i], -restOfTexel);
        restOfTexel += m_axisX.HalfPixels;
    }
}

void BoxFilter::Finish(PixelView target) const {
    ROSTRUM_ASSERT(target.Width == m_texels.GetWidth() && target.Height == m_texels.GetHeight());
    const double halvesPerSum = 2 / static_cast<double>(m_axisX.HalfPixels * m_axisY.HalfPixels);
    const ChannelSums* sums = m_sums.data();
    for (int y = 0; y < target.Height; ++y) {
        auto* bytes = reinterpret_cast<std::uint8_t*>(target.GetRow(y));
        for (int x = 0; x < target.Width; ++x, ++sums)
            for (const std::uint64_t sum : *sums) {
                const auto halves =
                    static_cast<int>(static_cast<double>(static_cast<std::int64_t>(sum)) * halvesPerSum);
                *bytes++ = static_cast<std::uint8_t>((halves + 1) / 2);
            }
    }
}

}  // namespace rostrum
