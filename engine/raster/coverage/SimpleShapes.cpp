#include "raster/coverage/SimpleShapes.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/coverage/SimpleShapes.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/coverage/Box-inl.h"
#include "raster/coverage/Formulas-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// The first column of blocks whose centre is past `x`, kept within the box.
HWY_INLINE Ints GetColumnAfter(Floats x, BlockBox box) {
    const Floats column = x * All(1.0F / BlockSide) + All(0.5F);
    return Truncate(Clamp(column, All(static_cast<float>(box.Left)), All(static_cast<float>(box.Right))));
}

/// Calls `visit(row, touched, filled)` for each row of `box`, with the blocks that a formula touches and fills.
template <class Shape, class Visit>
HWY_INLINE void ForEachRow(const Shape& shape, BlockBox box, const Visit& visit) {
    for (int top = box.Top; top < box.Bottom; top += LaneCount) {
        const Floats y = hn::Iota(floats, 0.5F) * All(float{BlockSide}) + GetBlockStart(top);
        const Spans touched = shape.GetSpans(y, 1);
        const Spans filled = shape.GetSpans(y, -1);
        enum { FirstTouched, EndTouched, FirstFilled, EndFilled };
        alignas(64) std::int32_t columns[4][LaneCount];
        hn::Store(GetColumnAfter(touched.From, box), ints, columns[FirstTouched]);
        hn::Store(GetColumnAfter(touched.To, box), ints, columns[EndTouched]);
        hn::Store(GetColumnAfter(filled.From, box), ints, columns[FirstFilled]);
        hn::Store(GetColumnAfter(filled.To, box), ints, columns[EndFilled]);
        for (int i = 0; i < std::min(LaneCount, box.Bottom - top); ++i)
            visit(top + i, GetColumns(columns[FirstTouched][i], columns[EndTouched][i]),
                  GetColumns(columns[FirstFilled][i], columns[EndFilled][i]));
    }
}

/// The blocks of `box` that are inside `sides` once those have grown by `margin` subpixels.
HWY_INLINE BlockBox FindBlocksInside(FixedBox sides, int margin, BlockBox box) {
    const auto toBlock = [](int subpixels, int min, int max) {
        return static_cast<std::uint8_t>(std::clamp(subpixels >> (SubpixelBits + 2), min, max));
    };
    const int roundUp = SubpixelsPerBlock - 1 - margin;
    return {toBlock(sides.Left + roundUp, box.Left, box.Right), toBlock(sides.Top + roundUp, box.Top, box.Bottom),
            toBlock(sides.Right + margin, box.Left, box.Right), toBlock(sides.Bottom + margin, box.Top, box.Bottom)};
}

template <class Visit>
HWY_INLINE void ForEachRow(const SmoothBox& shape, BlockBox box, const Visit& visit) {
    const BlockBox touched = FindBlocksInside(shape.Sides, SubpixelsPerBlock - 1, box);
    const BlockBox filled = FindBlocksInside(shape.Sides, 0, box);
    const auto getRow = [](BlockBox blocks, int row) {
        return GetColumns(blocks) & -RowMask{row >= blocks.Top} & -RowMask{row < blocks.Bottom};
    };
    for (int row = box.Top; row < box.Bottom; ++row) visit(row, getRow(touched, row), getRow(filled, row));
}

template <class Shape>
struct Hollow {
    Shape Outside, Hole;

    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        return hn::Max(Outside.GetCoverage(block, part) - Hole.GetCoverage(block, part), All(0.0F));
    }
};

template <class Shape, class Visit>
HWY_INLINE void ForEachRow(const Hollow<Shape>& shape, BlockBox box, const Visit& visit) {
    TileMask holeTouches, holeFills;
    ForEachRow(shape.Hole, box, [&](int row, RowMask touched, RowMask filled) HWY_ATTR {
        holeTouches[row] = touched;
        holeFills[row] = filled;
    });
    ForEachRow(shape.Outside, box, [&](int row, RowMask touched, RowMask filled) HWY_ATTR {
        visit(row, touched & ~holeFills[row], filled & ~holeTouches[row]);
    });
}

/// One part of a block's coverage, as whole numbers from 0 to 255.
template <class Shape>
HWY_INLINE Ints GetAmounts(const Shape& shape, BlockIndex block, int part) {
    return Truncate(shape.GetCoverage(block, part) + All(0.5F));
}

HWY_INLINE Ints GetArea(const SmoothBox& shape, BlockIndex block, int part) {
    const auto left = static_cast<int>(GetColumn(block) * BlockSide);
    const auto top = static_cast<int>(GetRow(block) * BlockSide + part * (LaneCount / BlockSide));
    return shape.GetAcross(GetLaneColumns<BlockSide>() + All(left)) *
           shape.GetDown(GetLaneLines<BlockSide>() + All(top));
}

HWY_INLINE Ints ToAmounts(Ints area) { return hn::BitCast(ints, hn::ShiftRight<24>(SmoothBox::ToTopByte(area))); }

HWY_INLINE Ints GetAmounts(const SmoothBox& shape, BlockIndex block, int part) {
    return ToAmounts(GetArea(shape, block, part));
}

HWY_INLINE Ints GetAmounts(const Hollow<SmoothBox>& shape, BlockIndex block, int part) {
    return ToAmounts(GetArea(shape.Outside, block, part) - GetArea(shape.Hole, block, part));
}

template <class Shape>
HWY_INLINE void CoverShape(const Shape& shape, BlockBox box, const TileMask& visible, Coverage& coverage) {
    ROSTRUM_ASSERT(WholeTile.Contains(box));
    BlockIndex* const edges = coverage.EdgeBlocks;
    BlockIndex* end = edges;
    RowMask anyFull = 0;
    ForEachRow(shape, box, [&](int row, RowMask touched, RowMask filled) HWY_ATTR {
        const RowMask full = filled & visible[row];
        end = AppendBlocks(touched & visible[row] & ~full, row, end);
        coverage.Full[row] = full;
        anyFull |= full;
    });
    const int count = static_cast<int>(end - edges);
    CoverageBlock* const amounts = coverage.EdgeCoverage;
    for (int i = 0; i < count; ++i) {
        const BlockIndex block = edges[i];
        for (int part = 0; part < Parts; ++part) StoreCoverage(GetAmounts(shape, block, part), amounts[i], part);
    }
    coverage.AnyFull = anyFull != 0;
    coverage.EdgeBlockCount = count;
}

template <bool Rounded>
HWY_NOINLINE void CoverHollowRect(const TileRotatedRect& rect, BlockBox box, const TileMask& visible,
                                  Coverage& coverage) {
    const auto narrow = [&](Strip strip) {
        return Strip{strip.NormalX, strip.NormalY, strip.Min + rect.Wall, strip.Max - rect.Wall};
    };
    using Shape = RotatedRect<Rounded>;
    CoverShape(Hollow<Shape>{Shape(rect.Length, rect.Width, rect.Radius),
                             Shape(narrow(rect.Length), narrow(rect.Width), rect.Radius - rect.Wall)},
               box, visible, coverage);
}

HWY_NOINLINE void CoverRoundedBox(const TileRotatedRect& rect, BlockBox box, const TileMask& visible,
                                  Coverage& coverage) {
    const Strip across = rect.Length.NormalY == 0 ? rect.Length : rect.Width;
    const Strip down = rect.Length.NormalY == 0 ? rect.Width : rect.Length;
    const RoundedBox outside{across.NormalX * (across.Min + across.Max) / 2, down.NormalY * (down.Min + down.Max) / 2,
                             (across.Max - across.Min) / 2 - rect.Radius, (down.Max - down.Min) / 2 - rect.Radius,
                             rect.Radius};
    if (rect.Wall == 0) return CoverShape(outside, box, visible, coverage);
    RoundedBox hole = outside;
    hole.Radius -= rect.Wall;
    CoverShape(Hollow<RoundedBox>{outside, hole}, box, visible, coverage);
}

}  // namespace

void CoverBoxKernel(FixedBox sides, const FixedBox* hole, BlockBox box, const TileMask& visible, Coverage& coverage) {
    if (hole == nullptr) return CoverShape(SmoothBox{sides}, box, visible, coverage);
    CoverShape(Hollow<SmoothBox>{{sides}, {hole->Intersection(sides)}}, box, visible, coverage);
}

void CoverStripsKernel(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible,
                       Coverage& coverage) {
    CoverShape(CrossedStrips{BlockStrip(first), BlockStrip(second)}, box, visible, coverage);
}

void CoverRotatedRectKernel(const TileRotatedRect& rect, BlockBox box, const TileMask& visible, Coverage& coverage) {
    const bool isRounded = rect.Radius > 0;
    ROSTRUM_ASSERT(!isRounded || rect.Radius - rect.Wall >= MinFormulaRadius - 0.001);
    const bool isUpright = rect.Length.NormalX == 0 || rect.Length.NormalY == 0;
    if (isRounded && isUpright) return CoverRoundedBox(rect, box, visible, coverage);
    if (rect.Wall > 0)
        return (isRounded ? CoverHollowRect<true> : CoverHollowRect<false>)(rect, box, visible, coverage);
    if (isRounded) return CoverShape(RotatedRect<true>(rect.Length, rect.Width, rect.Radius), box, visible, coverage);
    CoverShape(RotatedRect<false>(rect.Length, rect.Width, 0), box, visible, coverage);
}

void CoverTriangleKernel(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage) {
    CoverShape(SmallTriangle(corners), box, visible, coverage);
}

void CoverCircleKernel(const TileCircle& circle, BlockBox box, const TileMask& visible, Coverage& coverage) {
    ROSTRUM_ASSERT(circle.Radius - circle.Wall >= MinFormulaRadius - 0.001 && circle.Radius <= MaxFormulaRadius);
    const Disc disc{circle.X, circle.Y, circle.Radius};
    if (circle.Wall == 0) return CoverShape(disc, box, visible, coverage);
    CoverShape(Hollow<Disc>{disc, {circle.X, circle.Y, circle.Radius - circle.Wall}}, box, visible, coverage);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(CoverBoxKernel);
HWY_EXPORT(CoverStripsKernel);
HWY_EXPORT(CoverRotatedRectKernel);
HWY_EXPORT(CoverTriangleKernel);
HWY_EXPORT(CoverCircleKernel);

void CoverStrips(const Strip& first, const Strip& second, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverStripsKernel)(first, second, box, visible, coverage);
}

void CoverBox(FixedBox sides, const FixedBox* hole, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverBoxKernel)(sides, hole, box, visible, coverage);
}

void CoverRotatedRect(const TileRotatedRect& rect, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverRotatedRectKernel)(rect, box, visible, coverage);
}

void CoverTriangle(const TileTriangle& corners, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverTriangleKernel)(corners, box, visible, coverage);
}

void CoverCircle(const TileCircle& circle, BlockBox box, const TileMask& visible, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(CoverCircleKernel)(circle, box, visible, coverage);
}

}  // namespace rostrum
#endif
