#pragma once

#include <rostrum/render/Canvas.h>
#include <rostrum/scene/Camera.h>

#include <array>

#include "scene/DrawOrder.h"

namespace rostrum {

/// How one camera sees the 2D layers of a scene. Drawing and picking both go through it, so they cannot disagree.
class LayerView {
public:
    LayerView(SceneState& state, const Camera2D& camera, LayerMask layers)
        : m_state(state), m_camera(camera), m_layers(layers) {}
    LayerView(SceneState& state, const Camera& camera, LayerMask layers);

    /// Gives the canvas the camera's view, and draws through it.
    static void DrawThrough(const Camera& camera, SceneState& state, Canvas& canvas);
    /// The canvas must already have the camera.
    void Draw(Canvas& canvas) const;
    [[nodiscard]] GameObject Pick(Vector2D point) const;

private:
    /// An object that is drawn on whole screen pixels, not world units. Its descendants keep their places on it.
    struct Anchor {
        NodeIndex Node = NoNode;
        Vector2D DrawnAt;
    };

    /// Calls `visit(layers, shift)` for each run of layers that scroll together, from the bottom up.
    /// A layer with effects is a run by itself.
    /// `shift` is how far their scrolling moves them in the world.
    template <class Visit>
    void ForEachPlane(const Visit& visit) const;

    void FindVisible(Canvas& canvas, std::vector<NodeIndex>& visible) const;
    void ReadNodes(std::span<const NodeIndex> nodes, LayerMask layers, DrawOrder& order) const;
    void Sort(DrawOrder& order) const;
    [[nodiscard]] Matrix3x3 GetPlacement(NodeIndex index) const;
    /// How far snapping can move an object from its box in the index: its origin, and then its picture.
    [[nodiscard]] double GetSnapReach() const { return m_pixelGrid ? 1 : 0; }

    SceneState& m_state;
    Camera2D m_camera;
    LayerMask m_layers;
    double m_viewportScale = 1;
    std::optional<Viewport> m_pixelGrid;  ///< For pixel art: every layer scrolls by this viewport's screen pixels.
    std::array<Anchor, 2> m_anchors;      ///< For pixel art: what the camera follows, and what carries that.
};

}  // namespace rostrum
