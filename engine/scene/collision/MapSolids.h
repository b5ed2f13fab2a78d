#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/TileCollider.h>

#include "scene/collision/SolidSource.h"

namespace rostrum {

/// The solids of a tile map, in its own coordinates. Each tile is cut up once, however many cells hold it, and the
/// cells are read from the map itself. So a map of any size takes next to no more memory or time.
class MapSolids final : public SolidSource {
public:
    MapSolids(std::shared_ptr<const TileMap> map, TileColliderOptions options, const Component& owner);

    bool Gather(const Rect& area, bool mayRefuse, std::vector<Solid>& out) override;
    /// Starts to load the cells round a burst of points.
    void PrefetchCells(std::span<const Vector2D> points);

private:
    struct Layer {
        int Index = 0;
        bool IsOneWay = false;
        bool HasTiles = false;
        std::vector<Solid> Objects = {};  ///< Without the layer's offset.
        SpatialIndex ObjectBoxes = {};    ///< By place in Objects.
    };

    void ReadLayers();
    void AddLayer(int index, bool isOneWay);
    /// Cuts up the tiles that the map has come to use since the last call.
    void CutNewTiles();
    void CutTile(TileId tile, std::vector<Solid>& out);
    /// `grid` is what the object's size is measured along.
    void CutObject(const MapObject& object, const MapGrid& grid, const Matrix3x3& placement, Solid like,
                   std::vector<Solid>& out);
    bool GatherCells(const Layer& layer, const Rect& area, bool mayRefuse, std::vector<Solid>& out);

    std::shared_ptr<const TileMap> m_map;
    TileColliderOptions m_options;
    const Component& m_owner;
    MapState* m_state = nullptr;  ///< The map's, when its layers were read. It differs after an assignment.

    std::vector<Layer> m_layers;
    std::vector<std::vector<Solid>> m_tiles;  ///< By palette index, from the top left corner of a cell.
    Rect m_overhang = Rect::Empty();          ///< Holds those that stick out of their tile's picture.
    SolidCutter m_cutter;
    std::vector<SpatialIndex::Entry> m_found;
};

}  // namespace rostrum
