#pragma once

#include <rostrum/scene/Component.h>
#include <rostrum/scene/Transform.h>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "scene/ComponentList.h"

namespace rostrum {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex NoNode = 0;

/// One object, in two cache lines.
struct alignas(64) SceneNode {
    Transform Local;
    std::uint64_t Serial = 0;  ///< Counts up as objects are made or renumbered, and is never reused. 0 if free.
    ComponentList Components;
    NodeIndex Parent = NoNode;
    NodeIndex LastChild = NoNode;
    NodeIndex PreviousSibling = NoNode;
    NodeIndex NextSibling = NoNode;  ///< For a free node, the next free one.
    std::uint32_t WorldSlot = 0;     ///< Where its world matrix is kept; 0 until it has had a child.
    std::uint8_t Layer = 0;
    bool SwitchedOn : 1 = true;
    bool Active : 1 = true;     ///< It and all its ancestors are switched on.
    bool Stale : 1 = false;     ///< Active and the kept world matrix are out of date. Then so are all its descendants'.
    bool Queued : 1 = false;    ///< It is on the list of changed nodes.
    bool Recorded : 1 = false;  ///< These two are StepBlender's.
    bool Jumped : 1 = false;
    bool Renumbered : 1 = false;      ///< Serial is no longer the one that it was made with.
    bool HasHadCollider : 1 = false;  ///< This one is ObstacleIndex's.
};

/// The tree of objects, and their world matrices.
///
/// A change only marks nodes, and a read works out just what it needs. Only parents keep a world matrix: a leaf's is
/// one product away, and keeping it would double the leaf's size. Nothing recurses, so a chain may be of any length.
/// Marking and destroying never allocate, so they cannot fail half way.
class Hierarchy {
public:
    /// A node never moves in memory.
    [[nodiscard]] SceneNode& operator[](NodeIndex index) const {
        return (*m_blocks[index / BlockSize])[index % BlockSize];
    }
    [[nodiscard]] std::size_t GetCount() const { return m_count; }
    /// Every node, living or free, is below this.
    [[nodiscard]] NodeIndex GetEnd() const { return m_end; }

    /// The serial that a node was made with, which tells it from all others that have had its index. 0 for a free one.
    [[nodiscard]] std::uint64_t GetIdentity(NodeIndex index) const {
        const SceneNode& node = (*this)[index];
        return node.Renumbered ? m_firstSerials[index] : node.Serial;
    }

    [[nodiscard]] NodeIndex Create();
    /// Gives a node and its descendants the newest serials, in the order of their old ones.
    void Renumber(NodeIndex root);
    /// Frees a node and its descendants, calling `release` on each before it goes.
    template <class Release>
    void Destroy(NodeIndex root, const Release& release) {
        for (NodeIndex index = root; index != NoNode;) {
            while ((*this)[index].LastChild != NoNode) index = (*this)[index].LastChild;
            const NodeIndex next = index == root ? NoNode : (*this)[index].Parent;
            release(index);
            Free(index);
            index = next;
        }
    }

    /// Whether `index` is `ancestor` or lies below it.
    [[nodiscard]] bool IsWithin(NodeIndex index, NodeIndex ancestor) const;
    /// `parent` must not be within `index`.
    void SetParent(NodeIndex index, NodeIndex parent);

    /// Call it with any change to a node's transform, switch or components.
    void NoteChange(NodeIndex root);
    /// Every node that has changed, or whose ancestor has, since ForgetChanges. Some may have been freed since.
    [[nodiscard]] const std::vector<NodeIndex>& GetChanges() const { return m_changed; }
    /// Brings one of those up to date, so that its next change lists it again.
    void Settle(NodeIndex index) { Resolve(index).Queued = false; }
    /// Drops the first `count` from the list. They must have been settled.
    void ForgetChanges(std::size_t count) {
        m_changed.erase(m_changed.begin(), m_changed.begin() + static_cast<std::ptrdiff_t>(count));
    }

    [[nodiscard]] bool IsActive(NodeIndex index) { return Resolve(index).Active; }
    [[nodiscard]] Matrix4x4 GetWorld(NodeIndex index) { return Compose(Resolve(index)); }

private:
    static constexpr NodeIndex BlockSize = 1024;

    SceneNode& Resolve(NodeIndex index) {
        if ((*this)[index].Stale) ResolveFromAbove(index);
        return (*this)[index];
    }
    void ResolveFromAbove(NodeIndex index);
    /// world = the parent's world * local.
    [[nodiscard]] Matrix4x4 Compose(const SceneNode& node) const {
        if (node.Parent == NoNode) return node.Local.GetMatrix();
        return m_worlds[(*this)[node.Parent].WorldSlot] * node.Local.GetMatrix();
    }
    [[nodiscard]] std::uint32_t TakeWorldSlot();
    void Unlink(NodeIndex index);
    void Free(NodeIndex index);

    std::vector<std::unique_ptr<std::array<SceneNode, BlockSize>>> m_blocks;
    NodeIndex m_firstFree = NoNode;
    std::size_t m_count = 0;
    NodeIndex m_end = 1;
    std::uint64_t m_lastSerial = 0;
    std::vector<std::uint64_t> m_firstSerials;  ///< By index, for renumbered nodes. A node has no room for it.
    std::vector<NodeIndex> m_family;            ///< Renumber's working memory.

    std::vector<Matrix4x4> m_worlds{Matrix4x4{}};
    std::vector<std::uint32_t> m_freeWorlds;  ///< Has the capacity for them all.

    /// Has the capacity for every node twice: once settled but not yet forgotten, and once changed again.
    std::vector<NodeIndex> m_changed;
    std::vector<NodeIndex> m_staleAncestors;
};

}  // namespace rostrum
