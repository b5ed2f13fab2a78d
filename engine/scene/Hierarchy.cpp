#include "scene/Hierarchy.h"

#include <algorithm>
#include <bit>

#include "core/Assert.h"
#include "geometry/Reserve.h"

namespace rostrum {

NodeIndex Hierarchy::Create() {
    if (m_firstFree == NoNode) {
        if (m_end / BlockSize == m_blocks.size()) {
            m_changed.reserve(std::bit_ceil(2 * (m_blocks.size() + 1) * BlockSize));
            m_blocks.push_back(std::make_unique<std::array<SceneNode, BlockSize>>());
        }
        m_firstFree = m_end++;
    }
    const NodeIndex index = m_firstFree;
    SceneNode& node = (*this)[index];
    m_firstFree = node.NextSibling;
    node.NextSibling = NoNode;
    node.Serial = ++m_lastSerial;
    ++m_count;
    return index;
}

void Hierarchy::Renumber(NodeIndex root) {
    m_firstSerials.resize(m_end);
    m_family.assign(1, root);
    for (std::size_t i = 0; i < m_family.size(); ++i)
        for (NodeIndex child = (*this)[m_family[i]].LastChild; child != NoNode; child = (*this)[child].PreviousSibling)
            m_family.push_back(child);
    std::ranges::sort(m_family, {}, [this](NodeIndex index) { return (*this)[index].Serial; });

    for (const NodeIndex index : m_family) {
        m_firstSerials[index] = GetIdentity(index);
        (*this)[index].Renumbered = true;
        (*this)[index].Serial = ++m_lastSerial;
    }
}

void Hierarchy::Free(NodeIndex index) {
    Unlink(index);
    SceneNode& node = (*this)[index];
    if (node.WorldSlot != 0) m_freeWorlds.push_back(node.WorldSlot);
    node = {.NextSibling = m_firstFree, .Queued = node.Queued};
    m_firstFree = index;
    --m_count;
}

// A node with no children is nobody's ancestor. That saves the climb, so a chain is built in linear time.
bool Hierarchy::IsWithin(NodeIndex index, NodeIndex ancestor) const {
    if ((*this)[ancestor].LastChild != NoNode)
        while (index != ancestor && index != NoNode) index = (*this)[index].Parent;
    return index == ancestor;
}

void Hierarchy::SetParent(NodeIndex index, NodeIndex parent) {
    if (parent != NoNode && (*this)[parent].WorldSlot == 0) {
        (*this)[parent].WorldSlot = TakeWorldSlot();
        NoteChange(parent);  // so that the slot gets filled
    }
    Unlink(index);
    NoteChange(index);
    if (parent == NoNode) return;

    SceneNode& node = (*this)[index];
    node.Parent = parent;
    node.PreviousSibling = (*this)[parent].LastChild;
    if (node.PreviousSibling != NoNode) (*this)[node.PreviousSibling].NextSibling = index;
    (*this)[parent].LastChild = index;
}

std::uint32_t Hierarchy::TakeWorldSlot() {
    if (m_freeWorlds.empty()) {
        ReserveMore(m_worlds, 1);
        m_freeWorlds.reserve(m_worlds.capacity());
        m_worlds.emplace_back();
        return static_cast<std::uint32_t>(m_worlds.size() - 1);
    }
    const std::uint32_t slot = m_freeWorlds.back();
    m_freeWorlds.pop_back();
    return slot;
}

void Hierarchy::Unlink(NodeIndex index) {
    SceneNode& node = (*this)[index];
    if (node.Parent == NoNode) return;
    if (node.PreviousSibling != NoNode) (*this)[node.PreviousSibling].NextSibling = node.NextSibling;
    if (node.NextSibling != NoNode)
        (*this)[node.NextSibling].PreviousSibling = node.PreviousSibling;
    else
        (*this)[node.Parent].LastChild = node.PreviousSibling;
    node.Parent = NoNode;
    node.PreviousSibling = NoNode;
    node.NextSibling = NoNode;
}

// A depth-first walk that follows the links, and so needs no stack. Below a stale node all is stale already, so moving
// every member of a subtree costs one visit each.
void Hierarchy::NoteChange(NodeIndex root) {
    NodeIndex index = root;
    while (true) {
        SceneNode& node = (*this)[index];
        if (!node.Stale) {
            ROSTRUM_ASSERT(node.Queued || m_changed.size() < m_changed.capacity());
            if (!node.Queued) m_changed.push_back(index);
            node.Stale = true;
            node.Queued = true;
            if (node.LastChild != NoNode) {
                index = node.LastChild;
                continue;
            }
        }
        while (index != root && (*this)[index].PreviousSibling == NoNode) index = (*this)[index].Parent;
        if (index == root) return;
        index = (*this)[index].PreviousSibling;
    }
}

// Climbs to the highest stale ancestor, then works back down.
void Hierarchy::ResolveFromAbove(NodeIndex index) {
    m_staleAncestors.clear();
    for (; index != NoNode && (*this)[index].Stale; index = (*this)[index].Parent) m_staleAncestors.push_back(index);
    while (!m_staleAncestors.empty()) {
        SceneNode& node = (*this)[m_staleAncestors.back()];
        m_staleAncestors.pop_back();
        node.Active = node.SwitchedOn && (node.Parent == NoNode || (*this)[node.Parent].Active);
        if (node.WorldSlot != 0) m_worlds[node.WorldSlot] = Compose(node);
        node.Stale = false;
    }
}

}  // namespace rostrum
