// The units that the rasterizer works in. A frame is cut into tiles, which threads paint independently. A tile is
// stored as blocks of 4 x 4 pixels: one cache line, and a whole number of vectors on every CPU. A row of a tile has 64
// blocks, so a set of blocks is one 64-bit word for each row.
#pragma once

#include <rostrum/image/Color.h>

#include <array>
#include <cmath>
#include <cstdint>

namespace rostrum {

inline constexpr int BlockSide = 4;
inline constexpr int BlockPixels = BlockSide * BlockSide;
inline constexpr int TileColumns = 64;  ///< In blocks.
inline constexpr int TileRows = 32;
inline constexpr int TileBlocks = TileColumns * TileRows;
inline constexpr int TileWidth = TileColumns * BlockSide;  ///< In pixels.
inline constexpr int TileHeight = TileRows * BlockSide;

/// row * TileColumns + column.
using BlockIndex = std::uint16_t;

constexpr BlockIndex GetBlockIndex(int column, int row) { return static_cast<BlockIndex>(row * TileColumns + column); }
constexpr unsigned GetColumn(BlockIndex block) { return block % unsigned{TileColumns}; }
constexpr unsigned GetRow(BlockIndex block) { return block / unsigned{TileColumns}; }

/// Bit i stands for the block in column i.
using RowMask = std::uint64_t;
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
constexpr RowMask GetColumns(int first, int end) { return ColumnsBefore[end] & ~ColumnsBefore[first]; }

constexpr bool Holds(const TileMask& mask, BlockIndex block) {
    return (mask[GetRow(block)] >> GetColumn(block) & 1) != 0;
}
constexpr void Insert(TileMask& mask, BlockIndex block) { mask[GetRow(block)] |= RowMask{1} << GetColumn(block); }

/// Blocks of one tile, from Left and Top up to Right and Bottom.
struct BlockBox {
    std::uint8_t Left, Top, Right, Bottom;

    [[nodiscard]] constexpr RowMask GetMask() const { return GetColumns(Left, Right); }
};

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
    int EdgeCount;
    BlockIndex* Edges;  ///< Needs room for a tile's blocks and ListSlack more.
    CoverageBlock* EdgeCoverage;
};

/// Lists are written eight blocks at a time, so they need this much room past their end.
inline constexpr int ListSlack = 8;

/// Blocks to paint.
struct BlockList {
    const BlockIndex* Blocks;
    int Count;
    const CoverageBlock* Amounts = nullptr;  ///< One for each block, or null if all are fully covered.
};

}  // namespace rostrum
