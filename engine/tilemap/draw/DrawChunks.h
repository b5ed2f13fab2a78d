#pragma once

#include "tilemap/draw/MapLayerView.h"
#include "tilemap/draw/MergedLayers.h"

namespace rostrum {

/// Chooses the level that suits the view, and records the chunks that are in it. `cells` is the box of the map's cells.
void DrawChunks(const MapLayerView& view, const Lattice& lattice, const GridBox& cells, MergedLayers& picture);

}  // namespace rostrum
