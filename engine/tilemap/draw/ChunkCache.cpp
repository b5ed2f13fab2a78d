#include "tilemap/draw/ChunkCache.h"

#include <utility>

#include "canvas/Recorder.h"

namespace rostrum {

MergedLayers& ChunkCache::GetPicture(MapCells& cells, std::span<const MergedLayer> layers) {
    const auto isIt = [&](const MergedLayers& known) { return std::ranges::equal(known.m_layers, layers); };
    auto picture = std::ranges::find_if(m_pictures, isIt);
    if (picture == m_pictures.end()) {
        picture = m_pictures.emplace(m_pictures.begin(), cells, layers);
        picture->m_grown = true;
    }
    picture->m_draw = m_draw;
    return *picture;
}

void ChunkCache::Forget(int layer, const GridBox& slots) {
    if (slots.IsEmpty()) return;
    for (MergedLayers& picture : m_pictures)
        if (picture.Holds(layer)) picture.Forget(layer, slots);
}

void ChunkCache::ForgetLayer(int layer) {
    m_pictures.remove_if([&](const MergedLayers& picture) { return picture.Holds(layer); });
}

void ChunkCache::Forget(AnimationMask animations) {
    if (animations == 0) return;
    const auto showsThem = [&](const auto& entry) { return (entry.second.Animations & animations) != 0; };
    for (MergedLayers& picture : m_pictures) std::erase_if(picture.m_entries, showsThem);
}

void ChunkCache::StartDraw(Canvas& canvas) {
    // A marker is a texture, since a canvas holds on to those until it is cleared.
    const auto isOut = [](const Texture& marker) { return marker.GetData().use_count() > 1; };
    const std::uint64_t out = std::ranges::count_if(m_markers, isOut);
    if (out < m_markersOut) m_drawsInLastFrame = m_markersOut - out;
    if (out == m_markers.size()) m_markers.emplace_back(Image(1, 1));
    Recorder::Of(canvas).UseTexture(*std::ranges::find_if_not(m_markers, isOut), 0);
    m_markersOut = out + 1;
}

bool ChunkCache::IsProtected(std::uint64_t draw) const {
    constexpr std::uint64_t spare = 2;  // for a frame that also clears and renders a canvas off screen
    return draw + m_markersOut + m_drawsInLastFrame + spare >= m_draw;
}

void ChunkCache::EndDraw(std::size_t budgetBytes) {
    ++m_draw;
    bool grown = false;
    for (MergedLayers& picture : m_pictures) grown |= std::exchange(picture.m_grown, false);
    if (!grown) return;

    std::map<std::uint64_t, std::size_t, std::greater<>> bytesByDraw;
    for (const MergedLayers& picture : m_pictures)
        for (const auto& [key, entry] : picture.m_entries) bytesByDraw[entry.LastDraw] += entry.GetBytes();
    std::uint64_t oldestKept = m_draw;
    m_bytes = 0;
    for (const auto& [draw, bytes] : bytesByDraw) {
        if (m_bytes + bytes > budgetBytes && !IsProtected(draw)) break;
        m_bytes += bytes;
        oldestKept = draw;
    }
    for (MergedLayers& picture : m_pictures)
        std::erase_if(picture.m_entries, [&](const auto& entry) { return entry.second.LastDraw < oldestKept; });
    m_pictures.remove_if([&](const MergedLayers& old) { return old.m_entries.empty() && !IsProtected(old.m_draw); });
}

}  // namespace rostrum
