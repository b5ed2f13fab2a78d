#include "scene/collision/SceneSolids.h"

#include "scene/SceneState.h"
#include "scene/collision/MapSolids.h"

namespace rostrum {

SceneSolids& SceneSolids::Choose(LayerMask layers, NodeIndex ignored) {
    m_layers = layers;
    m_ignored = ignored;
    return *this;
}

bool SceneSolids::IsChosen(NodeIndex index) const {
    return m_state.IsOn(index, m_layers) && (m_ignored == NoNode || !m_state.Objects.IsWithin(index, m_ignored));
}

bool SceneSolids::Gather(const Rect& area, bool mayRefuse, std::vector<Solid>& out) {
    for (const TileCollider* map : m_state.TileColliders)
        if (m_state.IsRunning(*map) && IsChosen(SceneState::GetNode(*map)) && !GatherMap(*map, area, mayRefuse, out))
            return false;
    if ((m_layers & m_state.ColliderLayers) == 0) return true;  // the index need not even be brought up to date

    constexpr std::size_t FewColliders = 64;
    std::size_t count = 0;
    for (const auto& [bounds, index] : m_state.FindIn(area)) {
        if (!IsChosen(index)) continue;
        for (const Collider* collider : m_state.Colliders.Find(m_state.Objects, index, area)) {
            const Matrix3x3 placement = ToPlane(m_state.Objects.GetWorld(index));
            if (!collider->GetBounds().Transformed(placement).Overlaps(area)) continue;
            if (mayRefuse && ++count > FewColliders) return false;
            AddCollider(*collider, placement, out);
        }
    }
    return true;
}

bool SceneSolids::GatherMap(const TileCollider& map, const Rect& area, bool mayRefuse, std::vector<Solid>& out) {
    const Matrix3x3 placement = ToPlane(m_state.Objects.GetWorld(SceneState::GetNode(map)));
    if (placement == Matrix3x3()) return map.m_solids->Gather(area, mayRefuse, out);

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
    const Matrix3x3 placement = ToPlane(owner.GetWorldMatrix());
    Rect box = m_bounds.Transformed(placement);
    if (m_isCircle) {  // the box round a turned circle's box would be too large
        const Vector2D reach{std::hypot(placement(0, 0), placement(0, 1)),
                             std::hypot(placement(1, 0), placement(1, 1))};
        box = Rect::FromCentre(box.GetCentre(), 2 * GetRadius() * reach);
    }
    const MoveResult result = GetState().Solids.Choose(layers, SceneState::GetNode(*this)).Move(box, motion, options);
    if (result.Motion != Vector2D{}) owner.SetWorldPosition(placement.GetOrigin() + result.Motion);
    m_isInAir = !result.Floor;
    return result;
}

}  // namespace rostrum
