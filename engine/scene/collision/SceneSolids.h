#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/Collider.h>

#include "scene/Hierarchy.h"
#include "scene/collision/SolidSource.h"

namespace rostrum {

class TileCollider;

/// The solids of a scene's colliders and tile colliders, in the world.
class SceneSolids final : public SolidSource {
public:
    explicit SceneSolids(SceneState& state) : m_state(state) {}

    /// Chooses what the next move or ray meets: these layers, less one object and its descendants.
    SceneSolids& Choose(LayerMask layers, NodeIndex ignored);
    /// Only saves time. Call it before an object moves, with the centre of its box in the world.
    void PrefetchForCrowd(NodeIndex mover, Vector2D centre);
    bool Gather(const Rect& area, bool mayRefuse, std::vector<Solid>& out) override;

private:
    [[nodiscard]] bool IsChosen(NodeIndex index) const;
    [[nodiscard]] bool IsChosen(const TileCollider& map) const;
    bool GatherColliders(std::span<const SpatialIndex::Entry> nearby, const Rect& area, bool mayRefuse,
                         std::vector<Solid>& out);
    bool GatherMap(const TileCollider& map, const Rect& area, bool mayRefuse, std::vector<Solid>& out);
    void AddCollider(const Collider& collider, const Matrix3x3& placement, std::vector<Solid>& out);

    SceneState& m_state;
    LayerMask m_layers = AllLayers;
    NodeIndex m_ignored = NoNode;
    NodeIndex m_lastMover = NoNode;
    SolidCutter m_cutter;
    std::vector<Solid> m_unplaced;
};

}  // namespace rostrum
