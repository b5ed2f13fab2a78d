#include "raster/coverage/Runs.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/coverage/Runs.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// Lanes are X and Y by turns. Each is multiplied by its own entry of the matrix, and its neighbour by the other.
constexpr hn::Repartition<double, decltype(pixels)> coordinates;
constexpr std::size_t PointsPerVector = LaneCount / 4;

class PointNarrower {
public:
    HWY_INLINE explicit PointNarrower(const Matrix3x3& m)
        : m_own(Repeat(m(0, 0), m(1, 1))), m_other(Repeat(m(0, 1), m(1, 0))), m_origin(Repeat(m(0, 2), m(1, 2))) {}

    /// Does 2 * PointsPerVector of them.
    HWY_INLINE void Narrow(const Vector2D* points, FixedPoint* narrowed) const {
        hn::StoreU(hn::ConcatEven(ints, ToSubpixels(points + PointsPerVector), ToSubpixels(points)), ints,
                   &narrowed->X);
    }

private:
    using Doubles = hn::Vec<decltype(coordinates)>;

    static HWY_INLINE Doubles Repeat(double x, double y) {
        return hn::OddEven(hn::Set(coordinates, y), hn::Set(coordinates, x));
    }

    // A double near 1.5 * 2^52 has no fraction, so adding that rounds, and leaves the number in the low 32 bits.
    [[nodiscard]] HWY_INLINE Ints ToSubpixels(const Vector2D* points) const {
        const Doubles point = hn::LoadU(coordinates, &points->X);
        const Doubles pixel = point * m_own + hn::Shuffle01(point) * m_other + m_origin;
        return hn::BitCast(ints, pixel * hn::Set(coordinates, SubpixelsPerPixel) + hn::Set(coordinates, 0x1.8p52));
    }

    Doubles m_own, m_other, m_origin;
};

/// Two points at a time, and the last two over again if the run is short, so that there is no branch.
HWY_INLINE EdgeRun MakeRun(const FixedPoint* points, std::uint32_t first, int edgeCount) {
    ROSTRUM_ASSERT(edgeCount >= 1 && edgeCount <= MaxRunEdges);
    constexpr hn::Full128<std::int32_t> pair;
    auto min = hn::LoadU(pair, &points[first].X);
    auto max = min;
    for (int i = 2; i <= MaxRunEdges; i += 2) {
        const auto next = hn::LoadU(pair, &points[first + std::min(i, edgeCount - 1)].X);
        min = hn::Min(min, next);
        max = hn::Max(max, next);
    }
    FixedPoint box[2];
    hn::StoreU(hn::ConcatUpperLower(pair, hn::Max(max, hn::Shuffle1032(max)), hn::Min(min, hn::Shuffle1032(min))), pair,
               &box->X);
    return {first, edgeCount, {box[0].X, box[0].Y, box[1].X, box[1].Y}};
}

/// Writes the runs of a stretch of edges, after a summary of them if they are enough. Returns how many it wrote.
HWY_INLINE std::size_t WriteRuns(const FixedPoint* points, std::uint32_t first, int edgeCount, EdgeRun* runs) {
    const bool hasSummary = edgeCount >= MinSummaryEdges;
    std::size_t count = hasSummary ? 1 : 0;
    for (int done = 0; done < edgeCount; done += MaxRunEdges)
        runs[count++] = MakeRun(points, first + done, std::min(edgeCount - done, MaxRunEdges));
    if (!hasSummary) return count;
    runs[0] = {first, edgeCount, FixedBox::Empty()};
    for (std::size_t i = 1; i < count; ++i) runs[0].Box = runs[0].Box.Including(runs[i].Box);
    return count;
}

}  // namespace

void ClosePolygonsKernel(std::span<const Vector2D> points, std::span<const std::uint32_t> ends,
                         const Matrix3x3& pixelFromPoint, FixedPoint* closed) {
    constexpr std::size_t Step = 2 * PointsPerVector;
    const PointNarrower narrower(pixelFromPoint);
    for (std::size_t start = 0; const std::size_t end : ends) {
        for (std::size_t i = start; i < end; i += Step) {
            if (i + Step <= points.size()) [[likely]] {
                narrower.Narrow(&points[i], closed + i);
                continue;
            }
            Vector2D padded[Step];
            for (std::size_t k = 0; k < Step; ++k) padded[k] = points[std::min(i + k, end - 1)];
            narrower.Narrow(padded, closed + i);
        }
        closed[end] = closed[start];
        ++closed;
        start = end;
    }
}

std::size_t CutIntoRunsKernel(const FixedPoint* points, std::uint32_t first, std::span<const std::uint32_t> ends,
                              EdgeRun* runs) {
    std::size_t count = 0;
    for (std::uint32_t start = 0; const std::uint32_t end : ends) {
        for (; start < end; start += MaxSummaryEdges)
            count += WriteRuns(points, first + start,
                               static_cast<int>(std::min<std::uint32_t>(end - start, MaxSummaryEdges)), runs + count);
        ++first;
        start = end;
    }
    return count;
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(ClosePolygonsKernel);
HWY_EXPORT(CutIntoRunsKernel);

void ClosePolygons(std::span<const Vector2D> points, std::span<const std::uint32_t> ends,
                   const Matrix3x3& pixelFromPoint, FixedPoint* closed) {
    HWY_DYNAMIC_DISPATCH(ClosePolygonsKernel)(points, ends, pixelFromPoint, closed);
}

std::size_t CutIntoRuns(const FixedPoint* points, std::uint32_t first, std::span<const std::uint32_t> ends,
                        EdgeRun* runs) {
    return HWY_DYNAMIC_DISPATCH(CutIntoRunsKernel)(points, first, ends, runs);
}

}  // namespace rostrum
#endif
