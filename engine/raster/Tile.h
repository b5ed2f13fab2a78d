// The units that the rasterizer works in: tiles, blocks and masks. docs/architecture.md has a picture of them.
//
// A frame is cut into *tiles* of 256 x 128 pixels, which threads paint independently. A tile is stored as *blocks* of
// 4 x 4 pixels: one cache line, and a whole number of vectors on every CPU. A row of a tile has 64 blocks, so a set of
// blocks is a *mask* of one 64-bit word for each row, and to clip or hide blocks is to `and` two words.
//
// Pixel (10, 5) of a tile is in column 2 and row 1: block 1 * 64 + 2 = 66, and bit 2 of word 1 in a mask.
#pragma once

#include <rostrum/image/Color.h>

#include <array>
#include <cmath>
#include <cstdint>

#include "core/Assert.h"
#include "core/IntBox.h"

namespace rostrum {

inline constexpr int BlockSide = 4;
inline constexpr int BlockPixels = BlockSide * BlockSide;
inline constexpr int TileColumns = 64;  ///< In blocks.
inline constexpr int TileRows = 32;
inline constexpr int TileBlocks = TileColumns * TileRows;
inline constexpr int TileWidth = TileColumns * BlockSide;  ///< In pixels.
inline constexpr int TileHeight = TileRows * BlockSide;

/// A block's number in its tile: row * TileColumns + column.
using BlockIndex = std::uint16_t;

constexpr BlockIndex GetBlockIndex(int column, int row) { return static_cast<BlockIndex>(row * TileColumns + column); }
constexpr unsigned GetColumn(BlockIndex block) { return block % unsigned{TileColumns}; }
constexpr unsigned GetRow(BlockIndex block) { return block / unsigned{TileColumns}; }

/// A set of the blocks in one row of a tile. Bit i stands for the block in column i.
using RowMask = std::uint64_t;
/// A set of the blocks of a tile.
using TileMask = std::array<RowMask, TileRows>;

/// ColumnsBefore[n] is the columns from 0 up to n.
inline constexpr auto ColumnsBefore = [] {
    std::array<RowMask, TileColumns + 1> masks{};
    for (int n = 1; n <= TileColumns; ++n) masks[n] = masks[n - 1] << 1 | 1;
    return masks;
}();

inline constexpr TileMask AllBlocks = [] {
    TileMask mask{};
    mask.fill(~RowMask{0});
    return mask;
}();

/// The columns from `first` up to `end`; none if `end` is not the greater.
constexpr RowMask GetColumns(int first, int end) {
    ROSTRUM_ASSERT(first >= 0 && first <= TileColumns && end >= 0 && end <= TileColumns);
    return ColumnsBefore[end] & ~ColumnsBefore[first];
}

constexpr bool Holds(const TileMask& mask, BlockIndex block) {
    return (mask[GetRow(block)] >> GetColumn(block) & 1) != 0;
}
constexpr void Insert(TileMask& mask, BlockIndex block) { mask[GetRow(block)] |= RowMask{1} << GetColumn(block); }

/// A box of blocks within one tile.
using BlockBox = IntBox<std::uint8_t>;

constexpr RowMask GetColumns(BlockBox box) { return GetColumns(box.Left, box.Right); }

inline constexpr BlockBox WholeTile{0, 0, TileColumns, TileRows};

struct alignas(64) PixelBlock {
    Pixel Pixels[BlockPixels];
};

/// How much of each pixel of a block a shape covers, from 0 to 255.
struct alignas(16) CoverageBlock {
    std::uint8_t Bytes[BlockPixels];
};

/// Where a block lies in a tile's pixels. Each row has one spare block; without it, rows would be 4 KB apart and a
/// column would compete for a single set of the cache.
constexpr std::size_t GetSlot(BlockIndex block) { return block + GetRow(block); }
using TilePixels = std::array<PixelBlock, TileBlocks + TileRows>;

/// A quantity that varies linearly over a tile: Start at its top left corner, plus so much for each pixel.
template <class Real>
struct PlaneOf {
    Real Start, PerX, PerY;

    /// The most that it differs between two corners of a pixel.
    [[nodiscard]] Real GetSpread() const { return std::abs(PerX) + std::abs(PerY); }
};
using Plane = PlaneOf<float>;
using WidePlane = PlaneOf<double>;

constexpr Plane Narrow(WidePlane plane) {
    return {static_cast<float>(plane.Start), static_cast<float>(plane.PerX), static_cast<float>(plane.PerY)};
}

/// What a shape covers of one tile: the blocks that it fills, and a list of those that its edge passes through.
struct Coverage {
    TileMask Full;  ///< Only the rows of the shape's box mean anything, and only if AnyFull.
    bool AnyFull;
    int EdgeBlockCount;
    BlockIndex* EdgeBlocks;  ///< Needs memory for a tile's blocks and ListSlack more.
    CoverageBlock* EdgeCoverage;
};

/// Lists are written eight blocks at a time, so they need this many spare entries past their end.
inline constexpr int ListSlack = 8;

/// A list of blocks to paint.
struct BlockList {
    const BlockIndex* Blocks;
    int Count;
    const CoverageBlock* Amounts = nullptr;  ///< One for each block, or null if all are fully covered.
};

}  // namespace rostrum
