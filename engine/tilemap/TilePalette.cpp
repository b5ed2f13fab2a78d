#include "tilemap/TilePalette.h"

#include <utility>

#include "core/Fail.h"
#include "tilemap/draw/IsometricRounding.h"

namespace rostrum {
namespace {

constexpr double MaxDecalPixels = 1 << 29;
constexpr double DecalOverheadPixels = 128;  ///< What a decal takes besides its texels.

}  // namespace

PaletteIndex TilePalette::FindOrAdd(std::span<const Tileset> tilesets, TileId tile) {
    if ((tile & ~flips::All) == 0) return 0;
    if (const auto known = m_indices.find(tile); known != m_indices.end()) return known->second;

    const TileArt art(tilesets, tile);
    Entry entry{
        .Tile = tile, .TilesetIndex = art.TilesetIndex, .Clock = art.Clock, .Shown = art.Clock.GetFrameAt(m_seconds)};
    double pixels = m_decalPixels;
    for (const TileSource& frame : art.Frames) {
        entry.Frames.push_back(std::make_shared<Decal>(m_lattice, tilesets[art.TilesetIndex], tile, frame, art.Size));
        const GridBox& reach = entry.Frames.back()->GetReach();
        entry.Reach = entry.Reach.Including(reach);
        pixels += static_cast<double>(reach.GetWidth() * reach.GetHeight()) + DecalOverheadPixels;
    }
    if (IsometricRounding::IsNeeded(m_lattice.GetGrid())) entry.Reach = entry.Reach.Grown(1);  // for a nudge
    if (pixels > MaxDecalPixels)
        Fail("the tiles in use, with their flips and frames, have more than {} pixels; use fewer or smaller ones",
             MaxDecalPixels);

    const auto index = static_cast<PaletteIndex>(m_entries.size());
    if (entry.Frames.size() > 1) {
        entry.Animation = AnimationMask{1} << m_animated.size() % 64;
        m_animated.push_back(index);
    }
    m_reach = m_reach.Including(entry.Reach);
    m_entries.push_back(std::move(entry));
    m_indices.emplace(tile, index);
    m_highest = std::max(m_highest, tile & ~flips::All);
    m_decalPixels = pixels;
    m_decals = nullptr;
    return index;
}

AnimationMask TilePalette::SetTime(double seconds) {
    if (std::exchange(m_seconds, seconds) == seconds) return 0;
    AnimationMask changed = 0;
    for (const PaletteIndex index : m_animated) {
        Entry& entry = m_entries[index];
        const std::size_t frame = entry.Clock.GetFrameAt(seconds);
        if (std::exchange(entry.Shown, frame) != frame) changed |= entry.Animation;
    }
    if (changed != 0) m_decals = nullptr;
    return changed;
}

double TilePalette::GetStillSeconds(double seconds) const {
    double still = MM::Infinity;
    for (const PaletteIndex index : m_animated)
        still = std::min(still, m_entries[index].Clock.GetStillSeconds(seconds));
    return still;
}

const std::shared_ptr<const DecalSet>& TilePalette::GetDecals() {
    if (m_decals) return m_decals;
    std::vector<std::shared_ptr<const Decal>> shown;
    shown.reserve(m_entries.size());
    for (const Entry& entry : m_entries) shown.push_back(entry.Frames.empty() ? nullptr : entry.Frames[entry.Shown]);
    return m_decals = std::make_shared<DecalSet>(m_lattice, std::move(shown));
}

}  // namespace rostrum
