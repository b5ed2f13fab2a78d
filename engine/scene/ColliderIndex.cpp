#include "scene/ColliderIndex.h"

#include <algorithm>

#include "geometry/Bezier.h"

namespace rostrum {
namespace {

/// Up to this many components are quicker to go through than to index.
constexpr std::size_t FewComponents = 16;

/// A box round `worldBox` in an object's space, widened by more than rounding can move it.
Rect ToObjectSpace(const Rect& worldBox, const Matrix3x3& worldFromObject) {
    const std::optional<Matrix3x3> objectFromWorld = worldFromObject.Inverse();
    if (!objectFromWorld || !worldBox.IsFinite()) return Rect{}.Grown(MM::Infinity);
    const double magnitude = paths::GetMagnitude(worldBox.Min) + paths::GetMagnitude(worldBox.Max) +
                             paths::GetMagnitude(worldFromObject.GetOrigin());
    return worldBox.Grown(1e-13 * magnitude).Transformed(*objectFromWorld);
}

}  // namespace

std::span<const Collider* const> ColliderIndex::Find(Hierarchy& objects, NodeIndex object, const Rect& worldBox) {
    m_found.clear();
    auto indexed = m_compounds.find(object);
    if (indexed == m_compounds.end()) {
        std::size_t count = 0;
        for (const Component& component : ComponentRange(objects[object].Components.GetFirst())) {
            ++count;
            if (const auto* collider = dynamic_cast<const Collider*>(&component)) m_found.push_back(collider);
        }
        if (count <= FewComponents) return m_found;

        Compound compound{.Colliders = m_found, .Boxes = {}};
        for (std::uint32_t i = 0; i < m_found.size(); ++i) compound.Boxes.Set(i, m_found[i]->Collider::GetBounds());
        indexed = m_compounds.emplace(object, std::move(compound)).first;
        m_found.clear();
    }
    const Compound& compound = indexed->second;
    compound.Boxes.Find(ToObjectSpace(worldBox, ToPlane(objects.GetWorld(object))), m_touched);
    std::ranges::sort(m_touched, {}, &SpatialIndex::Entry::Id);
    for (const SpatialIndex::Entry& entry : m_touched) m_found.push_back(compound.Colliders[entry.Id]);
    return m_found;
}

}  // namespace rostrum
