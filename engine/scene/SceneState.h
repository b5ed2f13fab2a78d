#pragma once

#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/Camera.h>
#include <rostrum/scene/MeshRenderer.h>
#include <rostrum/scene/Scene.h>
#include <rostrum/scene/Script.h>
#include <rostrum/scene/Sprite.h>
#include <rostrum/scene/TileCollider.h>

#include "core/Prefetch.h"
#include "geometry/StrokeHitTest.h"
#include "scene/ColliderIndex.h"
#include "scene/Hierarchy.h"
#include "scene/LayerView.h"
#include "scene/ScreenTracker.h"
#include "scene/StepBlender.h"
#include "scene/collision/ObstacleIndex.h"
#include "scene/collision/SceneSolids.h"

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
    /// NoNode for a handle that is stale, or from another scene.
    [[nodiscard]] NodeIndex FindNode(GameObject object) const {
        return object.m_state == this && object.IsValid() ? object.m_node : NoNode;
    }
    [[nodiscard]] static NodeIndex GetNode(const Component& component) { return component.m_node; }
    [[nodiscard]] ComponentRange GetComponents(NodeIndex index) const {
        return ComponentRange(Objects[index].Components.GetFirst());
    }
    [[nodiscard]] bool IsOn(NodeIndex index, LayerMask layers) const {
        return (layers >> Objects[index].Layer & 1) != 0;
    }
    /// Whether it still has an object, and that is active.
    [[nodiscard]] bool IsRunning(const Component& component) {
        return component.m_node != NoNode && Objects.IsActive(component.m_node);
    }
    /// Whether its object is drawn where it is, not on its way through the last step.
    [[nodiscard]] bool HasJumped(const Component& component) const { return Objects[component.m_node].Jumped; }

    /// Draws a component, and undoes whatever it leaves changed on the canvas.
    static void Draw(const Component& component, Canvas& canvas, const Matrix3x3& worldFromLocal) {
        if (component.m_node == NoNode) return;  // one that was drawn before it has destroyed it
        if (component.m_keepsCanvasState) {
            component.Draw(canvas, worldFromLocal);
            return;
        }
        const auto saved = canvas.Save();
        component.Draw(canvas, worldFromLocal);
    }

    Component& Attach(NodeIndex index, std::unique_ptr<Component> component);
    void Detach(NodeIndex index, const Component& component);
    void Destroy(NodeIndex root);
    void DestroyAll();
    /// Deletes the components that have lost their objects. None of their code may be running, but for a destructor:
    /// then the sweep that called it does the work.
    void Sweep();

    /// Brings the index up to date with all that has changed. Only active objects are in it.
    void Refresh();
    /// The active objects whose world boxes touch `area`, until the next call.
    [[nodiscard]] const std::vector<SpatialIndex::Entry>& FindIn(const Rect& area);

    Scene& Owner;
    Hierarchy Objects;
    StepBlender Blender{Objects};
    ScreenTracker Screens;
    ColliderIndex Colliders;
    ObstacleIndex Obstacles{Objects};
    SceneSolids Solids{*this};
    std::array<LayerOptions, LayerCount> Layers;
    double Seconds = 0;
    double PixelMargin = 0;  ///< The most that any component has asked for.
    bool Updating = false;
    bool Drawing = false;
    bool PicksPixelArt = false;  ///< The pick that is under way is for a camera with PixelArt on.

    // In the order they were added. Until the next sweep, some may have lost their objects.
    std::vector<Script*> Scripts;
    std::vector<Camera*> Cameras;
    std::vector<MeshRenderer*> Meshes;
    std::vector<TileCollider*> TileColliders;

    // Working memory, kept so that a steady frame allocates nothing.
    struct PlacedMesh {
        const MeshRenderer* Source;
        Matrix4x4 WorldFromModel;
        LayerMask Layer;
    };
    std::vector<PlacedMesh> PlacedMeshes;
    std::vector<const Camera*> CamerasInOrder;
    MeshBatch Batch;
    StrokeHitTest Strokes;
    std::vector<NodeIndex> InView;
    DrawOrder ToDraw;
    DrawOrder ToTest;  ///< Apart from ToDraw, because a component may pick while it is being drawn.

private:
    [[nodiscard]] Rect GetWorldBounds(NodeIndex index);
    void Reindex(std::size_t first, std::size_t end);
    void Retire(NodeIndex index, const Component& component);

    SpatialIndex m_index;
    std::vector<SpatialIndex::Entry> m_moved;
    std::vector<SpatialIndex::Entry> m_found;
    RetiredComponents m_retired;
    bool m_sweeping = false;
};

}  // namespace rostrum
