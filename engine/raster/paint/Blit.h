// A blit draws a small picture at 1:1 on whole pixels, as sprites, tiles, icons and letters so often are.
//
// Such a picture can lie on the grid of 4 x 4 blocks in only 16 ways. For each, the blocks that it shows in and those
// that it covers with opaque texels are worked out once, as masks. Here a sprite of 6 x 4 lies one pixel into a block:
//
//     .### ###.
//     .### ###.        Touched 11      Opaque 00
//     .### ###.
//     .### ###.
//
// Drawing it is then a shift of those masks to its place, and a copy of texels with no filter.
#pragma once

#include <rostrum/image/Image.h>

#include <vector>

#include "primitives/Shapes.h"
#include "raster/paint/Blend.h"

namespace rostrum {

/// A picture made ready for blits.
struct BlitSource {
    static constexpr int Margin = BlockSide - 1;  ///< Clear texels all round, for the blocks that hang over its edge.
    /// Rows of blocks are worked on up to this many at once, so the masks are padded to a multiple of it.
    static constexpr int RowsAtOnce = 8;

    struct TinyList {
        std::array<BlockIndex, 15> Blocks;  ///< Counted from the one that holds its first texel.
        BlockIndex Count;
    };

    /// Neither side of `picture` may be over MaxBlitSide.
    void Assign(PixelView picture);
    /// Where in Touched and Opaque it starts, when it lies `x` pixels right of the corner of a block and `y` below.
    [[nodiscard]] int GetFirstRow(int x, int y) const { return (y * BlockSide + x) * PaddedRowCount; }

    std::vector<Pixel> Texels;
    std::vector<RowMask> Touched;  ///< For each row of blocks, those that it shows in.
    std::vector<RowMask> Opaque;   ///< Likewise those that it hides.
    /// A tiny picture that hides no block, such as a letter, also has its touched blocks as a list for each way that it
    /// can lie. Painting a few that are hidden costs less than finding out which.
    std::vector<TinyList> TinyLists;
    bool HidesAnyBlock = false;
    int Pitch = 0;
    int ColumnCount = 0;  ///< The most columns of blocks that it can lie on.
    int RowCount = 0;     ///< The most rows of blocks that it can lie on.
    int PaddedRowCount = 0;
};

/// A blit with its top left texel on pixel (X, Y) of a tile.
struct PlacedBlit {
    const BlitSource* Picture;
    Pixel Tint;
    std::int16_t X, Y;
    int BlockCount = 0;  ///< Set by BlitLister.
};

struct BlitCounts {
    int Blits, Blocks;
};

/// Finds the blocks that blits have to paint. It is scratch memory, one to a thread.
class BlitLister {
public:
    /// The rows of blocks that a blit's masks can reach above or below a tile.
    static constexpr int Overhang = MaxBlitSide / BlockSide + BlitSource::RowsAtOnce;

    /// Takes blits from front to back, and lists the `visible` blocks that each shows in. Those that were hidden from
    /// the start are dropped from `blits`. If `occludes`, each hides the blocks that it covers with opaque texels.
    BlitCounts List(std::span<PlacedBlit> blits, TileMask& visible, bool occludes, BlockIndex* list);

private:
    /// The visible blocks, with hidden rows above and below, so that no blit needs cutting down to the tile.
    alignas(64) RowMask m_padded[Overhang + TileRows + Overhang] = {};
};

/// Blits and their blocks, as BlitLister left them.
struct BlitList {
    std::span<const PlacedBlit> Blits;
    const BlockIndex* BlocksEnd;
};

/// Paints from back to front.
void PaintBlits(TilePixels& tile, BlitList list);

}  // namespace rostrum
