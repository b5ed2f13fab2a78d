#include "raster/coverage/Masks.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/coverage/Masks.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

int ListBlocksKernel(const TileMask& mask, BlockBox box, BlockIndex* list) {
    BlockIndex* end = list;
    for (int row = box.Top; row < box.Bottom; ++row) end = AppendBlocks(mask[row], row, end);
    return static_cast<int>(end - list);
}

void HideBehindEdgesKernel(Occlusion& occlusion, const Coverage& coverage) {
    constexpr hn::Full128<std::uint8_t> amounts;
    for (int i = 0; i < coverage.EdgeBlockCount; ++i) {
        const BlockIndex block = coverage.EdgeBlocks[i];
        const auto covered = hn::Load(amounts, coverage.EdgeCoverage[i].Bytes) == hn::Set(amounts, 255);
        const auto hidden = static_cast<std::uint16_t>(occlusion.HiddenPixels[block] | GetBits(amounts, covered));
        occlusion.HiddenPixels[block] = hidden;
        occlusion.Visible[GetRow(block)] &= ~(RowMask{hidden == 0xFFFF} << GetColumn(block));
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
namespace {

/// Moves the filled blocks of `row` that are in `blocks` to the list of edges, where their coverage can be changed.
void MakeEdges(Coverage& coverage, int row, RowMask blocks) {
    for (RowMask rest = coverage.Full[row] & blocks; rest != 0; rest &= rest - 1) {
        coverage.EdgeBlocks[coverage.EdgeBlockCount] = GetBlockIndex(std::countr_zero(rest), row);
        std::ranges::fill(coverage.EdgeCoverage[coverage.EdgeBlockCount].Bytes, std::uint8_t{255});
        ++coverage.EdgeBlockCount;
    }
    coverage.Full[row] &= ~blocks;
}

}  // namespace

HWY_EXPORT(ListBlocksKernel);
HWY_EXPORT(HideBehindEdgesKernel);

int ListBlocks(const TileMask& mask, BlockBox box, BlockIndex* list) {
    return HWY_DYNAMIC_DISPATCH(ListBlocksKernel)(mask, box, list);
}

void Occlusion::HideBehindEdges(const Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(HideBehindEdgesKernel)(*this, coverage);
}

void CoverageMask::Assign(const Coverage& coverage, BlockBox box) {
    Full = {};
    if (coverage.AnyFull)
        std::copy(coverage.Full.begin() + box.Top, coverage.Full.begin() + box.Bottom, Full.begin() + box.Top);
    Any = Full;
    for (int i = 0; i < coverage.EdgeBlockCount; ++i) {
        Insert(Any, coverage.EdgeBlocks[i]);
        Amounts[coverage.EdgeBlocks[i]] = coverage.EdgeCoverage[i];
    }
}

void CoverageMask::Clip(Coverage& coverage, BlockBox box) const {
    for (int row = box.Top; coverage.AnyFull && row < box.Bottom; ++row) MakeEdges(coverage, row, ~Full[row]);
    for (int i = 0; i < coverage.EdgeBlockCount; ++i) {
        ROSTRUM_ASSERT(Holds(Any, coverage.EdgeBlocks[i]));
        if (Holds(Full, coverage.EdgeBlocks[i])) continue;
        const CoverageBlock limit = Amounts[coverage.EdgeBlocks[i]];
        std::uint8_t* amounts = coverage.EdgeCoverage[i].Bytes;
        for (int pixel = 0; pixel < BlockPixels; ++pixel)
            amounts[pixel] = MultiplyBytes(amounts[pixel], limit.Bytes[pixel]);
    }
}

void CoverageMask::Accumulate(Coverage& coverage, BlockBox box) {
    for (int row = box.Top; coverage.AnyFull && row < box.Bottom; ++row) {
        coverage.Full[row] &= ~Full[row];
        MakeEdges(coverage, row, Any[row]);
        Full[row] |= coverage.Full[row];
        Any[row] |= coverage.Full[row];
    }
    for (int i = 0; i < coverage.EdgeBlockCount; ++i) {
        const BlockIndex block = coverage.EdgeBlocks[i];
        CoverageBlock total = Holds(Any, block) ? Amounts[block] : CoverageBlock{};
        if (Holds(Full, block)) std::ranges::fill(total.Bytes, std::uint8_t{255});
        std::uint8_t* amounts = coverage.EdgeCoverage[i].Bytes;
        for (int pixel = 0; pixel < BlockPixels; ++pixel) {
            amounts[pixel] = std::min(amounts[pixel], static_cast<std::uint8_t>(255 - total.Bytes[pixel]));
            total.Bytes[pixel] += amounts[pixel];
        }
        Amounts[block] = total;
        Insert(Any, block);
    }
}

}  // namespace rostrum
#endif
