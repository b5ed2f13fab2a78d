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
    /// Once moved to pixels, it is right inside `view`, and never further than GuardBand outside it. A stroke is to be
    /// filled non-zero. The result is good until the next call.
    const Outline& Trace(const PathStore& store, PathStore::Id id, const Rect& view);

private:
    struct Sight;

    void TraceFill(const PathStore::Drawing& drawing, const Rect& view);
    void TraceStroke(const PathStore::Drawing& drawing, const Rect& view);
    void TraceStrokeInPixels(const PathStore::Drawing& drawing, const Rect& view);
    const paths::SimplifiedFigure* Simplify(const PathStore::Drawing& drawing, double scale);
    void Finish(const Sight& sight);
    void ClipTo(const Rect& box);

    Outline m_outline;
    Outline m_unclipped;
    std::vector<Vector2D> m_polygon, m_clipScratch, m_pixelPoints;
    paths::SimplifiedFigure m_simplified;
    paths::Spine m_spine;
    paths::Dasher m_dasher;
    paths::Stroker m_stroker;
};

}  // namespace rostrum
