#include "scene/SceneState.h"

#include <algorithm>

#include "core/Fail.h"

namespace rostrum {

std::uint8_t CheckLayer(int layer) {
    if (LayerBit(layer) == 0) Fail("Scene: there is no layer {}; use 0 to {}", layer, LayerCount - 1);
    return static_cast<std::uint8_t>(layer);
}

GameObject SceneState::GetHandle(NodeIndex index) {
    GameObject handle;
    if (index == NoNode) return handle;
    handle.m_state = this;
    handle.m_serial = Objects[index].Serial;
    handle.m_node = index;
    return handle;
}

Component& SceneState::Attach(NodeIndex index, std::unique_ptr<Component> component) {
    Component& added = *component;
    std::unique_ptr<Component>* link = &Objects[index].Components;
    while (*link) link = &(*link)->m_next;
    *link = std::move(component);
    added.m_state = this;
    added.m_node = index;
    added.Join();
    Objects.NoteChange(index);
    return added;
}

void SceneState::Detach(NodeIndex index, const Component& component) {
    if (component.m_state != this || component.m_node != index) return;
    std::unique_ptr<Component>* link = &Objects[index].Components;
    while (link->get() != &component) link = &(*link)->m_next;
    Retire(*link);
    Objects.NoteChange(index);
}

void SceneState::Destroy(NodeIndex root) {
    Objects.Destroy(root, [&](NodeIndex index) {
        m_index.Remove(index);
        while (Objects[index].Components) Retire(Objects[index].Components);
    });
}

void SceneState::DestroyAll() {
    m_index = {};  // quicker than taking the objects out one by one
    do {
        for (NodeIndex index = 1; index < Objects.GetEnd(); ++index) {
            if (Objects[index].Serial != 0) Destroy(index);
            if (m_retired.size() > 65536) Sweep();  // or the list would set the scene's peak of memory
        }
        Sweep();
    } while (Objects.GetCount() > 0);  // a destructor may have made more
}

// A script may be destroying its own object, so its memory has to outlast the call.
void SceneState::Retire(std::unique_ptr<Component>& link) {
    Component& component = *m_retired.emplace_back(std::move(link));
    component.m_node = NoNode;
    link = std::move(component.m_next);
}

void SceneState::Sweep() {
    const auto isRetired = [](const Component* component) { return component->m_node == NoNode; };
    while (!m_retired.empty()) {  // a destructor may destroy more
        std::erase_if(Scripts, isRetired);
        std::erase_if(Cameras, isRetired);
        std::erase_if(Meshes, isRetired);
        const auto count = std::ssize(m_retired);
        for (std::ptrdiff_t i = 0; i < count; ++i) std::exchange(m_retired[i], nullptr).reset();
        m_retired.erase(m_retired.begin(), m_retired.begin() + count);
    }
}

// If a user's GetBounds throws, the list stays whole, and the next call goes through it again.
void SceneState::Refresh() {
    const std::vector<NodeIndex>& changed = Objects.GetChanges();
    const std::size_t count = changed.size();
    InBursts(count, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) Prefetch(&Objects[changed[i]]);
        for (std::size_t i = first; i < end; ++i) PrefetchComponent(Objects[changed[i]].Components.get());
        m_moved.clear();
        for (std::size_t i = first; i < end; ++i) {
            Objects.Settle(changed[i]);
            m_moved.push_back({GetWorldBounds(changed[i]), changed[i]});
        }
        m_index.Set(m_moved);
    });
    Objects.ForgetChanges(count);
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
