#pragma once

#include "primitives/FixedPoint.h"
#include "raster/Tile.h"

namespace rostrum {

/// One thread's piece of painting: a slice of whole rows of blocks, which is usually all of a tile.
struct TileTask {
    int Tile;
    PixelBox Pixels;  ///< The tile's part of the frame.
    PixelBox Slice;   ///< Those to paint.
};

/// Slice `index` of `count`, all about as high, that `pixels` is cut into. It may be empty.
[[nodiscard]] inline PixelBox GetSlice(PixelBox pixels, int index, int count) {
    const int rows = DivideUp(pixels.GetHeight(), BlockSide);
    const auto getTop = [&](int slice) {
        return std::min(pixels.Top + rows * slice / count * BlockSide, pixels.Bottom);
    };
    return {pixels.Left, getTop(index), pixels.Right, getTop(index + 1)};
}

/// How a frame is cut into tiles. They are numbered row by row, and those on the right and the bottom may be cut short.
struct TileGrid {
    TileGrid() = default;
    explicit TileGrid(PixelBox frame)
        : Frame(frame), Columns(DivideUp(frame.Right, TileWidth)), Rows(DivideUp(frame.Bottom, TileHeight)) {}

    [[nodiscard]] int GetCount() const { return Columns * Rows; }
    [[nodiscard]] PixelBox GetPixels(int tile) const {
        const PixelBox first{0, 0, TileWidth, TileHeight};
        return first.Moved(tile % Columns * TileWidth, tile / Columns * TileHeight).Intersection(Frame);
    }

    PixelBox Frame{};
    int Columns = 0;
    int Rows = 0;
};

/// The blocks of a tile that a box of the frame's pixels touches. `tile` is the tile's own pixels.
[[nodiscard]] inline BlockBox GetBlocks(PixelBox pixels, PixelBox tile) {
    const PixelBox inTile = pixels.Moved(-tile.Left, -tile.Top);
    const PixelBox blocks{DivideDown(inTile.Left, BlockSide), DivideDown(inTile.Top, BlockSide),
                          DivideUp(inTile.Right, BlockSide), DivideUp(inTile.Bottom, BlockSide)};
    const PixelBox inside = blocks.Intersection(WholeTile.As<int>());
    return inside.IsEmpty() ? BlockBox{} : inside.As<std::uint8_t>();
}

}  // namespace rostrum
