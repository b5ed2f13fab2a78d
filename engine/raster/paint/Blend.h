// The last step of painting: colours go onto a tile's blocks.
//
// Colours are premultiplied, so drawing s over d is s + d (1 - s's alpha) in every channel. Half-opaque red, which is
// (128, 0, 0) with alpha 128, over opaque blue gives (128, 0, 127). Where a shape covers only part of a pixel, s is
// first scaled by that share.
#pragma once

#include <rostrum/image/BlendMode.h>

#include <algorithm>
#include <span>

#include "raster/Tile.h"

namespace rostrum {

inline constexpr Pixel NoTint = 0xFFFFFFFF;

/// Blocks of colours. The one for entry i of a list is Blocks[GetSlot(Order[i])].
struct ColorBlocks {
    PixelBlock* Blocks;
    const BlockIndex* Order;

    [[nodiscard]] PixelBlock& operator[](int i) const { return Blocks[GetSlot(Order[i])]; }
};

/// Colours are worked out for this many blocks at a time, few enough to stay in the nearest cache until blended.
inline constexpr int BatchBlocks = 64;

/// The order of colours that lie one after the other.
inline constexpr auto BatchOrder = [] {
    std::array<BlockIndex, BatchBlocks> order{};
    for (BlockIndex i = 0; i < BatchBlocks; ++i) order[i] = i;
    return order;
}();

/// Some of a shape's blocks, and how they are blended.
struct PaintPass {
    BlockList List;
    BlendMode Mode;
};

/// Blends one colour onto the blocks of `passes`.
void BlendColor(TilePixels& tile, std::span<const PaintPass> passes, Pixel color);

/// Blends a block of colours, multiplied by `tint`, onto each block of the pass.
void BlendBlocks(TilePixels& tile, const PaintPass& pass, ColorBlocks colors, Pixel tint);

/// Paints with colours that vary. `shader.Shade(blocks, count, colors)` works them out for up to a batch of blocks.
template <class Shader>
void PaintShaded(TilePixels& tile, std::span<const PaintPass> passes, const Shader& shader, Pixel tint) {
    PixelBlock batch[BatchBlocks];
    for (const auto& [list, mode] : passes) {
        // Colours that simply replace what is there are written straight into the tile.
        const bool straightIn = mode == BlendMode::Copy && list.Amounts == nullptr && tint == NoTint;
        for (int done = 0; done < list.Count; done += BatchBlocks) {
            const BlockList part{list.Blocks + done, std::min(list.Count - done, BatchBlocks),
                                 list.Amounts ? list.Amounts + done : nullptr};
            const ColorBlocks colors =
                straightIn ? ColorBlocks{tile.data(), part.Blocks} : ColorBlocks{batch, BatchOrder.data()};
            shader.Shade(part.Blocks, part.Count, colors);
            if (!straightIn) BlendBlocks(tile, {part, mode}, colors, tint);
        }
    }
}

}  // namespace rostrum
