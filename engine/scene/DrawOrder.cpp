#include "scene/DrawOrder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace rostrum {
namespace {

/// Whole numbers that sort in the opposite order to the heights. The bits of a double grow with its size, and the sign
/// is the top one. So flipping the others of a positive height puts high before low, and both before the negative.
std::uint64_t ToDescendingKey(double height) {
    const auto bits = std::bit_cast<std::uint64_t>(height + 0);  // adding 0 turns -0 into 0
    return height < 0 ? bits : ~bits & ~std::uint64_t{0} >> 1;
}

}  // namespace

void DrawOrder::SortByLayer() { RadixSort(m_items, m_spare); }

void DrawOrder::SortByHeight(Hierarchy& objects, std::span<const LayerOptions> layers, Vector2D up) {
    for (auto first = m_items.begin(); first != m_items.end();) {
        const int layer = first->GetLayer();
        const std::span items(first, std::ranges::upper_bound(first, m_items.end(), layer, {}, &Item::GetLayer));
        first += std::ssize(items);
        if (!layers[layer].SortByY) continue;
        for (Item& item : items) item.Key = ToDescendingKey(Dot(objects.GetWorld(item.Node).GetOrigin().GetXY(), up));
        RadixSort(items, m_spare);
    }
}

// Deals the items into 256 piles by one byte of the key, from the lowest byte to the highest. Bytes in which no keys
// differ are skipped, which is most of them. With no comparison to mispredict, it is several times as quick as
// std::sort.
void DrawOrder::RadixSort(std::span<Item> items, std::vector<Item>& spare) {
    std::uint64_t differences = 0;
    for (const Item& item : items) differences |= item.Key ^ items.front().Key;
    if (spare.size() < items.size()) spare.resize(items.size());

    std::span<Item> from = items, to = std::span(spare).first(items.size());
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differences >> shift & 255) == 0) continue;
        std::array<std::uint32_t, 256> starts{};
        for (const Item& item : from) ++starts[item.Key >> shift & 255];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Item& item : from) to[starts[item.Key >> shift & 255]++] = item;
        std::swap(from, to);
    }
    if (from.data() != items.data()) std::ranges::copy(from, items.begin());
}

}  // namespace rostrum
