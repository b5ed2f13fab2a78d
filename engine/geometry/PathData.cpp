#include "geometry/PathData.h"

namespace rostrum::paths {

std::shared_ptr<Level> LevelCache::Get(Detail detail, std::size_t sourcePoints) {
    const std::scoped_lock lock(m_mutex);
    auto slot = std::ranges::find(m_slots, detail, &Slot::Key);
    if (slot == m_slots.end()) {
        // A small path may keep more levels. One such as a glyph may well be on the screen in many sizes at once.
        const std::size_t maxLevels = sourcePoints > 4096 ? 6 : 16;
        auto level = std::make_shared<Level>();
        slot = m_slots.size() < maxLevels ? m_slots.emplace(m_slots.end())
                                          : std::ranges::min_element(m_slots, {}, &Slot::LastUse);
        *slot = {.Key = detail, .Value = std::move(level)};
    }
    slot->LastUse = ++m_uses;
    return slot->Value;
}

}  // namespace rostrum::paths
