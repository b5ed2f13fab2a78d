// Everything is done in the path's own coordinates, and only the finished polygons are moved to pixels. That way a
// squashed transform squashes the stroke too, and a line along an axis stays exact however far away its ends are.
#include "geometry/Outliner.h"

#include <utility>

#include "core/Assert.h"
#include "core/Prefetch.h"
#include "geometry/Clip.h"

namespace rostrum {

/// What can be seen of one drawing.
struct Outliner::Visibility {
    /// `reach` is how far beyond the path's own points the drawing may extend, in the path's units.
    Visibility(const PathStore::Drawing& drawing, const Rect& view, double reach)
        : PixelFromLocal(drawing.PixelFromLocal), View(view), Reach(reach) {
        const Rect bounds = drawing.Hull.Grown(reach).Transformed(PixelFromLocal);
        IsWhollyInView = view.Contains(bounds);
        NeedsClipping = !IsWhollyInView && !view.Grown(GuardBand - 1).Contains(bounds);
        if (IsWhollyInView) return;
        const std::optional<Matrix3x3> localFromPixel = PixelFromLocal.Inverse();
        IsSingular = !localFromPixel;
        if (IsSingular) return;
        LocalView = view.Grown(1).Transformed(*localFromPixel);
        LocalPreciseBounds = view.Grown(1e7).Transformed(*localFromPixel);
    }

    /// The outcode of a box: one bit for each side of the view that it lies wholly beyond.
    [[nodiscard]] unsigned GetOutcode(const Rect& localBox) const {
        const Rect box = localBox.Grown(Reach).Transformed(PixelFromLocal);
        return (box.Max.X < View.Min.X ? 1U : 0U) | (box.Min.X > View.Max.X ? 2U : 0U) |
               (box.Max.Y < View.Min.Y ? 4U : 0U) | (box.Min.Y > View.Max.Y ? 8U : 0U);
    }

    /// Calls begin(start), then onLines and onCurve as GeometryView::Walk does, then end(closed), for each contour.
    /// With a simplified path, what lies beyond one side of the view is replaced by a line that does so too.
    void Walk(const paths::GeometryView& original, const paths::SimplifiedPath* simplified, const auto& begin,
              const auto& onLines, const auto& onCurve, const auto& end) const {
        const paths::GeometryView geometry = simplified != nullptr ? simplified->Shape.GetView() : original;
        const bool culls = simplified != nullptr && !IsWhollyInView;
        constexpr std::size_t PointsAhead = 512;
        if (!culls) Prefetch(geometry.Points.data(), std::min(geometry.Points.size(), PointsAhead) * sizeof(Vector2D));
        for (std::size_t i = 0; i < geometry.Contours.size(); ++i) {
            const paths::Contour& contour = geometry.Contours[i];
            if (contour.First == contour.Last || (culls && GetOutcode(simplified->ChunksByContour[i].Box) != 0))
                continue;
            begin(geometry.Points[contour.First]);
            if (culls)
                WalkChunks(*simplified, simplified->ChunksByContour[i], onLines, onCurve);
            else
                geometry.Walk(contour, onLines, onCurve);
            end(contour.Closed);
        }
    }

    /// Walks the chunks of one contour that may be in view.
    void WalkChunks(const paths::SimplifiedPath& simplified, const paths::ContourChunks& group, const auto& onLines,
                    const auto& onCurve) const {
        const paths::GeometryView geometry = simplified.Shape.GetView();
        unsigned skipping = 0;  // the sides that all the chunks since the last point lie beyond
        for (std::uint32_t i = group.FirstChunk; i < group.EndChunk; ++i) {
            const paths::Chunk& chunk = simplified.Chunks[i];
            const unsigned sides = GetOutcode(chunk.Box);
            if (skipping != 0 && (skipping & sides) == 0) onLines(geometry.Points.subspan(chunk.First, 1));
            skipping = (skipping & sides) != 0 ? skipping & sides : sides;
            if (sides == 0) geometry.Walk(chunk, onLines, onCurve);
        }
        if (skipping != 0) onLines(geometry.Points.subspan(simplified.Chunks[group.EndChunk - 1].Last, 1));
    }

    const Matrix3x3& PixelFromLocal;
    Rect View;
    double Reach = 0;
    bool IsWhollyInView = false;
    bool NeedsClipping = false;
    bool IsSingular = false;  ///< The transform squashes the plane to a line.
    Rect LocalView = paths::Everywhere;
    Rect LocalPreciseBounds = paths::Everywhere;  ///< What lies in it goes to pixels without losing digits.
};

const Outline& Outliner::Trace(const PathStore& store, PathStore::Id id, const Rect& view) {
    m_outline.Clear();
    const PathStore::Drawing drawing = store.Get(id);
    if (drawing.Shape.Points.empty() || view.IsEmpty()) return m_outline;
    if (drawing.Stroked != nullptr)
        TraceStroke(drawing, view);
    else
        TraceFill(drawing, view);
    return m_outline;
}

void Outliner::TraceFill(const PathStore::Drawing& drawing, const Rect& view) {
    const Visibility visibility(drawing, view, 0);
    const double scale = paths::GetSingularValues(drawing.PixelFromLocal).Most;
    if (visibility.IsSingular || !std::isnormal(scale)) return;

    const paths::Flattening flattening{paths::FillTolerance / scale, visibility.LocalView};
    std::vector<Vector2D>& points = m_outline.Points;
    visibility.Walk(
        drawing.Shape, Simplify(drawing, scale), [&](Vector2D start) { points.push_back(start); },
        [&](std::span<const Vector2D> ends) { points.insert(points.end(), ends.begin(), ends.end()); },
        [&](const paths::Bezier& curve) { paths::Flatten(curve, flattening, points); },
        [&](bool) { m_outline.EndPolygon(); });
    Finish(visibility);
}

void Outliner::TraceStroke(const PathStore::Drawing& drawing, const Rect& view) {
    ROSTRUM_ASSERT(drawing.Stroked != nullptr);
    const PathStore::Style& style = *drawing.Stroked;
    const auto [scale, leastScale] = paths::GetSingularValues(drawing.PixelFromLocal);
    if (!std::isnormal(scale)) return;
    const bool isInScreenUnits = style.PixelsPerUnit > 0;
    if (isInScreenUnits && leastScale < 0.999 * scale) {
        TraceStrokeInPixels(drawing, view);
        return;
    }

    const double unit = isInScreenUnits ? style.PixelsPerUnit / scale : 1;
    paths::Pen pen = style.BasePen;
    pen.HalfWidth = std::min(pen.HalfWidth * unit, 1e300);
    pen.Pixel = 1 / scale;
    const Visibility visibility(drawing, view, pen.GetReach() + pen.Pixel);
    if (visibility.IsSingular) return;
    pen.View = visibility.LocalView;

    const bool dashed = !drawing.Dashes.empty() && m_dasher.SetPattern(drawing.Dashes, style.DashOffset, unit, pen);
    // Points meant to coincide may differ by rounding, and the step between them would point anywhere.
    const double noise =
        std::clamp(1e-9 * paths::GetMagnitude(drawing.Hull.GetSize()), 1e-12 * pen.Pixel, 1e-3 * pen.Pixel);
    m_centreline.SetPen(pen, dashed, noise);
    m_stroker.SetPen(pen);
    // Simplifying shortens a wiggly line, which would make its dashes slide as the zoom changes.
    visibility.Walk(
        drawing.Shape, dashed ? nullptr : Simplify(drawing, scale), [&](Vector2D start) { m_centreline.Begin(start); },
        [&](std::span<const Vector2D> ends) { m_centreline.AddLines(ends); },
        [&](const paths::Bezier& curve) { m_centreline.AddCurve(curve); },
        [&](bool closed) {
            if (dashed)
                m_dasher.Add(m_centreline.End(closed), closed, m_stroker, m_outline);
            else
                m_stroker.Add(m_centreline.End(closed), closed, m_outline);
        });
    Finish(visibility);
}

/// A pen that is round on the screen is not round in squashed coordinates, so here the path goes to pixels first.
void Outliner::TraceStrokeInPixels(const PathStore::Drawing& drawing, const Rect& view) {
    m_pixelPoints.clear();
    for (const Vector2D point : drawing.Shape.Points) m_pixelPoints.push_back(drawing.PixelFromLocal * point);
    const Rect hull = drawing.Hull.Transformed(drawing.PixelFromLocal);
    if (!Rect{}.Grown(1e304).Contains(hull)) return;
    const Matrix3x3 identity;
    const paths::GeometryView shape{m_pixelPoints, drawing.Shape.Curves, drawing.Shape.Contours};
    TraceStroke({identity, hull, shape, drawing.Pins, nullptr, drawing.Stroked, drawing.Dashes}, view);
}

/// The drawing's path at the detail that `scale` needs, or null if it is too small to be worth simplifying.
/// The result is the same whether or not the path has a level to keep it in.
const paths::SimplifiedPath* Outliner::Simplify(const PathStore::Drawing& drawing, double scale) {
    if (drawing.Shape.Points.size() <= paths::FewPoints && drawing.Pins.empty()) return nullptr;
    const auto build = [&] {
        m_simplified.Build(drawing.Shape, drawing.Pins, paths::ChooseDetail(drawing.Stroked, scale));
    };
    if (drawing.Level == nullptr) {
        build();
        return &m_simplified;
    }
    std::call_once(drawing.Level->Built, [&] {
        build();
        drawing.Level->Simplified = m_simplified;  // a copy has no spare capacity
    });
    return &drawing.Level->Simplified;
}

/// Clips the outline, if it may reach past the guard band. That has to be done in pixels, so only then is it moved to
/// them here.
void Outliner::Finish(const Visibility& visibility) {
    m_outline.PixelFromPoint = visibility.PixelFromLocal;
    if (!visibility.NeedsClipping) return;
    ClipTo(visibility.LocalPreciseBounds);
    const Matrix3x3 pixelFromLocal = std::exchange(m_outline.PixelFromPoint, {});
    for (Vector2D& point : m_outline.Points) point = pixelFromLocal * point;
    const Rect guard = visibility.View.Grown(GuardBand);
    ClipTo(guard);
    // Only a transform at the very limits of a double leaves anything outside, and then it is NaN or rounding.
    const auto isInside = [box = guard.Grown(1e-3)](Vector2D point) { return box.Contains(point); };
    if (!std::ranges::all_of(m_outline.Points, isInside)) m_outline.Clear();
}

void Outliner::ClipTo(const Rect& box) {
    if (box.Contains(paths::GetBoundingBox(m_outline.Points))) return;
    m_unclipped = m_outline;
    m_outline.Clear();
    std::uint32_t start = 0;
    for (const std::uint32_t end : m_unclipped.Ends) {
        m_polygon.assign(m_unclipped.Points.begin() + start, m_unclipped.Points.begin() + end);
        start = end;
        paths::ClipPolygon(m_polygon, box, m_clipScratch);
        m_outline.Points.insert(m_outline.Points.end(), m_polygon.begin(), m_polygon.end());
        m_outline.EndPolygon();
    }
}

}  // namespace rostrum
