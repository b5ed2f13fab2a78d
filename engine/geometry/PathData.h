#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "geometry/Simplify.h"

namespace rostrum {
namespace paths {

/// A path at one level of detail. The first thread to need it builds it.
struct Level {
    std::once_flag Built;
    SimplifiedPath Simplified;
};

/// The levels of one path that were used last. Any thread may use it.
class LevelCache {
public:
    /// The level for `detail`, which may be new and not yet built. It stays good if the cache drops it.
    [[nodiscard]] std::shared_ptr<Level> Get(Detail detail, std::size_t sourcePoints);
    /// Drops every level. It takes no lock, so it is only for the path's sole owner.
    void Clear() { m_slots.clear(); }

private:
    struct Slot {
        Detail Key;
        std::uint64_t LastUse = 0;
        std::shared_ptr<Level> Value;
    };

    std::mutex m_mutex;
    std::vector<Slot> m_slots;
    std::uint64_t m_uses = 0;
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
