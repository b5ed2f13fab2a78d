#pragma once

#include <rostrum/scene/Layers.h>

#include <span>
#include <vector>

#include "scene/Hierarchy.h"

namespace rostrum {

/// Puts some objects in order from the bottom of the picture to the top.
class DrawOrder {
public:
    /// All that drawing needs of an object, so that its node is read only once.
    struct Item {
        Vector2D XAxis;
        Vector2D YAxis;
        Vector2D Origin;
        Component* Components = nullptr;
        NodeIndex Node = NoNode;

        [[nodiscard]] Matrix3x3 GetPlacement() const { return Matrix3x3::FromAxes(XAxis, YAxis, Origin); }
    };

    void Clear() {
        m_items.clear();
        m_ranks.clear();
    }
    void Add(NodeIndex index, const SceneNode& node, const Matrix3x3& placement = {}) {
        m_ranks.push_back({std::uint64_t{node.Layer} << LayerShift | node.Serial, m_items.size()});
        m_items.push_back(
            {placement.GetXAxis(), placement.GetYAxis(), placement.GetOrigin(), node.Components.GetFirst(), index});
    }

    /// By layer, and within one in the order the objects were created.
    void SortByLayer() { RadixSort(m_ranks, m_spare); }
    /// Once, after SortByLayer: reorders the layers that ask for it, from the furthest along `up` to the nearest.
    void SortByHeight(std::span<const LayerOptions> layers, Vector2D up);

    [[nodiscard]] std::size_t GetCount() const { return m_items.size(); }
    [[nodiscard]] const Item& operator[](std::size_t rank) const { return m_items[m_ranks[rank].Item]; }

private:
    static constexpr int LayerShift = 56;

    struct Rank {
        std::uint64_t Key = 0;  ///< At first, the layer in the top byte and the serial number below it.
        std::size_t Item = 0;

        [[nodiscard]] int GetLayer() const { return static_cast<int>(Key >> LayerShift); }
    };

    /// Sorts by key and keeps the order of equals.
    static void RadixSort(std::span<Rank> ranks, std::vector<Rank>& spare);

    std::vector<Item> m_items;
    std::vector<Rank> m_ranks;
    std::vector<Rank> m_spare;
};

}  // namespace rostrum
