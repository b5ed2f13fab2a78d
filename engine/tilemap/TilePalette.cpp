#include "tilemap/TilePalette.h"

#include <utility>

#include "core/Fail.h"

namespace rostrum {
namespace {

constexpr double MaxSpritePixels = 1 << 29;
constexpr double SpriteOverheadPixels = 128;  ///< What a sprite takes besides its texels.

}  // namespace

PaletteIndex TilePalette::FindOrAdd(std::span<const Tileset> tilesets, TileId tile) {
    if ((tile & ~flips::All) == 0) return 0;
    if (const auto known = m_indices.find(tile); known != m_indices.end()) return known->second;

    const TileArt art(tilesets, tile);
    Entry entry{
        .Tile = tile, .TilesetIndex = art.TilesetIndex, .Clock = art.Clock, .Shown = art.Clock.GetFrameAt(m_seconds)};
    double pixels = m_spritePixels;
    for (const TileSource& frame : art.Frames) {
        entry.Frames.push_back(
            std::make_shared<TileSprite>(m_lattice, tilesets[art.TilesetIndex], tile, frame, art.Size));
        const TileExtent& extent = entry.Frames.back()->GetExtent();
        entry.Extent.Include(extent);
        pixels += static_cast<double>(extent.Pixels.GetWidth() * extent.Pixels.GetHeight()) + SpriteOverheadPixels;
    }
    if (pixels > MaxSpritePixels)
        Fail("the tiles in use, with their flips and frames, have more than {} pixels; use fewer or smaller ones",
             MaxSpritePixels);

    const auto index = static_cast<PaletteIndex>(m_entries.size());
    if (entry.Frames.size() > 1) {
        entry.Animation = AnimationMask{1} << m_animated.size() % 64;
        m_animated.push_back(index);
    }
    m_extent.Include(entry.Extent);
    m_entries.push_back(std::move(entry));
    m_indices.emplace(tile, index);
    m_highest = std::max(m_highest, tile & ~flips::All);
    m_spritePixels = pixels;
    m_sprites = nullptr;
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
    if (changed != 0) m_sprites = nullptr;
    return changed;
}

double TilePalette::GetStillSeconds(double seconds) const {
    double still = MM::Infinity;
    for (const PaletteIndex index : m_animated)
        still = std::min(still, m_entries[index].Clock.GetStillSeconds(seconds));
    return still;
}

const std::shared_ptr<const SpriteTable>& TilePalette::GetSprites() {
    if (m_sprites) return m_sprites;
    std::vector<std::shared_ptr<const TileSprite>> shown;
    shown.reserve(m_entries.size());
    for (const Entry& entry : m_entries) shown.push_back(entry.Frames.empty() ? nullptr : entry.Frames[entry.Shown]);
    return m_sprites = std::make_shared<SpriteTable>(m_lattice, std::move(shown));
}

}  // namespace rostrum
