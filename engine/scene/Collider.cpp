#include <rostrum/scene/Collider.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/SceneState.h"
#include "scene/collision/ColliderOutline.h"
#include "scene/collision/WayOut.h"

namespace rostrum {
namespace {

/// All that lies within Radius of a convex polygon. A box is four points, and a circle is one with a radius.
struct ConvexOutline {
    /// A squashed circle is an ellipse, which this many points follow to within 0.5 % of its size.
    static constexpr std::size_t MaxPoints = 32;

    ConvexOutline(const Rect& bounds, bool isCircle, const Matrix3x3& placement) {
        const double radius = bounds.GetSize().X / 2;
        const Vector2D x = placement.GetXAxis(), y = placement.GetYAxis();
        const double distortion = std::abs(x.LengthSquared() - y.LengthSquared()) + std::abs(Dot(x, y));
        if (!isCircle) {
            for (const Vector2D corner : bounds.GetCorners()) Points[Count++] = placement * corner;
        } else if (distortion <= 1e-9 * x.LengthSquared()) {
            Points[Count++] = placement * bounds.GetCentre();
            Radius = radius * x.Length();
        } else {
            for (double degrees = 0; Count < MaxPoints; degrees += 360.0 / MaxPoints)
                Points[Count++] = placement * (bounds.GetCentre() + radius * Vector2D::FromAngle(degrees));
        }
    }

    [[nodiscard]] std::span<const Vector2D> GetPoints() const { return std::span(Points).first(Count); }

    /// How far it reaches along a direction of length 1.
    [[nodiscard]] double GetReach(Vector2D direction) const {
        double reach = -MM::Infinity;
        for (const Vector2D point : GetPoints()) reach = std::max(reach, Dot(point, direction));
        return reach + Radius;
    }

    std::array<Vector2D, MaxPoints> Points;
    std::size_t Count = 0;
    double Radius = 0;
};

// Two convex shapes are apart exactly when their shadows on some axis are. Only a few axes need trying: those square to
// an edge, and those from a circle's centre to a corner. If the shadows overlap on all of them, the least overlap is
// the shortest way out.
Pushes ListPushes(const ConvexOutline& mover, const ConvexOutline& obstacle) {
    Pushes pushes;
    bool areApart = false;
    const auto tryAxis = [&](Vector2D axis) {
        if (axis == Vector2D{} || areApart) return;
        const Vector2D unit = axis.Normalized();
        for (const Vector2D direction : {unit, -unit}) {
            const double overlap = obstacle.GetReach(direction) + mover.GetReach(-direction);
            areApart = areApart || overlap <= 0;
            if (!areApart && std::isfinite(overlap)) pushes.Add(overlap * direction);
        }
    };
    tryAxis({1, 0});  // for two circles with one centre
    for (const ConvexOutline* shape : {&mover, &obstacle}) {
        const std::span<const Vector2D> points = shape->GetPoints();
        for (std::size_t i = 1; i <= points.size(); ++i)
            tryAxis((points[i % points.size()] - points[i - 1]).Perpendicular());
        if (points.size() == 1)
            for (const Vector2D corner : (shape == &mover ? obstacle : mover).GetPoints()) tryAxis(corner - points[0]);
    }
    return areApart ? Pushes() : pushes;
}

/// The pushes for `mover`, if it were moved by `offset`. Both are measured from its origin, which keeps the precision
/// far from the world's.
Pushes ListPushes(const Collider& mover, Vector2D offset, const Collider& obstacle) {
    for (const Collider* collider : {&mover, &obstacle})
        if (!collider->GetOwner() || collider->GetBounds().IsEmpty()) return {};
    const Matrix3x3 nearby = Matrix3x3::Translation(-mover.GetOwner().GetWorldPosition());
    const auto outline = [&](const Collider& collider, Vector2D shift) {
        const Matrix3x3 placement = nearby * ToPlane(collider.GetOwner().GetWorldMatrix());
        return ConvexOutline(collider.GetBounds(), collider.IsCircle(), Matrix3x3::Translation(shift) * placement);
    };
    return ListPushes(outline(mover, offset), outline(obstacle, {}));
}

bool IsCarriedBy(GameObject object, GameObject ancestor) {
    while (object && object != ancestor) object = object.GetParent();
    return object.IsValid();
}

}  // namespace

std::optional<Vector2D> Collider::GetPushOutOf(const Collider& other) const {
    const Pushes pushes = ListPushes(*this, {}, other);
    return pushes.IsEmpty() ? std::nullopt : std::optional(pushes.GetShortest());
}

template <class Visit>
void Collider::ForEachNearby(LayerMask layers, Vector2D offset, const Visit& visit) const {
    const GameObject owner = GetOwner();
    if (!owner) return;

    SceneState& state = GetState();
    DrawOrder& nearby = state.ToTest;
    nearby.Clear();
    const Rect worldBox = Shifted(m_bounds.Transformed(ToPlane(owner.GetWorldMatrix())), offset);
    for (const auto& [bounds, index] : state.FindIn(worldBox))
        if (state.IsOn(index, layers) && state.GetHandle(index) != owner) nearby.Add(index, state.Objects[index]);
    nearby.SortByLayer();  // the index's own order depends on its history

    for (std::size_t i = 0; i < nearby.GetCount(); ++i)
        for (const Collider* other : state.Colliders.Find(state.Objects, nearby[i].Node, worldBox)) visit(*other);
}

std::span<const Contact> Collider::FindContacts(LayerMask layers) {
    m_contacts.clear();
    ForEachNearby(layers, {}, [&](const Collider& other) {
        if (const auto push = GetPushOutOf(other)) m_contacts.push_back({other.GetOwner(), *push});
    });
    return m_contacts;
}

bool Collider::PushOutOf(LayerMask layers) {
    const GameObject owner = GetOwner();
    const WayOut way = FindWayOut([&](Vector2D offset) {
        const double roundingError = 1e-9 * offset.Length();  // what a push may leave
        Pushes deepest;
        ForEachNearby(layers, offset, [&](const Collider& other) {
            if (other.IsOneWay || IsCarriedBy(other.GetOwner(), owner)) return;
            const Pushes pushes = ListPushes(*this, offset, other);
            if (pushes.GetDepth() > std::max(deepest.GetDepth(), roundingError)) deepest = pushes;
        });
        return deepest;
    });
    if (way.Offset == Vector2D{}) return !way.IsClear;
    owner.SetWorldPosition(owner.GetWorldPosition() + way.Offset);
    return true;
}

bool Collider::Contains(Vector2D point) const {
    return m_isCircle ? Distance(point, m_bounds.GetCentre()) <= GetRadius() : m_bounds.Contains(point);
}

void Collider::Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const {
    if (!GetScene().ShowColliders) return;
    const auto saved = canvas.Save();
    canvas.Transform(worldFromLocal);
    if (m_isCircle)
        canvas.StrokeCircle(m_bounds.GetCentre(), GetRadius(), GetColliderStroke(), ColliderColor);
    else
        canvas.StrokeRect(m_bounds, GetColliderStroke(), ColliderColor);
}

}  // namespace rostrum
