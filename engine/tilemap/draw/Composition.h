#pragma once

#include "tilemap/CellStore.h"
#include "tilemap/draw/IsometricRounding.h"

namespace rostrum {

/// One piece of the picture that some tile layers make together, at a level up to the cell level.
/// It owns all that it reads, so it can be painted later and on any thread, whatever becomes of the map.
struct Composition {
    struct Layer {
        Color Tint;        ///< Its opacity included.
        GridBox Reach;     ///< See CellStore.
        RowNudges Nudges;  ///< In texels.
        std::vector<SharedBlock> Blocks;
    };

    std::shared_ptr<const DecalSet> Decals;
    int Level = 0;
    GridBox Texels;
    std::vector<Layer> Layers = {};  ///< From the back to the front.

    /// `target` has the size of Texels.
    void Paint(PixelView target) const;
    /// The animations that show in it.
    [[nodiscard]] AnimationMask FindAnimations(const TilePalette& palette) const;
};

}  // namespace rostrum
