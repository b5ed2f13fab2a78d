#pragma once

#include <rostrum/scene/GameObject.h>
#include <rostrum/scene/Layers.h>
#include <rostrum/scene/Movement.h>

#include <optional>
#include <span>
#include <vector>

namespace rostrum {

struct Contact {
    GameObject Other;
    Vector2D Push;  ///< The shortest move, in the world, that takes the asking collider out of the other.
};

/// A box or a circle that can tell what it overlaps. It moves, turns and scales with its object, and picks it.
/// Shapes that only touch do not overlap.
class Collider : public Component {
public:
    explicit Collider(const Rect& box) : m_bounds(box) {}
    explicit Collider(double radius, Vector2D centre = {})
        : m_bounds(Rect{centre, centre}.Grown(radius)), m_isCircle(true) {}

    /// As in Contact, or nothing if they do not overlap or one has lost its object.
    [[nodiscard]] std::optional<Vector2D> GetPushOutOf(const Collider& other) const;
    [[nodiscard]] bool Overlaps(const Collider& other) const { return GetPushOutOf(other).has_value(); }

    /// One contact for each collider of another active object that it overlaps, in the order they are drawn in an
    /// unsorted layer. The list lasts until this collider's next call, and objects may be destroyed while you read it.
    [[nodiscard]] std::span<const Contact> FindContacts(LayerMask layers = AllLayers);

    /// Moves its object out of the colliders that it overlaps, by the shortest way. True if it had to.
    /// The object's descendants move with it, so they do not count.
    bool PushOutOf(LayerMask layers);

    /// Moves its object by `motion` in the world, as Scene::Move does the upright box round this collider.
    MoveResult Move(Vector2D motion, LayerMask layers, const MoveOptions& options = {});
    /// Whether the last Move ended with no floor below it.
    [[nodiscard]] bool IsInAir() const { return m_isInAir; }

    [[nodiscard]] bool IsCircle() const { return m_isCircle; }
    [[nodiscard]] Rect GetBounds() const override { return m_bounds; }
    [[nodiscard]] bool Contains(Vector2D point) const override;
    /// Its outline, while Scene::ShowColliders is on.
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

    /// Stops only the moves and rays that come from above, and pushes nothing out.
    bool IsOneWay = false;

private:
    /// Calls `visit` with each collider of another object that may touch this one, if this were moved by `offset`.
    template <class Visit>
    void ForEachNearby(LayerMask layers, Vector2D offset, const Visit& visit) const;
    [[nodiscard]] double GetRadius() const { return m_bounds.GetSize().X / 2; }

    Rect m_bounds;
    bool m_isCircle = false;
    bool m_isInAir = false;
    std::vector<Contact> m_contacts;
};

}  // namespace rostrum
