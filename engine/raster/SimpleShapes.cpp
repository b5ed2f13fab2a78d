#include "raster/SimpleShapes.h"

#include <algorithm>
#include <cmath>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/SimpleShapes.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// For each of several rows of blocks, the range of x in which a block's centre passes some test.
struct Spans {
    Floats From, To;
};

/// Pixel centres lie this far from the centre of their block, along each axis.
constexpr float BlockReach = (BlockSide - 1) / 2.0F;

class CrossedStrips {
public:
    HWY_INLINE CrossedStrips(const Strip& first, const Strip& second)
        : m_strips{first, second},
          m_distances{BlockPlane({0, first.NormalX, first.NormalY}), BlockPlane({0, second.NormalX, second.NormalY})} {}

    /// With `side` 1, the blocks that are touched; with -1, those that are filled.
    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        Spans spans{All(-1e9F), All(1e9F)};
        for (const Strip& strip : m_strips) {
            // The last term lets an edge that lies exactly between two blocks touch one and fill the other.
            const float margin =
                side * (BlockReach * (std::abs(strip.NormalX) + std::abs(strip.NormalY)) + 0.5F - 0x1p-10F);
            const Floats perDistance = All(1 / std::max(strip.NormalX, 1e-9F)), offset = y * All(strip.NormalY);
            spans.From = hn::Max(spans.From, (All(strip.Min - margin) - offset) * perDistance);
            spans.To = hn::Min(spans.To, (All(strip.Max + margin) - offset) * perDistance);
        }
        return spans;
    }

    /// A pixel reaches half a pixel either way from its centre; a strip covers what overlaps of that.
    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        Floats coverage = All(255.0F);
        for (int i = 0; i < 2; ++i) {
            const Floats distance = m_distances[i].At(block, part);
            const Floats overlap = hn::Min(distance + All(0.5F), All(m_strips[i].Max)) -
                                   hn::Max(distance - All(0.5F), All(m_strips[i].Min));
            coverage = coverage * hn::Max(overlap, All(0.0F));
        }
        return coverage;
    }

private:
    Strip m_strips[2];
    BlockPlane m_distances[2];
};

struct Disc {
    float X, Y, Radius;

    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        // A block is touched if its nearest point is inside, and filled if its farthest is.
        const Floats half = All(side * BlockSide / 2);
        const Floats down = hn::Max(hn::Abs(y - All(Y)) - half, All(0.0F));
        const Floats across = hn::Sqrt(hn::Max(All(Radius * Radius) - down * down, All(0.0F))) + half;
        return {All(X) - across, All(X) + across};
    }

    // The point e from a pixel's centre d is inside if |d + e|² < r², that is, if d·e < (r² - |d|² - |e|²) / 2. With
    // |e|² at its mean of 1/6, that is a straight edge. Over the pixel, d·e is the sum of two even spreads, of widths
    // `wide` and `narrow`, so its density is a trapezoid. The coverage is that trapezoid's area up to `room`.
    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        const Floats dx = hn::Abs(GetPixelX(GetColumn(block)) + All(0.5F - X));
        const Floats dy = hn::Abs(GetPixelY(GetRow(block), part) + All(0.5F - Y));
        const Floats twiceRoom = All(Radius * Radius - 1.0F / 6) - (dx * dx + dy * dy);
        const Floats wide = hn::Max(dx, dy) + All(0.01F), narrow = hn::Min(dx, dy) + All(0.01F);
        const Floats reached = hn::Min(hn::Abs(twiceRoom), wide + narrow);
        const Floats intoSlope = hn::Max(reached - (wide - narrow), All(0.0F));
        const Floats pastHalf = (reached * narrow - All(0.25F) * intoSlope * intoSlope) / (wide * narrow);
        return All(127.5F) + hn::CopySignToAbs(All(127.5F) * pastHalf, twiceRoom);
    }
};

/// The first column of blocks whose centre is past `x`, kept within the box.
HWY_INLINE Ints GetColumnAfter(Floats x, BlockBox box) {
    const Floats column = x * All(1.0F / BlockSide) + All(0.5F);
    return Truncate(hn::Min(hn::Max(column, All(static_cast<float>(box.Left))), All(static_cast<float>(box.Right))));
}

template <class Shape>
HWY_INLINE void CoverShape(const Shape& shape, BlockBox box, const TileMask& visible, Coverage& coverage) {
    BlockIndex* const edges = coverage.Edges;
    BlockIndex* end = edges;
    RowMask anyFull = 0;
    for (int top = box.Top; top < box.Bottom; top += LaneCount) {
        const Floats y = hn::Iota(floats, 0.5F) * All(float{BlockSide}) + GetBlockStart(top);
        const Spans touched = shape.GetSpans(y, 1), filled = shape.GetSpans(y, -1);
        alignas(64) std::int32_t columns[4][LaneCount];
        hn::Store(GetColumnAfter(touched.From, box), ints, columns[0]);
        hn::Store(GetColumnAfter(touched.To, box), ints, columns[1]);
        hn::Store(GetColumnAfter(filled.From, box), ints, columns[2]);
        hn::Store(GetColumnAfter(filled.To, box), ints, columns[3]);
        for (int i = 0, row = top; i < std::min(LaneCount, box.Bottom - top); ++i, ++row) {
            const RowMask full = GetColumns(columns[2][i], columns[3][i]) & visible[row];
            end = AppendBlocks(GetColumns(columns[0][i], columns[1][i]) & visible[row] & ~full, row, end);
            coverage.Full[row] = full;
            anyFull |= full;
        }
    }
    const int count = static_cast<int>(end - edges);
    CoverageBlock* const amounts = coverage.EdgeCoverage;
    for (int i = 0; i < count; ++i) {
        const BlockIndex block = edges[i];
        for (int part = 0; part < Parts; ++part)
            StoreCoverage(Truncate(shape.GetCoverage(block, part) + All(0.5F)), amounts[i], part);
    }
    coverage.AnyFull = anyFull != 0;
    coverage.EdgeCount = count;
}

/// The same strip, with a normal that does not point left.
HWY_INLINE Strip FaceRight(const Strip& strip) {
    return strip.NormalX < 0 ? Strip{-strip.NormalX, -strip.NormalY, -strip.Max, -strip.Min} : strip;
}

}  // namespace

void CoverStripsKernel(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible,
                       Coverage& coverage) {
    CoverShape(CrossedStrips(FaceRight(first), FaceRight(second)), box, visible, coverage);
}

void CoverCircleKernel(float centreX, float centreY, float radius, BlockBox box, const TileMask& visible,
                       Coverage& coverage) {
    CoverShape(Disc{centreX, centreY, radius}, box, visible, coverage);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CoverStripsKernel);
HWY_EXPORT(CoverCircleKernel);

void CoverStrips(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverStripsKernel)(first, second, box, visible, coverage);
}

void CoverCircle(float centreX, float centreY, float radius, BlockBox box, const TileMask& visible,
                 Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverCircleKernel)(centreX, centreY, radius, box, visible, coverage);
}

}  // namespace rostrum
#endif
