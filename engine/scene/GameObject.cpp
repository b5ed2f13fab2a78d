#include <rostrum/scene/GameObject.h>

#include <algorithm>

#include "core/Fail.h"
#include "scene/SceneState.h"

namespace rostrum {
namespace {

class FunctionScript : public Script {
public:
    using Function = std::function<void(GameObject, const Input&, double)>;

    explicit FunctionScript(Function update) : m_update(std::move(update)) {}
    void Update(const Input& input, double deltaSeconds) override { m_update(GetOwner(), input, deltaSeconds); }

private:
    Function m_update;
};

/// The rotation that turns +Y to `up`.
double GetRotationOfUp(Vector2D up) { return MM::ShortestTurn(0, Vector2D{up.Y + 0, 0 - up.X}.Angle()); }

}  // namespace

bool GameObject::IsValid() const { return m_state != nullptr && m_state->Objects.GetIdentity(m_node) == m_serial; }

std::uint32_t GameObject::GetNode() const {
    if (!IsValid())
        Fail("GameObject: {}; check IsValid() first",
             m_state == nullptr ? "the handle names no object" : "the handle's object has been destroyed");
    return m_node;
}

void GameObject::Destroy() const {
    if (IsValid()) m_state->Destroy(m_node);
}

const Transform& GameObject::GetTransform() const {
    const NodeIndex node = GetNode();
    return m_state->Objects[node].Local;
}

Transform& GameObject::EditTransform() const {
    const NodeIndex node = GetNode();
    m_state->Blender.NoteMove(node);
    m_state->Objects.NoteChange(node);
    return m_state->Objects[node].Local;
}

void GameObject::SkipBlend() const {
    const NodeIndex node = GetNode();
    m_state->Blender.NoteJump(node);
}

Matrix4x4 GameObject::GetWorldMatrix() const {
    const NodeIndex node = GetNode();
    return m_state->Objects.GetWorld(node);
}

double GameObject::GetWorldRotation() const {
    if (!GetParent() && GetTransform().GetScale().Y >= 0) return GetRotation();  // as it was set, with no rounding
    return GetRotationOfUp(GetWorldMatrix().GetYAxis().GetXY());
}

// The parent's origin is taken off first, so that no precision is lost far from the world's.
void GameObject::SetWorldPosition(Vector2D position) const {
    const GameObject parent = GetParent();
    if (!parent) {
        SetPosition(position);
        return;
    }
    const Matrix3x3 worldFromParent = ToPlane(parent.GetWorldMatrix());
    if (const auto inverse = worldFromParent.Inverse())
        SetPosition(inverse->TransformDirection(position - worldFromParent.GetOrigin()));
}

void GameObject::SetWorldRotation(double degrees) const {
    const GameObject parent = GetParent();
    const bool upsideDown = GetTransform().GetScale().Y < 0;
    if (upsideDown) degrees += 180;
    if (!parent)
        SetRotation(degrees);
    else if (const auto inverse = ToPlane(parent.GetWorldMatrix()).Inverse())
        SetRotation(GetRotationOfUp(inverse->TransformDirection(Vector2D::FromAngle(degrees).Perpendicular())));
}

GameObject GameObject::CreateChild(Vector2D position) const {
    const int layer = GetLayer();
    const GameObject child = m_state->Owner.Create(position, layer);
    try {
        child.SetParent(*this);
    } catch (...) {
        child.Destroy();
        throw;
    }
    return child;
}

void GameObject::SetParent(GameObject parent) const {
    const NodeIndex node = GetNode(), above = parent == GameObject{} ? NoNode : parent.GetNode();
    if (above != NoNode && parent.m_state != m_state)
        Fail("GameObject::SetParent: the parent belongs to another scene; create both in the same one");
    if (m_state->Objects.IsWithin(above, node))
        Fail(
            "GameObject::SetParent: the parent is the object itself or a descendant, which would make a cycle; "
            "choose one outside it");
    m_state->Objects.SetParent(node, above);
    SkipBlend();
}

GameObject GameObject::GetParent() const {
    const NodeIndex node = GetNode();
    return m_state->GetHandle(m_state->Objects[node].Parent);
}

std::vector<GameObject> GameObject::GetChildren() const {
    const NodeIndex node = GetNode();
    std::vector<GameObject> children;
    for (NodeIndex child = m_state->Objects[node].LastChild; child != NoNode;
         child = m_state->Objects[child].PreviousSibling)
        children.push_back(m_state->GetHandle(child));
    std::ranges::reverse(children);
    return children;
}

void GameObject::SetLayer(int layer) const {
    const NodeIndex node = GetNode();
    const std::uint8_t checked = CheckLayer(layer);
    m_state->Obstacles.Remove(node);
    m_state->Objects[node].Layer = checked;
    if (m_state->Objects[node].HasHadCollider) m_state->Obstacles.Add(node);
}

int GameObject::GetLayer() const {
    const NodeIndex node = GetNode();
    return m_state->Objects[node].Layer;
}

void GameObject::BringToFront() const {
    const NodeIndex node = GetNode();
    m_state->Objects.Renumber(node);
}

void GameObject::SetActive(bool active) const {
    const NodeIndex node = GetNode();
    if (m_state->Objects[node].SwitchedOn == active) return;
    m_state->Objects[node].SwitchedOn = active;
    m_state->Objects.NoteChange(node);
}

bool GameObject::IsActive() const {
    const NodeIndex node = GetNode();
    return m_state->Objects.IsActive(node);
}

Component& GameObject::Attach(std::unique_ptr<Component> component) const {
    const NodeIndex node = GetNode();
    return m_state->Attach(node, std::move(component));
}

void GameObject::Remove(const Component& component) const {
    const NodeIndex node = GetNode();
    m_state->Detach(node, component);
}

ComponentRange GameObject::GetComponents() const {
    const NodeIndex node = GetNode();
    return m_state->GetComponents(node);
}

void GameObject::OnUpdate(FunctionScript::Function update) const {
    if (update) Add<FunctionScript>(std::move(update));
}

}  // namespace rostrum
