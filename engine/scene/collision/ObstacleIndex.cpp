#include "scene/collision/ObstacleIndex.h"

namespace rostrum {

// The object may be on the list of changes already, in the part that has been seen.
void ObstacleIndex::Add(NodeIndex index) {
    SceneNode& node = m_objects[index];
    node.HasHadCollider = true;
    m_withColliders |= LayerBit(node.Layer);
    m_stale |= LayerBit(node.Layer);
    m_objects.NoteChange(index);
}

void ObstacleIndex::Remove(NodeIndex index) {
    if (const SceneNode& node = m_objects[index]; IsKept(node)) m_layers[node.Layer].Remove(index);
}

bool ObstacleIndex::Prepare(LayerMask layers) {
    if (const LayerMask added = layers & ~m_kept; added != 0) {
        m_kept |= added;
        for (NodeIndex index = 1; index < m_objects.GetEnd(); ++index)
            if (m_objects[index].HasHadCollider && (added & LayerBit(m_objects[index].Layer)) != 0) Add(index);
    }
    const std::vector<NodeIndex>& changes = m_objects.GetChanges();
    for (; m_changesSeen < changes.size(); ++m_changesSeen)
        if (const SceneNode& node = m_objects[changes[m_changesSeen]]; node.HasHadCollider)
            m_stale |= LayerBit(node.Layer);
    return (m_stale & layers) == 0;
}

void ObstacleIndex::BeginRefresh() {
    m_stale = 0;
    m_changesSeen = 0;
}

void ObstacleIndex::Update(std::span<const SpatialIndex::Entry> changed) {
    if (m_kept == 0) return;
    for (const auto& [bounds, index] : changed)
        if (const SceneNode& node = m_objects[index]; IsKept(node)) m_layers[node.Layer].Set(index, bounds);
}

std::span<const SpatialIndex::Entry> ObstacleIndex::Find(int layer, const Rect& area) {
    m_layers[layer].Find(area, m_found);
    return m_found;
}

}  // namespace rostrum
