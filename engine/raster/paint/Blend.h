// The last step of painting: colours go onto a tile's blocks.
//
// Colours are premultiplied, so drawing s over d is s + d (1 - s's alpha) in every channel. Half-opaque red, which is
// (128, 0, 0) with alpha 128, over opaque blue gives (128, 0, 127). Where a shape covers only part of a pixel, s is
// first scaled by that share.
#pragma once

#include <algorithm>
#include <span>

#include "image/BlendTraits.h"
#include "primitives/Shadings.h"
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

/// Mixes `flash` into `count` blocks by its alpha, and leaves their own alpha as it is.
void FlashBlocks(ColorBlocks colors, int count, Pixel flash);

/// Applies a colour matrix to the blocks of a list.
void RecolorBlocks(TilePixels& tile, BlockList list, const Recoloring& recoloring);

/// What is done to a shader's colours before they are blended.
struct ColorChange {
    Pixel Tint = NoTint;
    Pixel Flash = 0;
};

/// Paints with colours that vary. `shader.Shade(blocks, count, colors)` works them out for up to a batch of blocks.
template <class Shader>
void PaintShaded(TilePixels& tile, std::span<const PaintPass> passes, const Shader& shader, ColorChange change) {
    PixelBlock batch[BatchBlocks];
    for (const auto& [list, mode] : passes) {
        // Colours that simply replace what is there are written straight into the tile.
        const bool straightIn = AlwaysReplaces(mode) && list.Amounts == nullptr && change.Tint == NoTint;
        for (int done = 0; done < list.Count; done += BatchBlocks) {
            const BlockList slice{list.Blocks + done, std::min(list.Count - done, BatchBlocks),
                                  list.Amounts ? list.Amounts + done : nullptr};
            const ColorBlocks colors =
                straightIn ? ColorBlocks{tile.data(), slice.Blocks} : ColorBlocks{batch, BatchOrder.data()};
            shader.Shade(slice.Blocks, slice.Count, colors);
            if (change.Flash != 0) FlashBlocks(colors, slice.Count, change.Flash);
            if (!straightIn) BlendBlocks(tile, {slice, mode}, colors, change.Tint);
        }
    }
}

}  // namespace rostrum
