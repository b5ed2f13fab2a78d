// Upright boxes are what most frames are made of: cells, rules, panels, sprites and full-screen layers. A box needs no
// list of blocks. The vectors that it touches form a rectangle of at most nine parts, and within each part all are
// covered alike:
//
//     a b b b c        a, c, g, i   corners
//     d e e e f        b, d, f, h   sides
//     g h h h i        e            wholly inside
//
// That holds whether a vector is a piece of a block or a piece of a row, so boxes can be painted into a tile's blocks
// or straight into the frame.
#pragma once

#include "raster/paint/Sample.h"

namespace rostrum {

enum class BoxKind : std::uint8_t {
    Color,        ///< One colour, on whole pixels.
    SmoothColor,  ///< One colour, between Sides.
    Picture,      ///< Texels, one for each pixel.
};

/// A box to paint, in the frame's coordinates. Only the members that its kind needs are set.
struct PlacedBox {
    IntBox<std::uint16_t> Pixels;  ///< Those that it touches, of which some must be painted.
    Pixel Color;                   ///< Its paint, or its picture's tint.
    BoxKind Kind;
    BlendMode Mode;  ///< One that IsCommon.
    FixedBox Sides;
    const Pixel* Texels;  ///< The one on its top left pixel, in a TexelGrid.
    int Pitch;            ///< Texels from one row of the picture to the next.
};

/// Painting into the frame takes a tile that is a multiple of this wide, so that no vector reaches out of it.
inline constexpr int RowVectorPixels = 16;

/// Paints the boxes in their order, into a tile's blocks or into its part of the frame. `area` is the frame's pixels to
/// paint: some rows of the tile, whose corner `target` starts at. In the frame, those rows may run on past the tile.
void PaintBoxes(TilePixels& target, PixelBox area, std::span<const PlacedBox> boxes);
void PaintBoxes(PixelView target, PixelBox area, std::span<const PlacedBox> boxes);

/// Paints a box on whole pixels into the frame, with a picture that `sampler` finds upright.
void PaintScaledBox(PixelView target, PixelBox area, const PlacedBox& box, const Sampler& sampler);

}  // namespace rostrum
