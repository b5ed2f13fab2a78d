#pragma once

#include <rostrum/math/Rect.h>

#include <cstdint>
#include <memory>

namespace rostrum {

class Canvas;
class GameObject;
class Scene;
struct SceneState;

/// A part of a GameObject. Derive from it to draw something of your own, or from Script to act.
///
/// A reference to one is good until it or its object is destroyed, and then until the scene's next Update or Draw ends.
class Component {
public:
    virtual ~Component() = default;
    Component(const Component&) = delete;
    Component& operator=(const Component&) = delete;

    /// Not valid in a constructor, nor once the component is removed or its object destroyed.
    [[nodiscard]] GameObject GetOwner() const;
    /// Throws an Error in a constructor.
    [[nodiscard]] Scene& GetScene() const;

    /// A box round all that it draws, in its object's space. An infinite box is never culled.
    [[nodiscard]] virtual Rect GetBounds() const { return Rect::Empty(); }
    /// How far it draws outside that box, in screen pixels.
    [[nodiscard]] virtual double GetPixelMargin() const { return 0; }
    /// Whether a point of its object's space picks it.
    [[nodiscard]] virtual bool Contains(Vector2D point) const { return GetBounds().Contains(point); }
    /// The same, as one camera shows it. Override it for a part whose size is in screen pixels, which the
    /// axes of `screenFromLocal` measure.
    [[nodiscard]] virtual bool ContainsOnScreen(Vector2D point, const Matrix3x3& /*screenFromLocal*/) const {
        return Contains(point);
    }
    /// Called only while its object is in view. The scene restores the canvas's state afterwards.
    virtual void Draw(Canvas& /*canvas*/, const Matrix3x3& /*worldFromLocal*/) const {}

protected:
    Component() = default;

    /// Call it whenever GetBounds or GetPixelMargin would give a new answer.
    void NoteNewBounds();
    /// The scene's private side, for the engine's own components.
    [[nodiscard]] SceneState& GetState() const;

private:
    friend class ComponentRange;
    friend class ComponentList;
    friend class RetiredComponents;
    friend struct SceneState;

    /// Lets a kind that the scene must find quickly put itself on the scene's list.
    virtual void Join() {}

    SceneState* m_state = nullptr;
    std::unique_ptr<Component> m_next;         ///< The same object's.
    Component* m_previous = nullptr;           ///< The same object's; for its first component, its last.
    std::uint32_t m_node : 31 = 0;             ///< 0 while it has no object.
    std::uint32_t m_keepsCanvasState : 1 = 0;  ///< Its Draw is known to leave the canvas's state alone.
};

/// An object's components in the order they were added, for a range-based for.
class ComponentRange {
public:
    explicit ComponentRange(Component* first) : m_present(first) {}

    [[nodiscard]] ComponentRange begin() const { return *this; }
    [[nodiscard]] std::nullptr_t end() const { return nullptr; }
    Component& operator*() const { return *m_present; }
    void operator++() { m_present = m_present->m_next.get(); }
    bool operator==(std::nullptr_t) const { return m_present == nullptr; }

private:
    Component* m_present;
};

}  // namespace rostrum
