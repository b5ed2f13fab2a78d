// Everything is done in the path's own coordinates, and only the finished polygons are moved to pixels. That way a
// squashed transform squashes the stroke too, and a line along an axis stays exact however far away its ends are.
#include "geometry/Outliner.h"

#include <utility>

#include "core/Prefetch.h"
#include "geometry/Clip.h"

namespace rostrum {

/// What can be seen of one drawing.
struct Outliner::Sight {
    /// `reach` is how far beyond the path's own points the drawing may extend, in the path's units.
    Sight(const PathStore::Drawing& drawing, const Rect& view, double reach)
        : PixelFromLocal(drawing.PixelFromLocal), View(view), Reach(reach) {
        const Rect bounds = drawing.Hull.Grown(reach).Transformed(PixelFromLocal);
        IsWhole = view.Contains(bounds);
        NeedsClipping = !IsWhole && !view.Grown(GuardBand - 1).Contains(bounds);
        if (IsWhole) return;
        const std::optional<Matrix3x3> localFromPixel = PixelFromLocal.Inverse();
        IsFlat = !localFromPixel;
        if (IsFlat) return;
        LocalView = view.Grown(1).Transformed(*localFromPixel);
        LocalHorizon = view.Grown(1e7).Transformed(*localFromPixel);
    }

    /// One bit for each side of the view that the box lies wholly beyond.
    [[nodiscard]] unsigned GetSidesBeyond(const Rect& localBox) const {
        const Rect box = localBox.Grown(Reach).Transformed(PixelFromLocal);
        return (box.Max.X < View.Min.X ? 1U : 0U) | (box.Min.X > View.Max.X ? 2U : 0U) |
               (box.Max.Y < View.Min.Y ? 4U : 0U) | (box.Min.Y > View.Max.Y ? 8U : 0U);
    }

    /// Calls begin(start), then onLines and onCurve as FigureView::Walk does, then end(closed), for each contour.
    /// With a simplified figure, what lies beyond one side of the view is replaced by a line that does so too.
    void Walk(const paths::FigureView& original, const paths::SimplifiedFigure* simplified, const auto& begin,
              const auto& onLines, const auto& onCurve, const auto& end) const {
        const paths::FigureView figure = simplified != nullptr ? simplified->Shape.GetView() : original;
        const bool culls = simplified != nullptr && !IsWhole;
        constexpr std::size_t PointsAhead = 512;
        if (!culls) Prefetch(figure.Points.data(), std::min(figure.Points.size(), PointsAhead) * sizeof(Vector2D));
        for (std::size_t i = 0; i < figure.Contours.size(); ++i) {
            const paths::Contour& contour = figure.Contours[i];
            if (contour.First == contour.Last || (culls && GetSidesBeyond(simplified->Groups[i].Box) != 0)) continue;
            begin(figure.Points[contour.First]);
            if (culls)
                WalkRuns(*simplified, simplified->Groups[i], onLines, onCurve);
            else
                figure.Walk(contour, onLines, onCurve);
            end(contour.Closed);
        }
    }

    void WalkRuns(const paths::SimplifiedFigure& simplified, const paths::RunGroup& group, const auto& onLines,
                  const auto& onCurve) const {
        const paths::FigureView figure = simplified.Shape.GetView();
        unsigned skipping = 0;  // the sides that all the runs since the last point lie beyond
        for (std::uint32_t i = group.FirstRun; i < group.EndRun; ++i) {
            const paths::Run& run = simplified.Runs[i];
            const unsigned sides = GetSidesBeyond(run.Box);
            if (skipping != 0 && (skipping & sides) == 0) onLines(figure.Points.subspan(run.First, 1));
            skipping = (skipping & sides) != 0 ? skipping & sides : sides;
            if (sides == 0) figure.Walk(run, onLines, onCurve);
        }
        if (skipping != 0) onLines(figure.Points.subspan(simplified.Runs[group.EndRun - 1].Last, 1));
    }

    const Matrix3x3& PixelFromLocal;
    Rect View;
    double Reach = 0;
    bool IsWhole = false;
    bool NeedsClipping = false;
    bool IsFlat = false;  ///< The transform squashes the plane to a line.
    Rect LocalView = paths::Everywhere;
    Rect LocalHorizon = paths::Everywhere;  ///< What lies within it can be moved to pixels without losing digits.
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
    const Sight sight(drawing, view, 0);
    const double scale = paths::GetStretching(drawing.PixelFromLocal).Most;
    if (sight.IsFlat || !std::isnormal(scale)) return;

    const paths::Flattening flattening{paths::FillTolerance / scale, sight.LocalView};
    std::vector<Vector2D>& points = m_outline.Points;
    sight.Walk(
        drawing.Shape, Simplify(drawing, scale), [&](Vector2D start) { points.push_back(start); },
        [&](std::span<const Vector2D> ends) { points.insert(points.end(), ends.begin(), ends.end()); },
        [&](const paths::Bezier& curve) { paths::Flatten(curve, flattening, points); },
        [&](bool) { m_outline.EndPolygon(); });
    Finish(sight);
}

void Outliner::TraceStroke(const PathStore::Drawing& drawing, const Rect& view) {
    const PathStore::Style& style = *drawing.Stroked;
    const auto [scale, leastScale] = paths::GetStretching(drawing.PixelFromLocal);
    if (!std::isnormal(scale)) return;
    const bool isInScreenUnits = style.PixelsPerUnit > 0;
    if (isInScreenUnits && leastScale < 0.999 * scale) return TraceStrokeInPixels(drawing, view);

    const double unit = isInScreenUnits ? style.PixelsPerUnit / scale : 1;
    paths::Pen pen = style.Nib;
    pen.HalfWidth = std::min(pen.HalfWidth * unit, 1e300);
    pen.Pixel = 1 / scale;
    const Sight sight(drawing, view, pen.GetReach() + pen.Pixel);
    if (sight.IsFlat) return;
    pen.View = sight.LocalView;

    const bool dashed = !drawing.Dashes.empty() && m_dasher.SetPattern(drawing.Dashes, style.DashOffset, unit, pen);
    // Points meant to coincide may differ by rounding, and the step between them would point anywhere.
    const double noise =
        std::clamp(1e-9 * paths::GetMagnitude(drawing.Hull.GetSize()), 1e-12 * pen.Pixel, 1e-3 * pen.Pixel);
    m_spine.SetPen(pen, dashed, noise);
    m_stroker.SetPen(pen);
    // Simplifying shortens a wiggly line, which would make its dashes slide as the zoom changes.
    sight.Walk(
        drawing.Shape, dashed ? nullptr : Simplify(drawing, scale), [&](Vector2D start) { m_spine.Begin(start); },
        [&](std::span<const Vector2D> ends) { m_spine.AddLines(ends); },
        [&](const paths::Bezier& curve) { m_spine.AddCurve(curve); },
        [&](bool closed) {
            if (dashed) return m_dasher.Add(m_spine.End(closed), closed, m_stroker, m_outline);
            m_stroker.Add(m_spine.End(closed), closed, m_outline);
        });
    Finish(sight);
}

/// A pen that is round on the screen is not round in squashed coordinates, so here the path goes to pixels first.
void Outliner::TraceStrokeInPixels(const PathStore::Drawing& drawing, const Rect& view) {
    m_pixelPoints.clear();
    for (const Vector2D point : drawing.Shape.Points) m_pixelPoints.push_back(drawing.PixelFromLocal * point);
    const Rect hull = drawing.Hull.Transformed(drawing.PixelFromLocal);
    if (!Rect{}.Grown(1e304).Contains(hull)) return;
    const Matrix3x3 identity;
    const paths::FigureView shape{m_pixelPoints, drawing.Shape.Curves, drawing.Shape.Contours};
    TraceStroke({identity, hull, shape, drawing.Pins, nullptr, drawing.Stroked, drawing.Dashes}, view);
}

/// Null for a path too small to be worth it. The result is the same whether or not the path has a level to keep it in.
const paths::SimplifiedFigure* Outliner::Simplify(const PathStore::Drawing& drawing, double scale) {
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

/// An outline that may reach past the guard band has to be cut in pixels, so only that is moved to them here.
void Outliner::Finish(const Sight& sight) {
    m_outline.PixelFromPoint = sight.PixelFromLocal;
    if (!sight.NeedsClipping) return;
    ClipTo(sight.LocalHorizon);
    const Matrix3x3 pixelFromLocal = std::exchange(m_outline.PixelFromPoint, {});
    for (Vector2D& point : m_outline.Points) point = pixelFromLocal * point;
    const Rect guard = sight.View.Grown(GuardBand);
    ClipTo(guard);
    // Only a transform at the very limits of a double leaves anything outside, and then it is NaN or rounding.
    const auto isInside = [box = guard.Grown(1e-3)](Vector2D point) { return box.Contains(point); };
    if (!std::ranges::all_of(m_outline.Points, isInside)) m_outline.Clear();
}

void Outliner::ClipTo(const Rect& box) {
    if (box.Contains(paths::GetBoxRound(m_outline.Points))) return;
    m_unclipped = m_outline;
    m_outline.Clear();
    std::uint32_t start = 0;
    for (const std::uint32_t end : m_unclipped.Ends) {
        m_polygon.assign(m_unclipped.Points.begin() + std::exchange(start, end), m_unclipped.Points.begin() + end);
        paths::ClipPolygon(m_polygon, box, m_clipScratch);
        m_outline.Points.insert(m_outline.Points.end(), m_polygon.begin(), m_polygon.end());
        m_outline.EndPolygon();
    }
}

}  // namespace rostrum
