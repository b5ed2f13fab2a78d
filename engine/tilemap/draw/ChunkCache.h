// Keeps the chunks that were drawn lately, and past a budget drops those that have gone unused for longest.
//
// A frame may call Draw any number of times, for ranges of layers or for views, and none of those calls may drop what
// the others show. A map is not told when a frame ends, but it can find out: each Draw leaves a marker on its canvas,
// and clearing the canvas lets go of it. If six markers come back at once, the last frame made six calls.
#pragma once

#include <rostrum/render/Canvas.h>

#include <list>

#include "tilemap/draw/MergedLayers.h"

namespace rostrum {

class ChunkCache {
public:
    /// A picture is known by its layers and their tints, so changing those finds another one, and only cells and
    /// animations make chunks stale.
    [[nodiscard]] MergedLayers& GetPicture(MapCells& cells, std::span<const MergedLayer> layers);

    /// Drops the chunks that these slots, or these animations, show in.
    void Forget(int layer, const GridBox& slots);
    void Forget(AnimationMask animations);
    void ForgetLayer(int layer);

    void StartDraw(Canvas& canvas);
    /// Drops chunks until the rest fit, but none that this frame or the last has drawn.
    void EndDraw(std::size_t budgetBytes);
    /// What it kept when it last grew.
    [[nodiscard]] std::size_t GetBytes() const { return m_bytes; }

private:
    [[nodiscard]] bool IsProtected(std::uint64_t draw) const;

    std::list<MergedLayers> m_pictures;
    std::uint64_t m_draw = 0;  ///< Counts the calls of Draw.
    std::size_t m_bytes = 0;
    std::vector<Texture> m_markers;
    std::uint64_t m_markersOut = 0;
    std::uint64_t m_drawsInLastFrame = 0;
};

}  // namespace rostrum
