#pragma once

#include <algorithm>
#include <vector>

namespace rostrum {

/// Makes sure that `count` more elements can be added without allocating, in amortised constant time. A change that
/// reserves before it writes cannot be left half done when memory runs out.
template <class Element>
void ReserveMore(std::vector<Element>& elements, std::size_t count) {
    if (elements.capacity() - elements.size() < count) [[unlikely]]
        elements.reserve(elements.size() + std::max(count, elements.size()));
}

}  // namespace rostrum
