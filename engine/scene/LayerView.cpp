#include "scene/LayerView.h"

#include <rostrum/camera/Views.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "camera/WholePixels.h"
#include "core/Prefetch.h"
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

/// A box round the image's pixels that can be drawn on. Under a blur or a shadow it reaches beyond the viewport.
Rect GetVisiblePixels(Canvas& canvas) {
    const auto saved = canvas.Save();
    canvas.SetScreenSpace();
    return canvas.GetVisibleBounds().Transformed(canvas.GetPixelFromLocal());
}

void DrawInOrder(Canvas& canvas, const DrawOrder& order) {
    InBursts(order.GetCount(), [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) PrefetchComponent(order[i].Components);
        for (std::size_t i = first; i < end; ++i) {
            const Matrix3x3 placement = order[i].GetPlacement();
            for (const Component& component : ComponentRange(order[i].Components))
                SceneState::Draw(component, canvas, placement);
        }
    });
}

}  // namespace

LayerView::LayerView(SceneState& state, const Camera& camera, LayerMask layers)
    : LayerView(state, camera.GetView2D(), layers & camera.Layers) {
    m_viewportScale = camera.GetViewport().Scale;
    if (!camera.PixelArt) return;
    m_pixelGrid = camera.GetPixelGrid();
    PixelSnap trial = camera.m_snap;
    const SnappedView snapped = camera.Snap(trial);
    const Camera::Carrier carrier = camera.PlaceCarrier(snapped);
    m_anchors[0] = {state.FindNode(camera.GetSubject()), snapped.Target};
    if (carrier.DrawnAt) m_anchors[1] = {state.FindNode(carrier.Object), *carrier.DrawnAt};
}

void LayerView::DrawThrough(const Camera& camera, SceneState& state, Canvas& canvas) {
    if (camera.PixelArt) {
        camera.m_pixelRatio = canvas.GetPixelRatio().X;
        camera.m_carrier = camera.PlaceCarrier(camera.Snap(camera.m_snap));
        canvas.SetPixelArt(true);
    }
    const LayerView view(state, camera, AllLayers);
    canvas.SetCamera(view.m_camera);
    view.Draw(canvas);
}

template <class Visit>
void LayerView::ForEachPlane(const Visit& visit) const {
    const auto sharesPlane = [](const LayerOptions& below, const LayerOptions& above) {
        return below.Scroll == above.Scroll && !below.Effects && !above.Effects;
    };
    LayerMask run = 0;
    for (int layer = 0; layer < LayerCount; ++layer) {
        const LayerOptions& options = m_state.Layers[layer];
        run |= m_layers & LayerBit(layer);
        if (run == 0 || (layer + 1 < LayerCount && sharesPlane(options, m_state.Layers[layer + 1]))) continue;
        const Camera2D own = Parallax(m_camera, options.Scroll);
        visit(run, m_camera.GetPosition() - (m_pixelGrid ? SnapToPixels(own, *m_pixelGrid) : own).GetPosition());
        run = 0;
    }
}

void LayerView::Draw(Canvas& canvas) const {
    ForEachPlane([&](LayerMask layers, Vector2D shift) {
        const auto saved = canvas.Save();
        canvas.Transform(Matrix3x3::Translation(shift));
        // The group ends with the scope. It comes before culling, since what lies just out of view can bleed in.
        const std::optional<GroupOptions>& effects = m_state.Layers[std::countr_zero(layers)].Effects;
        if (effects) canvas.BeginGroup(*effects);
        FindVisible(canvas, m_state.InView);
        ReadNodes(m_state.InView, layers, m_state.ToDraw);
        Sort(m_state.ToDraw);
        DrawInOrder(canvas, m_state.ToDraw);
    });
}

GameObject LayerView::Pick(Vector2D point) const {
    m_state.Refresh();
    m_state.PicksPixelArt = m_pixelGrid.has_value();
    const Matrix3x3 screenFromWorld = Viewport{.Scale = m_viewportScale}.GetScreenFromView() * m_camera.GetViewMatrix();
    const double reach = GetSnapReach() + m_state.PixelMargin / (m_viewportScale * m_camera.GetZoomRatio());
    NodeIndex topmost = NoNode;
    ForEachPlane([&](LayerMask layers, Vector2D shift) {
        const Vector2D onPlane = point - shift;
        DrawOrder& order = m_state.ToTest;
        order.Clear();
        for (const auto& [bounds, index] : m_state.FindIn(Rect{onPlane, onPlane}.Grown(reach))) {
            const Matrix3x3 placement = GetPlacement(index);
            const auto inverse = placement.Inverse();
            if (!inverse || !m_state.IsOn(index, layers)) continue;
            const Vector2D local = inverse->TransformDirection(onPlane - placement.GetOrigin());
            const Matrix3x3 screenFromLocal = screenFromWorld * placement;
            for (const Component& component : m_state.GetComponents(index)) {
                if (!component.ContainsOnScreen(local, screenFromLocal)) continue;
                order.Add(index, m_state.Objects[index], placement);
                break;
            }
        }
        Sort(order);
        if (order.GetCount() > 0) topmost = order[order.GetCount() - 1].Node;
    });
    m_state.PicksPixelArt = false;
    return m_state.GetHandle(topmost);
}

// The index gives all that touches the world box round the view. Under a turned camera up to half of that lies in the
// box's corners, so each is also tested on the screen's axes, before any of its own memory is read.
void LayerView::FindVisible(Canvas& canvas, std::vector<NodeIndex>& visible) const {
    visible.clear();
    const Matrix3x3 pixelFromWorld = canvas.GetPixelFromLocal();
    const auto worldFromPixel = pixelFromWorld.Inverse();
    if (!worldFromPixel) return;

    m_state.Refresh();
    const Vector2D pixelRatio = canvas.GetPixelRatio();
    const double margin = EdgePixels + m_state.PixelMargin * pixelRatio.X * std::max(canvas.GetViewport().Scale, 1.0);
    const Vector2D snap{GetSnapReach(), GetSnapReach()};
    const Rect pixels = GetVisiblePixels(canvas).Grown(margin);
    const Vector2D centre = *worldFromPixel * pixels.GetCentre(), half = pixels.GetSize() / 2;
    const Vector2D worldMargin = GetTransformedReach(*worldFromPixel, {margin, margin}) + snap;

    const Rect area = canvas.GetVisibleBounds().Grown(std::max(worldMargin.X, worldMargin.Y));
    for (const auto& [bounds, index] : m_state.FindIn(area)) {
        const Vector2D offset = pixelFromWorld.TransformDirection(bounds.GetCentre() - centre);
        const Vector2D reach = half + GetTransformedReach(pixelFromWorld, bounds.GetSize() / 2 + snap);
        if (std::abs(offset.X) > reach.X || std::abs(offset.Y) > reach.Y) continue;  // an infinite box's NaN stays in
        visible.push_back(index);
    }
}

void LayerView::ReadNodes(std::span<const NodeIndex> nodes, LayerMask layers, DrawOrder& order) const {
    order.Clear();
    InBursts(nodes.size(), [&](std::size_t first, std::size_t end) {
        const std::span burst = nodes.subspan(first, end - first);
        for (const NodeIndex index : burst) Prefetch(&m_state.Objects[index]);
        for (const NodeIndex index : burst)
            if (m_state.IsOn(index, layers)) order.Add(index, m_state.Objects[index], GetPlacement(index));
    });
}

void LayerView::Sort(DrawOrder& order) const {
    order.SortByLayer();
    order.SortByHeight(m_state.Layers, m_camera.GetLocalBasisUp());
}

Matrix3x3 LayerView::GetPlacement(NodeIndex index) const {
    const Matrix3x3 world = ToPlane(m_state.Objects.GetWorld(index));
    if (!m_pixelGrid) return world;
    Vector2D origin = SnapToUnits(world.GetOrigin());
    for (const auto& [anchor, drawnAt] : m_anchors) {
        if (anchor == NoNode || !m_state.Objects.IsWithin(index, anchor)) continue;
        const Vector2D offset = world.GetOrigin() - m_state.Objects.GetWorld(anchor).GetOrigin().GetXY();
        origin = drawnAt + Vector2D{RoundToPixel(offset.X), RoundToPixel(offset.Y)};
        break;
    }
    return Matrix3x3::FromAxes(world.GetXAxis(), world.GetYAxis(), origin);
}

}  // namespace rostrum
