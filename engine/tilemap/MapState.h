#pragma once

#include <rostrum/tilemap/TileMap.h>

#include "tilemap/draw/ChunkCache.h"
#include "tilemap/draw/ObjectPainter.h"

namespace rostrum {

/// A layer's looks, with those of its groups applied.
struct LayerLooks {
    bool Visible = true;
    double Opacity = 1;
    Color Tint = colors::White;
    Vector2D Offset = {};
    Vector2D Parallax = {1, 1};
};

/// Sets `outLooks` to one entry for each layer.
void InheritLooks(std::span<const MapLayer> layers, std::vector<LayerLooks>& outLooks);

/// All that a TileMap holds.
struct MapState {
    explicit MapState(const MapGrid& grid) : Cells(grid) {}

    MapSettings Settings;
    std::vector<Tileset> Tilesets;
    std::vector<MapLayer> Layers;
    MapCells Cells;
    std::vector<IsometricRounding> Roundings;  ///< By layer index.

    ChunkCache Chunks;
    ObjectPainter Objects;

    // Working memory, kept so that a steady frame allocates nothing.
    std::vector<LayerLooks> Looks;
    std::vector<TintedLayer> Run;
    std::vector<PaletteIndex> Indices;
};

}  // namespace rostrum
