#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/Camera.h>
#include <rostrum/scene/MeshRenderer.h>
#include <rostrum/scene/Scene.h>
#include <rostrum/scene/Script.h>
#include <rostrum/scene/Sprite.h>

#include "core/Prefetch.h"
#include "scene/Hierarchy.h"
#include "scene/LayerView.h"
#include "scene/StepBlender.h"

namespace rostrum {

/// Throws an Error unless `layer` is one. Returns it.
std::uint8_t CheckLayer(int layer);

/// Sprites are what scenes hold by the million, so it loads as much as one needs.
[[gnu::always_inline]] inline void PrefetchComponent(const Component* component) {
    if (component != nullptr) Prefetch(component, sizeof(Sprite));
}

/// All that a Scene holds. Its handles and components share it.
struct SceneState {
    explicit SceneState(Scene& owner) : Owner(owner) {}

    [[nodiscard]] GameObject GetHandle(NodeIndex index);
    [[nodiscard]] ComponentRange GetComponents(NodeIndex index) const {
        return ComponentRange(Objects[index].Components.get());
    }
    [[nodiscard]] bool IsOn(NodeIndex index, LayerMask layers) const {
        return (layers >> Objects[index].Layer & 1) != 0;
    }
    /// Whether it still has an object, and that is active.
    [[nodiscard]] bool IsRunning(const Component& component) {
        return component.m_node != NoNode && Objects.IsActive(component.m_node);
    }

    Component& Attach(NodeIndex index, std::unique_ptr<Component> component);
    void Detach(NodeIndex index, const Component& component);
    void Destroy(NodeIndex root);
    void DestroyAll();
    /// Deletes the components that have lost their objects. None of their code may be running.
    void Sweep();

    /// Brings the index up to date with all that has changed. Only active objects are in it.
    void Refresh();
    /// The active objects whose world boxes touch `area`, until the next call.
    [[nodiscard]] const std::vector<SpatialIndex::Entry>& FindIn(const Rect& area);

    Scene& Owner;
    Hierarchy Objects;
    StepBlender Blender{Objects};
    std::array<LayerOptions, LayerCount> Layers;
    double Seconds = 0;
    double PixelMargin = 0;  ///< The most that any component has asked for.
    bool Updating = false;
    bool Drawing = false;

    // In the order they were added. Until the next sweep, some may have lost their objects.
    std::vector<Script*> Scripts;
    std::vector<Camera*> Cameras;
    std::vector<MeshRenderer*> Meshes;

    // Working memory, kept so that a steady frame allocates nothing.
    struct PlacedMesh {
        const MeshRenderer* Source;
        Matrix4x4 WorldFromModel;
        LayerMask Layer;
    };
    std::vector<PlacedMesh> PlacedMeshes;
    std::vector<const Camera*> CamerasInOrder;
    MeshBatch Batch;
    std::vector<NodeIndex> InView;
    DrawOrder ToDraw;
    DrawOrder ToTest;  ///< Apart from ToDraw, because a component may pick while it is being drawn.

private:
    [[nodiscard]] Rect GetWorldBounds(NodeIndex index);
    void Retire(std::unique_ptr<Component>& link);

    SpatialIndex m_index;
    std::vector<SpatialIndex::Entry> m_moved;
    std::vector<SpatialIndex::Entry> m_found;
    std::vector<std::unique_ptr<Component>> m_retired;
};

}  // namespace rostrum
