// The outliner turns a recorded path into polygons.
//
//     fill      simplify → flatten → clip
//     stroke    simplify → flatten to a centreline → dash → stroke → clip
//
// Each stage has its own file, and does only as much as the view can show. Take a stroked circle of radius 1,000,000
// pixels whose edge crosses the window: it has too few points to simplify; flattening gives short steps across the
// window and a few long chords elsewhere; the stroker makes an inner and an outer polygon of those; and clipping cuts
// both down to the guard band, so that their coordinates fit the rasterizer's fixed point.
//
// A path that is kept from frame to frame keeps what simplifying made of it, and if it can its stroke too.
#pragma once

#include "geometry/Dasher.h"
#include "geometry/PathStore.h"
#include "geometry/Visibility.h"

namespace rostrum {

/// Turns paths into polygons: simplifies, flattens, dashes, strokes and clips. It is working memory, one to a thread.
class Outliner {
public:
    /// The polygons of one drawing, or of one of its parts, good until the next call or until the store is cleared.
    /// Once moved to pixels, they are right inside `view`, and never further than GuardBand outside it. A stroke's are
    /// to be filled non-zero.
    PlacedOutline Trace(const PathStore& store, PathStore::Id id, const Rect& view,
                        std::uint32_t part = paths::AllParts);

private:
    /// The contours to outline: some of a simplified path's, or else all of the path's own.
    struct Contours {
        paths::GeometryView Shape;
        const paths::SimplifiedPath* Simplified = nullptr;
        std::size_t First = 0;
        std::size_t End = Shape.Contours.size();

        [[nodiscard]] bool IsInView(std::size_t index, const paths::Visibility& visibility) const;
        void Walk(std::size_t index, const paths::Visibility& visibility, const auto& onLines,
                  const auto& onCurve) const;
    };

    PlacedOutline TraceFill(const PathStore::Drawing& drawing, const Rect& view, std::uint32_t part);
    PlacedOutline TraceStroke(const PathStore::Drawing& drawing, const Rect& view, std::uint32_t part);
    PlacedOutline TraceStrokeInPixels(const PathStore::Drawing& drawing, const Rect& view);
    PlacedOutline TraceKeptStroke(const PathStore::Drawing& drawing, const paths::Pen& pen, double scale,
                                  const paths::Visibility& visibility);
    void BuildStroke(const PathStore::Drawing& drawing, const paths::Pen& pen, double scale);
    void SetPen(const PathStore::Drawing& drawing, const paths::Pen& pen, bool dashed);
    void StrokeContour(const Contours& contours, std::size_t index, const paths::Visibility& visibility, bool dashed);
    Contours Simplify(const PathStore::Drawing& drawing, double scale, const paths::Visibility& visibility,
                      std::uint32_t part);
    PlacedOutline Finish(const paths::Visibility& visibility);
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
