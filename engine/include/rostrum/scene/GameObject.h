#pragma once

#include <rostrum/scene/Component.h>
#include <rostrum/scene/Transform.h>

#include <concepts>
#include <functional>
#include <utility>
#include <vector>

namespace rostrum {

class Input;

/// A handle to one object of a Scene: cheap to copy, and its copies are the same object. It must not outlive the scene.
///
/// Once the object is destroyed the handle is stale, even if a new object takes its memory. IsValid is then false,
/// Destroy does nothing, and every other call throws an Error.
class GameObject {
public:
    /// No object.
    GameObject() = default;

    [[nodiscard]] bool IsValid() const;
    explicit operator bool() const { return IsValid(); }
    friend bool operator==(const GameObject&, const GameObject&) = default;

    /// Destroys it and all its descendants, at once. Safe at any time, also from one of its own scripts.
    void Destroy() const;

    // Its place in its parent. See Transform.

    [[nodiscard]] const Transform& GetTransform() const;
    void SetTransform(const Transform& transform) const { EditTransform() = transform; }

    void SetPosition(Vector2D position) const { EditTransform().SetPosition(position); }
    void SetPosition(Vector3D position) const { EditTransform().SetPosition(position); }
    void AddPosition(Vector2D offset) const { SetPosition(GetPosition() + offset); }
    void AddPosition(Vector3D offset) const { SetPosition(GetTransform().GetPosition3D() + offset); }
    [[nodiscard]] Vector2D GetPosition() const { return GetTransform().GetPosition(); }

    void SetRotation(double degrees) const { EditTransform().SetRotation(degrees); }
    void SetRotation(Quaternion rotation) const { EditTransform().SetRotation(rotation); }
    void AddRotation(double degrees) const { SetRotation(GetRotation() + degrees); }
    /// About its own axes.
    void AddRotation(Quaternion turn) const { SetRotation(GetTransform().GetRotation3D() * turn); }
    [[nodiscard]] double GetRotation() const { return GetTransform().GetRotation(); }

    void SetScale(double factor) const { EditTransform().SetScale(factor); }
    void SetScale(Vector2D factors) const { EditTransform().SetScale(factors); }
    void SetScale(Vector3D factors) const { EditTransform().SetScale(factors); }

    /// With a fixed step, draws it where it now is and not on its way there. Call it after a teleport.
    void SkipBlend() const;

    // Its place in the world. Always up to date.

    /// worldFromLocal: the parent's world matrix times the transform's.
    [[nodiscard]] Matrix4x4 GetWorldMatrix() const;
    [[nodiscard]] Vector2D GetWorldPosition() const { return GetWorldMatrix().GetOrigin().GetXY(); }
    /// How far its +Y is turned from the world's, so a parent that is mirrored left to right leaves it upright.
    [[nodiscard]] double GetWorldRotation() const;
    /// These two do nothing under a parent that is scaled to nothing.
    void SetWorldPosition(Vector2D position) const;
    void SetWorldRotation(double degrees) const;

    // Its family.

    /// Makes a child, on the same layer.
    GameObject CreateChild(Vector2D position = {}) const;
    /// Keeps its transform, so it moves in the world. `GameObject{}` means no parent. Throws an Error, and changes
    /// nothing, if `parent` is itself, one of its descendants, stale, or from another scene.
    void SetParent(GameObject parent) const;
    /// Not valid if it has none.
    [[nodiscard]] GameObject GetParent() const;
    /// In the order they became its children.
    [[nodiscard]] std::vector<GameObject> GetChildren() const;

    /// Throws an Error unless it is from 0 to 63. Children keep their own.
    void SetLayer(int layer) const;
    [[nodiscard]] int GetLayer() const;
    /// Puts it and its descendants over the rest of their layers, as if they had just been created in their present
    /// order. On a layer that sorts by Y, it only settles ties.
    void BringToFront() const;

    /// An object that is switched off is not updated, drawn, picked or hit, and nor are its descendants.
    void SetActive(bool active) const;
    /// Whether it and all its ancestors are switched on.
    [[nodiscard]] bool IsActive() const;

    // Its components. They are drawn in the order they were added.

    template <std::derived_from<Component> Kind, class... Arguments>
    Kind& Add(Arguments&&... arguments) const {
        return static_cast<Kind&>(Attach(std::make_unique<Kind>(std::forward<Arguments>(arguments)...)));
    }
    /// The first of that kind, or null.
    template <std::derived_from<Component> Kind>
    [[nodiscard]] Kind* Find() const {
        for (Component& component : GetComponents())
            if (auto* found = dynamic_cast<Kind*>(&component)) return found;
        return nullptr;
    }
    /// Does nothing if it is not one of this object's.
    void Remove(const Component& component) const;
    [[nodiscard]] ComponentRange GetComponents() const;

    /// Adds a script that has only an Update.
    void OnUpdate(std::function<void(GameObject self, const Input& input, double deltaSeconds)> update) const;

private:
    friend struct SceneState;

    /// Its index in the scene. Throws an Error if the handle is not valid.
    [[nodiscard]] std::uint32_t GetNode() const;
    [[nodiscard]] Transform& EditTransform() const;
    [[nodiscard]] Component& Attach(std::unique_ptr<Component> component) const;

    SceneState* m_state = nullptr;
    std::uint64_t m_serial = 0;
    std::uint32_t m_node = 0;
};

}  // namespace rostrum
