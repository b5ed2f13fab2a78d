#pragma once

#include <rostrum/render/Canvas.h>
#include <rostrum/scene/GameObject.h>

#include "scene/DrawOrder.h"

namespace rostrum {

/// How one camera sees the 2D layers of a scene. Drawing and picking both go through it, so they cannot disagree.
class LayerView {
public:
    LayerView(SceneState& state, const Camera2D& camera, LayerMask layers, bool snapToUnits)
        : m_state(state), m_camera(camera), m_layers(layers), m_snapToUnits(snapToUnits) {}

    /// The canvas must already have the camera.
    void Draw(Canvas& canvas) const;
    [[nodiscard]] GameObject Pick(Vector2D point) const;

private:
    /// Calls `visit(layers, shift)` for each run of layers that scroll together, from the bottom up.
    /// `shift` is how far their scrolling moves them in the world.
    template <class Visit>
    void ForEachPlane(const Visit& visit) const;

    void FindVisible(const Canvas& canvas, LayerMask layers, DrawOrder& order) const;
    void DrawInOrder(Canvas& canvas, std::span<const DrawOrder::Item> items) const;
    void Sort(DrawOrder& order) const;
    [[nodiscard]] Matrix3x3 GetPlacement(NodeIndex index) const;
    /// How far snapping can move an object from its box in the index.
    [[nodiscard]] double GetSnapReach() const { return m_snapToUnits ? 0.5 : 0; }

    SceneState& m_state;
    Camera2D m_camera;
    LayerMask m_layers;
    bool m_snapToUnits;
};

}  // namespace rostrum
