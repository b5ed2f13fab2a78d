#pragma once

#include "render/Outlines.h"
#include "render/Textures.h"
#include "render/bin/Bins.h"
#include "render/bin/TriangleBins.h"

namespace rostrum {

/// All that the stages before painting work out from a draw list. Tiles only read it, but for opacity maps
/// and squeezed mip levels, which are made on demand and guard themselves.
struct PreparedFrame {
    /// Runs those stages in order, each on all threads.
    void Prepare(const DrawList& list, std::span<TextureData* const> effectOutputs, Executor& executor) {
        Grid = TileGrid(list.GetFrame());
        Pictures.Prepare(list, effectOutputs, executor);
        Edges.Prepare(list, executor);
        Triangles.Prepare(list, Pictures, Grid, executor);
        Commands.Prepare(list, Pictures, Edges, Grid, executor);
    }

    TileGrid Grid;
    Textures Pictures;
    Outlines Edges;
    TriangleBins Triangles;
    Bins Commands;
};

}  // namespace rostrum
