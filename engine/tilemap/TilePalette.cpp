#include "tilemap/TilePalette.h"

#include <utility>

#include "core/Fail.h"
#include "tilemap/IsometricRounding.h"

namespace rostrum {
namespace {

constexpr double MaxStampPixels = 1 << 29;
constexpr double StampOverheadPixels = 128;  ///< What a stamp takes besides its texels.

}  // namespace

StampSet::StampSet(const Lattice& lattice, std::vector<std::shared_ptr<const Stamp>> stamps)
    : m_lattice(lattice), m_stamps(std::move(stamps)), m_levels(lattice.GetCellLevel() + 1) {}

const StampSet::Level& StampSet::GetLevel(int level) const {
    const std::scoped_lock lock(m_mutex);
    if (m_levels[level].Images.empty()) m_levels[level] = MakeLevel(level);
    return m_levels[level];
}

StampSet::Level StampSet::MakeLevel(int level) const {
    Level made;
    for (const auto& stamp : m_stamps) made.Images.push_back(stamp ? &stamp->GetImage(m_lattice, level) : nullptr);

    const GridBox cell = m_lattice.PixelsToTexels(m_lattice.GetCellBox(), level);
    if (m_lattice.IsBricked() || cell.Right > MostCellTexelsAcross || cell.Bottom > 4 * MostCellTexelsAcross)
        return made;
    const std::size_t count = m_stamps.size();
    made.CellTexels.resize(cell.Bottom * count * cell.Right);
    for (std::size_t index = 1; index < count; ++index) {
        const StampImage& image = *made.Images[index];
        const GridBox inside = image.Box.Intersection(cell);
        for (std::int64_t y = inside.Top; y < inside.Bottom; ++y)
            for (std::int64_t x = inside.Left; x < inside.Right; ++x)
                made.CellTexels[(y * count + index) * cell.Right + x] = *image.GetAt(x, y);
    }
    return made;
}

PaletteIndex TilePalette::FindOrAdd(std::span<const Tileset> tilesets, TileId tile) {
    if ((tile & ~flips::All) == 0) return 0;
    if (const auto known = m_indices.find(tile); known != m_indices.end()) return known->second;

    const TileArt art(tilesets, tile);
    Entry entry{
        .Tile = tile, .TilesetIndex = art.TilesetIndex, .Clock = art.Clock, .Shown = art.Clock.GetFrameAt(m_seconds)};
    double pixels = m_stampPixels;
    for (const TileSource& frame : art.Frames) {
        entry.Frames.push_back(std::make_shared<Stamp>(m_lattice, tilesets[art.TilesetIndex], tile, frame, art.Size));
        const GridBox& reach = entry.Frames.back()->GetReach();
        entry.Reach = entry.Reach.Including(reach);
        pixels += static_cast<double>(reach.GetWidth() * reach.GetHeight()) + StampOverheadPixels;
    }
    if (IsometricRounding::IsNeeded(m_lattice.GetGrid())) entry.Reach = entry.Reach.Grown(1);  // for a nudge
    if (pixels > MaxStampPixels)
        Fail("the tiles in use, with their flips and frames, have more than {} pixels; use fewer or smaller ones",
             MaxStampPixels);

    const auto index = static_cast<PaletteIndex>(m_entries.size());
    if (entry.Frames.size() > 1) {
        entry.Animation = AnimationMask{1} << m_animated.size() % 64;
        m_animated.push_back(index);
    }
    m_reach = m_reach.Including(entry.Reach);
    m_entries.push_back(std::move(entry));
    m_indices.emplace(tile, index);
    m_highest = std::max(m_highest, tile & ~flips::All);
    m_stampPixels = pixels;
    m_stamps = nullptr;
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
    if (changed != 0) m_stamps = nullptr;
    return changed;
}

const std::shared_ptr<const StampSet>& TilePalette::GetStamps() {
    if (m_stamps) return m_stamps;
    std::vector<std::shared_ptr<const Stamp>> shown;
    shown.reserve(m_entries.size());
    for (const Entry& entry : m_entries) shown.push_back(entry.Frames.empty() ? nullptr : entry.Frames[entry.Shown]);
    return m_stamps = std::make_shared<StampSet>(m_lattice, std::move(shown));
}

}  // namespace rostrum
