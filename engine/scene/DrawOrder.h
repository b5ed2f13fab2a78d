#pragma once

#include <rostrum/scene/Layers.h>

#include <span>
#include <vector>

#include "scene/Hierarchy.h"

namespace rostrum {

/// Puts some objects in order from the bottom of the picture to the top.
class DrawOrder {
public:
    struct Item {
        std::uint64_t Key = 0;  ///< At first, the layer in the top byte and the serial number below it.
        NodeIndex Node = NoNode;

        [[nodiscard]] int GetLayer() const { return static_cast<int>(Key >> LayerShift); }
    };

    void Clear() { m_items.clear(); }
    void Add(NodeIndex index, const SceneNode& node) {
        m_items.push_back({std::uint64_t{node.Layer} << LayerShift | node.Serial, index});
    }

    /// By layer, and within one from the oldest to the newest.
    void SortByLayer();
    /// After SortByLayer: reorders the layers that ask for it, from the furthest along `up` to the nearest.
    void SortByHeight(Hierarchy& objects, std::span<const LayerOptions> layers, Vector2D up);

    [[nodiscard]] std::span<const Item> GetItems() const { return m_items; }

private:
    static constexpr int LayerShift = 56;

    /// Sorts by key and keeps the order of equals.
    static void RadixSort(std::span<Item> items, std::vector<Item>& spare);

    std::vector<Item> m_items;
    std::vector<Item> m_spare;
};

}  // namespace rostrum
