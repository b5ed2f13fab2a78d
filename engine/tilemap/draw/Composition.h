// Compositing turns the cells of some tile layers into texels. At level 0 it is the painter's algorithm, as in Tiled:
// each tile is tinted and blended by itself, layer after layer (Blit.h). At the levels above, a texel has to be the
// mean of the pixels that level 0 would have there:
//
//     tiles that stay in their cells    shrink each tile once, and blit the shrunken tiles (Blit.h)
//     tiles that meet inside a texel    composite at level 0, then shrink (Downsample.h)
//
// The first is far cheaper, but a shrunken tile no longer knows which part of a texel it covers. Two that each cover
// half make 100% if they lie side by side and 50% if one lies on the other, and blending their means gives 75%.
#pragma once

#include <rostrum/image/BlendMode.h>

#include "tilemap/CellStore.h"
#include "tilemap/draw/IsometricRounding.h"
#include "tilemap/draw/Ply.h"

namespace rostrum {

/// A box of the picture that some tile layers make together, at a level up to the cell level.
/// It owns all that it reads, so it can be painted later and on any thread, whatever becomes of the map.
struct Composition {
    struct Layer {
        Color Tint;       ///< Its opacity included.
        BlendMode Blend;  ///< Of its tiles with each other.
        GridBox Extent;   ///< The pixels that any of its tiles may cover, from the top left corner of the cell.
        RowOffsets Offsets;
        Ply Part;
        std::vector<SharedPage> Pages;
    };

    std::shared_ptr<const SpriteTable> Sprites;
    int Level = 0;
    GridBox Texels = {};
    std::vector<Layer> Layers = {};  ///< From the back to the front.

    [[nodiscard]] const Lattice& GetLattice() const { return Sprites->GetLattice(); }
    /// The slots of a layer whose tiles may touch Texels.
    [[nodiscard]] GridBox GetSlots(const Layer& layer) const {
        return GetLattice().GetSlotsTouching(Texels, layer.Extent, Level);
    }
    /// Whether the grid is orthogonal, and no tile of the layer sticks out of its cell.
    [[nodiscard]] bool StaysInCells(const Layer& layer) const {
        return !GetLattice().HasShiftedRows() && GetLattice().GetCellBox().Contains(layer.Extent);
    }
    [[nodiscard]] bool StaysInCells() const {
        return std::ranges::all_of(Layers, [&](const Layer& layer) { return StaysInCells(layer); });
    }

    /// `target` has the size of Texels.
    void Paint(PixelView target) const;
    /// The animations that show in it.
    [[nodiscard]] AnimationMask FindAnimations(const TilePalette& palette) const;
    /// If its tiles leave most of it clear: boxes that hold them all, do not overlap, and are each clear all round
    /// except where Texels cuts them. Otherwise just Texels.
    [[nodiscard]] std::vector<GridBox> FindIslands(const TilePalette& palette) const;
};

}  // namespace rostrum
