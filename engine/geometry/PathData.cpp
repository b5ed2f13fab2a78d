#include "geometry/PathData.h"

namespace rostrum::paths {

std::shared_ptr<Level> LevelCache::Get(Detail detail, std::size_t sourcePoints) {
    const std::scoped_lock lock(m_mutex);
    auto slot = std::ranges::find(m_slots, detail, &PlainSlot::Key);
    if (slot == m_slots.end()) {
        // A small path may keep more levels. One such as a glyph may well be on the screen in many sizes at once.
        const std::size_t maxLevels = sourcePoints > 4096 ? 6 : 16;
        auto level = std::make_shared<Level>();
        slot = m_slots.size() < maxLevels ? m_slots.emplace(m_slots.end())
                                          : std::ranges::min_element(m_slots, {}, &PlainSlot::LastUse);
        *slot = {.Key = detail, .Value = std::move(level)};
    }
    slot->LastUse = ++m_uses;
    return slot->Value;
}

// A pen changes with every step of the zoom, and may on every frame. So a stroke that no canvas is using gives its
// memory to the next, and a path holds only as many as it is drawn with at once.
std::shared_ptr<Level> LevelCache::GetStroked(Detail detail, const Pen& pen) {
    constexpr std::size_t MaxStrokes = 8;
    const std::scoped_lock lock(m_mutex);
    const std::pair key(detail, pen);
    StrokedSlot* idle = nullptr;
    for (StrokedSlot& slot : m_strokedSlots) {
        if (slot.Key == key) {
            slot.LastUse = ++m_uses;
            return slot.Value;
        }
        if (slot.Value.use_count() == 1 && (idle == nullptr || slot.LastUse < idle->LastUse)) idle = &slot;
    }
    if (idle == nullptr) {
        if (m_strokedSlots.size() == MaxStrokes) return nullptr;
        return m_strokedSlots.emplace_back(StrokedSlot{key, ++m_uses, std::make_shared<Level>()}).Value;
    }
    std::shared_ptr<Level> level = idle->Value;  // copied first, which orders what follows after its last user
    level->Built.emplace();
    idle->Key = key;
    idle->LastUse = ++m_uses;
    return level;
}

}  // namespace rostrum::paths
