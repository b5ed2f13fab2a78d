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

void DrawOrder::SortByHeight(std::span<const LayerOptions> layers, Vector2D up) {
    for (auto first = m_ranks.begin(); first != m_ranks.end();) {
        const int layer = first->GetLayer();
        const std::span ranks(first, std::ranges::upper_bound(first, m_ranks.end(), layer, {}, &Rank::GetLayer));
        first += std::ssize(ranks);
        if (!layers[layer].SortByY) continue;
        for (Rank& rank : ranks) rank.Key = ToDescendingKey(Dot(m_items[rank.Item].Origin, up));
        RadixSort(ranks, m_spare);
    }
}

// Deals them into 256 piles by one byte of the key, from the lowest byte to the highest. Bytes in which no keys
// differ are skipped, which is most of them. With no comparison to mispredict, it far outruns std::sort.
void DrawOrder::RadixSort(std::span<Rank> ranks, std::vector<Rank>& spare) {
    std::uint64_t differences = 0;
    for (const Rank& rank : ranks) differences |= rank.Key ^ ranks.front().Key;
    if (spare.size() < ranks.size()) spare.resize(ranks.size());

    std::span<Rank> from = ranks, to = std::span(spare).first(ranks.size());
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differences >> shift & 255) == 0) continue;
        std::array<std::uint32_t, 256> starts{};
        for (const Rank& rank : from) ++starts[rank.Key >> shift & 255];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Rank& rank : from) to[starts[rank.Key >> shift & 255]++] = rank;
        std::swap(from, to);
    }
    if (from.data() != ranks.data()) std::ranges::copy(from, ranks.begin());
}

}  // namespace rostrum
