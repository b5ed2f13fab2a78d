#include <rostrum/scene/TileCollider.h>

#include "scene/SceneState.h"
#include "scene/collision/ColliderOutline.h"
#include "scene/collision/MapSolids.h"

namespace rostrum {

TileCollider::TileCollider(std::shared_ptr<const TileMap> map, const TileColliderOptions& options)
    : m_solids(std::make_unique<MapSolids>(std::move(map), options, *this)) {}

TileCollider::~TileCollider() = default;

void TileCollider::Join() { GetState().TileColliders.push_back(this); }

MoveResult TileCollider::Move(const Rect& box, Vector2D motion, const MoveOptions& options) const {
    return m_solids->Move(box, motion, options);
}

std::optional<Hit> TileCollider::CastRay(Vector2D from, Vector2D to) const { return m_solids->CastRay(from, to); }

void TileCollider::Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const {
    if (!GetScene().ShowColliders) return;
    canvas.Transform(worldFromLocal);
    const Rect visible = canvas.GetVisibleBounds();
    // From further away the outlines would be a smear, and there could be millions.
    const bool isLegible = canvas.GetPixelFromLocal().GetXAxis().Length() >= 0.25;
    if (!isLegible || !visible.IsFinite()) return;
    std::vector<Solid> solids;
    m_solids->Gather(visible, false, solids);
    for (const Solid& solid : solids) canvas.StrokePolygon(solid.GetCorners(), GetColliderStroke(), ColliderColor);
}

}  // namespace rostrum
