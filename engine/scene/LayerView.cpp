#include "scene/LayerView.h"

#include <hwy/cache_control.h>
#include <rostrum/camera/Views.h>

#include <algorithm>
#include <cmath>

#include "scene/SceneState.h"

namespace rostrum {
namespace {

/// Smooth edges and filters reach this many pixels beyond a shape.
constexpr double EdgePixels = 2;

/// Half the size of the box round a transformed box whose own half size is `half`.
Vector2D GetTransformedReach(const Matrix3x3& m, Vector2D half) {
    return {std::abs(m(0, 0)) * half.X + std::abs(m(0, 1)) * half.Y,
            std::abs(m(1, 0)) * half.X + std::abs(m(1, 1)) * half.Y};
}

}  // namespace

template <class Visit>
void LayerView::ForEachPlane(const Visit& visit) const {
    LayerMask run = 0;
    for (int layer = 0; layer < LayerCount; ++layer) {
        const Vector2D scroll = m_state.Layers[layer].Scroll;
        run |= m_layers & LayerBit(layer);
        if (run == 0 || (layer + 1 < LayerCount && m_state.Layers[layer + 1].Scroll == scroll)) continue;
        visit(run, m_camera.GetPosition() - Parallax(m_camera, scroll).GetPosition());
        run = 0;
    }
}

void LayerView::Draw(Canvas& canvas) const {
    ForEachPlane([&](LayerMask layers, Vector2D shift) {
        canvas.Push();
        canvas.Transform(Matrix3x3::Translation(shift));
        FindVisible(canvas, layers, m_state.ToDraw);
        Sort(m_state.ToDraw);
        DrawInOrder(canvas, m_state.ToDraw.GetItems());
        canvas.Pop();
    });
}

GameObject LayerView::Pick(Vector2D point) const {
    NodeIndex topmost = NoNode;
    ForEachPlane([&](LayerMask layers, Vector2D shift) {
        const Vector2D onPlane = point - shift;
        DrawOrder& order = m_state.ToTest;
        order.Clear();
        for (const auto& [bounds, index] : m_state.FindIn(Rect{onPlane, onPlane}.Grown(GetSnapReach()))) {
            const Matrix3x3 placement = GetPlacement(index);
            const auto inverse = placement.Inverse();
            if (!inverse || !m_state.IsOn(index, layers)) continue;
            const Vector2D local = inverse->TransformDirection(onPlane - placement.GetOrigin());
            for (const Component& component : m_state.GetComponents(index))
                if (component.Contains(local)) order.Add(index, m_state.Objects[index]);
        }
        Sort(order);
        if (!order.GetItems().empty()) topmost = order.GetItems().back().Node;
    });
    return m_state.GetHandle(topmost);
}

// The index gives all that touches the world box round the view. Under a turned camera up to half of that lies in the
// box's corners, so each is also tested on the screen's axes, before any of its own memory is read.
void LayerView::FindVisible(const Canvas& canvas, LayerMask layers, DrawOrder& order) const {
    order.Clear();
    const Matrix3x3 pixelFromWorld = canvas.GetPixelFromLocal();
    const auto worldFromPixel = pixelFromWorld.Inverse();
    if (!worldFromPixel) return;

    m_state.Refresh();
    const Vector2D screen = canvas.GetScreen().GetSize();
    const Vector2D density{canvas.GetPixelWidth() / screen.X, canvas.GetPixelHeight() / screen.Y};
    const double margin = EdgePixels + m_state.PixelMargin * density.X * std::max(canvas.GetViewport().Scale, 1.0);
    const Vector2D snap{GetSnapReach(), GetSnapReach()};
    const Rect pixels = canvas.GetViewport().GetBounds().Transformed(Matrix3x3::Scale(density)).Grown(margin);
    const Vector2D centre = *worldFromPixel * pixels.GetCentre(), half = pixels.GetSize() / 2;
    const Vector2D worldMargin = GetTransformedReach(*worldFromPixel, {margin, margin}) + snap;

    const Rect area = canvas.GetVisibleBounds().Grown(std::max(worldMargin.X, worldMargin.Y));
    for (const auto& [bounds, index] : m_state.FindIn(area)) {
        const Vector2D offset = pixelFromWorld.TransformDirection(bounds.GetCentre() - centre);
        const Vector2D reach = half + GetTransformedReach(pixelFromWorld, bounds.GetSize() / 2 + snap);
        if (std::abs(offset.X) > reach.X || std::abs(offset.Y) > reach.Y) continue;  // an infinite box's NaN stays in
        if (m_state.IsOn(index, layers)) order.Add(index, m_state.Objects[index]);
    }
}

// What is in view lies scattered over a large scene's memory. Asking for it a few objects ahead hides the wait.
void LayerView::DrawInOrder(Canvas& canvas, std::span<const DrawOrder::Item> items) const {
    const auto getNodeAt = [&](std::size_t i) -> const SceneNode& {
        return m_state.Objects[items[std::min(i, items.size() - 1)].Node];
    };
    for (std::size_t i = 0; i < items.size(); ++i) {
        hwy::Prefetch(&getNodeAt(i + 16));
        if (const auto* ahead = reinterpret_cast<const char*>(getNodeAt(i + 8).Components.get())) {
            hwy::Prefetch(ahead);
            hwy::Prefetch(ahead + 56);
        }
        const Matrix3x3 placement = GetPlacement(items[i].Node);
        for (const Component& component : m_state.GetComponents(items[i].Node)) component.Draw(canvas, placement);
    }
}

void LayerView::Sort(DrawOrder& order) const {
    order.SortByLayer();
    order.SortByHeight(m_state.Objects, m_state.Layers, m_camera.GetLocalBasisUp());
}

Matrix3x3 LayerView::GetPlacement(NodeIndex index) const {
    const Matrix3x3 world = ToPlane(m_state.Objects.GetWorld(index));
    if (!m_snapToUnits) return world;
    return Matrix3x3::FromAxes(world.GetXAxis(), world.GetYAxis(), SnapToUnits(world.GetOrigin()));
}

}  // namespace rostrum
