#include "raster/paint/Rows.h"

#include "core/Prefetch.h"
#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Rows.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Modes-inl.h"
#include "raster/paint/Rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// The blocks side by side whose lines fill a vector.
constexpr int BlocksAcross = LaneCount / BlockSide;

/// Turns BlocksAcross blocks into four lines. Seen as a matrix of four pixels to an entry, that is a transposition.
HWY_INLINE void LoadLines(const PixelBlock* blocks, Pixels (&lines)[BlockSide]) {
    for (int line = 0; line < BlockSide; line += 2) {
        if constexpr (BlocksAcross == 1) {
            lines[line] = LoadPart(blocks[0], line);
            lines[line + 1] = LoadPart(blocks[0], line + 1);
        } else {
            // These two lines of the even blocks, and of the odd ones.
            const auto loadPairs = [&](int first) HWY_ATTR {
                if constexpr (BlocksAcross == 2) return LoadPart(blocks[first], line / 2);
                const Pixels left = LoadPart(blocks[first], 0);
                const Pixels right = LoadPart(blocks[first + 2], 0);
                return line == 0 ? hn::ConcatLowerLower(pixels, right, left)
                                 : hn::ConcatUpperUpper(pixels, right, left);
            };
            const Pixels even = loadPairs(0);
            const Pixels odd = loadPairs(1);
            lines[line] = Alternate<BlockSide>(even, hn::SwapAdjacentBlocks(odd));
            lines[line + 1] = Alternate<BlockSide>(hn::SwapAdjacentBlocks(even), odd);
        }
    }
}

/// Writes one row of blocks. With `Whole`, its height is a block's and its width a whole number of vectors.
template <bool Whole>
HWY_INLINE void CopyRowOut(const PixelBlock* blocks, PixelView target) {
    // A tile's rows are too short for the processor to see the next one coming.
    const std::ptrdiff_t ahead = 2 * BlockSide * target.Stride;
    for (int x = 0; x < target.Width; x += LaneCount, blocks += BlocksAcross) {
        Pixels lines[BlockSide];
        LoadLines(blocks, lines);
        for (int y = 0; y < (Whole ? BlockSide : target.Height); ++y) {
            Pixel* const at = target.GetRow(y) + x;
            if (x % BlockPixels == 0) PrefetchLine(at, ahead);
            StoreUpTo(lines[y], at, Whole ? LaneCount : target.Width - x);
        }
    }
}

struct ChannelSums {
    Shorts BlueRed = hn::Set(shorts, 2);  // so that dividing by four rounds
    Shorts GreenAlpha = hn::Set(shorts, 2);

    HWY_INLINE ChannelSums() {}

    HWY_INLINE void AddPairs(const Pixel* row, int count) {
        const Pixels low = LoadUpTo(row, count);
        const Pixels high = count > LaneCount ? LoadUpTo(row + LaneCount, count - LaneCount) : low;
        const Pixels left = hn::ConcatEven(pixels, high, low);
        const Pixels right = hn::ConcatOdd(pixels, high, low);
        BlueRed = BlueRed + GetBlueRed(left) + GetBlueRed(right);
        GreenAlpha = GreenAlpha + GetGreenAlpha(left) + GetGreenAlpha(right);
    }
};

}  // namespace

void CopyTileOutKernel(const TilePixels& tile, int firstRow, PixelView target) {
    ROSTRUM_ASSERT(target.Width <= TileWidth && firstRow * BlockSide + target.Height <= TileHeight);
    for (int row = firstRow, top = 0; top < target.Height; ++row, top += BlockSide) {
        const PixelView rows = target.Crop({0, top, target.Width, std::min(BlockSide, target.Height - top)});
        const PixelBlock* blocks = &tile[GetSlot(GetBlockIndex(0, row))];
        if (rows.Height == BlockSide && rows.Width % LaneCount == 0)
            CopyRowOut<true>(blocks, rows);
        else
            CopyRowOut<false>(blocks, rows);
    }
}

void FillRowsKernel(PixelView target, Pixel color) {
    for (int y = 0; y < target.Height; ++y)
        for (int x = 0; x < target.Width; x += LaneCount)
            StoreUpTo(hn::Set(pixels, color), target.GetRow(y) + x, target.Width - x);
}

template <BlendMode Mode>
void BlendRow(const Pixel* source, Pixel* target, int count) {
    for (int x = 0; x < count; x += LaneCount) {
        const int rest = count - x;
        StoreUpTo(Blend<Mode>(LoadUpTo(source + x, rest), LoadUpTo(target + x, rest)), target + x, rest);
    }
}

HWY_NOINLINE void BlendRowUncommon(BlendMode mode, const Pixel* source, Pixel* target, int count) {
    for (int x = 0; x < count; x += LaneCount) {
        const int rest = count - x;
        StoreUpTo(BlendUncommon(mode, LoadUpTo(source + x, rest), LoadUpTo(target + x, rest)), target + x, rest);
    }
}

template <BlendMode Mode>
void BlendRowInMode(const Pixel* source, Pixel* target, int count) {
    if constexpr (Mode <= BlendMode::Screen) {
        BlendRow<Mode>(source, target, count);
    } else {
        BlendRowUncommon(Mode, source, target, count);
    }
}

template <std::size_t... Modes>
BlendRowFunction PickAmong(BlendMode mode, std::index_sequence<Modes...> /*all*/) {
    constexpr BlendRowFunction rows[] = {BlendRowInMode<static_cast<BlendMode>(Modes)>...};
    return rows[static_cast<std::size_t>(mode)];
}

BlendRowFunction PickBlendRow(BlendMode mode) { return PickAmong(mode, std::make_index_sequence<BlendModeCount>()); }

void HalveRowsKernel(const Pixel* upper, const Pixel* lower, Pixel* target, int pairs) {
    for (int x = 0; x < pairs; x += LaneCount) {
        ChannelSums sums;
        sums.AddPairs(upper + 2 * x, 2 * (pairs - x));
        sums.AddPairs(lower + 2 * x, 2 * (pairs - x));
        StoreUpTo(Join(hn::ShiftRight<2>(sums.BlueRed), hn::ShiftRight<2>(sums.GreenAlpha)), target + x, pairs - x);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
namespace {

/// Calls `visit(inBlock, inFrame)` with the two places of each line of the blocks.
template <class Tile, class Visit>
void ForEachLine(Tile& tile, BlockList blocks, PixelView frame, const Visit& visit) {
    ROSTRUM_ASSERT(frame.Width % BlockSide == 0);
    for (const BlockIndex block : std::span(blocks.Blocks, blocks.Count)) {
        const int top = static_cast<int>(GetRow(block)) * BlockSide;
        Pixel* const corner = frame.GetRow(top) + GetColumn(block) * BlockSide;
        const PixelView lines{corner, BlockSide, frame.Height - top, frame.Stride};
        for (int line = 0; line < BlockSide; ++line)
            if (line < lines.Height) visit(tile[GetSlot(block)].Pixels + line * BlockSide, lines.GetRow(line));
    }
}

constexpr std::size_t LineBytes = BlockSide * sizeof(Pixel);

}  // namespace

void CopyBlocksIn(PixelView source, BlockList blocks, TilePixels& tile) {
    ForEachLine(tile, blocks, source, [](Pixel* line, const Pixel* from) { std::memcpy(line, from, LineBytes); });
}

void CopyBlocksOut(const TilePixels& tile, BlockList blocks, PixelView target) {
    ForEachLine(tile, blocks, target, [](const Pixel* line, Pixel* to) { std::memcpy(to, line, LineBytes); });
}

HWY_EXPORT(CopyTileOutKernel);
HWY_EXPORT(FillRowsKernel);
HWY_EXPORT(PickBlendRow);
HWY_EXPORT(HalveRowsKernel);

void CopyTileOut(const TilePixels& tile, int firstRow, PixelView target) {
    HWY_DYNAMIC_DISPATCH(CopyTileOutKernel)(tile, firstRow, target);
}

void FillRows(PixelView target, Pixel color) { HWY_DYNAMIC_DISPATCH(FillRowsKernel)(target, color); }

BlendRowFunction GetBlendRow(BlendMode mode) { return HWY_DYNAMIC_DISPATCH(PickBlendRow)(mode); }

void HalveRows(const Pixel* upper, const Pixel* lower, Pixel* target, int sourceCount) {
    const int pairs = sourceCount / 2;
    const int last = sourceCount - 1;
    HWY_DYNAMIC_DISPATCH(HalveRowsKernel)(upper, lower, target, pairs);
    if (sourceCount % 2 == 0) return;
    const Pixel doubled[] = {upper[last], upper[last], lower[last], lower[last]};
    HWY_DYNAMIC_DISPATCH(HalveRowsKernel)(doubled, doubled + 2, target + pairs, 1);
}

}  // namespace rostrum
#endif
