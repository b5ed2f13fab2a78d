// Which way the parts of a paragraph run, by Unicode's bidirectional algorithm.
#pragma once

#include "text/Paragraph.h"

namespace rostrum {

/// Sets the paragraph's direction, which is that of its first letter or direction mark, and each cluster's level.
void ResolveDirections(Paragraph& paragraph);

/// Takes things that have a Level, in the order of the text, and puts them as they stand from left to right.
/// Each level reverses all that is nested in it, from the deepest outwards.
template <class Item>
void OrderFromLeft(std::vector<Item>& items) {
    int deepest = 0;
    for (const Item& item : items) deepest = std::max<int>(deepest, item.Level);
    for (int level = deepest; level > 0; --level) {
        const auto isNested = [level](const Item& item) { return item.Level >= level; };
        for (auto end = items.begin(); end != items.end();) {
            const auto start = std::find_if(end, items.end(), isNested);
            end = std::find_if_not(start, items.end(), isNested);
            std::reverse(start, end);
        }
    }
}

}  // namespace rostrum
