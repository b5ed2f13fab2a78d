#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "geometry/Outline.h"
#include "geometry/Pen.h"
#include "geometry/Simplify.h"

namespace rostrum {
namespace paths {

/// A path at one level of detail, and perhaps its stroke by one pen. The first thread to need it builds it.
struct Level {
    std::optional<std::once_flag> Built{std::in_place};
    Outline Stroke;
    SimplifiedPath Simplified;                  ///< Empty for a path of FewPoints.
    std::vector<std::uint32_t> PolygonsBefore;  ///< In Stroke, for each simplified contour and for the end.
};

/// The levels of one path that were used last. Any thread may use it.
class LevelCache {
public:
    /// The level for `detail`, which may be new and not yet built. It stays good if the cache drops it.
    [[nodiscard]] std::shared_ptr<Level> Get(Detail detail, std::size_t sourcePoints);
    /// The same for a level with a stroke, or null if the path is being drawn with too many pens to keep them all.
    [[nodiscard]] std::shared_ptr<Level> GetStroked(Detail detail, const Pen& pen);
    /// Drops every level. It takes no lock, so it is only for the path's sole owner.
    void Clear() {
        m_slots.clear();
        m_strokedSlots.clear();
    }

private:
    template <class KeyType>
    struct Slot {
        KeyType Key;
        std::uint64_t LastUse = 0;
        std::shared_ptr<Level> Value;
    };
    using PlainSlot = Slot<Detail>;
    using StrokedSlot = Slot<std::pair<Detail, Pen>>;

    std::mutex m_mutex;
    std::uint64_t m_uses = 0;
    std::vector<StrokedSlot> m_strokedSlots;
    std::vector<PlainSlot> m_slots;
};

}  // namespace paths

/// What the copies of a Path share. Only a sole owner changes it, apart from the members that are mutable.
struct PathData {
    paths::Geometry Shape;
    bool Reused = false;              ///< It was cleared, or changed after being drawn, so it will probably be again.
    std::vector<std::uint32_t> Pins;  ///< The points that simplifying must keep. Only a tiling's shapes have any.

    mutable std::atomic<std::uint64_t> FirstFrame = 0;  ///< The frame that first drew it as it is now, or 0.
    mutable paths::LevelCache Levels;
};

}  // namespace rostrum
