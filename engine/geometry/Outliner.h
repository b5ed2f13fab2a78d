// The outliner turns a recorded path into polygons.
//
//     fill      simplify → flatten → clip
//     stroke    simplify → flatten to a centreline → dash → stroke → clip
//
// Each stage has its own file, and does only as much as the view can show. Take a stroked circle of radius 1,000,000
// pixels whose edge crosses the window: it has too few points to simplify; flattening gives short steps across the
// window and a few long chords elsewhere; the stroker makes an inner and an outer polygon of those; and clipping cuts
// both down to the guard band, so that their coordinates fit the rasterizer's fixed point.
#pragma once

#include "geometry/Dasher.h"
#include "geometry/Outline.h"
#include "geometry/PathStore.h"

namespace rostrum {

/// How far outside the view, in pixels, an outline's points may lie. Clipping is spared for what stays this near.
inline constexpr double GuardBand = 4096;

/// Turns paths into polygons: simplifies, flattens, dashes, strokes and clips. It is working memory, one to a thread.
class Outliner {
public:
    /// The polygons of one drawing, good until the next call. Once moved to pixels, they are right inside `view`, and
    /// never further than GuardBand outside it. A stroke's are to be filled non-zero.
    const Outline& Trace(const PathStore& store, PathStore::Id id, const Rect& view);

private:
    struct Visibility;

    void TraceFill(const PathStore::Drawing& drawing, const Rect& view);
    void TraceStroke(const PathStore::Drawing& drawing, const Rect& view);
    void TraceStrokeInPixels(const PathStore::Drawing& drawing, const Rect& view);
    const paths::SimplifiedPath* Simplify(const PathStore::Drawing& drawing, double scale);
    void Finish(const Visibility& visibility);
    void ClipTo(const Rect& box);

    Outline m_outline;
    Outline m_unclipped;
    std::vector<Vector2D> m_polygon;
    std::vector<Vector2D> m_clipScratch;
    std::vector<Vector2D> m_pixelPoints;
    paths::SimplifiedPath m_simplified;
    paths::Centreline m_centreline;
    paths::Dasher m_dasher;
    paths::Stroker m_stroker;
};

}  // namespace rostrum
