#include "scene/SceneState.h"

#include <rostrum/scene/Shape.h>
#include <rostrum/scene/SpriteAnimator.h>
#include <rostrum/scene/TextRenderer.h>

#include <algorithm>
#include <typeinfo>

#include "core/Fail.h"

namespace rostrum {
namespace {

/// Saving the canvas's state costs more than recording a sprite, so it is spared for the kinds that come in crowds and
/// that we wrote. A class derived from one of them may do anything.
bool KeepsCanvasState(const Component& component) {
    const std::type_info& kind = typeid(component);
    return kind == typeid(Sprite) || kind == typeid(SpriteAnimator) || kind == typeid(Shape) ||
           kind == typeid(Collider) || kind == typeid(TextRenderer);
}

}  // namespace

std::uint8_t CheckLayer(int layer) {
    if (LayerBit(layer) == 0) Fail("Scene: there is no layer {}; use 0 to {}", layer, LayerCount - 1);
    return static_cast<std::uint8_t>(layer);
}

GameObject SceneState::GetHandle(NodeIndex index) {
    GameObject handle;
    if (index == NoNode) return handle;
    handle.m_state = this;
    handle.m_serial = Objects.GetIdentity(index);
    handle.m_node = index;
    return handle;
}

Component& SceneState::Attach(NodeIndex index, std::unique_ptr<Component> component) {
    Component& added = *component;
    added.m_state = this;
    added.Join();                        // the one step that can fail
    added.m_node = index & 0x7fff'ffff;  // 2^31 nodes would take 256 GB
    added.m_keepsCanvasState = KeepsCanvasState(added);
    if (dynamic_cast<Collider*>(&added) != nullptr) Obstacles.Add(index);
    Objects[index].Components.Append(std::move(component));
    Objects.NoteChange(index);
    Colliders.Forget(index);
    return added;
}

void SceneState::Detach(NodeIndex index, const Component& component) {
    if (component.m_state != this || component.m_node != index) return;
    Retire(index, component);
    Objects.NoteChange(index);
}

void SceneState::Destroy(NodeIndex root) {
    Objects.Destroy(root, [&](NodeIndex index) {
        m_index.Remove(index);
        Obstacles.Remove(index);
        while (const Component* first = Objects[index].Components.GetFirst()) Retire(index, *first);
    });
}

void SceneState::DestroyAll() {
    m_index = {};  // quicker than taking the objects out one by one
    do {
        for (NodeIndex index = 1; index < Objects.GetEnd(); ++index)
            if (Objects[index].Serial != 0) Destroy(index);
        Sweep();
    } while (Objects.GetCount() > 0);  // a destructor may have made more
}

// A script may be destroying its own object, so its memory has to outlast the call.
void SceneState::Retire(NodeIndex index, const Component& component) {
    std::unique_ptr<Component> removed = Objects[index].Components.Remove(component);
    removed->m_node = NoNode;
    m_retired.Append(std::move(removed));
    Colliders.Forget(index);
}

void SceneState::Sweep() {
    if (m_sweeping) return;
    m_sweeping = true;
    const auto isRetired = [](const Component* component) { return component->m_node == NoNode; };
    while (m_retired.GetCount() > 0) {  // a destructor may destroy more
        std::erase_if(Scripts, isRetired);
        std::erase_if(Cameras, isRetired);
        std::erase_if(Meshes, isRetired);
        std::erase_if(TileColliders, isRetired);
        m_retired.DeleteFirst(m_retired.GetCount());
    }
    m_sweeping = false;
}

// If memory runs out or a user's GetBounds throws, the nodes that are not yet in the index stay on the list.
void SceneState::Refresh() {
    Obstacles.BeginRefresh();
    std::size_t done = 0;
    try {
        InBursts(Objects.GetChanges().size(), [&](std::size_t first, std::size_t end) {
            Reindex(first, end);
            done = end;
        });
    } catch (...) {
        Objects.ForgetChanges(done);
        throw;
    }
    Objects.ForgetChanges(done);
}

/// Puts some of the changed nodes into the index, and settles them.
void SceneState::Reindex(std::size_t first, std::size_t end) {
    const std::vector<NodeIndex>& changed = Objects.GetChanges();
    for (std::size_t i = first; i < end; ++i) Prefetch(&Objects[changed[i]]);
    for (std::size_t i = first; i < end; ++i) PrefetchComponent(Objects[changed[i]].Components.GetFirst());
    m_moved.clear();
    for (std::size_t i = first; i < end; ++i) m_moved.push_back({GetWorldBounds(changed[i]), changed[i]});
    m_index.Set(m_moved);
    Obstacles.Update(m_moved);
    for (std::size_t i = first; i < end; ++i) Objects.Settle(changed[i]);
}

Rect SceneState::GetWorldBounds(NodeIndex index) {
    Rect bounds = Rect::Empty();
    if (!Objects.IsActive(index)) return bounds;
    for (const Component& component : GetComponents(index)) {
        if (const Rect own = component.GetBounds(); !own.IsEmpty()) bounds = bounds.Including(own);
        PixelMargin = std::max(PixelMargin, component.GetPixelMargin());
    }
    if (bounds.IsFinite() || bounds.IsEmpty()) return bounds.Transformed(ToPlane(Objects.GetWorld(index)));
    return Rect{}.Grown(MM::Infinity);
}

const std::vector<SpatialIndex::Entry>& SceneState::FindIn(const Rect& area) {
    Refresh();
    m_index.Find(area, m_found);
    return m_found;
}

GameObject Component::GetOwner() const { return m_state != nullptr ? m_state->GetHandle(m_node) : GameObject{}; }

Scene& Component::GetScene() const { return GetState().Owner; }

SceneState& Component::GetState() const {
    if (m_state == nullptr)
        Fail("Component: it is in no scene yet; make it with GameObject::Add, and use it after that");
    return *m_state;
}

void Component::NoteNewBounds() {
    if (m_node != NoNode) m_state->Objects.NoteChange(m_node);
}

void Script::Join() { GetState().Scripts.push_back(this); }

}  // namespace rostrum
