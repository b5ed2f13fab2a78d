// Finds the objects with colliders that a move or a ray may meet.
//
// The scene's own index would do, but slowly. It holds the movers too, so it would have to be searched among them and
// brought up to date after each one's move. This one keeps the layers apart, and only those that have been asked for.
// So a crowd can move against walls and crates without the index being touched.
#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/Layers.h>

#include "scene/Hierarchy.h"

namespace rostrum {

class ObstacleIndex {
public:
    explicit ObstacleIndex(Hierarchy& objects) : m_objects(objects) {}

    /// Call it when an object gains a collider, and when one that has had a collider comes to a layer.
    void Add(NodeIndex index);
    /// Call it before an object is destroyed, or leaves its layer.
    void Remove(NodeIndex index);

    /// Every layer that has ever had a collider.
    [[nodiscard]] LayerMask GetLayers() const { return m_withColliders; }
    /// Keeps these layers from now on. False if the scene has to be refreshed before they are searched.
    [[nodiscard]] bool Prepare(LayerMask layers);

    /// The scene calls these two as it refreshes: this one first, and then the next with the new world boxes.
    void BeginRefresh();
    void Update(std::span<const SpatialIndex::Entry> changed);

    /// The active objects of a prepared layer whose world boxes touch `area`, until the next call.
    [[nodiscard]] std::span<const SpatialIndex::Entry> Find(int layer, const Rect& area);

private:
    [[nodiscard]] bool IsKept(const SceneNode& node) const {
        return node.HasHadCollider && (m_kept & LayerBit(node.Layer)) != 0;
    }

    Hierarchy& m_objects;
    std::array<SpatialIndex, LayerCount> m_layers;
    LayerMask m_withColliders = 0;
    LayerMask m_kept = 0;
    LayerMask m_stale = 0;          ///< Those where one of the changes seen so far was to an object with a collider.
    std::size_t m_changesSeen = 0;  ///< Of the hierarchy's list.
    std::vector<SpatialIndex::Entry> m_found;
};

}  // namespace rostrum
