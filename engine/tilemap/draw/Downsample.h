// Makes texels above level 0 the exact way, by compositing the pixels under them and taking their mean.
//
// That would cost as much as the whole map at full size, were maps not so repetitive. The picture is cut into boxes of
// one step by one step. What a box shows depends only on the tiles that touch it and on where they lie from it, so a
// hash of those is its signature. Each signature is composited once, and copied to every other box that has it:
//
//     / \ / \ / \      On an isometric lawn, a box is a quarter of one diamond and a quarter of the next.
//     \ / \ / \ /      There are two signatures, one for each slope, however large the lawn.
#pragma once

#include "tilemap/draw/Composition.h"

namespace rostrum {

/// Paints the whole composition onto `target`, which is clear.
void DownsampleAll(const Composition& composition, PixelView target);

/// For tiles that stay in their cells, when `target` holds their shrunken bitmaps blended. Repaints the cells in which
/// that may have given the wrong shade.
void DownsampleStackedCells(const Composition& composition, PixelView target);

}  // namespace rostrum
