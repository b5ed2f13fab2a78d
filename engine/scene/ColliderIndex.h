#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/Collider.h>

#include <unordered_map>

#include "scene/Hierarchy.h"

namespace rostrum {

/// Finds the colliders of one object that may touch a box. The scene's index holds a box for each object, which is no
/// help where one object carries all the walls of a level. Such an object gets an index of its own, in its own space.
class ColliderIndex {
public:
    /// The colliders of `object` that may touch `worldBox`, in the order they were added, until the next call.
    [[nodiscard]] std::span<const Collider* const> Find(Hierarchy& objects, NodeIndex object, const Rect& worldBox);
    /// Call it when an object gains or loses a component.
    void Forget(NodeIndex object) {
        if (!m_compounds.empty()) m_compounds.erase(object);
    }

private:
    struct Compound {
        std::vector<const Collider*> Colliders;
        SpatialIndex Boxes;  ///< By place in Colliders.
    };

    std::unordered_map<NodeIndex, Compound> m_compounds;
    std::vector<SpatialIndex::Entry> m_touched;
    std::vector<const Collider*> m_found;
};

}  // namespace rostrum
