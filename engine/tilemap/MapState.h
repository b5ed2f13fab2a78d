#pragma once

#include <rostrum/tilemap/TileMap.h>

#include "tilemap/LayerStyle.h"
#include "tilemap/draw/ChunkCache.h"
#include "tilemap/draw/ObjectPainter.h"

namespace rostrum {

/// All that a TileMap holds.
struct MapState {
    explicit MapState(const MapGrid& grid) : Cells(grid) {}

    [[nodiscard]] static MapState& Of(const TileMap& map) { return *map.m_state; }

    /// A layer's offset is a plain field, so a change is noticed only afterwards. These first move the objects by as
    /// much as their layer and its groups have moved since the last time.
    MapLayer& GetSettledLayer(int index);
    std::span<MapLayer> GetSettledLayers();

    MapSettings Settings;
    std::vector<Tileset> Tilesets;
    std::vector<MapLayer> Layers;
    MapCells Cells;
    std::vector<IsometricRounding> Roundings;  ///< By layer index.
    std::vector<Vector2D> ObjectOffsets;       ///< By layer index: the offset that is in its objects' positions.

    ChunkCache Chunks;
    ObjectPainter Objects;

    // Working memory, kept so that a steady frame allocates nothing.
    std::vector<LayerStyle> Styles;
    std::vector<MergedLayer> Merged;
    std::vector<PaletteIndex> Indices;
};

}  // namespace rostrum
