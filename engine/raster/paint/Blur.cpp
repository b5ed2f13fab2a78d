#include "raster/paint/Blur.h"

#include <cmath>
#include <numeric>

#include "primitives/Shadings.h"
#include "raster/Targets.h"
#include "raster/paint/Rows.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Blur.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Blend-inl.h"
#include "raster/paint/Rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// `load(row)` gives a vector of pixels from one of the rows.
template <class Load>
HWY_INLINE Pixels SumWeighted(const Pixel* const* rows, std::span<const std::int16_t> weights, const Load& load) {
    // Channels are summed with 7 bits to spare, so that they are rounded only once.
    Shorts blueRed = hn::Zero(shorts);
    Shorts greenAlpha = hn::Zero(shorts);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const Pixels some = load(rows[i]);
        const Shorts weight = hn::Set(shorts, weights[i]);
        blueRed = hn::SaturatedAdd(blueRed, hn::MulFixedPoint15(hn::ShiftLeft<7>(GetBlueRed(some)), weight));
        greenAlpha = hn::SaturatedAdd(greenAlpha, hn::MulFixedPoint15(hn::ShiftLeft<7>(GetGreenAlpha(some)), weight));
    }
    const auto round = [](Shorts sum) HWY_ATTR {
        return hn::Min(hn::MulFixedPoint15(sum, hn::Set(shorts, 256)), hn::Set(shorts, 255));
    };
    return Join(round(blueRed), round(greenAlpha));
}

}  // namespace

void SumRowsKernel(const Pixel* const* rows, std::span<const std::int16_t> weights, bool toShadow, Pixel* target,
                   int count) {
    const auto finish = [toShadow](Pixels sum)
                            HWY_ATTR { return toShadow ? hn::BitCast(pixels, SpreadAlpha(sum)) : sum; };
    int x = 0;
    for (; x + LaneCount <= count; x += LaneCount) {
        const Pixels sum =
            SumWeighted(rows, weights, [x](const Pixel* row) HWY_ATTR { return hn::LoadU(pixels, row + x); });
        hn::StoreU(finish(sum), pixels, target + x);
    }
    if (x == count) return;
    // The last vector overlaps the one before it, if there is one.
    x = std::max(count - LaneCount, 0);
    const Pixels sum =
        SumWeighted(rows, weights, [&](const Pixel* row) HWY_ATTR { return LoadUpTo(row + x, count - x); });
    StoreUpTo(finish(sum), target + x, count - x);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(SumRowsKernel);

namespace {

constexpr int WholeWeight = 32767;

/// Sets each of `count` pixels to the weighted sum of that pixel of the rows.
void SumRows(const Pixel* const* rows, std::span<const std::int16_t> weights, bool toShadow, Pixel* target, int count) {
    const bool isCopy = weights.size() == 1 && weights[0] == WholeWeight && !toShadow;
    if (isCopy) {
        std::copy_n(rows[0], count, target);
    } else {
        HWY_DYNAMIC_DISPATCH(SumRowsKernel)(rows, weights, toShadow, target, count);
    }
}

}  // namespace

// Across, (1, 3, 3, 1) is (1, 2, 1) followed by the mean of each pair.
RowFilter RowFilter::Halving(PlacedPixels source, PixelBox frame, PlacedPixels target) {
    constexpr std::int16_t Eighth = 4096;
    RowFilter filter;
    filter.m_source = source;
    filter.m_frame = frame;
    filter.m_target = target;
    filter.m_across = {{2 * Eighth, 4 * Eighth, 2 * Eighth}, 3, -1};
    filter.m_down = {{Eighth, 3 * Eighth, 3 * Eighth, Eighth}, 4, -1};
    filter.m_step = 2;
    return filter;
}

RowFilter RowFilter::Gaussian(PlacedPixels source, PixelBox frame, PlacedPixels target, Vector2D deviation,
                              bool toShadow) {
    RowFilter filter;
    filter.m_source = source;
    filter.m_frame = frame;
    filter.m_target = target;
    filter.m_across = GetGaussianWeights(deviation.X);
    filter.m_down = GetGaussianWeights(deviation.Y);
    filter.m_toShadow = toShadow;
    return filter;
}

RowFilter::Weights RowFilter::GetGaussianWeights(double deviation) {
    const int radius = static_cast<int>(std::lrint(GaussianReach * deviation));
    ROSTRUM_ASSERT(radius >= 0 && 2 * radius + 1 <= MaxTaps);
    Weights weights{{}, 2 * radius + 1, -radius};
    std::array<double, MaxTaps / 2 + 1> heights;
    double total = 1;
    for (int i = 1; i <= radius; ++i) {
        heights[i] = std::exp(-i * i / (2 * deviation * deviation));
        total += 2 * heights[i];
    }
    // The middle takes what rounding leaves, so that a flat colour stays as it is.
    int middle = WholeWeight;
    for (int i = 1; i <= radius; ++i) {
        const auto weight = static_cast<std::int16_t>(std::lrint(WholeWeight * heights[i] / total));
        weights.Values[radius - i] = weight;
        weights.Values[radius + i] = weight;
        middle -= 2 * weight;
    }
    weights.Values[radius] = static_cast<std::int16_t>(middle);
    return weights;
}

std::pair<int, int> RowFilter::GetColumnsRead() const {
    return {m_step * m_target.Box.Left + m_across.First,
            m_step * m_target.Box.Right + m_across.First + m_across.Count - 1};
}

std::size_t RowFilter::GetScratchSize() const {
    const auto [left, right] = GetColumnsRead();
    return 2 * static_cast<std::size_t>(right - left);
}

/// Blurs down, and writes the columns from `left` up to `right` to `line`.
void RowFilter::SumDown(int y, int left, int right, Pixel* line) const {
    const int first = std::clamp(m_source.Box.Left, left, right);
    const int end = std::clamp(m_source.Box.Right, left, right);
    ROSTRUM_ASSERT(first < end);
    std::array<const Pixel*, MaxTaps> rows;
    std::array<std::int16_t, MaxTaps> weights;
    std::size_t count = 0;
    for (int i = 0; i < m_down.Count; ++i) {
        const int row = std::clamp(m_step * y + m_down.First + i, m_frame.Top, m_frame.Bottom - 1);
        if (row < m_source.Box.Top || row >= m_source.Box.Bottom) continue;
        rows[count] = m_source.View.GetRow(row - m_source.Box.Top) + (first - m_source.Box.Left);
        weights[count] = m_down.Values[i];
        ++count;
    }
    Pixel* const start = line + (first - left);
    Pixel* const stop = line + (end - left);
    SumRows(rows.data(), {weights.data(), count}, false, start, end - first);
    std::fill(line, start, first == m_frame.Left ? start[0] : 0);
    std::fill(stop, line + (right - left), end == m_frame.Right ? stop[-1] : 0);
}

void RowFilter::MakeRow(int y, Pixel* scratch) const {
    const auto [left, right] = GetColumnsRead();
    SumDown(y, left, right, scratch);

    std::array<const Pixel*, MaxTaps> shifted;
    std::iota(shifted.begin(), shifted.begin() + m_across.Count, scratch);
    Pixel* const target = m_target.View.GetRow(y - m_target.Box.Top);
    const int count = m_step * m_target.Box.GetWidth();
    if (m_step == 1) return SumRows(shifted.data(), m_across.GetAll(), m_toShadow, target, count);
    Pixel* const smoothed = scratch + (right - left);
    SumRows(shifted.data(), m_across.GetAll(), false, smoothed, count);
    HalveRows(smoothed, smoothed, target, count);
}

}  // namespace rostrum
#endif
