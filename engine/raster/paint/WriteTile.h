// The last stage writes a tile to the frame, whose pixels lie in rows.
//
// It goes by *bricks* of four blocks side by side: 16 x 4 pixels, or four cache lines of the frame. A brick that some
// edge passes through has been painted as blocks, and is turned into rows here. Any other is evenly covered by all that
// lies on it, so it is painted here, as rows, and never becomes blocks at all.
//
//     a photograph     pppppppppppppppp       a row pass
//     a button on it   ....bbBBBBbb....       b has its edges, and B is a row pass that hides the photograph
//     the frame        ppppbbBBBBbbpppp       only b was painted as blocks
#pragma once

#include <optional>

#include "raster/paint/Sample.h"

namespace rostrum {

inline constexpr int BrickBlocks = 4;
inline constexpr RowMask FirstBlocksOfBricks = 0x1111111111111111;

/// The blocks of the bricks that have any of `blocks`.
[[nodiscard]] constexpr RowMask GetTouchedBricks(RowMask blocks) {
    return ((blocks | blocks >> 1 | blocks >> 2 | blocks >> 3) & FirstBlocksOfBricks) * 0b1111;
}

/// The blocks of the bricks that are wholly in `blocks`.
[[nodiscard]] constexpr RowMask GetFilledBricks(RowMask blocks) { return ~GetTouchedBricks(~blocks); }

/// One colour, or an upright picture, on whole bricks.
struct RowPass {
    TileMask Replaced;  ///< The bricks that it is copied to.
    TileMask Blended;   ///< Those that it is drawn over.
    Pixel Color;        ///< The paint, or the picture's tint.
    std::optional<Sampler> Picture;
};

inline constexpr std::size_t MaxRowPasses = 16;

/// Writes the top left of a tile to `target`, which is no larger than a tile and is never read: first the bricks of
/// `inBlocks` from `tile`, and then `passes` from the last to the first.
void WriteTile(const TilePixels& tile, const TileMask& inBlocks, std::span<const RowPass> passes, PixelView target);

}  // namespace rostrum
