#include "scene/Hierarchy.h"

namespace rostrum {
namespace {

std::uint32_t TakeLast(std::vector<std::uint32_t>& stack) {
    const std::uint32_t last = stack.back();
    stack.pop_back();
    return last;
}

}  // namespace

NodeIndex Hierarchy::Create() {
    if (m_end / BlockSize == m_blocks.size()) m_blocks.push_back(std::make_unique<std::array<SceneNode, BlockSize>>());
    const NodeIndex index = m_freeNodes.empty() ? m_end++ : TakeLast(m_freeNodes);
    (*this)[index].Serial = ++m_lastSerial;
    return index;
}

void Hierarchy::Free(NodeIndex index) {
    Unlink(index);
    SceneNode& node = (*this)[index];
    if (node.WorldSlot != 0) m_freeWorlds.push_back(node.WorldSlot);
    node = {.Queued = node.Queued};
    m_freeNodes.push_back(index);
}

// A node with no children is nobody's ancestor. That saves the climb, so a chain is built in linear time.
bool Hierarchy::IsWithin(NodeIndex index, NodeIndex ancestor) const {
    if ((*this)[ancestor].LastChild != NoNode)
        while (index != ancestor && index != NoNode) index = (*this)[index].Parent;
    return index == ancestor;
}

void Hierarchy::SetParent(NodeIndex index, NodeIndex parent) {
    Unlink(index);
    NoteChange(index);
    if (parent == NoNode) return;

    SceneNode &node = (*this)[index], &above = (*this)[parent];
    if (above.WorldSlot == 0) {
        if (m_freeWorlds.empty()) {
            m_freeWorlds.push_back(static_cast<std::uint32_t>(m_worlds.size()));
            m_worlds.emplace_back();
        }
        above.WorldSlot = TakeLast(m_freeWorlds);
        NoteChange(parent);  // so that the slot gets filled
    }
    node.Parent = parent;
    node.Older = above.LastChild;
    if (node.Older != NoNode) (*this)[node.Older].Younger = index;
    above.LastChild = index;
}

void Hierarchy::Unlink(NodeIndex index) {
    SceneNode& node = (*this)[index];
    if (node.Parent == NoNode) return;
    if (node.Older != NoNode) (*this)[node.Older].Younger = node.Younger;
    (node.Younger != NoNode ? (*this)[node.Younger].Older : (*this)[node.Parent].LastChild) = node.Older;
    node.Parent = node.Older = node.Younger = NoNode;
}

// Below a stale node all is stale already, so moving a whole family costs one visit for each member.
void Hierarchy::NoteChange(NodeIndex root) {
    for (m_pending.push_back(root); !m_pending.empty();) {
        const NodeIndex index = TakeLast(m_pending);
        SceneNode& node = (*this)[index];
        if (node.Stale) continue;
        if (!node.Queued) m_changed.push_back(index);
        node.Stale = node.Queued = true;
        for (NodeIndex child = node.LastChild; child != NoNode; child = (*this)[child].Older)
            m_pending.push_back(child);
    }
}

// Climbs to the highest stale ancestor, then works back down.
void Hierarchy::ResolveFromAbove(NodeIndex index) {
    for (; index != NoNode && (*this)[index].Stale; index = (*this)[index].Parent) m_pending.push_back(index);
    while (!m_pending.empty()) {
        SceneNode& node = (*this)[TakeLast(m_pending)];
        node.Active = node.SwitchedOn && (node.Parent == NoNode || (*this)[node.Parent].Active);
        if (node.WorldSlot != 0) m_worlds[node.WorldSlot] = Compose(node);
        node.Stale = false;
    }
}

}  // namespace rostrum
