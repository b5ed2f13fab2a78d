#include "scene/collision/SceneSolids.h"

#include <bit>
#include <utility>

#include "scene/SceneState.h"
#include "scene/collision/MapSolids.h"

namespace rostrum {
namespace {

/// With all that it calls inlined, it never builds the parts of the 4 x 4 matrix that the plane has no use for.
[[gnu::flatten]] Matrix3x3 GetPlacement(SceneState& state, const Component& component) {
    return ToPlane(state.Objects.GetWorld(SceneState::GetNode(component)));
}

}  // namespace

SceneSolids& SceneSolids::Choose(LayerMask layers, NodeIndex ignored) {
    m_layers = layers;
    m_ignored = ignored;
    return *this;
}

bool SceneSolids::IsChosen(NodeIndex index) const {
    return m_state.IsOn(index, m_layers) && (m_ignored == NoNode || !m_state.Objects.IsWithin(index, m_ignored));
}

bool SceneSolids::IsChosen(const TileCollider& map) const {
    return m_state.IsRunning(map) && IsChosen(SceneState::GetNode(map));
}

// On a huge map, half of a move's time is the wait for its cells. A crowd mostly moves in the order that it was made
// in, so the cells of the next movers are asked for together. If they do not come, little is lost.
void SceneSolids::PrefetchForCrowd(NodeIndex mover, Vector2D centre) {
    const NodeIndex previous = std::exchange(m_lastMover, mover);
    if (mover / BurstLength != previous / BurstLength + 1) return;

    const SceneNode& first = m_state.Objects[mover];
    for (const TileCollider* map : m_state.TileColliders) {
        if (!IsChosen(*map)) continue;
        const std::optional<Matrix3x3> mapFromWorld = GetPlacement(m_state, *map).Inverse();
        if (!mapFromWorld) continue;
        std::array<Vector2D, BurstLength> centres;
        std::size_t count = 0;
        for (NodeIndex index = mover; index - mover < BurstLength && index < m_state.Objects.GetEnd(); ++index)
            if (const SceneNode& next = m_state.Objects[index]; next.HasHadCollider && next.Layer == first.Layer)
                centres[count++] = *mapFromWorld * (centre + next.Local.GetPosition() - first.Local.GetPosition());
        map->m_solids->PrefetchCells(std::span(centres).first(count));
    }
}

bool SceneSolids::Gather(const Rect& area, bool mayRefuse, std::vector<Solid>& out) {
    for (const TileCollider* map : m_state.TileColliders)
        if (IsChosen(*map) && !GatherMap(*map, area, mayRefuse, out)) return false;
    const LayerMask withColliders = m_layers & m_state.Obstacles.GetLayers();
    if (withColliders == 0) return true;
    // Movers that meet each other need a refresh after each move, and a second index would only add to that.
    if (m_ignored != NoNode && m_state.IsOn(m_ignored, withColliders))
        return GatherColliders(m_state.FindIn(area), area, mayRefuse, out);
    if (!m_state.Obstacles.Prepare(withColliders)) m_state.Refresh();
    for (LayerMask left = withColliders; left != 0; left &= left - 1)
        if (!GatherColliders(m_state.Obstacles.Find(std::countr_zero(left), area), area, mayRefuse, out)) return false;
    return true;
}

bool SceneSolids::GatherColliders(std::span<const SpatialIndex::Entry> nearby, const Rect& area, bool mayRefuse,
                                  std::vector<Solid>& out) {
    constexpr std::size_t FewColliders = 64;
    std::size_t count = 0;
    for (const auto& [bounds, index] : nearby) {
        if (!IsChosen(index)) continue;
        for (const Collider* collider : m_state.Colliders.Find(m_state.Objects, index, area)) {
            const Matrix3x3 placement = GetPlacement(m_state, *collider);
            if (!collider->GetBounds().Transformed(placement).Overlaps(area)) continue;
            if (mayRefuse && ++count > FewColliders) return false;
            AddCollider(*collider, placement, out);
        }
    }
    return true;
}

bool SceneSolids::GatherMap(const TileCollider& map, const Rect& area, bool mayRefuse, std::vector<Solid>& out) {
    const Matrix3x3 placement = GetPlacement(m_state, map);
    if (placement.GetXAxis() == Vector2D{1, 0} && placement.GetYAxis() == Vector2D{0, 1}) {  // no solid changes shape
        const Vector2D origin = placement.GetOrigin();
        const std::size_t first = out.size();
        if (!map.m_solids->Gather(Shifted(area, -origin), mayRefuse, out)) return false;
        if (origin == Vector2D{}) return true;
        for (Solid& solid : std::span(out).subspan(first)) solid.Bounds = Shifted(solid.Bounds, origin);
        return true;
    }

    const std::optional<Matrix3x3> mapFromWorld = placement.Inverse();
    if (!mapFromWorld) return true;
    m_unplaced.clear();
    if (!map.m_solids->Gather(area.Transformed(*mapFromWorld), mayRefuse, m_unplaced)) return false;
    for (const Solid& solid : m_unplaced) m_cutter.AddPolygon(solid.GetCorners(), placement, solid, out);
    return true;
}

void SceneSolids::AddCollider(const Collider& collider, const Matrix3x3& placement, std::vector<Solid>& out) {
    const Rect box = collider.GetBounds();
    const Solid like{.Bounds = box.Transformed(placement), .IsOneWay = collider.IsOneWay, .Owner = &collider};
    if (collider.IsCircle())
        m_cutter.AddRounded(box, box.GetSize() / 2, placement, like, out);
    else if (placement.GetXAxis().Y == 0 && placement.GetYAxis().X == 0)
        out.push_back(like);
    else
        m_cutter.AddPolygon(box.GetCorners(), placement, like, out);
}

MoveResult Scene::Move(const Rect& box, Vector2D motion, LayerMask layers, const MoveOptions& options) const {
    return m_state->Solids.Choose(layers, NoNode).Move(box, motion, options);
}

std::optional<Hit> Scene::CastRay(Vector2D from, Vector2D to, LayerMask layers, GameObject ignored) const {
    return m_state->Solids.Choose(layers, m_state->FindNode(ignored)).CastRay(from, to);
}

MoveResult Collider::Move(Vector2D motion, LayerMask layers, const MoveOptions& options) {
    const GameObject owner = GetOwner();
    if (!owner) return {};
    const Matrix3x3 placement = GetPlacement(GetState(), *this);
    Rect box = m_bounds.Transformed(placement);
    if (m_isCircle) {  // the box round a turned circle's box would be too large
        const Vector2D reach{std::hypot(placement(0, 0), placement(0, 1)),
                             std::hypot(placement(1, 0), placement(1, 1))};
        box = Rect::FromCentre(box.GetCentre(), 2 * GetRadius() * reach);
    }
    const NodeIndex node = SceneState::GetNode(*this);
    SceneSolids& solids = GetState().Solids.Choose(layers, node);
    solids.PrefetchForCrowd(node, box.GetCentre());
    const MoveResult result = solids.Move(box, motion, options);
    if (result.Motion != Vector2D{}) owner.SetWorldPosition(placement.GetOrigin() + result.Motion);
    m_isInAir = !result.Floor;
    return result;
}

}  // namespace rostrum
