// The count of a world's memory. An image that many maps share counts once, for as long as any of them is held.
#include "tilemap/MapContent.h"
#include "tilemap/world/WorldState.h"

namespace rostrum {

void WorldState::ListAsHeld(int map) {
    if (!std::exchange(Entries[map].IsListedAsHeld, true)) m_held.push_back(map);
}

void WorldState::HoldMap(int map, std::shared_ptr<TileMap> tiles, std::vector<PictureBytes> pictures) {
    WorldEntry& entry = Entries[map];
    for (const PictureBytes& picture : pictures)
        if (m_pictureUses[picture]++ == 0) Bytes += picture.Bytes;
    for (const PictureBytes& picture : std::exchange(entry.Pictures, std::move(pictures))) {
        if (--m_pictureUses[picture] > 0) continue;
        m_pictureUses.erase(picture);
        Bytes -= picture.Bytes;
    }
    entry.Map = std::move(tiles);
    entry.IsMapFresh = false;
    Remeasure(map);
    ListAsHeld(map);
}

void WorldState::HoldThumbnail(int map, Thumbnail thumbnail) {
    WorldEntry& entry = Entries[map];
    Bytes += thumbnail.GetBytes();
    Bytes -= std::exchange(entry.Small, std::move(thumbnail)).GetBytes();
    entry.IsSmallFresh = false;
    ListAsHeld(map);
}

void WorldState::Remeasure(int map) {
    WorldEntry& entry = Entries[map];
    Bytes -= entry.MapBytes;
    entry.MapBytes = entry.Map ? MeasureOwnBytes(*entry.Map) : 0;
    Bytes += entry.MapBytes;
}

void WorldState::Trim() {
    if (Bytes <= Settings.MemoryBytes) return;
    struct Spare {
        std::int64_t Used;
        bool IsThumbnail;
        int Map;

        auto operator<=>(const Spare&) const = default;
    };
    std::vector<Spare> spares;
    for (const int map : m_held) {
        const WorldEntry& entry = Entries[map];
        const bool onlyWeHoldIt = entry.Map.use_count() == 1;
        if (onlyWeHoldIt && entry.MapUsed + RecentDraws < Draws) spares.push_back({entry.MapUsed, false, map});
        if (!entry.Small.IsEmpty() && entry.SmallUsed + RecentDraws < Draws)
            spares.push_back({entry.SmallUsed, true, map});
    }
    std::ranges::sort(spares);

    const std::size_t goal = Settings.MemoryBytes - Settings.MemoryBytes / 16;  // so that this is seldom needed
    for (const Spare& spare : spares) {
        if (Bytes <= goal) break;
        if (spare.IsThumbnail) {
            HoldThumbnail(spare.Map, {});
        } else {
            HoldMap(spare.Map, nullptr, {});
        }
    }
    std::erase_if(m_held, [&](int map) {
        WorldEntry& entry = Entries[map];
        entry.IsListedAsHeld = entry.Map || !entry.Small.IsEmpty();
        return !entry.IsListedAsHeld;
    });
}

}  // namespace rostrum
